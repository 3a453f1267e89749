"""A player takes everything with them, or has it all deleted."""

import io
import json
import zipfile
from contextlib import suppress
from dataclasses import replace
from functools import partial

from sqlalchemy import Connection

from fivedice.rules import write_rules
from fivedice.store import games, history, players
from fivedice.store import sheets as stored_sheets
from fivedice.store.players import Player
from fivedice.tables import records, seating, sheets
from fivedice.tables.core import Tables
from fivedice.tables.errors import NoSuchGame
from fivedice.tables.naming import nameless
from fivedice.tables.table import Table

_EXPORT_FORMAT = 1


async def export(tables: Tables, me: Player) -> bytes:
    """A zip file: a record for each game, a rule file for each saved sheet, and an index."""
    files = {}
    index = []
    for game_id in await tables.database.read(partial(history.game_ids, player_id=me.id)):
        with suppress(NoSuchGame):
            table = await tables.peek(game_id)
            path = f"games/{records.file_name(table)}"
            files[path] = await tables.think(records.record_of, table)
            mine = [seat.name for seat in table.seats if seat.player_id == me.id]
            index.append({"file": path, "mode": table.mode, "status": table.status, "mine": mine})
    for rules_id, rules in (await sheets.saved(tables, me.id)).items():
        files[f"sheets/{rules_id}.toml"] = write_rules(rules)
    about = {"format": _EXPORT_FORMAT, "name": me.name, "listed": me.listed, "games": index}
    files["player.json"] = json.dumps(about, ensure_ascii=False, indent=2)
    return await tables.think(_zipped, files)


async def delete(tables: Tables, me: Player) -> None:
    """Games with other people stay, for them, without this player's name. The rest all goes."""
    everything = partial(history.newest, player_id=me.id, wanted=history.Filter())
    alone = []
    for game in await tables.database.read(everything):
        if {game.host_id, *(seat.player_id for seat in game.seats)} <= {me.id, None}:
            alone.append(game)
        else:
            with suppress(NoSuchGame):
                await tables.change(game.id, partial(_erased, me.id))

    # The player goes last, so that one who is interrupted can still come back and finish.
    def store(connection: Connection) -> None:
        used = {game.sheet_id for game in alone} | stored_sheets.saved(connection, me.id).keys()
        games.remove(connection, [game.id for game in alone])
        players.remove(connection, me.id)
        stored_sheets.remove_unused(connection, used)

    await tables.database.write(store)
    await tables.reload(game.id for game in alone)


def _erased(player_id: str, table: Table) -> Table:
    table = seating.without(table, player_id)
    for number, seat in enumerate(table.seats):
        if seat.player_id == player_id:
            name = nameless(table.seats, number)
            table = table.with_seat(number, name=name, named=False, player_id=None)
    return replace(table, host_id=None) if table.host_id == player_id else table


def _zipped(files: dict[str, str]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, text in files.items():
            archive.writestr(path, text)
    return buffer.getvalue()
