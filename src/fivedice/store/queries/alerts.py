"""The latest call to each subscriber in each game. Whichever process claims one sends it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, exists, select, update
from sqlalchemy.exc import IntegrityError

from fivedice.store.databases.database import batches, upsert
from fivedice.store.schema import alerts, games, presence, seats, subscriptions


class Call(NamedTuple):
    game_id: str
    player_id: str
    turn: int
    """Only a later one is sent after it."""
    version: int
    due_at: float


def wanted(connection: Connection, calls: Sequence[Call]) -> list[Call]:
    """Those to players who have asked for alerts."""
    subscriber = subscriptions.c.player_id
    subscribers = {
        player_id
        for batch in batches([call.player_id for call in calls])
        for player_id in connection.scalars(select(subscriber).where(subscriber.in_(batch)))
    }
    return [call for call in calls if call.player_id in subscribers]


def note(connection: Connection, calls: Sequence[Call]) -> None:
    statement = upsert(connection, alerts)
    new = statement.excluded
    is_unsent = alerts.c.due_at.is_not(None) | (new.turn > alerts.c.turn)
    statement = statement.on_conflict_do_update(
        index_elements=["game_id", "player_id"],
        set_={"turn": new.turn, "version": new.version, "due_at": new.due_at},
        where=(new.version > alerts.c.version) & is_unsent,
    )
    for call in sorted(calls):
        # Its game or its player may have been deleted meanwhile.
        with suppress(IntegrityError), connection.begin_nested():
            connection.execute(statement, call._asdict())


def any_to_put_off(connection: Connection, now: float, seconds: float) -> bool:
    """So that a process writes only when it must."""
    return bool(connection.scalar(select(exists().where(_is_near_and_watched(now, seconds)))))


def put_off(connection: Connection, now: float, seconds: float) -> None:
    """Keep the calls to players who are looking at least half that far ahead."""
    watched = update(alerts).where(_is_near_and_watched(now, seconds))
    connection.execute(watched.values(due_at=now + seconds))


def due(connection: Connection, now: float, limit: int) -> list[Call]:
    soonest = (
        select(*alerts.c[Call._fields]).where(alerts.c.due_at <= now).order_by(alerts.c.due_at)
    )
    return [Call(*row) for row in connection.execute(soonest.limit(limit))]


def claim(connection: Connection, call: Call, now: float) -> bool:
    """True for one caller at most."""
    unclaimed = update(alerts).where(_is_still(call), ~_is_looking(now))
    return bool(connection.execute(unclaimed.values(due_at=None)).rowcount)


def drop(connection: Connection, call: Call) -> None:
    """Its turn has gone. If an undo took it away, it may be noted again."""
    connection.execute(delete(alerts).where(_is_still(call)))


def games_changed(connection: Connection, since: float) -> list[str]:
    """Those that are not over, and in which a subscriber has a seat."""
    subscribers = select(subscriptions.c.player_id)
    query = select(games.c.id).where(
        games.c.id.in_(select(seats.c.game_id).where(seats.c.player_id.in_(subscribers))),
        games.c.status.in_(["waiting", "playing"]),
        games.c.form["updated_at"].as_float() > since,
    )
    return list(connection.scalars(query))


def _is_still(call: Call) -> ColumnElement[bool]:
    is_theirs = (alerts.c.game_id == call.game_id) & (alerts.c.player_id == call.player_id)
    return is_theirs & (alerts.c.version == call.version) & alerts.c.due_at.is_not(None)


def _is_near_and_watched(now: float, seconds: float) -> ColumnElement[bool]:
    return (alerts.c.due_at < now + seconds / 2) & _is_looking(now)


def _is_looking(now: float) -> ColumnElement[bool]:
    return (
        exists()
        .where(
            presence.c.game_id == alerts.c.game_id,
            presence.c.player_id == alerts.c.player_id,
            presence.c.expires_at > now,
            ~presence.c.hidden,
        )
        .correlate(alerts)
    )
