"""What can be wrong with a sheet's rules, or with text that a person typed."""

from collections.abc import Iterable
from difflib import get_close_matches

from fivedice.errors import FivediceError
from fivedice.text import N_, _

_LONGEST_QUOTE = 60


class BadRules(FivediceError):
    """Rules that cannot be played.

    `key` is the option at fault and `nearest` a valid spelling. Text that cannot be read as
    settings at all has a `line` in place of a key.
    """

    code = "bad-rules"

    def __init__(
        self,
        key: str,
        template: str,
        /,
        nearest: str | None = None,
        line: int | None = None,
        **details: object,
    ) -> None:
        super().__init__(template, **details)
        self.key = key
        self.nearest = nearest
        self.line = line

    @property
    def reason(self) -> str:
        return with_suggestion(super().__str__(), self.nearest)

    def __str__(self) -> str:
        if self.key:
            return f"{excerpt(self.key)}: {self.reason}"
        return at_line(self.line, self.reason)


class UnknownRules(BadRules):
    code = "unknown-rules"


class BadName(FivediceError):
    code = "bad-name"


class UnreadableFile(FivediceError):
    code = "unreadable-file"


class TooLarge(FivediceError):
    code = "too-large"
    template = N_("This is larger than the limit of {kilobytes} KB.")


def nearest(word: str, choices: Iterable[str], *, likeness: float = 0.6) -> str | None:
    matches = get_close_matches(word[:_LONGEST_QUOTE], list(choices), n=1, cutoff=likeness)
    return matches[0] if matches else None


def with_suggestion(message: str, spelling: str | None) -> str:
    if spelling is None:
        return message
    return message + " " + _("Did you mean “{spelling}”?", spelling=spelling)


def at_line(line: int | None, message: str) -> str:
    return message if line is None else _("Line {line}: {message}", line=line, message=message)


def excerpt(typed: object) -> str:
    """What a person typed, made short and safe to show in a terminal."""
    text = str(typed)
    shown = "".join(c if c.isprintable() else "�" for c in text[:_LONGEST_QUOTE])
    return shown + "…" if len(text) > _LONGEST_QUOTE else shown
