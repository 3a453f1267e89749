"""Who leads a player's table, on one sheet in one period. It reads a ledger, and no game."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from operator import mul
from typing import TypeAlias

from fivedice.rules import Rules
from fivedice.services import Player, Tables
from fivedice.services.people.companions import ME, Company, company_of
from fivedice.table.rivalry import ledgers
from fivedice.table.rivalry.ledgers import Ledger, Period, Who

_Meetings: TypeAlias = Counter[tuple[Who, Who]]


@dataclass(frozen=True)
class Line:
    name: str
    mine: bool
    games: int
    wins: int
    """Equal totals share a win."""
    mean: float | None
    """None if they left every game, and a bot made their totals."""
    best: int | None


@dataclass(frozen=True)
class Pair:
    """How often each finished ahead of the other, whoever else played."""

    one: str
    other: str
    wins: int
    losses: int
    draws: int


@dataclass(frozen=True)
class Tally:
    lines: Sequence[Line]
    """Most wins first."""
    pairs: Sequence[Pair]


async def games_by_board(tables: Tables, player_id: str) -> Mapping[str, int]:
    (ledger,) = await tables.store.ledgers.read(player_id, [ledgers.COMPANY])
    return ledger.get("boards", {})


async def of_sheet(tables: Tables, me: Player, rules: Rules, period: Period, day: date) -> Tally:
    """In the period that holds `day`."""
    name = ledgers.tally_of(rules.fingerprint, period, day)
    (ledger,) = await tables.store.ledgers.read(me.id, [name])
    return _added_up(ledger, await company_of(tables, me))


def _added_up(ledger: Ledger, company: Company) -> Tally:
    one = cache(company.one)
    counts: defaultdict[str, Counter[Who]] = defaultdict(Counter)
    met: defaultdict[str, _Meetings] = defaultdict(Counter)
    best: dict[Who, int] = {}
    for name, line in ledger.items():
        what, _space, key = name.partition(" ")
        if what == "totals":
            who, totals = one(key), list(map(int, line))
            counts["scored"][who] += sum(line.values())
            counts["points"][who] += sum(map(mul, totals, line.values()))
            best[who] = max(max(totals), best.get(who, totals[0]))
        for counted, count in line.items() if what != "totals" else ():
            if key:
                met[what][one(key), one(counted)] += count
            else:
                counts[what][one(counted)] += count

    def line_of(who: Who) -> Line:
        scored = counts["scored"][who]
        mean = counts["points"][who] / scored if scored else None
        games, wins = counts["games"][who], counts["wins"][who]
        return Line(company.label(who), who == ME, games, wins, mean, best.get(who))

    lines = {who: line_of(who) for who in counts["games"] if not company.is_removed(who)}
    in_order = sorted(lines, key=lambda who: _merit(lines[who]))
    return Tally(
        [lines[who] for who in in_order], _pairs(in_order, lines, met["beat"], met["drew"])
    )


def _pairs(
    in_order: Sequence[Who], lines: Mapping[Who, Line], beat: _Meetings, drew: _Meetings
) -> list[Pair]:
    places = {who: place for place, who in enumerate(in_order)}
    have_met = ((places[a], places[b]) for a, b in (*beat, *drew) if a in places and b in places)
    ordered = sorted({(min(pair), max(pair)) for pair in have_met if pair[0] != pair[1]})
    return [
        Pair(lines[a].name, lines[b].name, beat[a, b], beat[b, a], drew[a, b])
        for a, b in ((in_order[first], in_order[second]) for first, second in ordered)
    ]


def _merit(line: Line) -> tuple[int, int, float, str]:
    return -line.wins, line.games, -(line.mean or 0), line.name
