"""The days on which a player has played the daily game. It reads two ledgers, and no game."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from fivedice.rules import Rules
from fivedice.services import Tables
from fivedice.services.rivalry.daily import streak_in
from fivedice.table.rivalry import days, ledgers
from fivedice.table.rivalry.ledgers import Attempt


@dataclass(frozen=True)
class Calendar:
    attempts: Mapping[date, Attempt]
    """In one month."""
    streak: int
    longest: int


async def month_of(tables: Tables, player_id: str, rules: Rules, day: date) -> Calendar:
    names = [ledgers.month_of(rules.fingerprint, day), ledgers.streak_of(rules.fingerprint)]
    month, streak = await tables.store.ledgers.read(player_id, names)
    return Calendar(
        {date.fromisoformat(each): min(map(Attempt.of, keys)) for each, keys in month.items()},
        *streak_in(streak, days.day_at(tables.now())),
    )
