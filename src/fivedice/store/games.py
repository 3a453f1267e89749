"""Games, their seats and their moves."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from fivedice.store import hot, schema
from fivedice.store.database import Notice, notify
from fivedice.store.schema import events, games, seats

Mode: TypeAlias = Literal["dice", "pad", "imported", "practice"]
Status: TypeAlias = Literal["waiting", "playing", "finished", "abandoned"]
Pace: TypeAlias = Literal["slow", "normal", "fast"]
MoveJson: TypeAlias = Mapping[str, Any]

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    named: bool = False
    """False while the name is one that we made up."""
    player_id: str | None = None
    guest: bool = False
    """Somebody else, playing on that player's device."""
    bot: str | None = None
    open: bool = False
    salted: bool = False
    assisted: bool = False
    left: bool = False
    timed_out: bool = False
    total: int = 0
    personal_best: bool = False


@dataclass(frozen=True, eq=False, kw_only=True)
class StoredGame:
    """A game's row and its seats: all that is stored about it, apart from the moves."""

    id: str
    version: int = 0
    sheet_id: str
    board: str
    mode: Mode
    status: Status
    host_id: str | None
    hints: bool = False
    clock: int | None = None
    """Seconds for each turn."""
    bot_pace: Pace = "normal"
    commitment: str | None = None
    secret: str | None = None
    salt: str = ""
    turn: int = 0
    turns_played: int = 0
    stand_in: bool = False
    """The clock ran out, so a bot is finishing this turn."""
    deadline: float | None = None
    undo_deadline: float | None = None
    """The deadline of the turn before, which comes back if its score is undone."""
    due_at: float | None = None
    rematch_id: str | None = None
    created_at: float
    updated_at: float
    finished_at: float | None = None
    """When it first ended. Undoing the last score and writing it again doesn't renew this."""
    seats: tuple[Seat, ...]

    def is_mine(self, number: int, player_id: str) -> bool:
        seat = self.seats[number]
        return seat.player_id == player_id and not seat.left

    def is_turn_of(self, player_id: str) -> bool:
        playing = self.status == "playing" and not self.stand_in
        return playing and self.is_mine(self.turn, player_id)


class Loaded(NamedTuple):
    stored: StoredGame
    settings: Mapping[str, Any] | None
    """The rules, unless the reader has the game already."""
    moves: Sequence[MoveJson]


_GAME_FIELDS = tuple(games.c.keys())
_SEAT_FIELDS = tuple(field.name for field in fields(Seat))

# Built once, because every move runs these.
_GAME = select(games).where(games.c.id == bindparam("game"))
_SEATS = (
    select(*(seats.c[name] for name in _SEAT_FIELDS))
    .where(seats.c.game_id == bindparam("game"))
    .order_by(seats.c.seat)
)
_MOVES = (
    select(events.c.move)
    .where(events.c.game_id == bindparam("game"), events.c.version > bindparam("after"))
    .order_by(events.c.version)
)
_ADVANCE = update(games).where(games.c.id == bindparam("game"), games.c.version == bindparam("was"))
_RESEAT = update(seats).where(seats.c.game_id == bindparam("game"), seats.c.seat == bindparam("at"))
_APPEND = insert(events)


def add(connection: Connection, game: StoredGame, moves: Sequence[MoveJson] = ()) -> None:
    """Store a new game, whose version is the number of `moves` that it starts with."""
    connection.execute(insert(games), {name: getattr(game, name) for name in _GAME_FIELDS})
    _add_seats(connection, game)
    if moves:
        rows = [
            {"game_id": game.id, "version": version, "move": move}
            for version, move in enumerate(moves, 1)
        ]
        connection.execute(_APPEND, rows)


def advance(
    connection: Connection, before: StoredGame, after: StoredGame, move: MoveJson | None
) -> bool:
    """Store the next version. If `before` is no longer the latest, do nothing and say False."""
    changes = _differences(before, after, _GAME_FIELDS)
    if not hot.run(connection, _ADVANCE, {"game": before.id, "was": before.version, **changes}):
        return False
    if move is not None:
        hot.run(connection, _APPEND, {"game_id": after.id, "version": after.version, "move": move})
    _change_seats(connection, before, after)
    notify(connection, Notice(after.id, after.version))
    return True


def load(connection: Connection, game_id: str, known: StoredGame | None = None) -> Loaded | None:
    """The game as it stands, with only the moves made since `known`."""
    row = connection.execute(_GAME, {"game": game_id}).mappings().first()
    if row is None:
        return None
    if known is not None and known.version >= row["version"]:
        return Loaded(known, None, ())
    stored = StoredGame(**row, seats=seats_of(connection, game_id))
    if known is not None:
        settings, after = None, known.version
    else:
        sheet = select(schema.sheets.c.settings).where(schema.sheets.c.id == stored.sheet_id)
        settings, after = connection.scalar(sheet), 0
    moves = connection.scalars(_MOVES, {"game": game_id, "after": after}).all()
    return Loaded(stored, settings, moves)


def seats_of(connection: Connection, game_id: str) -> tuple[Seat, ...]:
    return tuple(Seat(*row) for row in connection.execute(_SEATS, {"game": game_id}))


def due(connection: Connection, limit: int) -> list[tuple[str, float]]:
    """The games in which the server must act soonest, and when."""
    soonest = select(games.c.id, games.c.due_at).where(games.c.due_at.is_not(None))
    rows = connection.execute(soonest.order_by(games.c.due_at).limit(limit))
    return [(game_id, due_at) for game_id, due_at in rows]


def versions(connection: Connection, game_ids: Collection[str]) -> dict[str, int]:
    query = select(games.c.id, games.c.version)
    return {
        game_id: version
        for batch in batches(list(game_ids))
        for game_id, version in connection.execute(query.where(games.c.id.in_(batch)))
    }


def touch(connection: Connection, game_ids: Collection[str]) -> None:
    """Give games a new version, before changing their seats behind the backs of the players."""
    for batch in batches(sorted(game_ids)):
        newer = update(games).where(games.c.id.in_(batch)).values(version=games.c.version + 1)
        for game_id, version in connection.execute(newer.returning(games.c.id, games.c.version)):
            notify(connection, Notice(game_id, version))


def remove(connection: Connection, game_ids: Collection[str]) -> None:
    for batch in batches(sorted(game_ids)):
        connection.execute(delete(games).where(games.c.id.in_(batch)))
    notify(connection, Notice())


def batches(items: Sequence[T], size: int = 500) -> Iterator[Sequence[T]]:
    """Lists short enough to be a statement's parameters."""
    return (items[start : start + size] for start in range(0, len(items), size))


def _change_seats(connection: Connection, before: StoredGame, after: StoredGame) -> None:
    if len(before.seats) != len(after.seats):
        connection.execute(delete(seats).where(seats.c.game_id == after.id))
        _add_seats(connection, after)
        return
    for number, (old, new) in enumerate(zip(before.seats, after.seats, strict=True)):
        if old is not new and (changes := _differences(old, new, _SEAT_FIELDS)):
            hot.run(connection, _RESEAT, {"game": after.id, "at": number, **changes})


def _add_seats(connection: Connection, game: StoredGame) -> None:
    rows = [
        {"game_id": game.id, "seat": number} | {name: getattr(seat, name) for name in _SEAT_FIELDS}
        for number, seat in enumerate(game.seats)
    ]
    connection.execute(insert(seats), rows)


def _differences(old: T, new: T, names: Sequence[str]) -> dict[str, object]:
    return {name: value for name in names if (value := getattr(new, name)) != getattr(old, name)}
