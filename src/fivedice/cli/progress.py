"""The `progress` command: a level and habits, from records or from one's own games."""

import asyncio
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from fivedice.cli.coach_view import draw_progress
from fivedice.cli.coaching import figure, ready_coach
from fivedice.cli.console import err, out, print_json, printable, refuse_file
from fivedice.cli.progress_bar import progress_bar
from fivedice.cli.reading import AsJson
from fivedice.cli.serving import DatabaseOption
from fivedice.coach.availability import require_coach
from fivedice.coach.teaching.habits import slips_in
from fivedice.coach.teaching.levels import COUNTED_GAMES
from fivedice.errors import FivediceError
from fivedice.game import Record, read_record
from fivedice.rules import house_rules
from fivedice.rules.plaintext import read_file
from fivedice.services import Tables
from fivedice.services.insights.figures import figures_of, kept_for, of_game, par_of
from fivedice.services.insights.reviews import terms_of
from fivedice.services.learning.progress import Graded, Progress, of_player
from fivedice.services.player import LOCAL_ID
from fivedice.table.kinds import DICE
from fivedice.table.records import seats_in
from fivedice.table.results import counts_for_level
from fivedice.text import N_, _


class NoGameCounts(FivediceError):
    code = "no-game-counts"
    template = N_("None of these games counts for a level.")


class _Played(NamedTuple):
    record: Record
    seat: int


def progress(
    files: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[FILE…]", help=_("Game records, oldest first. Without any, your own games.")
        ),
    ] = None,
    player: Annotated[
        str | None,
        typer.Option(metavar="NAME", help=_("Whose. By default, each record's first player's.")),
    ] = None,
    as_json: AsJson = False,
    db: DatabaseOption = None,
) -> None:
    if (db if files else player) is not None:
        raise typer.BadParameter(_("Use --player only with records, and --db only without."))
    require_coach()
    if not files:
        _show_own(db, as_json)
        return
    records = []
    for path in files:
        try:
            records.append((path, read_record(read_file(path))))
        except FivediceError as error:
            refuse_file(path, error, as_json=False)
            if as_json:  # Its lines are not one for each file, so they don't tell which it was.
                refuse_file(path, error, as_json=True)
    games = list(_that_count(records, player))
    if records and not games:
        raise NoGameCounts
    if player is None and len({record.game.players[0] for record, _seat in games}) > 1:
        err.print(_("These games have different first players. Pick one with --player."))
    _show(_by_sheet(games), as_json)
    if len(records) < len(files):
        raise typer.Exit(1)


def _that_count(records: Iterable[tuple[Path, Record]], name: str | None) -> Iterator[_Played]:
    counted = set[object]()
    for path, record in records:
        players = enumerate(record.game.players)
        named = (at for at, each in players if name is None or each.casefold() == name.casefold())
        seat = next(named, None)
        if seat is None:
            reason = N_("{file} is left out: nobody in it has that name.")
        elif not record.game.finished:
            reason = N_("{file} is left out: the game is not finished.")
        elif not all(turn.dice for turn in record.game.turns if turn.seat == seat):
            reason = N_("{file} is left out: it does not have the dice of every turn.")
        elif not counts_for_level(DICE, seats_in(record)[seat]):
            reason = N_("{file} is left out: the player had help, or a bot stood in.")
        elif (played := (record.game.rules.fingerprint, record.game.turns, seat)) in counted:
            reason = N_("{file} is left out: an earlier file has the same game.")
        else:
            counted.add(played)
            yield _Played(record, seat)
            continue
        err.print(_(reason, file=printable(path)), soft_wrap=True)


def _by_sheet(games: Iterable[_Played]) -> Iterator[Progress]:
    sheets: dict[str, list[_Played]] = {}
    for each in games:
        sheets.setdefault(each.record.game.rules.fingerprint, []).append(each)
    for played in sheets.values():
        graded = [_graded(*each) for each in played[-COUNTED_GAMES:]]
        yield Progress(played[-1].record.game.rules, graded)


def _graded(record: Record, seat: int) -> Graded:
    game, grader = record.game, ready_coach(record.game.rules)
    own = range(seat, len(game.turns), len(game.players))
    slips = slips_in(grader, game, own, terms_of(game, seats_in(record)).chased[seat])
    return Graded("", 0.0, figures_of(game, seat, par_of(grader), slips))


def _show_own(db: str | None, as_json: bool) -> None:
    from fivedice.web.host import open_host

    with open_host(db) as host, progress_bar(_("The coach is getting ready")):
        sheets = asyncio.run(_own(host.tables))
    _show(sheets, as_json)
    if not sheets:
        err.print(_("Finish a game without hints, and you'll have a level."))


async def _own(tables: Tables) -> Sequence[Progress]:
    kept, found = tables.store.statistics, []
    played = {each.fingerprint: each for each in await tables.store.sheets.played(LOCAL_ID)}
    for fingerprint, rules in played.items():
        for seat in await kept.counted(LOCAL_ID, fingerprint, COUNTED_GAMES):
            if (figures := kept_for(seat)) is None or figures.level is None:
                await kept.keep([await of_game(tables, seat.game_id, graded=True, wait=True)])
        found.append(await of_player(tables, LOCAL_ID, rules, most=COUNTED_GAMES))
    return [each for each in found if each.games]


def _show(sheets: Iterable[Progress], as_json: bool) -> None:
    for number, sheet in enumerate(sheets):
        level, changed = sheet.level, house_rules(sheet.rules)
        assert level is not None
        if not as_json:
            if number:
                out.print()
            out.print(draw_progress(sheet.rules, level, sheet.costliest))
            continue
        print_json(
            {
                "rules": sheet.rules.base,
                **({"house_rules": changed} if changed else {}),
                "games": level.games,
                "level": figure(level.value),
                "margin": figure(level.margin),
                "habits": [{"habit": it.habit.id, "lost": figure(it.lost)} for it in sheet.costs],
            }
        )
