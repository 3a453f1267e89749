"""Getting a sheet's coach, which may take seconds to make."""

from fivedice.coach.availability import require_coach
from fivedice.coach.protocol import Coach
from fivedice.rules import Rules
from fivedice.services import Tables
from fivedice.services.errors import CoachNotReady
from fivedice.text import N_


class CoachFailed(CoachNotReady):
    """Whatever can do without a coach for now still does. Asking again tries again."""

    code = "coach-failed"
    template = N_("The coach couldn't start. Play on, and try again later.")


async def coach_of(tables: Tables, rules: Rules, *, wait: bool, level: str = "best") -> Coach:
    require_coach()
    if wait:
        return await tables.worker.coach(rules)
    if (ready := tables.worker.ready_coach(rules, level)) is None:
        raise trouble_with(tables, rules) or CoachNotReady()
    return ready


def trouble_with(tables: Tables, rules: Rules) -> CoachFailed | None:
    return CoachFailed() if tables.worker.coach_has_failed(rules) else None
