"""A player's daily game: starting it, their streak, and who may watch it."""

from collections.abc import Iterable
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
from fivedice.table.rivalry import days
from fivedice.table.rivalry.outcomes import Attempt

_MOST_ATTEMPTS = 50


class Streak(NamedTuple):
    """Days in a row that were played on time. Today breaks none while it lasts."""

    current: int
    longest: int


class Today(NamedTuple):
    rules: Rules
    attempt: Attempt | None
    streak: int


def streak_in(attempts: Iterable[Attempt], today: date) -> Streak:
    counted = (each.day for each in attempts if each.on_time and each.status == "finished")
    on_time = {date.fromisoformat(day).toordinal() for day in counted}
    # Each run of days has one first and one last.
    firsts = sorted(on_time - {each + 1 for each in on_time})
    lasts = sorted(on_time - {each - 1 for each in on_time})
    runs = {last: last - first + 1 for first, last in zip(firsts, lasts, strict=True)}
    current = runs.get(today.toordinal()) or runs.get(today.toordinal() - 1, 0)
    return Streak(current, max(runs.values(), default=0))


async def attempts_of(tables: Tables, player_id: str) -> dict[str, list[Attempt]]:
    """By fingerprint, oldest first."""
    lines = await tables.store.games.outcomes(player_id, "daily")
    return {fingerprint: list(map(Attempt._make, each)) for fingerprint, each in lines.items()}


async def today_for(tables: Tables, player_id: str) -> dict[str, Today]:
    """By the ids of the daily sheets."""
    today, played = days.day_at(tables.now()), await attempts_of(tables, player_id)

    def today_on(rules: Rules) -> Today:
        attempts = played.get(rules.fingerprint, [])
        todays = (each for each in attempts if each.day == str(today))
        return Today(rules, next(todays, None), streak_in(attempts, today).current)

    return {sheet_id: today_on(preset(sheet_id)) for sheet_id in days.SHEETS}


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
