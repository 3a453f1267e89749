"""A player's daily game: starting it, what it came to, and who may watch it."""

import random
import weakref
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from fivedice import coach
from fivedice.game import Game, Keep
from fivedice.rules import Rules
from fivedice.services import Player, Tables
from fivedice.services.errors import MovesHidden, NoSuchGame
from fivedice.services.games import sheets, starting
from fivedice.services.insights import reviews
from fivedice.services.insights.coaches import coach_of
from fivedice.services.requests import DailyBody
from fivedice.services.store import Filter
from fivedice.table import Summary, Table
from fivedice.table.kinds import DAILY
from fivedice.table.rivalry import days
from fivedice.table.table import Seed

_MOST_ATTEMPTS = 50


@dataclass(frozen=True)
class Verdict:
    lost: float
    by_turn: Sequence[float]
    bot_total: int
    """What the best bot made of the same dice."""
    exact: bool


async def requested(tables: Tables, me: Player, body: DailyBody) -> Table:
    rules = await sheets.find(tables, body.rules)
    return await game_of(tables, me, rules, days.playable_day(body.day, tables.now()))


async def game_of(tables: Tables, me: Player, rules: Rules, day: date) -> Table:
    """The player's one attempt, which begins now unless it has."""
    if begun := await attempt(tables, me.id, rules, day):
        return await tables.get(begun.id)
    seed = days.seed_for(rules, day)
    key = f"daily {seed.commitment}"
    return await starting.on_same_dice(tables, me, DAILY, rules, seed, day=str(day), key=key)


async def game_to_go_on_with(tables: Tables, me: Player, rules: Rules) -> Table:
    """Today's, unless yesterday's was begun before midnight and is still on the table."""
    today = days.day_at(tables.now())
    earlier = await attempt(tables, me.id, rules, today - timedelta(1))
    if earlier and earlier.status == "playing" and days.is_on_time(earlier):
        return await tables.get(earlier.id)
    return await game_of(tables, me, rules, today)


async def attempt(tables: Tables, player_id: str, rules: Rules, day: date) -> Summary | None:
    """A backup or a linked device can bring a second, and then the earlier counts."""
    wanted = Filter(kind=DAILY, commitment=days.seed_for(rules, day).commitment)
    found = await tables.store.games.newest(player_id, wanted, _MOST_ATTEMPTS)
    return found[-1] if found else None


async def verdict(tables: Tables, table: Table, *, wait: bool = False) -> Verdict:
    (player,) = (await reviews.review(tables, table.id, wait)).players
    bot = await coach_of(tables, table.rules, wait=wait)
    bot_total = await tables.worker.once(
        (table.seed, weakref.ref(bot)),
        1,
        lambda: tables.worker.think(_played_by, bot, table.rules, table.seed),
    )
    by_turn = [turn.lost for turn in player.turns]
    return Verdict(player.lost, by_turn, bot_total, coach.is_exact(table.rules))


async def daily_game(tables: Tables, game_id: str) -> Table | None:
    """It costs no read for a game of another kind that is in play."""
    with suppress(NoSuchGame):
        table = tables.kept(game_id) or await tables.get(game_id)
        return table if table.kind.daily else None
    return None


async def check_may_watch(tables: Tables, player_id: str, table: Table) -> None:
    """Somebody else's moves would give the day's dice away."""
    if table.seats[0].player_id == player_id:
        return
    own = await attempt(tables, player_id, table.rules, days.day_of(table))
    if own is None or (own.status == "playing" and own.id != table.id):
        raise MovesHidden(day=days.day_of(table))


def _played_by(bot: coach.Coach, rules: Rules, seed: Seed) -> int:
    """The bot is shown the game alone, so it foresees nothing."""
    game = Game.new(rules)
    while not game.finished:
        move = coach.bot_move(bot, game, "best", random.Random()) if game.dice else Keep()
        game = game.apply(game.roll(move, seed.faces(game)) if isinstance(move, Keep) else move)
    return game.totals[0]
