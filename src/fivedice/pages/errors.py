"""What a person sees when a page cannot be shown."""

from fivedice.errors import FivediceError
from fivedice.pages.visit import Page
from fivedice.text import N_, _

_HEADINGS = {
    403: N_("That isn't yours to open"),
    404: N_("This one rolled off the table"),
    409: N_("Not just yet"),
    429: N_("One moment, please"),
}


def error_page(error: FivediceError, status: int, *, can_reload: bool) -> Page:
    if status >= 500:
        heading = _("Something went wrong on our side")
    else:
        heading = _(_HEADINGS.get(status, N_("That didn't work")))
    return Page(
        "pages/error.html",
        heading=heading,
        message=str(error),
        code=error.code,
        worth_retrying=can_reload and (status >= 500 or status == 429),
    )
