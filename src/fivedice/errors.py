"""The root of every error that bad input can cause."""

from fivedice.text import _


class FivediceError(Exception):
    """Something that a person can put right.

    `code` is stable, for programs. `str(error)` is for people, and is translated when it is
    read, so an error raised on any thread reaches its reader in their language.
    """

    code: str = "error"
    template: str = ""

    def __init__(self, template: str | None = None, /, **details: object) -> None:
        super().__init__(template)
        if template is not None:
            self.template = template
        self.details = details

    def __str__(self) -> str:
        return _(self.template, **self.details)
