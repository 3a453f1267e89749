"""Template filters that write numbers and dates as the reader does."""

from datetime import date

from jinja2 import pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from fivedice.locale import compiled, figures
from fivedice.table import zones


@pass_context
def figure(context: Context, value: float, decimals: int = 0, signed: bool = False) -> str:
    return figures.figure(context["language"], value, decimals, signed)


@pass_context
def day(context: Context, seconds: float) -> Markup:
    """The reader's own date at that time."""
    moment = zones.clock_at(seconds)
    written = compiled(context["language"]).date(moment)
    return Markup('<time datetime="{}">{}</time>').format(
        moment.isoformat(timespec="seconds"), written
    )


@pass_context
def plain_day(context: Context, day: date | str) -> str:
    """A day that is the same in every time zone. A record's may be any text, which stays."""
    try:
        return compiled(context["language"]).date(date.fromisoformat(str(day)))
    except ValueError:
        return str(day)


@pass_context
def month(context: Context, day: date) -> str:
    return f"{compiled(context['language']).month_titles[day.month - 1].capitalize()} {day.year}"


@pass_context
def percent(context: Context, chance: float, decimals: int = 0) -> str:
    return figures.percent(context["language"], chance, decimals)
