"""One game with the people around it, at one version."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from fivedice.game import Correct, Game, Move, Undo, move_from_json
from fivedice.rules import Rules
from fivedice.store.games import Loaded, Seat, StoredGame
from fivedice.tables.catalogue import known_as, stored_rules


class Presence(NamedTuple):
    players: frozenset[str] = frozenset()
    read_at: float = 0.0
    """When the reading began. Of two readings, the later has seen all that the earlier has."""


_NOBODY = Presence()


@dataclass(frozen=True, eq=False, kw_only=True)
class Table(StoredGame):
    game: Game
    rules_id: str
    last_move: Move | None = None
    moves_made: int = 0
    """Undone ones included."""
    presence: Presence = _NOBODY

    @classmethod
    def from_store(cls, loaded: Loaded, known: "Table | None") -> "Table":
        """The table that was read, replaying only the moves that `known` lacks."""
        stored, settings = loaded.stored, loaded.settings
        if known is not None and stored is known:
            return known
        names = [seat.name for seat in stored.seats]
        moves = [move_from_json(move) for move in loaded.moves]
        if known is None:
            rules = stored_rules(stored.sheet_id, settings or {})
            game = _after(Game.new(rules, names), _folded(moves) if stored.mode == "pad" else moves)
            rules_id, last_move, made = known_as(rules, stored.sheet_id), None, 0
        else:
            game = _after(_seated(known.game, names), moves)
            rules_id, last_move, made = known.rules_id, known.last_move, known.moves_made
        return cls(
            **vars(stored),
            game=game,
            rules_id=rules_id,
            last_move=moves[-1] if moves else last_move,
            moves_made=made + len(moves),
        )

    @property
    def rules(self) -> Rules:
        return self.game.rules

    @property
    def over(self) -> bool:
        """Whether no die will be rolled again: undoing the last score gives no roll back."""
        return self.status in ("finished", "abandoned")

    @property
    def people(self) -> set[str]:
        """The players who are still at the table."""
        return {seat.player_id for seat in self.seats if seat.player_id and not seat.left}

    @property
    def bot_to_move(self) -> bool:
        seat = self.seats[self.game.seat]
        return self.status == "playing" and (seat.bot is not None or seat.left or self.stand_in)

    @property
    def hints_allowed(self) -> bool:
        persons = sum(seat.bot is None for seat in self.seats)
        return self.mode in ("dice", "practice") and (self.hints or persons <= 1)

    def played(self, move: Move) -> Self:
        game = self.game.apply(move)
        return self.changed(game=game, last_move=move, moves_made=self.moves_made + 1)

    def changed(self, **fields: Any) -> Self:
        """`dataclasses.replace`, which with so many fields is too slow for every move."""
        table = object.__new__(type(self))
        vars(table).update(vars(self), **fields)
        return table

    def reseated(self, seats: Iterable[Seat]) -> Self:
        seats = tuple(seats)
        return replace(self, seats=seats, game=_seated(self.game, [seat.name for seat in seats]))

    def with_seat(self, number: int, **changes: Any) -> Self:
        return self.with_seats({number: replace(self.seats[number], **changes)})

    def with_seats(self, changed: Mapping[int, Seat]) -> Self:
        return self.reseated(changed.get(number, seat) for number, seat in enumerate(self.seats))


def _seated(game: Game, names: Sequence[str]) -> Game:
    """Seats come and go only before the first move."""
    return game.renamed(names) if len(names) == len(game.players) else Game.new(game.rules, names)


def _after(game: Game, moves: Iterable[Move]) -> Game:
    for move in moves:
        game = game.apply(move)
    return game


def _folded(moves: Iterable[Move]) -> list[Move]:
    """A pad's entries as they stand. Applying each correction would replay the game each time."""
    entries: list[Move] = []
    for move in moves:
        if isinstance(move, Undo):
            entries.pop()
        elif isinstance(move, Correct):
            entries[move.turn] = move.entry
        else:
            entries.append(move)
    return entries
