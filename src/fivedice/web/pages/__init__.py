"""The pages that people see, rendered on the server."""

from fastapi import FastAPI

from fivedice.web.pages import assets, language, table

__all__ = ["install"]


def install(app: FastAPI) -> None:
    """Add the pages, their static files and the choice of language to `app`.

    Call it after adding other middleware, so that their refusals are translated too.
    """
    app.add_middleware(language.SpeakTheReadersLanguage)
    for module in (assets, language, table):
        app.include_router(module.router, include_in_schema=False)
