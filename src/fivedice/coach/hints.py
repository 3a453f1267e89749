"""The moves in a position, best first."""

from dataclasses import dataclass

from fivedice.coach.protocol import Coach, RatedMove
from fivedice.game import Decision, Game, Keep


@dataclass(frozen=True)
class Hint:
    exact: bool
    moves: tuple[RatedMove, ...]
    """Every legal move. A turn starts with only `Keep()`, and a finished game has none."""

    def expected(self, move: Decision) -> float:
        """The mover's expected final total after `move`, which must be legal."""
        if isinstance(move, Keep):
            move = Keep(tuple(sorted(move.faces)))
        for rated in self.moves:
            if rated.move == move:
                return rated.expected
        raise ValueError(f"“{move}” is not a legal move here.")

    def cost(self, move: Decision) -> float:
        """How many points `move` loses against the best one."""
        expected = self.expected(move)
        return self.moves[0].expected - expected


def hint(coach: Coach, game: Game) -> Hint:
    if game.rules.fingerprint != coach.rules.fingerprint:
        raise ValueError(f"A coach for {coach.rules} cannot judge a game of {game.rules}.")
    if game.finished:
        return Hint(coach.exact, ())
    if not game.dice:
        return Hint(coach.exact, (RatedMove(Keep(), coach.before_turn(game)),))
    return Hint(coach.exact, tuple(coach.rate(game)))
