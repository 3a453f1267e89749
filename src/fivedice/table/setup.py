"""A table's first version: a new game, a rematch, a position to try again, or a record."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from fivedice.game import Game, Move, Record, clean_name, fairness
from fivedice.game.errors import NeedsAPad
from fivedice.game.players import check_count
from fivedice.rules import Rules
from fivedice.table.errors import BadTable, NotFinished
from fivedice.table.kinds import DICE, GUIDED, IMPORTED, KINDS, PRACTICE, Kind
from fivedice.table.names import BOT_NAMES, default_name, distinct
from fivedice.table.people import folded
from fivedice.table.play import Play, moves_to
from fivedice.table.records import seats_in, seed_in, source_in
from fivedice.table.rematch import next_seats
from fivedice.table.table import Clock, Pace, Seat, Seed, Source, Table, origin_of
from fivedice.table.timing import settled
from fivedice.text import N_

SHORTEST_CLOCK = 5
LONGEST_CLOCK = 7 * 24 * 60 * 60


@dataclass(frozen=True)
class Occasion:
    """Who sets a table up and when, with the id and the secret that were drawn for it."""

    person: str
    name: str | None
    now: float
    game_id: str
    secret: str


@dataclass(frozen=True)
class SeatWish:
    """A bot, an open seat, or else a person on the organiser's device."""

    name: str | None = None
    bot: str | None = None
    open: bool = False
    guest: bool = False
    who: str | None = None
    """The id that goes with that name, should the seat not be the organiser's own."""


class Opening(NamedTuple):
    table: Table
    moves: Sequence[Move] = ()
    """Those that it starts with."""


def new_game(
    occasion: Occasion,
    rules: Rules,
    seats: Sequence[SeatWish] = (SeatWish(),),
    *,
    kind: Kind = DICE,
    clock: int | None = None,
    hints: bool = False,
    bot_pace: Pace = "normal",
) -> Opening:
    _check(seats, kind, clock)
    table = _draft(occasion, kind, rules, _seat_everyone(occasion, seats))
    return opened(replace(table, clock=Clock(clock), hints=hints, bot_pace=bot_pace))


def on_same_dice(
    occasion: Occasion, kind: Kind, rules: Rules, seed: Seed, source: Source | None = None
) -> Opening:
    """A solo game on dice that others get too."""
    table = _draft(occasion, kind, rules, _seat_everyone(occasion, [SeatWish()]))
    return opened(replace(table, seed=seed, source=source or Source()))


def rematch(occasion: Occasion, old: Table, *, rotate: bool = False) -> Opening:
    """The next game for the same people. All but the one who asks are only invited."""
    seats = next_seats(old, occasion.person, rotate=rotate)
    table = _draft(occasion, KINDS[old.kind.again], old.rules, seats)
    table = replace(table, clock=Clock(old.clock.seconds), hints=old.hints, bot_pace=old.bot_pace)
    if len(seats) > 1:
        table = replace(table, source=Source(series=series_of(old)))
    return opened(table)


def series_of(table: Table) -> str:
    return table.source.series or origin_of(table.id)


def practice(occasion: Occasion, old: Table, position: int) -> Opening:
    """A finished game after `position` moves, with new dice to come. Bots take the other seats."""
    if old.status != "finished":
        raise NotFinished
    if old.game.seat_changes:
        raise NeedsAPad
    moves = old.game.history
    if not 0 <= position < len(moves):
        raise BadTable(N_("This game has no such position."))
    check_count(len(old.seats), on_a_pad=False)
    mover = [turn.seat for turn in old.game.turns for _move in turn.moves][position]
    table = _draft(occasion, PRACTICE, old.rules, _seats_to_practise(occasion, old, mover))
    return opened(replace(table, source=Source(game_id=old.id)), moves[:position])


def guided(occasion: Occasion, rules: Rules, moves: Sequence[Move], source: Source) -> Opening:
    table = _draft(occasion, GUIDED, rules, _seat_everyone(occasion, [SeatWish()]))
    return opened(replace(table, source=source), moves)


