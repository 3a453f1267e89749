"""Lists of a player's games, made without replaying any."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from fivedice.rules import Rules, sheet_title
from fivedice.services import Tables
from fivedice.services.errors import NoSuchGame
from fivedice.services.games.sheets import by_id
from fivedice.services.store import Filter
from fivedice.table import Kind, Mode, Status, Summary, Table
from fivedice.table.sheet_ids import public_id
from fivedice.table.table import origin_of
from fivedice.table.view import KindView, kind_view

_OPEN: tuple[Status, ...] = ("waiting", "playing")
_MOST_IN_PROGRESS = 200


@dataclass(frozen=True)
class ListedPlayer:
    name: str
    total: int
    bot: str | None
    open: bool
    mine: bool
    assisted: bool


@dataclass(frozen=True)
class ListedGame:
    id: str
    rules: str
    title: str
    """The sheet's, in the caller's language."""
    mode: Mode
    kind: KindView
    status: Status
    my_turn: bool
    shared: bool
    """Whether people on other devices play, or are invited to."""
    players: Sequence[ListedPlayer]
    turns_played: int
    turns: int
    """In the whole game, for all players together."""
    created_at: float
    updated_at: float
    finished_at: float | None


@dataclass(frozen=True)
class GameList:
    games: Sequence[ListedGame]
    next: float | None
    """The `before` that gives the page after this one."""


async def games(
    tables: Tables,
    player_id: str,
    *,
    rules: Rules | None = None,
    kind: Kind | None = None,
    status: Status | Literal["open"] | None = None,
    before: float | None = None,
    limit: int = 30,
) -> GameList:
    """Newest first. A game that the player has left is not among their `open` ones."""
    statuses: Collection[Status] = () if status is None else _OPEN if status == "open" else [status]
    wanted = Filter(rules.fingerprint if rules else None, kind, statuses, before)
    found = await tables.store.games.newest(player_id, wanted, limit + 1)
    shown = [game for game in found[:limit] if status != "open" or not _left(game, player_id)]
    return GameList(
        [_listed(game, player_id) for game in shown],
        found[limit - 1].created_at if len(found) > limit else None,
    )


async def in_progress(
    tables: Tables, player_id: str, *, rules: Rules | None = None, kind: Kind | None = None
) -> list[ListedGame]:
    """Those that wait for the player come first, then the most recently played."""
    page = await games(
        tables, player_id, rules=rules, kind=kind, status="open", limit=_MOST_IN_PROGRESS
    )
    return sorted(page.games, key=lambda game: (not game.my_turn, -game.updated_at))


async def game_or_copy(tables: Tables, player_id: str, game_id: str) -> Table:
    """A link to a game that has gone leads to the player's restored copy of it."""
    try:
        return await tables.get(game_id)
    except NoSuchGame:
        for own in reversed(await tables.store.games.ids_of(player_id)):
            if origin_of(own) == origin_of(game_id):
                return await tables.get(own)
        raise


async def sheets_played(tables: Tables, player_id: str) -> dict[str, Rules]:
    return by_id(await tables.store.sheets.played(player_id))


def _left(game: Summary, player_id: str) -> bool:
    return any(seat.left for seat in game.seats if seat.player_id == player_id)


def _listed(game: Summary, player_id: str) -> ListedGame:
    return ListedGame(
        id=game.id,
        rules=public_id(game.rules),
        title=sheet_title(game.rules),
        mode=game.kind.id,
        kind=kind_view(game.kind),
        status=game.status,
        my_turn=game.is_turn_of(player_id),
        shared=any(seat.open or seat.player_id not in (None, player_id) for seat in game.seats),
        players=[
            ListedPlayer(s.name, total, s.bot, s.open, s.player_id == player_id, s.assisted)
            for s, total in zip(game.seats, game.totals, strict=True)
        ],
        turns_played=game.turns_played,
        turns=game.rules.turns * len(game.seats),
        created_at=game.created_at,
        updated_at=game.updated_at,
        finished_at=game.finished_at,
    )
