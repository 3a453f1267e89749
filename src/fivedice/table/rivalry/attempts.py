"""A daily game as its player's calendar has it, and the streaks that such games make."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from fivedice.table import zones
from fivedice.table.rivalry import days
from fivedice.table.table import Status, Summary

_CHANGE_OF_THE_CLOCKS = 60 * 60


class Attempt(NamedTuple):
    """Of two for one day, as a restored backup can bring, the earlier counts."""

    day: str
    begun_at: float
    status: Status
    total: int
    on_time: bool
    utc_offset: int = 0


class Streak(NamedTuple):
    """Days in a row that were played on time. Today breaks none while it lasts."""

    current: int
    longest: int


class _Visit(NamedTuple):
    """A day's ordinal, and when and on which clock the player came for its game."""

    day: int
    moment: float
    utc_offset: int


def attempt_in(game: Summary) -> Attempt:
    status = "abandoned" if game.seats[0].hidden else game.status
    total = game.totals[0] if status == "finished" else 0
    day, on_time = str(days.day_of(game)), days.is_on_time(game)
    return Attempt(day, game.created_at, status, total, on_time, game.source.utc_offset)


def streak_in(attempts: Iterable[Attempt], now: float) -> Streak:
    """It may reach past today, for one who has flown west or taken a friend's challenge early."""
    played = {
        date.fromisoformat(each.day).toordinal(): each
        for each in attempts
        if each.on_time and each.status == "finished"
    }

    def on(day: int) -> _Visit:
        return _Visit(day, played[day].begun_at, played[day].utc_offset)

    today = _Visit(zones.day_at(now).toordinal(), now, zones.offset_at(now))
    # Each run of days has one first and one last.
    firsts = sorted(day for day in played if day - 1 not in played)
    lasts = sorted(day for day in played if day + 1 not in played)
    length, current, longest, end = 0, 0, 0, None
    for first, last in zip(firsts, lasts, strict=True):
        length = (length if end and _follows(end, on(first)) else 0) + last - first + 1
        longest, end = max(longest, length), on(last)
        if _follows(end, today):
            current = max(current, length)
    return Streak(current, longest)


def _follows(earlier: _Visit, later: _Visit) -> bool:
    """Whether no day was missed in between.

    Going east can skip a date. It was missed only if it passed on the clocks of both places, and
    did not vanish at the date line. Games that were stored without an offset were played in UTC.
    """
    apart, eastwards = later.day - earlier.day, later.utc_offset - earlier.utc_offset
    if apart <= 1 or eastwards <= _CHANGE_OF_THE_CLOCKS:
        return apart <= 1
    return (apart == 2 and eastwards > days.FURTHEST_AHEAD) or any(
        days.ordinal_at(later.moment, offset) - days.ordinal_at(earlier.moment, offset) <= 1
        for offset in (earlier.utc_offset, later.utc_offset)
    )
