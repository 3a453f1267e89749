"""The `play` command."""

import asyncio
from typing import Annotated

import typer

from fivedice.cli.serving import DatabaseOption
from fivedice.rules import load_rules
from fivedice.text import N_, _


def play(
    sheet: Annotated[
        str | None,
        typer.Argument(
            metavar="[RULES]",
            help=_("A preset's id, or a rule file. Without it, your last game goes on."),
        ),
    ] = None,
    players: Annotated[
        list[str] | None,
        typer.Option("--player", metavar="NAME", help=_("Seat a person. It can be repeated.")),
    ] = None,
    bots: Annotated[
        list[str] | None,
        typer.Option(
            "--bot",
            metavar="LEVEL",
            help=_(
                "Seat a bot, from the Duckling to the Owl: novice, easy, fair, medium, strong "
                "or best."
            ),
        ),
    ] = None,
    new: Annotated[
        bool, typer.Option("--new", help=_("Start a new game, even if one is unfinished."))
    ] = False,
    pad: Annotated[bool, typer.Option("--pad", help=_("Keep the score for real dice."))] = False,
    daily: Annotated[
        bool, typer.Option("--daily", help=_("Play today's game, on the same dice as everybody."))
    ] = False,
    db: DatabaseOption = None,
) -> None:
    from fivedice.cli.terminal import Wish, converse
    from fivedice.table.errors import BadTable
    from fivedice.table.kinds import DAILY, DICE, PAD
    from fivedice.web.host import open_host

    if daily and (players or bots or pad or new):
        template = N_(
            "The daily game is one solo attempt. Leave out --player, --bot, --pad and --new."
        )
        raise BadTable(template)
    rules = None if sheet is None else load_rules(sheet)
    wish = Wish(rules, players or [], bots or [], DAILY if daily else PAD if pad else DICE, new)
    with open_host(db) as host, asyncio.Runner() as runner:
        converse(host.tables, runner, wish)
