"""A series has one rematch at a time.

Each game points to a later one. A rematch is stored together with the pointer to it from the
series' last game, so of two who ask at once, from any two of its games, only one makes it.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from fivedice.services import Tables
from fivedice.services.errors import AlreadyInvited, NoSuchGame
from fivedice.services.people import friends
from fivedice.services.store import Filter
from fivedice.services.writes import Write
from fivedice.table import Table, setup
from fivedice.table.commands import Accept, OfferRematch
from fivedice.table.setup import Occasion, Opening, series_of
from fivedice.table.table import Facts
from fivedice.table.view import GameView

MOST_UNANSWERED = 3
"""Of one player's invitations to another."""


@dataclass(frozen=True)
class Rematch:
    game: GameView | None


async def under_way(tables: Tables, old: Table, player_id: str) -> Table | None:
    """The game that follows this one's series, unless that is over too."""
    last = await _last_after(tables, old, player_id) if old.over else old
    return None if last is old or last.over else await tables.get(last.id)


async def asked(
    tables: Tables,
    old: Table,
    occasion: Occasion,
    writes_for: Callable[[Opening], Sequence[Write]],
    *,
    rotate: bool,
) -> Table:
    me = occasion.person
    while (last := await _last_after(tables, old, me)).over:
        # The turn to begin goes on from the last game, if that had the same people.
        is_like_it = last.status == "finished" and _company(last) == _company(old)
        table = setup.rematch(occasion, last if is_like_it else old, rotate=rotate).table
        writes = writes_for(Opening(await _as_it_reaches_them(tables, table, me)))
        with suppress(NoSuchGame):
            offer = OfferRematch(table.id, replacing=last.rematch_id)
            if (await tables.change(last.id, me, offer, *writes)).rematch_id == table.id:
                last = table
                break
        old = await tables.get(old.id)
    # Whoever is looking at the result hears of it by this.
    await tables.change(old.id, me, OfferRematch(last.id, replacing=old.rematch_id))
    return await tables.change(last.id, me, Accept())


async def _last_after(tables: Tables, old: Table, player_id: str) -> Table:
    """It may be `old` itself. None is replayed."""
    games = tables.store.games

    async def following(game: Facts) -> Table | None:
        return (
            next(iter(await games.load([game.rematch_id], {})), None) if game.rematch_id else None
        )

    if (after := await following(old)) and not after.over:
        return after
    if len(old.seats) == 1:
        return old
    # Pointers alone would not do, since a game between two others may have been removed.
    series, last = series_of(old), old
    for player in _players(old):
        for game in await games.newest(player, Filter(series=series), 1):
            # What somebody has played on from a backup is their own affair.
            is_ours = player == player_id or len(_players(game)) > 1
            if is_ours and (game.created_at, game.id) > (last.created_at, last.id):
                last = next(iter(await games.load([game.id], {})), last)
    while (after := await following(last)) and (not after.over or after.source.series == series):
        last = after
    return old if last.id == old.id else last


async def _as_it_reaches_them(tables: Tables, table: Table, me: str) -> Table:
    for other in table.people - {me}:
        if len(await friends.unanswered(tables, me, other)) >= MOST_UNANSWERED:
            raise AlreadyInvited
        if await friends.has_blocked(tables, other, me):
            table = table.with_seats_of(other, lambda seat: replace(seat, hidden=True))
    return table


def _players(game: Facts) -> set[str]:
    return {seat.player_id for seat in game.seats if seat.player_id}


def _company(game: Table) -> set[tuple[int, str | None]]:
    return {(seat.chair_at(number), seat.person) for number, seat in enumerate(game.seats)}
