"""Reads text as people really save it. Records and rule files both come through here."""

import re
from os import PathLike
from pathlib import Path

import webencodings

from fivedice.rules.errors import BeyondLimit, TooLarge, UnreadableFile, excerpt
from fivedice.rules.limits import MOST_LINES, SIZE_LIMIT
from fivedice.text import N_

_NOT_UTF_8 = N_("This text can't be read. Open it in a text editor, and save it as UTF-8.")

# A byte-order mark, zero-width spaces, a soft hyphen, direction marks and DOS's end of file.
_UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b\u2060\u00ad\u200e\u200f\x1a"))
# What comes along when text is copied from a chat or a terminal: code fences and colours.
_WRAPPING = re.compile(r"^```\w*$|\x1b\[[0-9;]*m")
# What a word processor makes of quotes and hyphens.
_TYPESET = str.maketrans("“”„‘’‐‑–—−：＝", '"""\'\'-----:=')
_LINE_END = re.compile(r"\r{0,2}\n|[\r\u2028\u2029]")
_LIST_MARK = re.compile(
    r"(?:\(?[0-9]{1,4}[.):](?: |$|(?=[^\W\d]))|[0-9]{1,4} (?=[^#]*[:=\[])|[-*•>] )"
)


def read_file(path: str | PathLike[str]) -> bytes:
    """The file's bytes, reading no further than it takes to see that there are too many."""
    try:
        with Path(path).open("rb") as file:
            return file.read(SIZE_LIMIT + 1)
    except (OSError, ValueError) as error:
        raise UnreadableFile(
            N_("Cannot read {path}: {cause}."),
            path=excerpt(Path(path).name or path),
            cause=getattr(error, "strerror", None) or error,
        ) from error


def decoded(saved: bytes) -> str:
    """UTF-8, or UTF-16 with its mark. A guess at any other encoding would garble names."""
    try:
        text: str = webencodings.decode(saved, webencodings.UTF8, errors="strict")[0]
    except UnicodeDecodeError:
        raise UnreadableFile(_NOT_UTF_8) from None
    if "\0" in text:  # No text has one, but UTF-32 and unmarked UTF-16 come out full of them.
        raise UnreadableFile(_NOT_UTF_8)
    return text


def typed_lines(saved: str | bytes) -> list[str]:
    """The lines as an editor would show and count them."""
    if len(saved) > SIZE_LIMIT:
        raise TooLarge(kilobytes=SIZE_LIMIT // 1024)
    text = saved if isinstance(saved, str) else decoded(saved)
    return _LINE_END.split(text.translate(_UNSEEN))


def tidy_lines(saved: str | bytes) -> list[str]:
    """The lines, with every run of spaces of any kind made one, and none at either end."""
    lines = typed_lines(saved)
    if sum(1 for line in lines if line.strip()) > MOST_LINES:
        raise BeyondLimit(N_("A file can have at most {limit} lines."), limit=MOST_LINES)
    return _uncounted([line and " ".join(_WRAPPING.sub("", line).split()) for line in lines])


def unnumbered(line: str) -> str:
    """A header or a setting, without the number or the bullet that a list has put before it."""
    return line[found.end() :] if (found := _LIST_MARK.match(line)) else line


def plain_punctuation(text: str) -> str:
    return text if text.isascii() else text.translate(_TYPESET)


def _uncounted(lines: list[str]) -> list[str]:
    """Without an editor's line numbers. They have no full stops, so only their run tells them."""
    firsts = (line.partition(" ")[0] for line in lines if line)
    if all(first == str(number) for number, first in enumerate(firsts, 1)):
        return [line.partition(" ")[2] for line in lines]
    return lines
