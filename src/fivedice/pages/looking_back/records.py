"""Opening a record."""

from dataclasses import dataclass

from fivedice.game import BadRecord
from fivedice.pages.visit import Page, Visit
from fivedice.rules import SIZE_LIMIT
from fivedice.rules.errors import UnreadableFile
from fivedice.rules.plaintext import typed_lines
from fivedice.services.games import starting
from fivedice.text import N_


@dataclass(frozen=True)
class Opened:
    game_id: str
    finished: bool


@dataclass(frozen=True)
class NotOpened:
    message: str
    line: int
    text: str
    """The record as it was decoded, with the lines that were counted."""
    is_warning: bool
    """If so, it can be opened anyway."""


async def import_page(_visit: Visit) -> Page:
    return Page("pages/import.html", size_limit=SIZE_LIMIT)


async def open_record(visit: Visit, saved: bytes, *, anyway: bool) -> Opened | NotOpened:
    def not_opened(message: str, line: int, *, is_warning: bool) -> NotOpened:
        return NotOpened(message, line, "\n".join(typed_lines(saved)), is_warning)

    try:
        record = await starting.read(visit.tables, saved)
    except BadRecord as error:
        if not any(map(str.strip, typed_lines(saved))):
            raise UnreadableFile(N_("This record is empty.")) from None
        first = error.warnings[0] if error.warnings else error
        return not_opened(str(error), first.line, is_warning=False)
    if record.warnings and not anyway:
        every = " ".join(map(str, record.warnings))
        return not_opened(every, record.warnings[0].line, is_warning=True)
    table = await starting.add_record(visit.tables, await visit.me(), record)
    return Opened(table.id, record.game.finished)
