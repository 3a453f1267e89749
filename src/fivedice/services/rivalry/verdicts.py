"""What a finished daily game came to, beside the best bot's on the same dice."""

import random
import weakref
from collections.abc import Sequence
from dataclasses import dataclass

from fivedice import coach
from fivedice.game import Game, Keep
from fivedice.rules import Rules
from fivedice.services import Tables
from fivedice.services.insights import levels, reviews
from fivedice.services.insights.coaches import coach_of
from fivedice.table import Table
from fivedice.table.table import Seed


@dataclass(frozen=True)
class Verdict:
    lost: float
    level: float | None
    by_turn: Sequence[float]
    bot_total: int
    """What the best bot made of the same dice."""
    exact: bool


async def verdict(tables: Tables, table: Table, *, wait: bool = False) -> Verdict:
    (player,) = (await reviews.review(tables, table.id, wait)).players
    bot = await coach_of(tables, table.rules, wait=wait)
    bot_total = await tables.worker.once(
        (table.seed, weakref.ref(bot)),
        1,
        lambda: tables.worker.think(_played_by, bot, table.rules, table.seed),
    )
    by_turn = [turn.lost for turn in player.turns]
    (level,) = await levels.of_game(tables, table)
    return Verdict(player.lost, level, by_turn, bot_total, coach.is_exact(table.rules))


def _played_by(bot: coach.Coach, rules: Rules, seed: Seed) -> int:
    """The bot is shown the game alone, so it foresees nothing."""
    game = Game.new(rules)
    while not game.finished:
        move = coach.bot_move(bot, game, "best", random.Random()) if game.dice else Keep()
        game = game.apply(game.roll(move, seed.faces(game)) if isinstance(move, Keep) else move)
    return game.totals[0]
