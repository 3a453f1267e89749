"""The level of everybody who has played the same dice. No page waits long for these."""

import time
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from statistics import fmean
from typing import NamedTuple

from fivedice.coach.availability import has_coach
from fivedice.services import Tables
from fivedice.services.errors import CoachNotReady, NoSuchGame
from fivedice.services.insights import levels, reviews
from fivedice.services.insights.coaches import CoachFailed, coach_of
from fivedice.services.people.company import Company
from fivedice.services.rivalry import comparing
from fivedice.table import Table
from fivedice.table.people import who_sent, who_sits

_SHARE_OF_PATIENCE = 0.25


class Sides(NamedTuple):
    games: Mapping[str, Mapping[str, float]]
    """By game, and then by person."""
    is_pending: bool

    def mean_of(self, who: str) -> float | None:
        theirs = [game[who] for game in self.games.values() if who in game]
        return fmean(theirs) if theirs and not self.is_pending else None


async def levels_in(
    tables: Tables, company: Company, totals: Mapping[str, Mapping[str, int]]
) -> Sides:
    """In solo games, given with each person's total, which tells the try of theirs that counts.

    Work that there is no time for goes on, and the next call finds it done.
    """
    found: dict[str, dict[str, float]] = {}
    deadline = time.monotonic() + _SHARE_OF_PATIENCE * tables.worker.patience
    try:
        for game_id in totals if has_coach() else ():
            with suppress(NoSuchGame):
                table = await tables.get(game_id)
                if table.status == "finished":  # Until then, nothing is told of a rival's game.
                    graded = await _by_then(tables, table, deadline)
                    found[game_id] = _by_person(table, company, graded, totals[game_id])
    except (CoachNotReady, TimeoutError) as error:
        return Sides(found, is_pending=not isinstance(error, CoachFailed))
    return Sides(found, is_pending=False)


async def _by_then(tables: Tables, table: Table, deadline: float) -> list[float | None]:
    grader = await coach_of(tables, table.rules, wait=False)
    key = reviews.key_of(table, grader), table.contest.rivals
    return await tables.worker.soon(
        deadline - time.monotonic(), key, partial(_of_all, tables, table)
    )


async def _of_all(tables: Tables, table: Table) -> list[float | None]:
    """The player's, and then each rival's."""
    theirs = [await comparing.review_of(tables, table, rival) for rival in table.contest.rivals]
    return [*await levels.of_game(tables, table), *map(levels.in_review, theirs)]


def _by_person(
    table: Table, company: Company, graded: list[float | None], counted: Mapping[str, int]
) -> dict[str, float]:
    tries = [(who_sits(table.seats[0], 0, company.me.id), table.game.totals[0])]
    tries += [(who_sent(rival), rival.totals[-1]) for rival in table.contest.rivals]
    found: dict[str, float] = {}
    for (sender, total), level in zip(tries, graded, strict=True):
        if level is not None and counted.get(who := company.one(sender)) == total:
            found.setdefault(who, level)
    return found
