"""The days on which a player has played the daily game. It reads their attempts, and no game."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from fivedice.rules import Rules
from fivedice.services import Tables
from fivedice.services.rivalry.daily import attempts_of
from fivedice.table.rivalry.attempts import Attempt, streak_in


@dataclass(frozen=True)
class Calendar:
    attempts: Mapping[date, Attempt]
    """In one month."""
    streak: int
    longest: int


async def month_of(tables: Tables, player_id: str, rules: Rules, day: date) -> Calendar:
    attempts = (await attempts_of(tables, player_id)).get(rules.fingerprint, [])
    prefix = str(day)[:7]
    month = (each for each in reversed(attempts) if each.day.startswith(prefix))
    return Calendar(
        {date.fromisoformat(each.day): each for each in month},
        *streak_in(attempts, tables.now()),
    )
