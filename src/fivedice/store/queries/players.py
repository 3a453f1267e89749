"""Players, and what is theirs alone."""

from collections.abc import Callable

from sqlalchemy import Connection, bindparam, delete, exists, select, update

from fivedice.rules import Rules
from fivedice.services import Player
from fivedice.services.player import Document
from fivedice.store.databases.database import spellings_of, upsert
from fivedice.store.queries import daily, sheets, standings
from fivedice.store.schema import devices, players, results, seats

_PLAYER = select(players.c.name, players.c.listed, players.c.recovery_hash).where(
    players.c.id == bindparam("id")
)


def find(connection: Connection, player_id: str) -> Player:
    row = connection.execute(_PLAYER, {"id": player_id}).first()
    if row is None:
        return Player(player_id)
    return Player(player_id, row.name, row.listed, row.recovery_hash is not None)


def enrol(connection: Connection, player: Player) -> None:
    """Make sure that the player and their device are stored, and lock the player's row."""
    statement = upsert(connection, players).values(id=player.id, listed=True)
    connection.execute(
        statement.on_conflict_do_update(index_elements=["id"], set_={"name": players.c.name})
    )
    if player.cookie_hash:
        row = {"cookie_hash": player.cookie_hash, "player_id": player.id}
        connection.execute(upsert(connection, devices).on_conflict_do_nothing(), row)


def change(connection: Connection, player: Player, **values: str | bool) -> None:
    enrol(connection, player)
    connection.execute(update(players).where(players.c.id == player.id).values(values))


def set_name(connection: Connection, player: Player, name: str) -> None:
    change(connection, player, name=name)


def set_listed(connection: Connection, player: Player, listed: bool, now: float) -> None:
    change(connection, player, listed=listed)
    standings.refresh_all(connection, player.id, now)


def document(connection: Connection, player_id: str) -> Document:
    return connection.scalar(select(players.c.document).where(players.c.id == player_id)) or {}


def change_document(
    connection: Connection, player: Player, change: Callable[[Document], Document]
) -> Document:
    enrol(connection, player)
    changed = change(document(connection, player.id))
    connection.execute(update(players).where(players.c.id == player.id).values(document=changed))
    return changed


def drop_name(connection: Connection, name: str) -> None:
    has_it = players.c.name.in_(spellings_of(connection, players.c.name, name))
    connection.execute(update(players).where(has_it).values(name=None))


def save_sheet(
    connection: Connection,
    player: Player,
    rules: Rules,
    replaces: Rules | None,
    most: int,
    now: float,
) -> bool:
    enrol(connection, player)  # This locks their row, so two saves can't both take the last place.
    if len({*sheets.saved(connection, player.id)} - {replaces} | {rules}) > most:
        return False
    if replaces:
        sheets.forget(connection, player.id, replaces)
    sheets.save(connection, player.id, rules, now)
    return True


def merge(connection: Connection, former_id: str, player_id: str, now: float) -> None:
    """Give one player another's results and sheets, and remove the other."""
    standings.vacate(connection, former_id)
    theirs = results.c.player_id == former_id
    was_kept_off = not find(connection, former_id).listed and find(connection, player_id).listed
    daily.hand_over(connection, former_id, player_id, shown=not was_kept_off)
    if was_kept_off:
        # Results that were kept off the leaderboards must not appear there by surprise.
        connection.execute(update(results).where(theirs).values(for_leaderboard=False))
    connection.execute(update(results).where(theirs).values(player_id=player_id))
    is_a_guests = exists().where(
        seats.c.game_id == results.c.game_id, seats.c.seat == results.c.seat, seats.c.guest
    )
    given_up = update(results).where(results.c.player_id == player_id, is_a_guests)
    connection.execute(given_up.values(for_leaderboard=False))
    for rules in sheets.saved(connection, former_id):
        sheets.save(connection, player_id, rules, now)
    connection.execute(delete(players).where(players.c.id == former_id))
    standings.refresh_all(connection, player_id, now)


def remove(connection: Connection, player_id: str) -> None:
    saved = sheets.saved(connection, player_id)
    standings.vacate(connection, player_id)
    connection.execute(delete(results).where(results.c.player_id == player_id))
    connection.execute(delete(players).where(players.c.id == player_id))
    sheets.remove_unused(connection, saved)
