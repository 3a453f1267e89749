"""Asks the coach about a move that someone tries on a diagram."""

from fivedice import coach
from fivedice.coach.teaching import reasons
from fivedice.coach.teaching.explanations import Explanation, explained
from fivedice.game import Decision, Game, Keep, Write, read_move
from fivedice.game.errors import Unreadable
from fivedice.services import Tables
from fivedice.services.insights import hints
from fivedice.services.insights.coaches import coach_of
from fivedice.table.commands import Throw
from fivedice.text import N_


async def explain(
    tables: Tables, game: Game, goal: coach.Goal, move: Decision | None
) -> Explanation:
    """About a legal move, or without one about the coach's own."""
    rules, twin_rules = game.rules, reasons.twin_of(game.rules)
    adviser = await coach_of(tables, rules, wait=False)
    twin = await coach_of(tables, twin_rules, wait=False) if twin_rules else None
    rated = await hints.rate(tables, adviser, game, goal)
    return await tables.worker.answer(explained, adviser, twin, game, rated, move)


def typed_move(game: Game, typed: str) -> Decision:
    move = read_move(game, typed)
    if isinstance(move, Write):
        raise Unreadable(N_("“{text}” is not one whole move."), text=str(move))
    return hints.as_decision(game, Throw(game.positions(move)) if isinstance(move, Keep) else move)
