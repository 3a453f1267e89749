"""Opening a guided game. A player has at most one of each."""

from typing import Annotated

from fivedice.rules import preset
from fivedice.services import Player, Tables
from fivedice.services.checking import Within
from fivedice.services.games import starting
from fivedice.services.learning.newcomers import GuideId
from fivedice.services.people import keepsakes
from fivedice.services.requests import Body
from fivedice.services.store import Filter
from fivedice.services.writes import RemoveGame
from fivedice.table import Table, guides
from fivedice.table.kinds import GUIDED


class GuideBody(Body):
    game: Annotated[str, Within(pattern="[0-9a-z-]{1,40}")] | None = None
    """The one at which it was offered, and to which it leads back."""


async def opened(tables: Tables, me: Player, guide_id: GuideId, body: GuideBody) -> Table:
    """The one under way, or else a new one in place of the last."""
    rules, spent = preset(guide_id), []
    wanted = Filter(rules.fingerprint, GUIDED)
    for game in await tables.store.games.newest(me.id, wanted, 1):
        table = await tables.get(game.id)
        if not table.over and guides.step_of(table.game).move:
            return table
        spent.append(RemoveGame(table))
    if spent:
        await tables.add_unless_overtaken(spent)
    await keepsakes.add(tables, me, keepsakes.Keepsakes(learned=[f"offered.guide.{guide_id}"]))
    return await starting.guided(tables, me, rules, guides.GUIDES[guide_id].opening, body.game)
