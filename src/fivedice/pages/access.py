"""What a visitor may not see yet."""

from collections.abc import Mapping

from fivedice.pages.visit import Visit
from fivedice.services.rivalry import daily


async def check_access(visit: Visit, parameters: Mapping[str, str]) -> None:
    """Before any page or route, so that none of them can show what is hidden."""
    game_id = parameters.get("game_id")
    if game_id and (table := await daily.daily_game(visit.tables, game_id)):
        await daily.check_may_watch(visit.tables, (await visit.me()).id, table)
