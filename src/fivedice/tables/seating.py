"""Who sits at a table: joining, starting, leaving and renaming."""

from dataclasses import replace

from fivedice.game import clean_name
from fivedice.store import players as stored_players
from fivedice.store.games import Pace, Seat
from fivedice.store.players import Player
from fivedice.tables import errors, play, players
from fivedice.tables.core import Change, Tables
from fivedice.tables.naming import distinct, nameless, others_names
from fivedice.tables.table import Table


async def join(
    tables: Tables, me: Player, game_id: str, name: str | None = None, salt: str | None = None
) -> Table:
    """Take the first open seat. The game starts when none is left."""
    chosen = None if name is None else clean_name(name)

    def decide(table: Table) -> Table | Change:
        if me.id in table.people:
            return table
        if table.status == "abandoned":
            raise errors.GameAbandoned
        if table.status != "waiting":
            raise errors.TableFull
        number = next(at for at, seat in enumerate(table.seats) if seat.open)
        usual = distinct(me.name or table.seats[number].name, others_names(table.seats, number))
        seat = Seat(chosen or usual, named=bool(chosen or me.name), player_id=me.id)
        table = table.with_seats({number: seat})
        if salt:
            table = play.salted(table, me.id, salt)
        if not any(seat.open for seat in table.seats):
            table = replace(table, status="playing")
        return Change(table, lambda connection: stored_players.enrol(connection, me, chosen))

    return await tables.change(game_id, decide)


async def start(tables: Tables, me: Player, game_id: str) -> Table:
    """Start without the seats that are still open."""

    def decide(table: Table) -> Table:
        if me.id != table.host_id:
            raise errors.NotHost
        if table.status != "waiting":
            return table
        return replace(table.reseated(s for s in table.seats if not s.open), status="playing")

    return await tables.change(game_id, decide)


async def leave(tables: Tables, me: Player, game_id: str) -> Table:
    """Get up for good. A bot plays on for anyone who leaves other people behind."""

    def decide(table: Table) -> Table:
        if me.id != table.host_id and all(seat.player_id != me.id for seat in table.seats):
            raise errors.NotSeated
        return without(table, me.id)

    return await tables.change(game_id, decide)


async def abandon(tables: Tables, me: Player, game_id: str) -> Table:
    """End a game unfinished, for everybody."""

    def decide(table: Table) -> Table:
        if me.id != table.host_id and me.id not in table.people:
            raise errors.NotSeated
        if table.status == "finished":
            raise errors.AlreadyFinished
        if table.status == "waiting" and me.id != table.host_id:
            raise errors.NotHost
        if table.status == "playing" and table.people - {me.id}:
            raise errors.OthersPlaying
        return table if table.over else replace(table, status="abandoned")

    return await tables.change(game_id, decide)


async def rename_seat(tables: Tables, me: Player, game_id: str, number: int, name: str) -> Table:
    name = clean_name(name)

    def decide(table: Table) -> Table:
        if not 0 <= number < len(table.seats):
            raise errors.NoSuchSeat
        if table.seats[number].player_id != me.id:
            raise errors.NotYourSeat
        return table.with_seat(number, name=name, named=True)

    table = await tables.change(game_id, decide)
    if me.name is None and not table.seats[number].guest:
        await players.rename(tables, me, name)
    return table


async def set_bot_pace(tables: Tables, me: Player, game_id: str, pace: Pace) -> Table:
    def decide(table: Table) -> Table:
        if me.id != table.host_id and me.id not in table.people:
            raise errors.NotSeated
        return table if table.bot_pace == pace else replace(table, bot_pace=pace)

    return await tables.change(game_id, decide)


def without(table: Table, player_id: str) -> Table:
    """The table once a player has got up from it."""
    if table.over:
        return table
    theirs = [at for at in range(len(table.seats)) if table.is_mine(at, player_id)]
    if table.status == "waiting" and player_id != table.host_id:
        for number in theirs:
            table = table.with_seats({number: Seat(nameless(table.seats, number), open=True)})
        return table
    if table.status == "waiting" or not table.people - {player_id}:
        return replace(table, status="abandoned")
    for number in theirs:
        table = table.with_seat(number, left=True)
    return table
