"""The devices that have asked for alerts, and the keys that the server signs them with."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from fivedice.services import Player
from fivedice.store.databases.database import take_lock, upsert
from fivedice.store.queries import players
from fivedice.store.schema import push_keys, subscriptions

MOST_DEVICES = 10


class Keys(NamedTuple):
    private: str
    public: str
    for_browsers: str


class Subscription(NamedTuple):
    endpoint: str
    p256dh: str
    auth: str
    language: str
    """The browser's, for a player who has chosen none."""
    site: str
    """The name by which it reached this server."""


_SUBSCRIPTIONS = select(*subscriptions.c[Subscription._fields])


def keys(connection: Connection) -> Keys | None:
    row = connection.execute(select(*push_keys.c[Keys._fields])).first()
    return Keys(*row) if row else None


def keep_keys(connection: Connection, new: Keys) -> Keys:
    """Those that stand, which are another process's if it was first."""
    row = {"id": 1, **new._asdict()}
    connection.execute(upsert(connection, push_keys).on_conflict_do_nothing(), row)
    return keys(connection) or new


def exist(connection: Connection) -> bool:
    return connection.execute(_SUBSCRIPTIONS.limit(1)).first() is not None


def of_player(connection: Connection, player_id: str) -> list[Subscription]:
    rows = connection.execute(_SUBSCRIPTIONS.where(subscriptions.c.player_id == player_id))
    return [Subscription(*row) for row in rows]


def endpoint_of(connection: Connection, player: Player) -> str | None:
    here = subscriptions.c.cookie_hash == player.cookie_hash
    return connection.scalars(select(subscriptions.c.endpoint).where(here)).first()


def add(connection: Connection, player: Player, new: Subscription, now: float) -> None:
    """In place of this device's, of any at that address, and of the oldest beyond the limit."""
    take_lock(connection, new.endpoint)
    players.enrol(connection, player)
    remove(connection, player)
    drop(connection, new.endpoint)
    theirs = select(subscriptions.c.endpoint).where(subscriptions.c.player_id == player.id)
    oldest = theirs.order_by(subscriptions.c.made_at.desc()).offset(MOST_DEVICES - 1)
    for endpoint in connection.scalars(oldest).all():
        drop(connection, endpoint)
    row = {"cookie_hash": player.cookie_hash, "player_id": player.id, "made_at": now}
    connection.execute(insert(subscriptions), row | new._asdict())


def remove(connection: Connection, player: Player) -> None:
    """Only that of the device in use."""
    here = subscriptions.c.cookie_hash == player.cookie_hash
    connection.execute(delete(subscriptions).where(here))


def drop(connection: Connection, endpoint: str) -> None:
    connection.execute(delete(subscriptions).where(subscriptions.c.endpoint == endpoint))
