"""The commands that only read: `rules`, `replay` and `verify`."""

from pathlib import Path
from typing import Annotated

import typer

from fivedice.cli.console import for_each_record, out, print_json
from fivedice.cli.rules_view import draw_presets, draw_rules
from fivedice.cli.sheet_view import draw_sheets, standing
from fivedice.game import Record, fairness, summary
from fivedice.rules import load_rules
from fivedice.table.records import seats_in
from fivedice.table.results import winners
from fivedice.text import _, ngettext

Files = Annotated[list[Path], typer.Argument(metavar="FILE…", help=_("Game records."))]
AsJson = Annotated[bool, typer.Option("--json", help=_("Print one JSON object on each line."))]


def rules(
    sheet: Annotated[
        str | None, typer.Argument(metavar="[RULES]", help=_("A preset's id, or a rule file."))
    ] = None,
) -> None:
    out.print(draw_presets() if sheet is None else draw_rules(load_rules(sheet)))


def replay(files: Files, as_json: AsJson = False) -> None:
    def show(record: Record) -> None:
        if as_json:
            print_json(summary(record.game, winners(record.game, seats_in(record))))
        else:
            out.print(draw_sheets(record.game))
            out.print(standing(record.game, seats_in(record)))

    for_each_record(files, as_json, show)


def verify(files: Files, as_json: AsJson = False) -> None:
    def show(record: Record) -> None:
        rolls = fairness.verify(record)
        if as_json:
            print_json({"verified": True, "rolls": rolls, "finished": record.game.finished})
            return
        out.print(
            ngettext(
                "The dice are fair: {count} roll follows from the secret.",
                "The dice are fair: all {count} rolls follow from the secret.",
                rolls,
            )
        )
        out.print(_("Commitment: {hash}", hash=record.headers["commitment"]), soft_wrap=True)

    for_each_record(files, as_json, show)
