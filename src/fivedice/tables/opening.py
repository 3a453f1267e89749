"""Starting a game: a new one, a rematch, or a position to try again."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection

from fivedice.game import MOST_PLAYERS, BadPlayers, Game, Move, clean_name, fairness, move_to_json
from fivedice.rules import Rules, settings_of
from fivedice.store import games, players, sheets
from fivedice.store.games import Mode, Pace, Seat
from fivedice.store.players import Player
from fivedice.tables import credentials
from fivedice.tables.catalogue import content_id, known_as
from fivedice.tables.core import Change, Tables
from fivedice.tables.errors import BadTable, NoSuchGame, NotFinished, NotSeated
from fivedice.tables.naming import BOT_NAMES, default_name, distinct
from fivedice.tables.progress import settled
from fivedice.tables.table import Table
from fivedice.text import N_, _

SHORTEST_CLOCK = 5
LONGEST_CLOCK = 7 * 24 * 60 * 60


class SeatRequest(NamedTuple):
    """A bot, an open seat, or else a person on the caller's device."""

    name: str | None = None
    bot: str | None = None
    open: bool = False
    guest: bool = False


async def new_game(
    tables: Tables,
    me: Player,
    rules: Rules,
    seats: Sequence[SeatRequest] = (SeatRequest(),),
    *,
    mode: Mode = "dice",
    clock: int | None = None,
    hints: bool = False,
    bot_pace: Pace = "normal",
) -> Table:
    _check(seats, mode, clock)
    table = draft(tables, me, rules, _seat_everyone(me, seats), mode)
    return await begin(tables, me, replace(table, clock=clock, hints=hints, bot_pace=bot_pace))


async def rematch(tables: Tables, me: Player, game_id: str) -> Table:
    """The next game for the same people. Everyone who asks gets the same one."""
    old = await tables.get(game_id)
    if me.id not in old.people and (old.people or me.id != old.host_id):
        raise NotSeated
    if not old.over:
        raise NotFinished
    if old.mode == "imported":
        return await new_game(tables, me, old.rules)
    with suppress(NoSuchGame):
        if old.rematch_id and not (offered := await tables.get(old.rematch_id)).over:
            return offered

    seats = [
        Seat(seat.name, seat.named, seat.player_id, seat.guest, seat.bot, seat.open)
        for seat in old.seats
        if seat.bot or seat.open or (seat.player_id and not seat.left)
    ]
    table = draft(tables, me, old.rules, seats, "pad" if old.mode == "pad" else "dice")
    table = replace(table, clock=old.clock, hints=old.hints, bot_pace=old.bot_pace)
    table = settled(None, table, tables.now())

    def offer(latest: Table) -> Table | Change:
        if latest.rematch_id != old.rematch_id:
            return latest
        return Change(replace(latest, rematch_id=table.id), partial(_store, me, (), table=table))

    return await tables.get((await tables.change(game_id, offer)).rematch_id or table.id)


async def practice(tables: Tables, me: Player, game_id: str, position: int) -> Table:
    """A finished game after `position` moves, with new dice to come. Bots take the other seats."""
    old = await tables.get(game_id)
    if old.status != "finished":
        raise NotFinished
    moves = old.game.history
    if not 0 <= position < len(moves):
        raise BadTable(N_("This game has no such position."))
    mover = [turn.seat for turn in old.game.turns for _move in turn.moves][position]
    seats = [
        Seat(seat.name, named=True, player_id=me.id, guest=seat.player_id != me.id or seat.guest)
        if number == mover
        else Seat(seat.name, bot=seat.bot or "best")
        for number, seat in enumerate(old.seats)
    ]
    return await begin(
        tables, me, draft(tables, me, old.rules, seats, "practice"), moves[:position]
    )


def draft(tables: Tables, me: Player, rules: Rules, seats: Sequence[Seat], mode: Mode) -> Table:
    """A table with empty sheets, not yet stored."""
    secret = secrets.token_hex(fairness.SECRET_BYTES) if mode in ("dice", "practice") else None
    now = tables.now()
    return Table(
        id=credentials.new_id(),
        sheet_id=content_id(rules),
        rules_id=known_as(rules, content_id(rules)),
        board=rules.fingerprint,
        mode=mode,
        status="waiting" if any(seat.open for seat in seats) else "playing",
        host_id=me.id,
        secret=secret,
        # A practice game starts from another game's dice, so it can't be checked as a whole.
        commitment=fairness.commitment(secret) if secret and mode == "dice" else None,
        created_at=now,
        updated_at=now,
        seats=tuple(seats),
        game=Game.new(rules, [seat.name for seat in seats]),
    )


async def begin(tables: Tables, me: Player, table: Table, moves: Sequence[Move] = ()) -> Table:
    """Store a draft, with the moves that it starts from."""

    def replayed(table: Table) -> Table:
        for move in moves:
            table = table.played(move)
        return table

    if moves:
        table = await tables.think(replayed, table)
    return await tables.add(table, partial(_store, me, moves))


def _store(me: Player, moves: Sequence[Move], connection: Connection, table: Table) -> None:
    own = (seat for seat in table.seats if seat.player_id == me.id and not seat.guest)
    players.enrol(connection, me, next((seat.name for seat in own if seat.named), None))
    sheets.add(connection, table.sheet_id, settings_of(table.rules))
    games.add(connection, table, [move_to_json(move) for move in moves])


def _check(seats: Sequence[SeatRequest], mode: Mode, clock: int | None) -> None:
    if not 1 <= len(seats) <= MOST_PLAYERS:
        raise BadPlayers(N_("A game is for 1 to {limit} players."), limit=MOST_PLAYERS)
    for seat in seats:
        if seat.bot is not None and seat.bot not in BOT_NAMES:
            raise BadTable(N_("A bot's level is one of: {levels}."), levels=", ".join(BOT_NAMES))
        if seat.open and (seat.bot or seat.name is not None):
            raise BadTable(N_("An open seat can't have a name or a bot."))
    if mode == "pad" and (clock or any(seat.bot or seat.open for seat in seats)):
        raise BadTable(N_("A score pad has no bots, open seats or clock."))
    if clock is not None and not SHORTEST_CLOCK <= clock <= LONGEST_CLOCK:
        template = N_("The clock gives a turn from {shortest} seconds to a week.")
        raise BadTable(template, shortest=SHORTEST_CLOCK)


def _seat_everyone(me: Player, requests: Sequence[SeatRequest]) -> list[Seat]:
    given = [None if each.name is None else clean_name(each.name) for each in requests]
    here = [at for at, each in enumerate(requests) if not (each.bot or each.open)]
    candidates = [at for at in here if not requests[at].guest]
    by_name = [
        at for at in candidates if (given[at] or "").casefold() == (me.name or "?").casefold()
    ]
    own = next(iter(by_name or candidates), None)

    taken = [name for name in given if name]
    seats = []
    for at, request in enumerate(requests):
        name = given[at]
        named = name is not None or (at == own and me.name is not None)
        if name is None:
            usual = _(BOT_NAMES[request.bot]) if request.bot else default_name(at, len(requests))
            name = distinct((at == own and me.name) or usual, taken)
            taken.append(name)
        player_id = me.id if at in here else None
        seats.append(
            Seat(name, named, player_id, at in here and at != own, request.bot, request.open)
        )
    return seats
