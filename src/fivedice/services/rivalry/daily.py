"""A player's daily game: starting it, their streak, and who may watch it."""

from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from fivedice.rules import Rules, preset
from fivedice.services import Player, Tables
from fivedice.services.errors import MovesHidden, NoSuchGame
from fivedice.services.games import sheets, starting
from fivedice.services.requests import DailyBody
from fivedice.services.store import Filter
from fivedice.table import Summary, Table
from fivedice.table.kinds import DAILY
from fivedice.table.rivalry import days, ledgers

_MOST_ATTEMPTS = 50


class Streak(NamedTuple):
    """Days in a row that were played on time. Today breaks none while it lasts."""

    current: int
    longest: int


class Today(NamedTuple):
    rules: Rules
    attempt: ledgers.Attempt | None
    streak: int


def streak_in(ledger: ledgers.Ledger, today: date) -> Streak:
    on_time = set(map(int, ledger.get("days", {})))
    # Each run of days has one first and one last.
    firsts = sorted(on_time - {each + 1 for each in on_time})
    lasts = sorted(on_time - {each - 1 for each in on_time})
    runs = {last: last - first + 1 for first, last in zip(firsts, lasts, strict=True)}
    current = runs.get(today.toordinal()) or runs.get(today.toordinal() - 1, 0)
    return Streak(current, max(runs.values(), default=0))


async def today_for(tables: Tables, player_id: str) -> dict[str, Today]:
    """By the ids of the daily sheets. It reads their ledgers at once, and no game."""
    today, offered = days.day_at(tables.now()), list(map(preset, days.SHEETS))
    months = [ledgers.month_of(rules.fingerprint, today) for rules in offered]
    streaks = [ledgers.streak_of(rules.fingerprint) for rules in offered]
    read = await tables.store.ledgers.read(player_id, months + streaks)
    return {
        sheet_id: Today(
            offered[at],
            min(map(ledgers.Attempt.of, read[at].get(str(today), ())), default=None),
            streak_in(read[len(months) + at], today).current,
        )
        for at, sheet_id in enumerate(days.SHEETS)
    }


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
