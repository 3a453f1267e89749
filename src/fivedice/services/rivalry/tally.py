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
from fivedice.services.games import history
from fivedice.services.people.companions import ME, Company, Side, company_of
from fivedice.table.names import together
from fivedice.table.rivalry import ledgers
from fivedice.table.rivalry.ledgers import Ledger, Period

_Meetings: TypeAlias = Counter[tuple[Side, Side]]


@dataclass(frozen=True)
class TallyRow:
    """A person's, or on a sheet that is played in pairs a pair's."""

    name: str
    mine: bool
    games: int
    wins: int
    """Equal totals share a win."""
    mean: float | None
    """None if they left every game, and a bot made their totals."""
    best: int | None


@dataclass(frozen=True)
class HeadToHead:
    """How often each finished ahead of the other, whoever else played."""

    one: str
    other: str
    wins: int
    losses: int
    draws: int


@dataclass(frozen=True)
class Tally:
    rows: Sequence[TallyRow]
    """Most wins first."""
    head_to_head: Sequence[HeadToHead]


async def games_by_fingerprint(tables: Tables, player_id: str) -> Mapping[str, int]:
    (ledger,) = await tables.store.ledgers.read(player_id, [ledgers.COMPANY])
    return ledger.get("fingerprints", {})


async def sheets_tallied(tables: Tables, player_id: str) -> dict[str, Rules]:
    """By their ids. The one with most games comes first."""
    games = await games_by_fingerprint(tables, player_id)
    played = (await history.sheets_played(tables, player_id)).items()
    tallied = ((key, rules) for key, rules in played if rules.fingerprint in games)
    return dict(sorted(tallied, key=lambda item: (-games[item[1].fingerprint], item[0])))


async def of_sheet(tables: Tables, me: Player, rules: Rules, period: Period, day: date) -> Tally:
    """In the period that holds `day`."""
    name = ledgers.tally_of(rules.fingerprint, period, day)
    (ledger,) = await tables.store.ledgers.read(me.id, [name])
    return _added_up(ledger, await company_of(tables, me))


def _added_up(ledger: Ledger, company: Company) -> Tally:
    one = cache(company.side)
    counts: defaultdict[str, Counter[Side]] = defaultdict(Counter)
    met: defaultdict[str, _Meetings] = defaultdict(Counter)
    best: dict[Side, int] = {}
    for name, entry in ledger.items():
        what, _space, key = name.partition(" ")
        if what == "totals":
            side, totals = one(key), list(map(int, entry))
            counts["scored"][side] += sum(entry.values())
            counts["points"][side] += sum(map(mul, totals, entry.values()))
            best[side] = max(max(totals), best.get(side, totals[0]))
        for counted, count in entry.items() if what != "totals" else ():
            if key:
                met[what][one(key), one(counted)] += count
            else:
                counts[what][one(counted)] += count

    def row_of(side: Side) -> TallyRow:
        scored = counts["scored"][side]
        mean = counts["points"][side] / scored if scored else None
        games, wins = counts["games"][side], counts["wins"][side]
        return TallyRow(
            together(map(company.label, side)), ME in side, games, wins, mean, best.get(side)
        )

    shown = (side for side in counts["games"] if not any(map(company.is_removed, side)))
    rows = {side: row_of(side) for side in shown}
    in_order = sorted(rows, key=lambda side: _merit(rows[side]))
    return Tally(
        [rows[side] for side in in_order], _head_to_head(in_order, rows, met["beat"], met["drew"])
    )


def _head_to_head(
    in_order: Sequence[Side], rows: Mapping[Side, TallyRow], beat: _Meetings, drew: _Meetings
) -> list[HeadToHead]:
    places = {side: place for place, side in enumerate(in_order)}
    have_met = ((places[a], places[b]) for a, b in (*beat, *drew) if a in places and b in places)
    ordered = sorted({(min(pair), max(pair)) for pair in have_met if pair[0] != pair[1]})
    return [
        HeadToHead(rows[a].name, rows[b].name, beat[a, b], beat[b, a], drew[a, b])
        for a, b in ((in_order[first], in_order[second]) for first, second in ordered)
    ]


def _merit(row: TallyRow) -> tuple[int, int, float, str]:
    return -row.wins, row.games, -(row.mean or 0), row.name
