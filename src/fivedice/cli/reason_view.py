"""Says why the coach advises a move."""

from rich.console import Console

from fivedice import coach
from fivedice.cli.console import err, out
from fivedice.coach.teaching import reasons
from fivedice.coach.teaching.explanations import explained
from fivedice.game import Decision, Game
from fivedice.locale import terminal_language
from fivedice.services import Tables
from fivedice.services.insights import telling
from fivedice.services.insights.hints import Advice, Reason
from fivedice.text import _


async def say_why(tables: Tables, advice: Advice, own: Decision | None = None) -> None:
    _show(out, await telling.reason(tables, advice, own, terminal_language(), wait=True))


def say_why_in_record(game: Game, goal: coach.Goal, hint: coach.Hint) -> None:
    """On standard error, since programs may read the table."""
    if hint.moves[1:]:
        rules = reasons.twin_of(game.rules)
        twin = coach.coach_for(rules) if rules else None
        explanation = explained(coach.coach_for(game.rules), twin, game, hint)
        _show(err, telling.worded(game, goal, explanation, terminal_language()))


def _show(console: Console, reason: Reason | None) -> None:
    if reason:
        console.print(f"{reason.verdict} {reason.why}".strip())
        if reason.rule:
            console.print(f"{_('Rule of thumb')}: {reason.rule.text}")
