"""Who has a socket open on each game, in any process."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, select, update

from fivedice.store.databases.database import Notice, batches, notify, upsert
from fivedice.store.schema import presence

_PLAYERS = select(presence.c.player_id).where(presence.c.game_id == bindparam("game"))


class Visit(NamedTuple):
    id: str
    game_id: str
    player_id: str
    hidden: bool = False
    """Whether its page is out of sight."""


def connected(connection: Connection, game_id: str) -> frozenset[str]:
    return frozenset(connection.scalars(_PLAYERS, {"game": game_id}))


def everywhere(connection: Connection) -> dict[str, set[str]]:
    """The players who are connected, for every game that has any."""
    players = defaultdict(set)
    for game_id, player_id in connection.execute(select(presence.c.game_id, presence.c.player_id)):
        players[game_id].add(player_id)
    return players


def arrive(connection: Connection, visit: Visit, until: float) -> None:
    row = {**visit._asdict(), "expires_at": until}
    connection.execute(upsert(connection, presence).on_conflict_do_nothing(), row)
    notify(connection, Notice(visit.game_id))


def set_hidden(connection: Connection, visit: Visit) -> None:
    connection.execute(
        update(presence).where(presence.c.id == visit.id).values(hidden=visit.hidden)
    )


def depart(connection: Connection, visit: Visit) -> None:
    connection.execute(delete(presence).where(presence.c.id == visit.id))
    notify(connection, Notice(visit.game_id))


def renew(connection: Connection, visits: Sequence[Visit], now: float, until: float) -> set[str]:
    """Prolong these visits and end those that nobody has. Returns the games that this changes."""
    changed = set()
    for batch in batches(visits):
        ours = presence.c.id.in_([visit.id for visit in batch])
        renewed = connection.execute(update(presence).where(ours).values(expires_at=until))
        if renewed.rowcount == len(batch):
            continue
        found = set(connection.scalars(select(presence.c.id).where(ours)))
        for visit in batch:
            if visit.id not in found:
                arrive(connection, visit, until)
                changed.add(visit.game_id)
    expired = delete(presence).where(presence.c.expires_at < now).returning(presence.c.game_id)
    for game_id in set(connection.scalars(expired)):
        notify(connection, Notice(game_id))
        changed.add(game_id)
    return changed
