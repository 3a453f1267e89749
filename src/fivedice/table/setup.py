"""A table's first version: a new game, a rematch, a position to try again, or a record."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from fivedice.game import (
    MOST_PLAYERS,
    BadPlayers,
    Game,
    Move,
    Record,
    Score,
    Undo,
    clean_name,
    fairness,
)
from fivedice.rules import Rules
from fivedice.table.errors import BadTable, NotFinished
from fivedice.table.kinds import DICE, IMPORTED, KINDS, PRACTICE, Kind
from fivedice.table.names import BOT_NAMES, default_name, distinct
from fivedice.table.play import Play
from fivedice.table.table import Clock, Pace, Seat, Seed, Table
from fivedice.table.timing import settled
from fivedice.text import N_, _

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
    """A bot, an open seat, or else a person on the host's device."""

    name: str | None = None
    bot: str | None = None
    open: bool = False
    guest: bool = False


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


def rematch(occasion: Occasion, old: Table) -> Opening:
    """The next game for the same people."""
    seats = [
        Seat(seat.name, seat.named, seat.player_id, seat.guest, seat.bot, seat.open)
        for seat in old.seats
        if seat.bot or seat.open or (seat.player_id and not seat.left)
    ]
    table = _draft(occasion, KINDS[old.kind.again], old.rules, seats)
    clock = Clock(old.clock.seconds)
    return opened(replace(table, clock=clock, hints=old.hints, bot_pace=old.bot_pace))


def practice(occasion: Occasion, old: Table, position: int) -> Opening:
    """A finished game after `position` moves, with new dice to come. Bots take the other seats."""
    if old.status != "finished":
        raise NotFinished
    moves, me = old.game.history, occasion.person
    if not 0 <= position < len(moves):
        raise BadTable(N_("This game has no such position."))
    mover = [turn.seat for turn in old.game.turns for _move in turn.moves][position]
    seats = [
        Seat(seat.name, named=True, player_id=me, guest=seat.player_id != me or seat.guest)
        if number == mover
        else Seat(seat.name, bot=seat.bot or "best")
        for number, seat in enumerate(old.seats)
    ]
    return opened(_draft(occasion, PRACTICE, old.rules, seats), moves[:position])


def imported(occasion: Occasion, record: Record) -> Opening:
    """A game to look at and review. Nobody has a seat in it, so it can't be played or ranked."""
    game = record.game
    table = replace(
        _draft(occasion, IMPORTED, game.rules, [Seat(name, named=True) for name in game.players]),
        status="playing" if game.finished else "abandoned",
        seed=seed_in(record),
    )
    return opened(table, moves_to(game))


def seed_in(record: Record) -> Seed:
    def header(key: str) -> str | None:
        value = record.headers.get(key, "").lower()
        return value if value and fairness.SALT.fullmatch(value) else None

    return Seed(header("secret"), header("commitment"), header("salt") or "")


def moves_to(game: Game) -> list[Move]:
    """Moves that lead to this position. Only an undo leaves a turn with no rolls."""
    return game.history + ([Score(game.options[0].cell), Undo()] if game.turn.stopped else [])


def _draft(occasion: Occasion, kind: Kind, rules: Rules, seats: Sequence[Seat]) -> Table:
    return Table(
        id=occasion.game_id,
        kind=kind,
        status="waiting" if any(seat.open for seat in seats) else "playing",
        host_id=occasion.person,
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
    if not 1 <= len(seats) <= MOST_PLAYERS:
        raise BadPlayers(N_("A game is for 1 to {limit} players."), limit=MOST_PLAYERS)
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


def _seat_everyone(occasion: Occasion, wishes: Sequence[SeatWish]) -> list[Seat]:
    my_name = occasion.name
    given = [None if each.name is None else clean_name(each.name) for each in wishes]
    here = [at for at, each in enumerate(wishes) if not (each.bot or each.open)]
    candidates = [at for at in here if not wishes[at].guest]
    by_name = [
        at for at in candidates if (given[at] or "").casefold() == (my_name or "?").casefold()
    ]
    own = next(iter(by_name or candidates), None)

    taken = [name for name in given if name]
    seats = []
    for at, wish in enumerate(wishes):
        name = given[at]
        named = name is not None or (at == own and my_name is not None)
        if name is None:
            usual = _(BOT_NAMES[wish.bot]) if wish.bot else default_name(at, len(wishes))
            name = distinct((at == own and my_name) or usual, taken)
            taken.append(name)
        player_id = occasion.person if at in here else None
        seats.append(Seat(name, named, player_id, at in here and at != own, wish.bot, wish.open))
    return seats
