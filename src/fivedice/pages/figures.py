"""Template filters that write numbers and dates as the reader does."""

from datetime import UTC, datetime

from babel.dates import format_date
from babel.numbers import format_decimal
from jinja2 import pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from fivedice.locale import language_tag


def _locale(context: Context) -> str:
    return language_tag(context["language"]).replace("-", "_")


@pass_context
def figure(context: Context, value: float, decimals: int = 0, signed: bool = False) -> str:
    """A number with a true minus sign. One that rounds to zero has no sign."""
    value = round(value, decimals)
    digits = format_decimal(abs(value), f"{0:.{decimals}f}", locale=_locale(context))
    if value < 0:
        return f"−{digits}"
    return f"+{digits}" if signed and value else digits


@pass_context
def day(context: Context, seconds: float) -> Markup:
    """The date in UTC, which a script then moves to the reader's time zone."""
    moment = datetime.fromtimestamp(seconds, UTC)
    written = format_date(moment, locale=_locale(context))
    return Markup('<time datetime="{}">{}</time>').format(
        moment.isoformat(timespec="seconds"), written
    )
