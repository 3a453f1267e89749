"""Says why the coach advises a move."""

from fivedice import coach
from fivedice.cli.console import out
from fivedice.coach.teaching import reasons
from fivedice.game import Decision, Game
from fivedice.locale import terminal_language
from fivedice.services import Tables
from fivedice.services.insights import explaining, telling
from fivedice.services.insights.hints import Advice, Reason
from fivedice.text import _


async def say_why(tables: Tables, advice: Advice, own: Decision | None = None) -> None:
    _show(await telling.reason(tables, advice, own, terminal_language(), wait=True))


def say_why_in_record(game: Game, goal: coach.Goal, hint: coach.Hint) -> None:
    if hint.moves[1:]:
        rules = reasons.twin_of(game.rules)
        twin = coach.coach_for(rules) if rules else None
        explanation = explaining.explained(coach.coach_for(game.rules), twin, game, hint)
        _show(telling.worded(game, goal, explanation, terminal_language()))


def _show(reason: Reason | None) -> None:
    if reason:
        out.print(f"{reason.verdict} {reason.why}".strip())
        if reason.rule:
            out.print(f"{_('Rule of thumb')}: {reason.rule.text}")