def imported(occasion: Occasion, record: Record) -> Opening:
    """A game to look at and review. Nobody has a seat in it, so it can't be played or ranked."""
    game = record.game
    table = replace(
        _draft(occasion, IMPORTED, game.rules, seats_in(record)),
        status="playing" if game.finished else "abandoned",
        seed=seed_in(record),
        source=source_in(record),
    )
    return opened(table, moves_to(game))


def _draft(occasion: Occasion, kind: Kind, rules: Rules, seats: Sequence[Seat]) -> Table:
    return Table(
        id=occasion.game_id,
        kind=kind,
        status="waiting" if any(seat.open for seat in seats) else "playing",
        organiser=occasion.person,
        seats=tuple(seats),
        play=Play(Game.new(rules, [seat.name for seat in seats])),
        seed=Seed(
            occasion.secret if kind.dice == "app" else None,
            fairness.commitment(occasion.secret) if kind.committed else None,
        ),
        created_at=occasion.now,
        updated_at=occasion.now,
    )


def opened(draft: Table, moves: Sequence[Move] = ()) -> Opening:
    table = replace(draft, play=draft.play.continued(moves).replayed())
    return Opening(settled(None, table, draft.created_at), moves)


def _check(seats: Sequence[SeatWish], kind: Kind, clock: int | None) -> None:
    check_count(len(seats), on_a_pad=kind.dice == "real")
    for seat in seats:
        if seat.bot is not None and seat.bot not in BOT_NAMES:
            raise BadTable(N_("A bot's level is one of: {levels}."), levels=", ".join(BOT_NAMES))
        if seat.open and (seat.bot or seat.name is not None):
            raise BadTable(N_("An open seat can't have a name or a bot."))
    if kind.dice == "real" and (clock or any(seat.bot or seat.open for seat in seats)):
        raise BadTable(N_("A score pad has no bots, open seats or clock."))
    if clock is not None and not SHORTEST_CLOCK <= clock <= LONGEST_CLOCK:
        template = N_("The clock gives a turn from {shortest} seconds to a week.")
        raise BadTable(template, shortest=SHORTEST_CLOCK)


def _seats_to_practise(occasion: Occasion, old: Table, mover: int) -> list[Seat]:
    """Other people's names are not copied, or they would outlive those people's deletion."""
    me = occasion.person

    def wish(number: int, seat: Seat) -> SeatWish:
        is_mine = (seat.player_id or old.organiser) == me
        name = seat.name if seat.named and is_mine else None
        if number == mover:
            return SeatWish(name, guest=name is not None and not seat.is_own(me), who=seat.who)
        # A bot is nobody's own seat, so a name on it would not follow its person.
        return SeatWish(None if seat.is_own(me) else name, bot=seat.bot or "best")

    return _seat_everyone(occasion, [wish(*each) for each in enumerate(old.seats)])


def _seat_everyone(occasion: Occasion, wishes: Sequence[SeatWish]) -> list[Seat]:
    """The organiser's own seat is the one with their name, or else the first that is no guest's."""
    my_name = occasion.name
    given = [None if each.name is None else clean_name(each.name) for each in wishes]
    here = [at for at, each in enumerate(wishes) if not (each.bot or each.open)]
    unknown = (at for at in here if my_name and not wishes[at].who)
    namesakes = [at for at in unknown if folded(my_name or "") == folded(given[at] or "")]
    own = next(iter(namesakes or [at for at in here if not wishes[at].guest]), None)

    taken = [name for name in given if name]
    seats = []
    for at, wish in enumerate(wishes):
        name = given[at]
        named = name is not None or (at == own and my_name is not None)
        if name is None:
            usual = default_name(at, len(wishes), wish.bot)
            name = distinct((at == own and my_name) or usual, taken)
            taken.append(name)
        player_id = occasion.person if at in here else None
        guest = at in here and at != own
        who = wish.who if guest else None
        seats.append(Seat(name, named, player_id, guest, wish.bot, wish.open, who=who))
    return seats
