"""Who leads a player's table, on one sheet in one period. It adds up the games' outcomes."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import permutations
from typing import Literal, NamedTuple, TypeAlias

from fivedice.rules import Rules
from fivedice.services import Tables
from fivedice.services.games import history
from fivedice.services.people.company import Side
from fivedice.services.people.meetings import Meetings
from fivedice.table import zones
from fivedice.table.names import together
from fivedice.table.people import ME
from fivedice.table.rivalry.outcomes import Line, placed_in

Period: TypeAlias = Literal["week", "month", "year", "all"]
_Met: TypeAlias = Counter[tuple[Side, Side]]


class Span(NamedTuple):
    first: date
    last: date


@dataclass(frozen=True)
class TallyRow:
    """A person's, or on a sheet that is played in pairs a pair's."""

    name: str
    mine: bool
    games: int
    wins: int
    """Equal totals share a win."""
    mean: float | None
    """None if they left every game."""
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


def span_of(period: Period, day: date) -> Span | None:
    """The one that holds `day`. A week starts on Monday."""
    if period == "week":
        return Span(monday := day - timedelta(day.weekday()), monday + timedelta(6))
    if period == "month":
        next_month = (day.replace(day=28) + timedelta(4)).replace(day=1)
        return Span(day.replace(day=1), next_month - timedelta(1))
    return Span(date(day.year, 1, 1), date(day.year, 12, 31)) if period == "year" else None


async def sheets_tallied(tables: Tables, met: Meetings) -> dict[str, Rules]:
    """By their ids. The one with most games comes first."""
    played = (await history.sheets_played(tables, met.company.me.id)).items()
    tallied = sorted((key, rules) for key, rules in played if rules.fingerprint in met.outcomes)
    return dict(sorted(tallied, key=lambda item: -len(met.outcomes[item[1].fingerprint])))


def of_sheet(met: Meetings, rules: Rules, span: Span | None = None) -> Tally:
    lines = met.outcomes.get(rules.fingerprint, [])
    return added_up(met, _within(lines, span) if span else lines)


def own_results(met: Meetings, rules: Rules) -> dict[Side, Counter[str]]:
    """The player's wins, losses and draws against each side, whoever was their partner."""
    *_each_side, ahead, level = _counted(met, met.outcomes.get(rules.fingerprint, []))
    results = defaultdict[Side, Counter[str]](Counter)
    for one, other in {*ahead, *level, *((b, a) for a, b in ahead)}:
        if ME in one:
            results[other].update(
                wins=ahead[one, other], losses=ahead[other, one], draws=level[one, other]
            )
    return results


def _counted(
    met: Meetings, outcomes: Iterable[Line]
) -> tuple[Counter[Side], Counter[Side], defaultdict[Side, list[int]], _Met, _Met]:
    alike = defaultdict(list)
    for _when, line_up, totals, _dice in outcomes:
        alike[line_up].append(totals)
    games, wins, ahead, level = Counter[Side](), Counter[Side](), _Met(), _Met()
    scored = defaultdict[Side, list[int]](list)
    for line_up, each_game in alike.items():
        places: dict[Side, int] = {}
        made = {}
        by_side = zip(placed_in(line_up), zip(*each_game, strict=True), strict=True)
        for (place, members), totals in by_side:
            # Two who were merged may each have answered one challenge.
            if (side := met.company.side(who for who, _name in members)) not in places:
                places[side], made[side] = place, totals
        if len(places) < 2:
            continue  # The only rival was the player, on another device.
        count, first = len(each_game), min(places.values())
        for side, place in places.items():
            games[side] += count
            scored[side] += [total for total in made[side] if total is not None]
            wins[side] += count * (place == first)
        for one, other in permutations(places, 2):
            if places[one] <= places[other]:
                (ahead if places[one] < places[other] else level)[one, other] += count
    return games, wins, scored, ahead, level


def added_up(met: Meetings, outcomes: Iterable[Line]) -> Tally:
    games, wins, scored, ahead, level = _counted(met, outcomes)
    played = {who for side in games for who in side}
    labels = met.company.labels({who: name for who, name in met.seen_as.items() if who in played})

    def row_of(side: Side) -> TallyRow:
        in_order = sorted((who != ME, who.startswith("bot"), labels[who]) for who in side)
        name, totals = together(label for *_order, label in in_order), scored[side]
        mean = sum(totals) / len(totals) if totals else None
        return TallyRow(name, ME in side, games[side], wins[side], mean, max(totals, default=None))

    shown = (side for side in games if not any(met.company[who].removed for who in side))
    rows = dict(sorted(((side, row_of(side)) for side in shown), key=lambda each: _merit(each[1])))
    return Tally(list(rows.values()), _head_to_head(rows, ahead, level))


def _within(lines: Iterable[Line], span: Span) -> list[Line]:
    start, end = zones.start_of(span.first), zones.start_of(span.last + timedelta(1))
    first, last = map(str, span)
    return [
        line
        for line in lines
        if (first <= line[0] <= last if isinstance(line[0], str) else start <= line[0] < end)
    ]


def _head_to_head(rows: Mapping[Side, TallyRow], ahead: _Met, level: _Met) -> list[HeadToHead]:
    in_order = list(rows)
    places = {side: place for place, side in enumerate(in_order)}
    have_met = ((places[a], places[b]) for a, b in (*ahead, *level) if a in rows and b in rows)
    ordered = sorted({(min(pair), max(pair)) for pair in have_met})
    return [
        HeadToHead(rows[a].name, rows[b].name, ahead[a, b], ahead[b, a], level[a, b])
        for a, b in ((in_order[first], in_order[second]) for first, second in ordered)
    ]


def _merit(row: TallyRow) -> tuple[int, int, float, str]:
    return -row.wins, row.games, -(row.mean or 0), row.name
