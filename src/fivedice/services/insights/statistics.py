"""What a player's finished games add up to.

Games are reviewed in the background. A call works for about a second at most on those that it
still lacks, and says whether any are left, so a long history never holds up a page.
"""

import time
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from statistics import fmean
from typing import NamedTuple

from fivedice.coach.availability import has_coach
from fivedice.rules import FACES, Rules
from fivedice.services import Tables
from fivedice.services.errors import CoachNotReady, NoSuchGame, StorageFailed
from fivedice.services.insights.figures import kept_for, of_game
from fivedice.services.store import FinishedSeat, Reviewed
from fivedice.table.results import counts_for_level, enters_statistics

_WORKING_SECONDS_A_GAME = 0.001


class Result(NamedTuple):
    game_id: str
    finished_at: float
    total: int
    lost: float | None
    level: float | None


@dataclass(frozen=True)
class Statistics:
    results: Sequence[Result]
    """On this sheet, oldest first."""
    graded: Sequence[Result]
    """Those of them that count for the player's level, and have theirs."""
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


async def games_by_fingerprint(tables: Tables, player_id: str) -> Counter[str]:
    """How many games the player has finished, for each fingerprint of rules."""
    return Counter(seat.fingerprint for seat in await _finished_seats(tables, player_id))


async def of_sheet(
    tables: Tables, player_id: str, rules: Rules, *, with_assisted: bool = False
) -> Statistics:
    def counts(seat: FinishedSeat) -> bool:
        return seat.fingerprint == rules.fingerprint and (with_assisted or not seat.assisted)

    seats = await _finished_seats(tables, player_id)
    reviewed = {seat.game_id for seat in seats if counts(seat) and has_coach()}
    coach_is_ready = bool(reviewed and tables.worker.ready_coach(rules))
    seats = await work_out(tables, seats, reviewed if coach_is_ready else set())
    bot_rows = await tables.worker.best_row_means(rules) if coach_is_ready else {}

    counted = [(seat, kept_for(seat)) for seat in seats if counts(seat)]
    known = [figures for _seat, figures in counted if figures]
    rolled = [figures.faces for figures in map(kept_for, seats) if figures]
    results = [
        Result(
            seat.game_id,
            seat.finished_at,
            seat.total,
            figures.lost if figures else None,
            figures.level if figures else None,
        )
        for seat, figures in counted
    ]
    # Linked devices can leave a player two seats in one game, which counts once.
    graded = {
        seat.game_id: result
        for (seat, _figures), result in zip(counted, results, strict=True)
        if counts_for_level(seat.kind, seat.seat) and result.level is not None
    }
    return Statistics(
        results=results,
        graded=[*graded.values()] if has_coach() else [],
        assisted=sum(seat.assisted for seat in seats if seat.fingerprint == rules.fingerprint),
        rows={row.id: fmean(f.rows[row.id] for f in known) for row in rules.rows if known},
        bot_rows=bot_rows,
        bonus_rate=fmean(f.bonus_rate for f in known) if known and rules.bonus_points else None,
        faces=[sum(faces[index] for faces in rolled) for index in range(len(FACES))],
        complete=not any(_lacks(seat, seat.game_id in reviewed) for seat in seats)
        and bool(bot_rows or not reviewed),
    )


async def own_games(tables: Tables, player_id: str, rules: Rules | None) -> list[FinishedSeat]:
    """Those with the app's dice, oldest first."""
    seats = (seat for seat in await _finished_seats(tables, player_id) if seat.kind.dice == "app")
    return [seat for seat in seats if rules is None or seat.fingerprint == rules.fingerprint]


async def _finished_seats(tables: Tables, player_id: str) -> list[FinishedSeat]:
    finished = await tables.store.statistics.finished_seats(player_id)
    return [each for each in finished if enters_statistics(each.kind, each.seat)]


def _lacks(seat: FinishedSeat, review: bool) -> bool:
    figures = kept_for(seat)
    return figures is None or (review and any(figures.faces) and figures.level is None)


async def work_out(
    tables: Tables, seats: list[FinishedSeat], reviewed: set[str]
) -> list[FinishedSeat]:
    """The same seats, with as many of their missing figures as there is time for."""
    # Each call reads the whole history, so a long one must get more done to get anywhere.
    seconds = max(tables.worker.patience, min(len(seats) * _WORKING_SECONDS_A_GAME, 1.0))
    deadline = time.monotonic() + seconds
    fresh: dict[str, Reviewed] = {}
    is_late = False

    async def work(game_id: str) -> Reviewed:
        nonlocal is_late
        try:
            return await of_game(tables, game_id, graded=game_id in reviewed, wait=False)
        finally:
            is_late = time.monotonic() > deadline

    for seat in sorted(seats, key=lambda seat: (seat.game_id not in reviewed, -seat.finished_at)):
        if not _lacks(seat, graded := seat.game_id in reviewed):
            continue
        # What is not graded yet, or finds no room in the store, is still there for the next call.
        key = ("figures", seat.game_id, seat.version, seat.finished_at, graded)
        with suppress(CoachNotReady, NoSuchGame):
            fresh[seat.game_id] = await tables.worker.once(key, 1, partial(work, seat.game_id))
        if is_late:
            break
    if whole := [game for game in fresh.values() if game.game_id in reviewed]:
        with suppress(StorageFailed):
            await tables.store.statistics.keep(whole)
    return [
        seat._replace(figures=game.figures.get(seat.number))
        if (game := fresh.get(seat.game_id))
        else seat
        for seat in seats
    ]
