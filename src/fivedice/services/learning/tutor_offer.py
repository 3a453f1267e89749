"""When a table offers the tutor."""

from fivedice.coach.availability import has_coach
from fivedice.services import Tables
from fivedice.services.people import keepsakes
from fivedice.table import Table

_LAST_TURN = 3
"""Any later, there is a score to lose."""


async def is_due(tables: Tables, player_id: str, table: Table) -> bool:
    """Once, early in a game without company. A first game on a sheet has enough to take in."""
    people = [seat for seat in table.seats if not seat.bot]
    return (
        has_coach()
        and table.kind.ranked
        and table.hints_allowed
        and table.status == "playing"
        and [seat.is_own(player_id) for seat in people] == [True]
        and len(table.game.turns) <= _LAST_TURN * len(table.seats)
        and "offered.tutor" not in await keepsakes.learned_by(tables, player_id)
        and bool(await tables.store.statistics.counted(player_id, table.rules.fingerprint, 1))
    )
