"""Why a hint or the tutor advises its move.

That takes fifty times as long as the advice, so it is asked for afterwards.
"""

from fivedice import coach
from fivedice.coach.teaching import reasons
from fivedice.coach.teaching.explanations import Explanation, explained
from fivedice.game import Decision, Game
from fivedice.services import Tables
from fivedice.services.insights.coaches import coach_of
from fivedice.services.insights.hints import Advice, Reason, RuleOfThumb
from fivedice.services.insights.wording import Wording
from fivedice.text import _


async def reason(
    tables: Tables, advice: Advice, own: Decision | None, language: str, *, wait: bool = False
) -> Reason | None:
    """It takes `Advice`, which only an assisted seat can have."""
    game, twin = advice.table.game, None
    adviser = await coach_of(tables, game.rules, wait=wait)
    if rules := reasons.twin_of(game.rules):
        # Without it the bonus is estimated, which is good enough for words that give no figure.
        twin = await tables.worker.coach(rules) if wait else tables.worker.ready_coach(rules)
    explanation = await tables.worker.answer(explained, adviser, twin, game, advice.hint, None, own)
    return worded(game, advice.goal, explanation, language)


def worded(game: Game, goal: coach.Goal, explanation: Explanation, language: str) -> Reason | None:
    if not explanation.comparison:
        return None
    words = Wording(game, goal, explanation, language)
    rule = words.rule
    return Reason(
        words.verdict, " ".join(words.in_brief()), rule and RuleOfThumb(rule.id, _(rule.rule))
    )
