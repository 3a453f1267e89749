"""What a player's finished games add up to.

Each game is replayed and reviewed once, and its figures are kept. One call works for about a
second at most, and says how much is left, so a long history never holds up a page.
"""

import time
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from statistics import fmean
from typing import NamedTuple

from fivedice import coach
from fivedice.coach.availability import has_coach
from fivedice.coach.protocol import Coach
from fivedice.game import Game, Roll
from fivedice.rules import FACES, Rules
from fivedice.services import Tables
from fivedice.services.errors import NoSuchGame
from fivedice.services.store import FinishedSeat
from fivedice.table.results import enters_statistics

_FORMAT = 1
_RECENT_GAMES = 10
_WORKING_SECONDS_A_GAME = 0.001


@dataclass(frozen=True)
class Figures:
    """What is kept about one finished seat."""

    rows: Mapping[str, float]
    """The mean of each row's played cells."""
    bonus_rate: float
    """The share of its played columns that earned the bonus."""
    faces: Sequence[int]
    """How often the app's dice showed each face. A held die is not counted again."""
    lost: float | None
    """None without dice, and until a coach has reviewed the game."""
    format: int = _FORMAT


class Result(NamedTuple):
    game_id: str
    finished_at: float
    total: int
    lost: float | None


@dataclass(frozen=True)
class Statistics:
    results: Sequence[Result]
    """On this sheet, oldest first."""
    assisted: int
    """How many of this sheet's games were assisted, whether or not they are counted."""
    rows: Mapping[str, float]
    bot_rows: Mapping[str, float]
    bonus_rate: float | None
    faces: Sequence[int]
    """On every sheet, since the dice are the same."""
    complete: bool
    """False while games are still to be worked out, or the bot's means."""

    @property
    def mean(self) -> float:
        return fmean(result.total for result in self.results)

    @property
    def best(self) -> Result:
        return max(self.results, key=lambda result: result.total)


async def games_by_board(tables: Tables, player_id: str) -> Counter[str]:
    """How many games the player has finished, for each fingerprint of rules."""
    return Counter(seat.board for seat in await _finished_seats(tables, player_id))


async def of_sheet(
    tables: Tables, player_id: str, rules: Rules, *, with_assisted: bool = False
) -> Statistics:
    def counts(seat: FinishedSeat) -> bool:
        return seat.board == rules.fingerprint and (with_assisted or not seat.assisted)

    seats = await _finished_seats(tables, player_id)
    reviewed = {seat.game_id for seat in seats if counts(seat) and has_coach()}
    coach_is_ready = bool(reviewed and tables.worker.ready_coach(rules))
    seats = await _work_out(tables, seats, reviewed if coach_is_ready else set())
    bot_rows = await tables.worker.best_row_means(rules) if coach_is_ready else {}

    counted = [(seat, _figures(seat)) for seat in seats if counts(seat)]
    known = [figures for _seat, figures in counted if figures]
    rolled = [figures.faces for figures in map(_figures, seats) if figures]
    return Statistics(
        results=[
            Result(seat.game_id, seat.finished_at, seat.total, figures.lost if figures else None)
            for seat, figures in counted
        ],
        assisted=sum(seat.assisted for seat in seats if seat.board == rules.fingerprint),
        rows={row.id: fmean(f.rows[row.id] for f in known) for row in rules.rows if known},
        bot_rows=bot_rows,
        bonus_rate=fmean(f.bonus_rate for f in known) if known and rules.bonus_points else None,
        faces=[sum(faces[index] for faces in rolled) for index in range(len(FACES))],
        complete=not any(_lacks(seat, seat.game_id in reviewed) for seat in seats)
        and bool(bot_rows or not reviewed),
    )


async def recent_losses(tables: Tables, player_id: str, rules: Rules, but: str) -> list[float]:
    """What the player lost in their last unassisted games on this sheet, but for one."""
    seats = [each for each in await own_games(tables, player_id, rules) if each.game_id != but]
    latest = [seat for seat in seats if not seat.assisted][-_RECENT_GAMES:]
    known = map(_figures, await _work_out(tables, latest, {seat.game_id for seat in latest}))
    return [figures.lost for figures in known if figures and figures.lost is not None]


async def own_games(tables: Tables, player_id: str, rules: Rules | None) -> list[FinishedSeat]:
    """Those with the app's dice, oldest first."""
    seats = (seat for seat in await _finished_seats(tables, player_id) if seat.kind.dice == "app")
    return [seat for seat in seats if rules is None or seat.board == rules.fingerprint]


def figures_of(game: Game, seat: int, grader: Coach | None) -> Figures:
    rules, sheet = game.rules, game.sheets[seat]
    played = [index for index, column in enumerate(rules.columns) if column.played]
    moves = [move for turn in game.turns if turn.seat == seat for move in turn.moves]
    faces = Counter(face for move in moves if isinstance(move, Roll) for face in move.thrown)
    return Figures(
        rows={
            row.id: fmean(sheet.columns[column][number] or 0 for column in played)
            for number, row in enumerate(rules.rows)
        },
        bonus_rate=fmean(bool(sheet.sums[column].bonus) for column in played),
        faces=[faces[face] for face in FACES],
        lost=coach.review(grader, game).players[seat].lost if grader and faces else None,
    )


async def _finished_seats(tables: Tables, player_id: str) -> list[FinishedSeat]:
    finished = await tables.store.statistics.finished_seats(player_id)
    return [each for each in finished if enters_statistics(each.kind, each.seat)]


def _figures(seat: FinishedSeat) -> Figures | None:
    kept = seat.figures
    return Figures(**kept) if kept and kept.get("format") == _FORMAT else None


def _lacks(seat: FinishedSeat, review: bool) -> bool:
    figures = _figures(seat)
    return figures is None or (review and any(figures.faces) and figures.lost is None)


async def _work_out(
    tables: Tables, seats: list[FinishedSeat], reviewed: set[str]
) -> list[FinishedSeat]:
    """The same seats, with as many of their missing figures as there is time for."""
    # Each call reads the whole history, so a long one must get more done to get anywhere.
    seconds = max(tables.worker.patience, min(len(seats) * _WORKING_SECONDS_A_GAME, 1.0))
    deadline = time.monotonic() + seconds
    fresh: dict[str, FinishedSeat] = {}
    for seat in sorted(seats, key=lambda seat: (seat.game_id not in reviewed, -seat.finished_at)):
        if not _lacks(seat, seat.game_id in reviewed):
            continue
        try:
            table = await tables.peek(seat.game_id)
        except NoSuchGame:
            continue
        if table.version == seat.version:
            # Its own coach: the same sheet with its columns in another order has another.
            grader = tables.worker.ready_coach(table.rules) if seat.game_id in reviewed else None
            figures = await tables.worker.think(figures_of, table.game, seat.number, grader)
            fresh[seat.game_id] = seat._replace(figures=asdict(figures))
        if time.monotonic() > deadline:
            break
    if fresh:
        await tables.store.statistics.keep([*fresh.values()])
    return [fresh.get(seat.game_id, seat) for seat in seats]
