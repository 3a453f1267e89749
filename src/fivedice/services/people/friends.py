"""The players of this server whom somebody has met in a game, and those that they have blocked.

They are named by their public ids. Only a real seat in a game here stands behind one, so an id from
a link or a backup leads nowhere.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from fivedice.services import Player, Tables
from fivedice.services.people import keepsakes
from fivedice.services.store import Filter
from fivedice.table import Seat, Summary
from fivedice.table.people import id_from_afar
from fivedice.table.rematch import is_invited

_LATEST_GAMES, ALL = 500, 2**31 - 1
_OPEN = Filter(statuses=("waiting", "playing"), shared=True)


class Acquaintance(NamedTuple):
    player_id: str
    name: str | None
    """That of their own seat in `game`, if they gave it one."""
    game: Summary
    """The latest that the two have played together, or else the latest in which they met."""
    has_played: bool


async def met_by(
    tables: Tables, player_id: str, most: int = _LATEST_GAMES
) -> dict[str, Acquaintance]:
    """By their public ids, the latest first."""
    met: dict[str, Acquaintance] = {}
    for game in await tables.store.games.newest(player_id, Filter(shared=True), most):
        has_begun = game.status == "playing" or game.progress.moves_made > 0
        sat = has_begun and any(_sat(seat, player_id) and not seat.hidden for seat in game.seats)
        for other in dict.fromkeys((*(seat.player_id for seat in game.seats), game.organiser)):
            if other is None or other == player_id:
                continue
            seat = next((each for each in game.seats if each.is_own(other)), None)
            has_played = sat and seat is not None and _sat(seat, other)
            known = met.get(who := id_from_afar(other))
            if known is None or has_played > known.has_played:
                name = seat.name if seat and seat.named else None
                met[who] = Acquaintance(other, name, game, has_played)
    return met


async def unanswered(tables: Tables, organiser: str, player_id: str) -> list[Summary]:
    """The games to which one player has invited the other, rematches too, newest first."""
    games = await tables.store.games.newest(organiser, _OPEN, ALL)
    return [game for game in games if game.organiser == organiser and is_invited(game, player_id)]


async def has_blocked(tables: Tables, player_id: str, other: str) -> bool:
    return id_from_afar(other) in (await keepsakes.of(tables, player_id)).blocked


async def change_blocks(tables: Tables, me: Player, how: Callable[[list[str]], list[str]]) -> None:
    def changed(own: keepsakes.Keepsakes) -> keepsakes.Keepsakes:
        return replace(
            own, blocked=list(dict.fromkeys(how(own.blocked)))[-keepsakes.MOST_BLOCKED :]
        )

    await keepsakes.change(tables, me, changed)


async def pass_blocks_on(tables: Tables, former: str, heir: str) -> None:
    """Nobody gets round a block by linking their device to another player."""
    for other in (await met_by(tables, former, ALL)).values():
        if other.player_id != heir and await has_blocked(tables, other.player_id, former):
            await change_blocks(
                tables, Player(other.player_id), lambda ids: [*ids, id_from_afar(heir)]
            )


def _sat(seat: Seat, player_id: str) -> bool:
    return seat.player_id == player_id and not seat.invited
