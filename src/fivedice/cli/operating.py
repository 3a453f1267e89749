"""Commands for whoever runs a server. All but `restore` work while it is running."""

import asyncio
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from fivedice.cli.console import out, printable
from fivedice.cli.serving import DatabaseOption
from fivedice.text import _, ngettext


def backup(
    file: Annotated[Path, typer.Argument(help=_("The new file to write."))],
    db: DatabaseOption = None,
) -> None:
    from fivedice.store import copying

    copying.back_up(copying.existing_sqlite_file(db), file)
    out.print(_("Backed up to {file}.", file=printable(file)), soft_wrap=True)


def restore(
    file: Annotated[Path, typer.Argument(help=_("A copy made by “fivedice backup”."))],
    db: DatabaseOption = None,
) -> None:
    from fivedice.store import restoring

    kept = restoring.restore(file, db)
    out.print(_("Restored {file}.", file=printable(file)), soft_wrap=True)
    if kept:
        told = _("The database that it replaced is now {file}.", file=printable(kept))
        out.print(told, soft_wrap=True)


def copy_database(
    to: Annotated[str, typer.Argument(metavar="URL", help=_("An empty PostgreSQL database."))],
    db: DatabaseOption = None,
) -> None:
    from fivedice.store import copying, database_url, open_database

    copying.existing_sqlite_file(db)
    database_url(to or "?")  # An empty URL would mean the default database.
    with closing(open_database(db)) as source, closing(open_database(to)) as target:
        games = copying.copy(source, target)
    out.print(ngettext("Copied {count} game.", "Copied {count} games.", games))


def remove_name(
    name: Annotated[str, typer.Argument(help=_("The name, in any letter case."))],
    db: DatabaseOption = None,
) -> None:
    from fivedice.services.people import moderation
    from fivedice.web.host import open_host

    with open_host(db) as host:
        games = asyncio.run(moderation.remove_name(host.tables, name))
    out.print(
        ngettext(
            "Removed the name from {count} game.", "Removed the name from {count} games.", games
        )
    )


def remove_result(
    game: Annotated[str, typer.Argument(help=_("The game's id, or its link."))],
    player: Annotated[
        str | None, typer.Option(metavar="NAME", help=_("Only this player's result."))
    ] = None,
    db: DatabaseOption = None,
) -> None:
    from fivedice.services.people import moderation
    from fivedice.web.host import open_host

    game_id = game.rstrip("/").rpartition("/")[2]
    with open_host(db) as host:
        names = asyncio.run(
            moderation.remove_results(host.tables, host.store.leaderboards, game_id, player)
        )
    for name in names:
        out.print(_("Removed the result of {name}.", name=name))
