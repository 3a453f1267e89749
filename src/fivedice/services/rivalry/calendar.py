"""The days on which a player has played the daily game. It reads two ledgers, and no game."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from fivedice.rules import Rules
from fivedice.services import Tables
from fivedice.table.rivalry import days, ledgers
from fivedice.table.rivalry.ledgers import Attempt


@dataclass(frozen=True)
class Calendar:
    attempts: Mapping[date, Attempt]
    """In one month."""
    streak: int
    """Days in a row that were played on time. Today breaks none while it lasts."""
    longest: int


async def month_of(tables: Tables, player_id: str, rules: Rules, day: date) -> Calendar:
    names = [ledgers.month_of(rules.fingerprint, day), ledgers.streak_of(rules.fingerprint)]
    month, streak = await tables.store.ledgers.read(player_id, names)
    on_time = set(map(int, streak.get("days", {})))
    today = days.day_at(tables.now()).toordinal()
    # Each run of days has one first and one last.
    firsts = sorted(on_time - {each + 1 for each in on_time})
    lasts = sorted(on_time - {each - 1 for each in on_time})
    runs = {last: last - first + 1 for first, last in zip(firsts, lasts, strict=True)}
    return Calendar(
        {date.fromisoformat(each): min(map(Attempt.of, keys)) for each, keys in month.items()},
        streak=runs.get(today) or runs.get(today - 1, 0),
        longest=max(runs.values(), default=0),
    )
