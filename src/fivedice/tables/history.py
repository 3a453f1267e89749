"""Lists of a player's games, made without replaying any."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from sqlalchemy import Connection

from fivedice.rules import Rules
from fivedice.store import history, sheets
from fivedice.store.games import Mode, Status, StoredGame
from fivedice.tables.catalogue import by_id, known_as, stored_rules
from fivedice.tables.core import Tables

_OPEN: tuple[Status, ...] = ("waiting", "playing")
_MOST_IN_PROGRESS = 200


class ListedPlayer(NamedTuple):
    name: str
    total: int
    bot: str | None
    open: bool
    mine: bool
    assisted: bool


class Listed(NamedTuple):
    id: str
    rules: Rules
    rules_id: str
    mode: Mode
    status: Status
    my_turn: bool
    shared: bool
    """Whether people on other devices play, or are invited to."""
    players: list[ListedPlayer]
    turns_played: int
    turns: int
    """In the whole game, for all players together."""
    created_at: float
    updated_at: float
    finished_at: float | None


class Page(NamedTuple):
    games: list[Listed]
    next: float | None
    """The `before` that gives the page after this one."""


async def games(
    tables: Tables,
    player_id: str,
    *,
    rules: Rules | None = None,
    mode: Mode | None = None,
    status: Status | Literal["open"] | None = None,
    before: float | None = None,
    limit: int = 30,
) -> Page:
    """Newest first. A game that the player has left is not among their `open` ones."""
    statuses: Collection[Status] = () if status is None else _OPEN if status == "open" else [status]
    wanted = history.Filter(rules.fingerprint if rules else None, mode, statuses, before)

    def read(connection: Connection) -> Page:
        found = history.newest(connection, player_id, wanted, limit + 1)
        shown = [game for game in found[:limit] if status != "open" or not _left(game, player_id)]
        built = {
            sheet_id: stored_rules(sheet_id, sheets.find(connection, sheet_id) or {})
            for sheet_id in {game.sheet_id for game in shown}
        }
        listed = [_listed(game, built[game.sheet_id], player_id) for game in shown]
        return Page(listed, found[limit - 1].created_at if len(found) > limit else None)

    return await tables.database.read(read)


async def in_progress(tables: Tables, player_id: str) -> list[Listed]:
    """Those that wait for the player come first, then the most recently played."""
    page = await games(tables, player_id, status="open", limit=_MOST_IN_PROGRESS)
    return sorted(page.games, key=lambda game: (not game.my_turn, -game.updated_at))


async def sheets_played(tables: Tables, player_id: str) -> dict[str, Rules]:
    return by_id(
        await tables.database.read(lambda connection: history.sheets_played(connection, player_id))
    )


def _left(game: StoredGame, player_id: str) -> bool:
    return any(seat.left for seat in game.seats if seat.player_id == player_id)


def _listed(game: StoredGame, rules: Rules, player_id: str) -> Listed:
    return Listed(
        id=game.id,
        rules=rules,
        rules_id=known_as(rules, game.sheet_id),
        mode=game.mode,
        status=game.status,
        my_turn=game.is_turn_of(player_id),
        shared=any(seat.open or seat.player_id not in (None, player_id) for seat in game.seats),
        players=[
            ListedPlayer(s.name, s.total, s.bot, s.open, s.player_id == player_id, s.assisted)
            for s in game.seats
        ],
        turns_played=game.turns_played,
        turns=rules.turns * len(game.seats),
        created_at=game.created_at,
        updated_at=game.updated_at,
        finished_at=game.finished_at,
    )
