"""Going on without somebody, and letting them know. They may have no seat left to be told in."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from fivedice.services import Player, Tables
from fivedice.services.people import keepsakes
from fivedice.table import Summary, Table
from fivedice.table.commands import PassOver, Start
from fivedice.table.rematch import is_invited
from fivedice.text import _


@dataclass(frozen=True)
class Heard:
    text: str | None
    """What the player had yet to hear of the game, in their language."""


async def go_on(tables: Tables, player_id: str, game_id: str, how: PassOver | Start) -> Table:
    before = await tables.get(game_id)
    after = await tables.change(game_id, player_id, how)
    passed = {each for each in before.people - after.people if is_invited(before, each)}
    if isinstance(how, PassOver) and before.mover.awaited and not after.mover.awaited:
        passed = {str(before.mover.player_id)}
    for other in passed:
        await _change(tables, other, game_id, lambda ids: [*ids, game_id])
    return after


async def missed(tables: Tables, player_id: str) -> list[Summary]:
    """The games that have gone on without the player, who has not heard of it yet."""
    game_ids = await _noted(tables, player_id)
    games = await tables.store.games.load(game_ids, {}) if game_ids else []
    return [game.summary() for game in games]


async def hear_of(tables: Tables, player_id: str, game_id: str) -> Heard:
    if game_id not in await _noted(tables, player_id):
        return Heard(None)
    await _change(tables, player_id, game_id, list)
    if player_id in (table := await tables.get(game_id)).people and not table.over:
        return Heard(_("The others have stopped waiting, so your clock has started."))
    return Heard(_("The others have gone on without you."))


async def _noted(tables: Tables, player_id: str) -> list[str]:
    """The home page asks, so the rest of the keepsakes are left unread."""
    return list((await tables.store.players.document(player_id)).get("passed_over", ()))


async def _change(
    tables: Tables, player_id: str, without: str, how: Callable[[list[str]], list[str]]
) -> None:
    def changed(own: keepsakes.Keepsakes) -> keepsakes.Keepsakes:
        others = [each for each in own.passed_over if each != without]
        return replace(own, passed_over=how(others)[-keepsakes.MOST_MISSED :])

    await keepsakes.change(tables, Player(player_id), changed)
