"""The ids by which other people's devices know a player."""

from dataclasses import replace

from fivedice.services import Player, Tables
from fivedice.services.people import keepsakes
from fivedice.services.people.keepsakes import MOST_OWN_IDS
from fivedice.services.player import LOCAL_ID
from fivedice.table.people import id_from_afar
from fivedice.table.table import origin_of


async def own_ids(tables: Tables, player_id: str) -> list[str]:
    """With those that came in backups. It writes nothing, so it works on full storage.

    Every phone's owner has the same player id. So theirs is made from their first game, which gives
    a backup the id that a later link will have.
    """
    kept: list[str] = (await tables.store.players.document(player_id)).get("own_ids", [])
    if player_id != LOCAL_ID:
        here = id_from_afar(player_id)
        return [*[each for each in kept if each != here][: MOST_OWN_IDS - 1], here]
    first = [] if kept else (await tables.store.games.ids_of(player_id))[:1]
    games = await tables.store.games.load(first, {})
    return kept or [id_from_afar(origin_of(game.id), f"{game.created_at:.3f}") for game in games]


async def ids_to_send(tables: Tables, me: Player) -> list[str]:
    """The same for a link. From now on they stay, whatever becomes of that game."""
    ids = await own_ids(tables, me.id)
    if me.id == LOCAL_ID and ids != (await keepsakes.of(tables, me.id)).own_ids:
        await keepsakes.change(tables, me, lambda own: replace(own, own_ids=own.own_ids or ids))
    return ids
