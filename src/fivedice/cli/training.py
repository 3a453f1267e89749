"""The `train` command."""

import os
from dataclasses import replace
from errno import EISDIR
from pathlib import Path
from tempfile import TemporaryFile
from typing import Annotated

import typer

from fivedice.cli.coaching import RulesArgument
from fivedice.cli.console import os_errors_as, out, print_json, printable
from fivedice.cli.progress_bar import progress_bar
from fivedice.cli.reading import AsJson
from fivedice.errors import FivediceError
from fivedice.rules import load_rules
from fivedice.text import N_, _

_MEASURED_TURNS = 50_000


class NothingToTrain(FivediceError):
    code = "nothing-to-train"
    template = N_("This sheet is solved exactly, so its bot is already perfect.")


class CannotSaveWeights(FivediceError):
    code = "cannot-save-weights"
    template = N_("The weights cannot be saved as {file}: {reason}")


def train(
    sheet: RulesArgument,
    games: Annotated[
        int | None, typer.Option(min=1, max=10**9, help=_("How many games to learn from."))
    ] = None,
    seed: Annotated[
        int | None, typer.Option(help=_("The same seed gives the same weights."))
    ] = None,
    output: Annotated[
        Path | None, typer.Option(help=_("Write the weights to this file, and don't use them."))
    ] = None,
    as_json: AsJson = False,
) -> None:
    rules = load_rules(sheet).alone
    from fivedice.coach import is_exact

    if is_exact(rules):
        raise NothingToTrain

    from fivedice.coach.learned import LearnedCoach, library, weights_file
    from fivedice.coach.learned.encoding import Encoding
    from fivedice.coach.learned.training import recipes
    from fivedice.coach.steps import finished

    path = output or library.own_path(rules)
    # Now, rather than after minutes of work.
    with os_errors_as(CannotSaveWeights, file=printable(path)):
        if path.is_dir():
            raise IsADirectoryError(EISDIR, os.strerror(EISDIR))
        path.parent.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=path.parent).close()

    recipe = recipes.full_recipe(rules)
    recipe = replace(recipe, games=games or recipe.games)
    recipe = replace(recipe, seed=recipe.seed if seed is None else seed)
    encoding = Encoding(rules)
    with progress_bar(_("Training")) as progress:
        trained = finished(recipes.follow(recipe, encoding), progress)
    with progress_bar(_("Measuring")):
        before, after = (
            LearnedCoach(encoding, each.weights).strength(_MEASURED_TURNS // rules.turns, seed=0)
            for each in (finished(library.weights_for(encoding)), trained)
        )

    # A short run must not displace the better weights that are in use.
    saved = output is not None or after > before
    if saved:
        with os_errors_as(CannotSaveWeights, file=printable(path)):
            weights_file.write(trained, path)
    if as_json:
        figures = {"games": recipe.games, "seed": recipe.seed, "before": before, "after": after}
        print_json(figures | {"file": str(path) if saved else None})
    else:
        _report(before, after, path if saved else None)


def _report(before: float, after: float, path: Path | None) -> None:
    out.print(
        _(
            "Estimated mean: {after} with the new weights, {before} with those in use.",
            after=f"{after:.1f}",
            before=f"{before:.1f}",
        ),
        soft_wrap=True,
    )
    if path is None:
        out.print(_("The new weights are no stronger, so nothing has changed."))
    else:
        out.print(_("Saved as {file}.", file=printable(path)), soft_wrap=True)
