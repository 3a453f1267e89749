"""The days on which a player has played the daily game. It reads their attempts, and no game."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from fivedice.rules import Rules
from fivedice.services import Tables
from fivedice.services.rivalry.daily import attempts_of, streak_in
from fivedice.table.rivalry import days
from fivedice.table.rivalry.outcomes import Attempt


@dataclass(frozen=True)
class Calendar:
    attempts: Mapping[date, Attempt]
    """In one month."""
    streak: int
    longest: int


async def month_of(tables: Tables, player_id: str, rules: Rules, day: date) -> Calendar:
    attempts = (await attempts_of(tables, player_id)).get(rules.fingerprint, [])
    month = (each for each in reversed(attempts) if each.day[:7] == str(day)[:7])
    return Calendar(
        {date.fromisoformat(each.day): each for each in month},
        *streak_in(attempts, days.day_at(tables.now())),
    )
