"""A progress bar on standard error, for commands that take a while."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

from fivedice.cli.console import err


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None]]:
    """Yields a function that takes the share done. The bar pulses until its first call."""
    columns = (
        TextColumn(label, markup=False),
        BarColumn(),
        TaskProgressColumn(),
        TimeElapsedColumn(),
    )
    with Progress(
        *columns, console=err, transient=True, redirect_stdout=False, disable=not err.is_terminal
    ) as progress:
        task = progress.add_task(label, total=None)
        yield lambda share: progress.update(task, total=1, completed=share)
