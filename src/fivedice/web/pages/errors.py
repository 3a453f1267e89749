"""What a person sees when a page cannot be shown."""

from fastapi import Request, Response

from fivedice.text import N_, _
from fivedice.web.pages.rendering import render

_HEADINGS = {
    403: N_("That isn't yours to open"),
    404: N_("This one rolled off the table"),
    409: N_("Not just yet"),
    429: N_("One moment, please"),
}


def error_page(request: Request, status: int, code: str, message: str) -> Response:
    if status >= 500:
        heading = _("Something went wrong on our side")
    else:
        heading = _(_HEADINGS.get(status, N_("That didn't work")))
    return render(
        request,
        "pages/error.html",
        status_code=status,
        heading=heading,
        message=message,
        code=code,
        worth_retrying=request.method == "GET" and (status >= 500 or status == 429),
    )
