"""Finds positions that are worth practising. A drill is one player's sheet, played for points."""

from collections.abc import Collection, Iterator, Sequence
from random import Random
from statistics import pstdev
from typing import NamedTuple

from fivedice.coach.coaches import coach_for
from fivedice.coach.goals.goal import Goal
from fivedice.coach.grading import is_for_any, review
from fivedice.coach.hints import hint
from fivedice.coach.protocol import Coach
from fivedice.coach.reviews import PlayerReview
from fivedice.coach.teaching.habits import habit_of
from fivedice.game import Decision, Game
from fivedice.game.positions import Position, position_of

# As shares of an average turn's points.
_CLOSE_ENOUGH = 1 / 40
_A_MISTAKE = 1 / 20
_CLEARLY_WRONG = 1 / 8
_ERRORS_APART = 10
"""An estimated gap must be so many times what the estimate corrects itself by in a turn."""

AT_A_TIME = 5
_BOT_TURNS = 100
_CARELESS = 1 / 3
"""A bot's temperature, as a share of a turn. It is near the easy bot's, with nothing to measure."""
_STILL_TEMPTING = 3
"""A move that loses over so many times the least gap is too plainly wrong to fool anybody."""


class Drill(NamedTuple):
    position: Game
    gap: float
    """What the wrong move loses."""


def tolerance(coach: Coach) -> float:
    """An answer that loses no more than this is right."""
    return _CLOSE_ENOUGH * _a_turn(coach)


def own_positions(
    grader: Coach, game: Game, seat: int, chased: Collection[Goal], habit: str
) -> list[tuple[float, Position]]:
    worst = own_mistakes(grader, game, seat, chased, habit)
    return [(gap, position_of(at, alone=True)) for at, gap in worst]


def bots_positions(adviser: Coach, batch: int, habit: str) -> Sequence[str]:
    if habit:
        return [str(position_of(at)) for at, _gap in temptations(adviser, batch, habit)]
    positions = [str(position_of(drill.position)) for drill in traps(adviser, batch)]
    Random(batch).shuffle(positions)  # Or they would come turn after turn of one game.
    return positions


def own_mistakes(
    coach: Coach, game: Game, seat: int, chased: Collection[Goal], habit: str = ""
) -> list[Drill]:
    """The worst of one game, without the moves that bettered the chance of a goal."""
    player = review(coach, game).players[seat]
    least = _least_gap(coach, player, _A_MISTAKE)
    found: list[Drill] = []
    for mistake in player.mistakes:
        if mistake.lost < least or len(found) == AT_A_TIME:
            break
        if habit and habit_of(mistake.position, mistake.played, mistake.best).id != habit:
            continue
        if not is_for_any(coach, mistake.position, mistake.played, chased):
            found.append(Drill(mistake.position, mistake.lost))
    return found


def traps(coach: Coach, seed: int) -> list[Drill]:
    """Positions from a bot's games in which the natural move is clearly wrong."""
    return [drill for game in _bots_games(coach, seed) for drill in _traps_in(coach, game)]


def temptations(coach: Coach, seed: int, habit: str) -> list[Drill]:
    """A few positions in which a careless bot made a clear mistake of that kind.

    It seldom makes some kinds. The rest are then positions in which it came nearest to one.
    """
    played = _bots_games(coach, seed, _CARELESS * _a_turn(coach))
    players = [review(coach, game).players[0] for game in played]
    least = max(_least_gap(coach, player, _A_MISTAKE) for player in players)
    decisions = [each for player in players for each in player.decisions]
    Random(seed).shuffle(decisions)
    found = [
        Drill(each.position, each.lost)
        for each in decisions
        if each.lost >= least and habit_of(each.position, each.played, each.best).id == habit
    ]
    if len(found) < AT_A_TIME:
        near = (it for each in decisions for it in _near_misses(coach, each.position, habit, least))
        found += sorted(near, key=lambda drill: drill.gap)
    by_turn: dict[object, Drill] = {}  # The rolls of one turn are much alike.
    for drill in found:
        by_turn.setdefault(drill.position.sheet.columns, drill)
    return list(by_turn.values())[:AT_A_TIME]


def _near_misses(coach: Coach, game: Game, habit: str, least: float) -> Iterator[Drill]:
    best, *others = coach.rate(game)
    for move, expected in others:
        gap = best.expected - expected
        if least <= gap <= _STILL_TEMPTING * least and habit_of(game, move, best.move).id == habit:
            yield Drill(game, gap)


def _bots_games(coach: Coach, seed: int, temperature: float = 0.0) -> Sequence[Game]:
    games = -(-_BOT_TURNS // coach.rules.turns)
    return coach_for(coach.rules).play_solo(games, seed, temperature, keep_games=True).games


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
