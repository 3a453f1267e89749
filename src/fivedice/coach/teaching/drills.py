"""Finds positions that are worth practising. A drill is one player's sheet, played for points."""

from collections.abc import Collection, Iterator, Sequence
from statistics import pstdev
from typing import NamedTuple

from fivedice.coach.coaches import coach_for
from fivedice.coach.goals.goal import Goal
from fivedice.coach.grading import is_for_any, review
from fivedice.coach.hints import hint
from fivedice.coach.protocol import Coach
from fivedice.coach.reviews import PlayerReview
from fivedice.game import Decision, Game

# As shares of an average turn's points.
_CLOSE_ENOUGH = 1 / 40
_A_MISTAKE = 1 / 20
_CLEARLY_WRONG = 1 / 8
_ERRORS_APART = 10
"""An estimated gap must be so many times what the estimate corrects itself by in a turn."""

_FROM_A_GAME = 5
_BOT_TURNS = 100


class Drill(NamedTuple):
    position: Game
    gap: float
    """What the wrong move loses."""


def tolerance(coach: Coach) -> float:
    """An answer that loses no more than this is right."""
    return _CLOSE_ENOUGH * _a_turn(coach)


def own_mistakes(coach: Coach, game: Game, seat: int, chased: Collection[Goal]) -> list[Drill]:
    """The worst of one game, without the moves that bettered the chance of a goal."""
    player = review(coach, game).players[seat]
    least = _least_gap(coach, player, _A_MISTAKE)
    found: list[Drill] = []
    for mistake in player.mistakes:
        if mistake.lost < least or len(found) == _FROM_A_GAME:
            break
        if not is_for_any(coach, mistake.position, mistake.played, chased):
            found.append(Drill(mistake.position, mistake.lost))
    return found


def traps(coach: Coach, seed: int) -> list[Drill]:
    """Positions from a bot's games in which the natural move is clearly wrong."""
    rules = coach.rules
    played = coach_for(rules).play_solo(-(-_BOT_TURNS // rules.turns), seed, keep_games=True)
    return [drill for game in played.games for drill in _traps_in(coach, game)]


def _traps_in(coach: Coach, game: Game) -> Iterator[Drill]:
    (player,) = review(coach, game).players
    least = _least_gap(coach, player, _CLEARLY_WRONG)
    for turn in player.turns:
        worths = _at_first_sight(coach, turn.decisions[0].position)
        for position in (decision.position for decision in turn.decisions):
            gap = hint(coach, position).cost(_natural_move(coach, position, worths))
            if gap >= least:
                yield Drill(position, gap)
                break


def _at_first_sight(coach: Coach, game: Game) -> list[float]:
    """Each ending's points above what its row usually brings, with no thought for the rest."""
    from fivedice.coach.goals.parts import Empty, spread_of

    rules, worths = coach.rules, []
    for cell, points, extra in (ending.outcome for ending in coach.open_turn(game).endings):
        row = rules.cells[cell].row
        above = points - spread_of(rules, Empty(row), float(rules.rolls)).mean
        worths.append(extra + (-above if rules.rows[row].kind.lowest else above))
    floor = min(worths)
    return [worth - floor for worth in worths]


def _natural_move(coach: Coach, game: Game, worths: Sequence[float]) -> Decision:
    """Of moves that look alike it is the best, so that none is wrong by mere chance."""
    moves = [rated.move for rated in coach.rate(game)]
    values = coach.open_turn(game).values(worths, game, moves)
    return moves[values.index(max(values))]


def _least_gap(coach: Coach, player: PlayerReview, share: float) -> float:
    if coach.exact:
        return share * _a_turn(coach)
    error = pstdev(turn.drift for turn in player.turns)
    return max(_CLEARLY_WRONG * _a_turn(coach), _ERRORS_APART * error)


def _a_turn(coach: Coach) -> float:
    return abs(coach.before_turn(Game.new(coach.rules))) / coach.rules.turns
