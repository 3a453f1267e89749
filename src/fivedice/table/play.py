"""The moves made at a table, and the game that they lead to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Self

from fivedice.game import (
    Correct,
    Game,
    Move,
    Score,
    SeatChange,
    Undo,
    UndoCorrection,
    check_players,
)
from fivedice.game.seats import joiners
from fivedice.table.corrections import Corrections, folded

_FOLDED = Correct | SeatChange


@dataclass(frozen=True, slots=True)
class Progress:
    """How far a game has come. It is stored, so that lists need no replay."""

    moves_made: int
    totals: tuple[int, ...]
    turn: int
    """The seat to move."""
    turns_played: int
    rolled: bool
    turns_missed: int = 0
    """Those that nobody will play, because their player has left the pad."""


@dataclass(frozen=True, slots=True, eq=False)
class Play:
    """Stored moves are replayed only on request, so a name changes quickly in a long history."""

    position: Game
    pending: Sequence[Move] = ()
    """The moves that follow `position`, and have not been replayed yet."""
    moves_made: int = 0
    """Undone ones included."""
    last_move: Move | None = None
    corrections: Corrections = ()
    """Those that led to `position`."""
    leads_to: Progress | None = None
    """Where the pending moves lead, if that is known."""
    names: tuple[str, ...] = ()
    """The players after the pending moves, unless they are those of `position`."""

    @property
    def game(self) -> Game:
        return self.replayed().position if self.pending else self.position

    @property
    def progress(self) -> Progress:
        if self.pending and self.leads_to:
            return self.leads_to
        game = self.game
        rolled = game.rolls_made > 0
        missed = sum(game.rules.turns - game.turns_made[seat] for seat in game.away)
        return Progress(self.moves_made, game.totals, game.seat, len(game.turns), rolled, missed)

    @property
    def undoing_correction(self) -> UndoCorrection | None:
        """The move that takes a correction back, if that is the latest thing that stands."""
        play = self.replayed()
        standing = len(play.game.turns) + len(play.game.seat_changes)
        is_latest = play.corrections and play.corrections[-1].moves == standing
        return play.corrections[-1].undoing if is_latest else None

    def replayed(self) -> Self:
        """The same, with its game worked out once and for all."""
        if not self.pending:
            return self
        game, moves, corrections = self.position, list(self.pending), self.corrections
        names, late = self.names or game.players, 0
        if corrections or game.seat_changes or any(isinstance(m, _FOLDED) for m in moves):
            standing, corrections = folded(game.history, corrections, moves)
            late = joiners(standing)
            if len(moves) == self.moves_made:
                moves = standing
        game = _played(_begun_by(game, names[: max(0, len(names) - late)]), moves)
        game = replace(game, players=names)
        return replace(self, position=game, pending=(), corrections=corrections, names=())

    def after(self, move: Move) -> "Play":
        """With one more move, or else the engine's reason why not."""
        play = self.replayed()
        game, corrections = play.position.apply(move), play.corrections
        if isinstance(move, Correct) or (corrections and isinstance(move, Undo)):
            _entries, corrections = folded(play.position.history, corrections, [move])
        return Play(game, (), self.moves_made + 1, move, corrections)

    def continued(self, moves: Sequence[Move], leads_to: Progress | None = None) -> "Play":
        """With more moves that are known to be legal."""
        if not moves:
            return self
        play, made = self.replayed(), self.moves_made + len(moves)
        return Play(play.game, moves, made, moves[-1], play.corrections, leads_to)

    def seating(self, names: Sequence[str]) -> Self:
        """Between these players. A seat can go only while neither it nor a later one has moved."""
        if self.pending:
            is_known = self.leads_to and len(self.leads_to.totals) == len(names)
            leads_to = self.leads_to if is_known else None
            return replace(self, names=check_players(names), leads_to=leads_to)
        game = self.position
        if len(names) == len(game.players):
            return replace(self, position=game.renamed(names))
        return replace(self, position=_begun_by(game, names), leads_to=None)


def moves_to(game: Game) -> list[Move]:
    """Moves that lead to this position. Only an undo leaves a turn with no rolls."""
    return game.history + ([Score(game.options[0].cell), Undo()] if game.turn.stopped else [])


def _begun_by(game: Game, names: Sequence[str]) -> Game:
    """The same moves, with so many players at the start. Others may join them."""
    if len(names) == len(game.players) - joiners(move for _at, move in game.seat_changes):
        return game
    return _played(Game.new(game.rules, names), moves_to(game))


def _played(game: Game, moves: Iterable[Move]) -> Game:
    return reduce(Game.apply, moves, game)
