"""What one game comes to in its players' tallies, calendars and levels, as a line of plain data.

A store keeps those lines as an index of the game, and adds nothing up. So a page reads thousands of
them at once, and they follow corrections, new names and removals.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from fivedice.table import people, results
from fivedice.table.rivalry import attempts, days, rounds
from fivedice.table.table import Summary

Topic: TypeAlias = Literal["tally", "daily", "match", "level"]
Line: TypeAlias = Sequence[Any]
"""The fields of an `Outcome`, an `Attempt` or a `rounds.Entry`, or a level's seat and time."""

_TELLING = 12  # So much of a commitment tells it from the player's others.


class Member(NamedTuple):
    who: str
    name: str
    """Empty unless they gave one."""


class Placed(NamedTuple):
    place: int
    members: Sequence[Member]
    """A person, or a pair."""


class Outcome(NamedTuple):
    """A finished game against others."""

    when: float | str
    """The time at which it first ended, or else the date that it was given."""
    line_up: str
    """Who came where. It is one text, so that the games that ended alike are counted together."""
    totals: Sequence[int | None]
    """In that order. None where the game was left to a bot."""
    dice: str = ""
    """If each played apart, what tells those dice from others."""


def lines_of(game: Summary) -> dict[tuple[str, Topic], Line]:
    """By the player whose it is."""
    lines: dict[tuple[str, Topic], Line] = {}
    if game.kind.daily and (player := game.seats[0].player_id):
        lines[player, "daily"] = attempts.attempt_in(game)
    if (entry := rounds.entry_of(game)) and (player := game.seats[0].player_id):
        lines[player, "match"] = entry
    if game.status != "finished":
        return lines
    for number, seat in enumerate(game.seats):
        if seat.player_id and results.counts_for_level(game.kind, seat):
            lines[seat.player_id, "level"] = [number, game.finished_at]
    players = {seat.player_id for seat in game.seats if not seat.hidden}
    for player in filter(None, {game.organiser} if game.source.tallied else players):
        if game.contest.rivals:
            lines[player, "tally"] = _against_rivals(game, player)
        elif len(game.seats) > 1 and (game.kind.tallied or game.source.tallied):
            lines[player, "tally"] = _at_a_table(game, player)
    return lines


def date_of(game: Summary, topic: Topic) -> float:
    """What a store orders the lines by. A level is from the games that ended last."""
    return game.finished_at or 0 if topic == "level" else game.created_at


def at_the_table(game: Summary, player: str) -> list[Member]:
    return [
        Member(people.who_sits(seat, number, player), seat.name if seat.named else "")
        for number, seat in enumerate(game.seats)
    ]


def rivals_of(game: Summary) -> list[Member]:
    return [Member(people.who_sent(rival), rival.name or "") for rival in game.contest.rivals]


def placed_in(line_up: str) -> Iterator[Placed]:
    for side in line_up.split("\n"):
        place, *words = side.split("\t")  # No name can hold either.
        yield Placed(int(place), list(map(Member, words[::2], words[1::2])))


def once_each(lines: Sequence[Line]) -> list[Line]:
    """Two phones may have played the same dice. The earlier game counts, with all the rivals."""
    counted: dict[object, Line] = {}
    for number, line in enumerate(lines):
        if (first := counted.setdefault(line[3] or number, line)) is not line:
            counted[line[3]] = _played_apart(first[0], line[3], (*_scores(first), *_scores(line)))
    return list(counted.values())


def _at_a_table(game: Summary, player: str) -> Outcome:
    members = at_the_table(game, player)
    sides = sorted(results.sides(game.rules, game.seats, game.totals), key=lambda side: side.place)
    totals = [
        None if any(results.fell_to_a_bot(game.rules, game.seats[at]) for at in seats) else total
        for seats, total, _place in sides
    ]
    line_up = _line_up(Placed(side.place, [members[at] for at in side.seats]) for side in sides)
    return Outcome(_when(game), line_up, totals)


def _against_rivals(game: Summary, player: str) -> Outcome:
    totals = [*game.totals, *(rival.totals[-1] for rival in game.contest.rivals)]
    scores = zip([*at_the_table(game, player), *rivals_of(game)], totals, strict=True)
    return _played_apart(_when(game), (game.seed.commitment or "")[:_TELLING], scores)


def _played_apart(when: float | str, dice: str, scores: Iterable[tuple[Member, int]]) -> Outcome:
    """Somebody's first try at the dice is the one that counts."""
    firsts: dict[str, tuple[Member, int]] = {}
    for member, total in scores:
        firsts.setdefault(member.who, (member, total))
    totals = [total for _member, total in firsts.values()]
    placed = (
        Placed(1 + sum(other > total for other in totals), [member])
        for member, total in firsts.values()
    )
    return Outcome(when, _line_up(placed), totals, dice)


def _scores(line: Line) -> Iterator[tuple[Member, int]]:
    return zip((side.members[0] for side in placed_in(line[1])), line[2], strict=True)


def _line_up(sides: Iterable[Placed]) -> str:
    return "\n".join("\t".join((str(place), *map("\t".join, members))) for place, members in sides)


def _when(game: Summary) -> float | str:
    given = None if game.kind.daily else days.given_day(game.source.date)
    return given or game.finished_at or game.updated_at
