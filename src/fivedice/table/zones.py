"""The reader's time zone, which belongs to the current context as their language does.

A server sets it for each request. The terminal and the site leave it at the computer's own, about
which Pyodide asks the browser. So the site needs no database of zones.
"""

import math
from contextvars import ContextVar
from datetime import date, datetime, time, timedelta, tzinfo

reader: ContextVar[tzinfo | None] = ContextVar("zone", default=None)


def clock_at(moment: float) -> datetime:
    zone = reader.get()
    return datetime.fromtimestamp(moment, zone).astimezone(zone)


def day_at(moment: float) -> date:
    return datetime.fromtimestamp(moment, reader.get()).date()


def offset_at(moment: float) -> int:
    """How many seconds the reader's clock is then ahead of UTC."""
    return int((clock_at(moment).utcoffset() or timedelta()).total_seconds())


def start_of(day: date) -> float:
    return datetime.combine(day, time.min, reader.get()).timestamp()


def left_of_today(now: float) -> int:
    """In seconds, and never 0."""
    return max(1, math.ceil(start_of(day_at(now) + timedelta(1)) - now))
