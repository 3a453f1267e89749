"""The moves made at a table, and the game that they lead to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from fivedice.game import Correct, Game, Move, Undo
from fivedice.game.errors import NoSuchEntry, NothingToUndo


@dataclass(frozen=True, slots=True, eq=False)
class Play:
    """Stored moves are replayed only on request, so a name changes quickly in a long history."""

    position: Game
    pending: Sequence[Move] = ()
    """The moves that follow `position`, and have not been replayed yet."""
    moves_made: int = 0
    """Undone ones included."""
    last_move: Move | None = None

    @property
    def game(self) -> Game:
        if not self.pending:
            return self.position
        game, moves = self.position, list(self.pending)
        for move in _folded(moves) if len(moves) == self.moves_made else moves:
            game = game.apply(move)
        return game

    def replayed(self) -> Self:
        """The same, with its game worked out once and for all."""
        return replace(self, position=self.game, pending=())

    def after(self, move: Move) -> "Play":
        """With one more move, or else the engine's reason why not."""
        return Play(self.game.apply(move), (), self.moves_made + 1, move)

    def continued(self, moves: Sequence[Move]) -> "Play":
        """With more moves that are known to be legal."""
        if not moves:
            return self
        return Play(self.game, moves, self.moves_made + len(moves), moves[-1])

    def seating(self, names: Sequence[str]) -> Self:
        """Between these players. Their number changes only before the first move."""
        game = self.position
        if len(names) == len(game.players):
            return replace(self, position=game.renamed(names))
        return replace(self, position=Game.new(game.rules, names))


def _folded(moves: Sequence[Move]) -> Iterable[Move]:
    """A pad's entries as they stand. Applying each correction would replay the game each time."""
    if not any(isinstance(move, Correct) for move in moves):
        return moves
    entries: list[Move] = []
    for move in moves:
        if isinstance(move, Undo):
            if not entries:
                raise NothingToUndo
            entries.pop()
        elif isinstance(move, Correct):
            if move.turn >= len(entries):
                raise NoSuchEntry
            entries[move.turn] = move.entry
        else:
            entries.append(move)
    return entries
