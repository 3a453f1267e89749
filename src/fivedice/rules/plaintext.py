"""Reads text as people really save it. Records and rule files both come through here."""

import codecs
import re
from os import PathLike
from pathlib import Path

from fivedice.rules.errors import TooLarge, UnreadableFile, excerpt
from fivedice.text import N_

SIZE_LIMIT = 512 * 1024
"""In bytes. A five-player `jamb-10` record has about 45 KB, or twice that in UTF-16."""

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# A byte-order mark, zero-width spaces, a soft hyphen, direction marks and DOS's end of file.
_UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b\u2060\u00ad\u200e\u200f\x1a"))
# What comes along when text is copied from a chat or a terminal: code fences and colours.
_WRAPPING = re.compile(r"^```\w*$|\x1b\[[0-9;]*m")
# What a word processor makes of quotes and hyphens.
_TYPESET = str.maketrans("“”„‘’‐‑–—−", '"""\'\'-----')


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


def tidy_lines(saved: str | bytes) -> list[str]:
    """The lines, with every run of spaces of any kind made one, and none at either end."""
    if len(saved) > SIZE_LIMIT:
        raise TooLarge(kilobytes=SIZE_LIMIT // 1024)
    text = saved if isinstance(saved, str) else _decode(saved)
    lines = re.split(r"\r*\n|[\r\u2028\u2029]", text.translate(_UNSEEN))
    return [" ".join(_WRAPPING.sub("", line).split()) for line in lines]


def plain_punctuation(text: str) -> str:
    return text.translate(_TYPESET)


def _decode(saved: bytes) -> str:
    for encoding in _likely_encodings(saved):
        try:
            text = saved.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise UnreadableFile(N_("This is not a text file. Save it as plain text, in UTF-8."))


def _likely_encodings(saved: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if saved.startswith(mark):
            return [encoding]
    if b"\0" in saved:
        # UTF-16 with no mark: the zero is the high byte of each Latin letter.
        return ["utf-16-le" if saved[1::2].count(0) > saved[::2].count(0) else "utf-16-be"]
    return ["utf-8", "cp1250"]
