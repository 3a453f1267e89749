"""Players, and the hashes of the cookies, codes and keys that stand for them."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from fivedice.store import games, schema, sheets, standings
from fivedice.store.database import upsert
from fivedice.store.history import game_ids
from fivedice.store.schema import devices, link_codes, players, results, seats

_OWNER = select(devices.c.player_id).where(devices.c.cookie_hash == bindparam("hash"))


class Player(NamedTuple):
    id: str
    name: str | None = None
    listed: bool = True
    """False if they have opted out of the leaderboards."""
    has_recovery_key: bool = False
    cookie_hash: str | None = None
    """The device that they are using. The owner of the computer needs none."""


def owner_of(connection: Connection, cookie_hash: str) -> str | None:
    return connection.scalars(_OWNER, {"hash": cookie_hash}).first()


def find(connection: Connection, player_id: str, cookie_hash: str | None = None) -> Player:
    """A player has no row until they first store something, so looking costs no write."""
    row = connection.execute(select(players).where(players.c.id == player_id)).first()
    if row is None:
        return Player(player_id, cookie_hash=cookie_hash)
    return Player(player_id, row.name, row.listed, row.recovery_hash is not None, cookie_hash)


def enrol(connection: Connection, player: Player, name: str | None = None) -> None:
    """Make sure that the player is stored. One who has no name yet takes `name`."""
    statement = upsert(connection, players).values(id=player.id, name=name, listed=True)
    connection.execute(
        statement.on_conflict_do_update(
            index_elements=[players.c.id], set_={"name": func.coalesce(players.c.name, name)}
        )
    )
    if player.cookie_hash:
        add_device(connection, player.id, player.cookie_hash)


def change(connection: Connection, player_id: str, **values: str | bool) -> None:
    connection.execute(update(players).where(players.c.id == player_id).values(values))


def add_device(connection: Connection, player_id: str, cookie_hash: str) -> None:
    row = {"cookie_hash": cookie_hash, "player_id": player_id}
    connection.execute(upsert(connection, devices).on_conflict_do_nothing(), row)


def remove_device(connection: Connection, cookie_hash: str) -> None:
    connection.execute(delete(devices).where(devices.c.cookie_hash == cookie_hash))


def is_reachable(connection: Connection, player_id: str) -> bool:
    """Whether a device or a recovery key still leads to this player."""
    device = connection.scalar(select(devices.c.player_id).where(devices.c.player_id == player_id))
    return device is not None or find(connection, player_id).has_recovery_key


def set_link_code(connection: Connection, player_id: str, code_hash: str, until: float) -> None:
    connection.execute(delete(link_codes).where(link_codes.c.player_id == player_id))
    row = {"code_hash": code_hash, "player_id": player_id, "expires_at": until}
    connection.execute(insert(link_codes), row)


def spend_link_code(connection: Connection, code_hash: str, now: float) -> str | None:
    valid = (link_codes.c.code_hash == code_hash) & (link_codes.c.expires_at > now)
    spent = delete(link_codes).where(valid).returning(link_codes.c.player_id)
    return connection.scalars(spent).one_or_none()


def drop_expired_codes(connection: Connection, now: float) -> None:
    connection.execute(delete(link_codes).where(link_codes.c.expires_at <= now))


def holder_of(connection: Connection, recovery_hash: str) -> str | None:
    holder = select(players.c.id).where(players.c.recovery_hash == recovery_hash)
    return connection.scalars(holder).first()


def merge(connection: Connection, former_id: str, player_id: str, now: float) -> list[str]:
    """Give one player all that another has, and remove the other. Returns the games affected."""
    former = find(connection, former_id)
    theirs = game_ids(connection, former_id)
    games.touch(connection, theirs)
    standings.vacate(connection, former_id)
    for owner in (seats.c.player_id, results.c.player_id, schema.games.c.host_id):
        connection.execute(update(owner.table).where(owner == former_id).values({owner: player_id}))
    for sheet_id in sheets.saved(connection, former_id):
        sheets.save(connection, player_id, sheet_id, now)
    connection.execute(delete(players).where(players.c.id == former_id))
    enrol(connection, Player(player_id), former.name)
    if not former.listed:
        # Results that were kept off the leaderboards must not appear there by surprise.
        change(connection, player_id, listed=False)
    standings.refresh_all(connection, player_id, now)
    return theirs


def remove(connection: Connection, player_id: str) -> None:
    """Remove a player with their devices, codes, saved sheets and results."""
    standings.vacate(connection, player_id)
    connection.execute(delete(results).where(results.c.player_id == player_id))
    connection.execute(delete(players).where(players.c.id == player_id))
