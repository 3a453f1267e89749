"""The coach's commands: `hint`, `review`, `solve`, `simulate` and `duel`."""

import itertools
import secrets
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated

import typer

from fivedice import coach
from fivedice.cli.coach_view import draw_duel, draw_hint, draw_review, draw_simulation
from fivedice.cli.console import err, for_each_record, os_errors_as, out, print_json, printable
from fivedice.cli.progress_bar import progress_bar
from fivedice.cli.reading import AsJson, Files
from fivedice.cli.reason_view import say_why_in_record
from fivedice.coach.simulation import check_player
from fivedice.errors import FivediceError
from fivedice.game import Game, Record, write_record
from fivedice.rules import Rules, load_rules
from fivedice.services.insights.reviews import PlayerReviewView, terms_of, view_of
from fivedice.table.records import seats_in
from fivedice.text import N_, _

RulesArgument = Annotated[
    str, typer.Argument(metavar="RULES", help=_("A preset's id, or a rule file."))
]
Threads = Annotated[
    int | None, typer.Option(min=1, max=256, help=_("By default, one for each core."))
]
Top = Annotated[int, typer.Option(min=1, help=_("How many moves to list. --json has them all."))]
Games = Annotated[int, typer.Option(min=1, max=10**9, help=_("How many games to play."))]
Seed = Annotated[int | None, typer.Option(help=_("The same seed gives the same games."))]
Records = Annotated[
    Path | None, typer.Option(metavar="DIR", help=_("Write each game's record in this folder."))
]
_GOAL = typer.Option(metavar="GOAL", help=_("What to play for: mean, win, or a total to reach."))

_DECIMALS = 6


class CannotWriteRecords(FivediceError):
    code = "cannot-write-records"
    template = N_("Records cannot be written in {folder}: {reason}")


def hint(
    files: Files, top: Top = 5, as_json: AsJson = False, goal: Annotated[str, _GOAL] = "mean"
) -> None:
    wanted = coach.read_goal(goal)

    def show(record: Record) -> None:
        rated = coach.hint(ready_coach(record.game.rules), record.game, wanted)
        if as_json:
            moves = [
                {"move": str(it.move)}
                | _present(expected=it.expected, chance=it.chance, draw=it.draw or None)
                for it in rated.moves
            ]
            print_json({"exact": rated.exact, "moves": moves})
        else:
            out.print(draw_hint(rated, record.game.rules, top))
            say_why_in_record(record.game, wanted, rated)

    for_each_record(files, as_json, show)


def review(
    files: Files, top: Top = 10, as_json: AsJson = False, goal: Annotated[str | None, _GOAL] = None
) -> None:
    wanted = None if goal is None else coach.read_goal(goal)

    def show(record: Record) -> None:
        game = record.game
        graded = coach.review(
            ready_coach(game.rules), game, terms_of(game, seats_in(record), wanted)
        )
        if as_json:
            players = [_player_json(player, record) for player in view_of(graded).players]
            print_json({"exact": graded.exact, "players": players})
        else:
            out.print(draw_review(graded, seats_in(record), top))

    for_each_record(files, as_json, show)


def solve(sheet: RulesArgument, threads: Threads = None, as_json: AsJson = False) -> None:
    rules = load_rules(sheet)
    with progress_bar(_("Solving")) as progress:
        expected = coach.solve(rules, threads, progress).expected
    if as_json:
        print_json({"expected": figure(expected)})
    else:
        out.print(_("Perfect play averages {total}.", total=f"{expected:.2f}"))


def simulate(
    sheet: RulesArgument,
    games: Games = 1000,
    seed: Seed = None,
    bot: Annotated[
        str, typer.Option(metavar="LEVEL", help="novice, easy, fair, medium, strong, best")
    ] = "best",
    records: Records = None,
    threads: Threads = None,
    as_json: AsJson = False,
    goal: Annotated[str, typer.Option(metavar="TOTAL", help=_("A total to play for."))] = "mean",
) -> None:
    rules = load_rules(sheet)
    wanted = check_player(bot, goal)
    save = None if records is None else _record_writer(records, games, [bot])
    seed = _chosen(seed)
    with progress_bar(_("Playing")) as progress:
        played = coach.simulate(
            rules, games, seed, bot, goal=wanted, threads=threads, progress=progress, each_game=save
        )
    if as_json:
        figures = ("mean", "stderr", "luck_adjusted_mean", "luck_adjusted_stderr")
        means = {name: figure(getattr(played, name)) for name in figures}
        reached = {} if played.reached is None else {"reached": played.reached}
        chances = _present(chance=played.chance, chance_stderr=played.chance_stderr)
        print_json({"games": games} | means | reached | chances)
    else:
        out.print(draw_simulation(played))


def duel(
    sheet: RulesArgument,
    games: Games = 200,
    seed: Seed = None,
    records: Records = None,
    as_json: AsJson = False,
) -> None:
    rules = load_rules(sheet)
    save = None if records is None else _record_writer(records, games)
    seed = _chosen(seed)
    with progress_bar(_("Playing")) as progress:
        met = coach.duel(rules, games, seed, progress=progress, each_game=save)
    if as_json:
        counts = {"games": games, "wins": met.wins, "draws": met.draws}
        print_json(counts | _present(win_rate=met.win_rate, stderr=met.stderr))
    else:
        out.print(draw_duel(met))


def _chosen(seed: int | None) -> int:
    if seed is None:
        seed = secrets.randbelow(10**9)
        err.print(_("Seed: {seed}", seed=seed))
    return seed


def ready_coach(rules: Rules) -> coach.Coach:
    with progress_bar(_("The coach is getting ready")):
        return coach.coach_for(rules)


def _player_json(player: PlayerReviewView, record: Record) -> dict[str, object]:
    figures = ["par", "luck", "lost", "drift"]
    # A finished game with dice in every turn adds up without these two.
    if not (record.game.finished and all(turn.dice for turn in record.game.turns)):
        figures += ["ungraded", "expected"]
    decisions = [
        {
            "line": record.lines[decision.turn],
            "played": decision.played,
            "best": decision.best,
            "lost": figure(decision.lost),
            "for_chances": decision.for_chances,
        }
        | _present(chance=decision.chance)
        for decision in player.decisions
    ]
    return {
        "name": player.name,
        "total": player.total,
        **{name: figure(getattr(player, name)) for name in figures},
        "rough": player.rough,
        **({"chances": list(map(figure, player.chances))} if player.chances else {}),
        "decisions": decisions,
    }


def _present(**figures: float | None) -> dict[str, float]:
    return {name: figure(value) for name, value in figures.items() if value is not None}


def figure(value: float) -> float:
    return round(value, _DECIMALS) + 0.0  # Adding 0 turns −0.0 into 0.0.


def _record_writer(folder: Path, games: int, names: Sequence[str] = ()) -> Callable[[Game], None]:
    """Makes the folder now, before any work is done. The writer never replaces a file."""
    with os_errors_as(CannotWriteRecords, folder=printable(folder)):
        folder.mkdir(parents=True, exist_ok=True)
    paths = (folder / f"game-{number:0{len(str(games))}}.txt" for number in itertools.count(1))

    def save(game: Game) -> None:
        named = game.renamed(names or game.players)
        record = write_record(named, {"bots": ", ".join(named.players)})
        with os_errors_as(CannotWriteRecords, folder=printable(folder)):
            path = next(each for each in paths if not each.exists())
            with path.open("x", encoding="utf-8", newline="\n") as file:
                file.write(record)

    return save
