"""The pages that people see, rendered on the server."""

from fastapi import FastAPI

from fivedice.web.pages import (
    assets,
    errors,
    home,
    house_rules,
    installing,
    language,
    my_games,
    profile,
    rankings,
    records,
    review,
    rulebook,
    setup,
    table,
)

__all__ = ["install"]

_EVERYWHERE = (assets, installing, language)
_FOR_PLAYING = (home, setup, table, rulebook, house_rules)
_FOR_LOOKING_BACK = (records, review, rankings, my_games, profile)


def install(app: FastAPI) -> None:
    """Add the pages, their static files and the choice of language to `app`.

    Call it after adding other middleware, so that their refusals are translated too.
    """
    app.add_middleware(language.SpeakTheReadersLanguage)
    app.state.error_page = errors.error_page
    for module in (*_EVERYWHERE, *_FOR_PLAYING, *_FOR_LOOKING_BACK):
        app.include_router(module.router, include_in_schema=False)
