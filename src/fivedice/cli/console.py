"""What every command prints with. Nothing here reads markup, so users' text stays text."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import typer
from rich.console import Console

from fivedice.errors import FivediceError
from fivedice.game import Record, read_record
from fivedice.rules import UnreadableFile
from fivedice.rules.plaintext import read_file

out = Console(markup=False, emoji=False, highlight=False)
err = Console(markup=False, emoji=False, highlight=False, stderr=True)


def print_json(value: object) -> None:
    print(json.dumps(value), flush=True)


def complain(message: object) -> None:
    err.print(str(message), style="red", soft_wrap=True)


def printable(path: Path) -> str:
    return "".join(c if c.isprintable() else "?" for c in str(path))


@contextmanager
def os_errors_as(refusal: type[FivediceError], **details: object) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise refusal(reason=error.strerror, **details) from error


def for_each_record(files: Sequence[Path], as_json: bool, show: Callable[[Record], None]) -> None:
    """Show each file's record, or what is wrong with it, and exit with 1 if any was wrong."""
    failed = False
    for path in files:
        try:
            record = read_record(read_file(path))
            if len(files) > 1 and not as_json:
                out.print(printable(path), style="bold", soft_wrap=True)
            show(record)
        except FivediceError as error:
            failed = True
            refuse_file(path, error, as_json)
    if failed:
        raise typer.Exit(1)


def refuse_file(path: Path, error: FivediceError, as_json: bool) -> None:
    if as_json:
        line = getattr(error, "line", None)
        print_json({"error": {"code": error.code, "line": line, "message": str(error)}})
    elif isinstance(error, UnreadableFile):
        complain(str(error))  # It names the file itself.
    else:
        complain(f"{printable(path)}: {error}")
