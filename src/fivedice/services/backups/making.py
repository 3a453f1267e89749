"""Making a backup. No game is replayed, so a long history takes seconds."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from fivedice.services import Player, Tables
from fivedice.services.backups import lines
from fivedice.services.backups.contents import Header, as_settings, fit_settings
from fivedice.services.backups.copies import copy_of
from fivedice.services.games.history import is_removed
from fivedice.services.people import identity, keepsakes
from fivedice.services.player import LOCAL_ID
from fivedice.services.stored.form import FORMAT
from fivedice.table import Table
from fivedice.table.people import id_from_afar

_GAMES_AT_ONCE = 100


async def backup(tables: Tables, me: Player, settings: Mapping[str, Any]) -> bytes:
    store, games = tables.store, []
    game_ids, reset = await store.games.ids_of(me.id), await store.results.hidden_games(me.id)
    for start in range(0, len(game_ids), _GAMES_AT_ONCE):
        found = await store.games.load(game_ids[start : start + _GAMES_AT_ONCE], {})
        games += await tables.worker.think(_lines_of, found, me.id, reset)
    sheets = [as_settings(rules) for rules in await store.sheets.saved(me.id)]
    # Whoever restores it on another server has no key, friends or games there.
    own = replace(
        await keepsakes.of(tables, me.id), declined_a_key=False, blocked=[], passed_over=[]
    )
    own = replace(own, own_ids=await identity.own_ids(tables, me.id))
    header = Header(
        "backup", FORMAT, len(games), me.name, me.listed, fit_settings(settings), sheets, own
    )
    written = [lines.line_of(header), *games]
    # Every computer's owner has the same id at their own table, but not in their links.
    for known_as in [] if me.id == LOCAL_ID else (await identity.own_ids(tables, LOCAL_ID))[:1]:
        written = [line.replace(id_from_afar(LOCAL_ID), known_as) for line in written]
    return await tables.worker.think(lines.packed, written)


def _lines_of(found: Sequence[Table], person: str, reset: Collection[str]) -> list[str]:
    return [
        lines.line_of(copy_of(table, table.play.pending, person, reset=table.id in reset))
        for table in found
        if not is_removed(table, person)
    ]
