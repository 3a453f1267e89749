"""What a finished game adds to its players' statistics. It is worked out once, and then kept."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from math import fsum
from statistics import fmean

from fivedice.coach import Coach
from fivedice.coach.availability import has_coach
from fivedice.coach.teaching import habits
from fivedice.coach.teaching.habits import Slip
from fivedice.coach.teaching.levels import level_of
from fivedice.game import Game, Roll
from fivedice.rules import FACES
from fivedice.services import Tables
from fivedice.services.insights.coaches import coach_of
from fivedice.services.insights.reviews import terms_of
from fivedice.services.store import Counted, FinishedSeat, Reviewed
from fivedice.table import Table
from fivedice.table.results import enters_statistics

_TURNS_AT_ONCE = 16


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
    """To mistakes. None without dice or without a coach."""
    par: float | None = None
    habits: Mapping[str, float] = field(default_factory=dict)
    """What each kind of mistake lost."""
    worst: Mapping[str, tuple[float, int, int]] = field(default_factory=dict)
    """The costliest `Slip` of each kind."""

    @property
    def level(self) -> float | None:
        return None if self.par is None or self.lost is None else level_of(self.par, self.lost)

    def worst_of(self, habit: str) -> Slip | None:
        return Slip(habit, *self.worst[habit]) if habit in self.worst else None


def kept_for(seat: FinishedSeat | Counted) -> Figures | None:
    return Figures(**seat.figures) if seat.figures else None


async def of_game(tables: Tables, game_id: str, *, graded: bool, wait: bool) -> Reviewed:
    """Unless it is `graded`, it needs no coach and has no points lost."""
    table = await tables.peek(game_id)
    counting = [
        number
        for number, seat in enumerate(table.seats)
        if table.status == "finished" and seat.player_id and enters_statistics(table.kind, seat)
    ]
    grader = None
    if graded and counting and table.reviewable and has_coach():
        grader = await coach_of(tables, table.rules, wait=wait)
    par = await tables.worker.think(par_of, grader) if grader else None
    figures = {}
    for seat in counting:
        slips = await _slips(tables, grader, table, seat) if grader else None
        figures[seat] = asdict(await tables.worker.think(figures_of, table.game, seat, par, slips))
    return Reviewed(table.id, table.version, figures)


def par_of(grader: Coach) -> float:
    return grader.before_turn(Game.new(grader.rules))


async def _slips(tables: Tables, grader: Coach, table: Table, seat: int) -> list[Slip]:
    """A few turns at a time, so that in a browser a hint or a bot's move gets in between."""
    game, slips = table.game, []
    own, chased = range(seat, len(game.turns), len(table.seats)), terms_of(game, table.seats).chased
    for start in range(0, len(own), _TURNS_AT_ONCE):
        numbers = own[start : start + _TURNS_AT_ONCE]
        slips += await tables.worker.think(habits.slips_in, grader, game, numbers, chased[seat])
    return slips


def figures_of(
    game: Game, seat: int, par: float | None, slips: Sequence[Slip] | None = None
) -> Figures:
    worst = {slip.habit: slip[1:] for slip in sorted(slips or (), key=lambda slip: slip.lost)}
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
        lost=None if slips is None else fsum(slip.lost for slip in slips),
        par=par,
        habits={kind: fsum(it.lost for it in slips or () if it.habit == kind) for kind in worst},
        worst=worst,
    )
