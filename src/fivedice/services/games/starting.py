"""Starting a game: a new one, a rematch, a position to try again, or a record to look at."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from fivedice.coach.availability import require_coach
from fivedice.game import Move, Record, fairness, read_record
from fivedice.rules import Rules
from fivedice.rules.errors import UnreadableFile
from fivedice.services import Player, Tables
from fivedice.services.errors import NoSuchGame
from fivedice.services.games import history, rematches, sheets
from fivedice.services.people import companions, profile, sitters
from fivedice.services.people.credentials import id_of, new_id
from fivedice.services.requests import NewGameBody
from fivedice.services.writes import AddGame, Enrol
from fivedice.table import KINDS, Kind, Pace, Table, evenings, records, setup
from fivedice.table.kinds import DICE
from fivedice.table.rematch import check_may_offer
from fivedice.table.setup import Occasion, Opening, SeatWish
from fivedice.table.table import Seed, Source
from fivedice.text import N_

_PACKED = (b"\x1f\x8b", b"PK\x03\x04")


async def new_game(
    tables: Tables,
    me: Player,
    rules: Rules,
    seats: Sequence[SeatWish] = (SeatWish(),),
    *,
    kind: Kind = DICE,
    clock: int | None = None,
    hints: bool = False,
    bot_pace: Pace = "normal",
    day: str | None = None,
) -> Table:
    seats = await sitters.seated(tables, me, seats)
    opening = setup.new_game(
        _occasion(tables, me), rules, seats, kind=kind, clock=clock, hints=hints, bot_pace=bot_pace
    )
    if day is not None:
        opening = opening._replace(table=evenings.dated(opening.table, me.id, day, tables.now()))
    table = await tables.add(*_writes(me, opening))
    await profile.take_first_name(tables, me, table)
    await companions.remember_guests(tables, me, table)
    return table


async def requested_game(tables: Tables, me: Player, body: NewGameBody) -> Table:
    return await new_game(
        tables,
        me,
        sheets.amended(await sheets.find(tables, body.rules), body.set),
        [SeatWish(seat.name, seat.bot, seat.open, seat.guest) for seat in body.players],
        kind=KINDS[body.mode],
        clock=body.clock,
        hints=body.hints,
        bot_pace=body.bot_pace,
        day=body.date,
    )


async def rematch(tables: Tables, me: Player, game_id: str, *, rotate: bool = False) -> Table:
    """The next game for the same people. Everyone who asks gets the same one, and accepts it."""
    old = await tables.get(game_id)
    check_may_offer(old, me.id)
    if old.kind.dice == "record":
        return await new_game(tables, me, old.rules)
    return await rematches.asked(
        tables, old, _occasion(tables, me), partial(_writes, me), rotate=rotate
    )


async def practice(tables: Tables, me: Player, game_id: str, position: int) -> Table:
    old = await tables.get(game_id)
    opening = await tables.worker.think(setup.practice, _occasion(tables, me), old, position)
    return await tables.add(*_writes(me, opening))


async def guided(
    tables: Tables, me: Player, rules: Rules, moves: Sequence[Move], offered_at: str | None
) -> Table:
    opening = setup.guided(_occasion(tables, me), rules, moves, Source(game_id=offered_at))
    return await tables.add(*_writes(me, opening))


async def on_same_dice(
    tables: Tables,
    me: Player,
    kind: Kind,
    rules: Rules,
    seed: Seed,
    *,
    source: Source | None = None,
    key: str,
) -> Table:
    """However often it is asked for at once, one `key` gives the player one game."""
    occasion = replace(_occasion(tables, me), game_id=id_of(me.id, key))
    table = setup.on_same_dice(occasion, kind, rules, seed, source).table
    await tables.add_unless_overtaken([Enrol(me), AddGame(table)])
    return await tables.get(table.id)


async def import_record(tables: Tables, me: Player, saved: str | bytes) -> Table:
    return await add_record(tables, me, await read(tables, saved))


async def read(tables: Tables, saved: str | bytes) -> Record:
    if isinstance(saved, bytes) and saved.startswith(_PACKED):
        raise UnreadableFile(N_("This is not a record. If it is a backup, restore it under “Me”."))
    return await tables.worker.think(read_record, saved)


async def add_record(tables: Tables, me: Player, record: Record) -> Table:
    """A record that the player has opened before gives that same game."""
    opening = await tables.worker.think(setup.imported, _occasion(tables, me), record)
    game_id = id_of(me.id, await tables.worker.think(records.record_of, opening.table))
    with suppress(NoSuchGame):
        return await history.game_or_copy(tables, me.id, game_id)
    opening = opening._replace(table=replace(opening.table, id=game_id))
    return await tables.add(*_writes(me, opening))


def _occasion(tables: Tables, me: Player) -> Occasion:
    secret = secrets.token_hex(fairness.SECRET_BYTES)
    return Occasion(me.id, me.name, tables.now(), new_id(), secret)


def _writes(me: Player, opening: Opening) -> tuple[AddGame, Enrol]:
    if not opening.table.over and any(seat.bot for seat in opening.table.seats):
        require_coach()
    return AddGame(*opening), Enrol(me)
