"""The figures that statistics work out from finished games, and the games that wait for them."""

from collections.abc import Mapping, Sequence
from typing import Any

from fivedice.device.store import forms, outcomes
from fivedice.device.store.records import (
    Change,
    Records,
    changing,
    decoded,
    end_of,
    last_part,
    time_key,
    under,
)
from fivedice.services.store import Counted, FinishedSeat, Reviewed
from fivedice.table import Summary
from fivedice.table.results import counts_for_level

_WAITING = "unreviewed/"


class Statistics:
    def __init__(self, records: Records) -> None:
        self._records = records

    async def finished_seats(self, player_id: str) -> list[FinishedSeat]:
        played = await under(self._records, f"played/{player_id}/")
        games = await forms.summaries(self._records, (last_part(key) for key, _value in played))
        finished = (game for game in games if game.status == "finished")
        figures = await under(self._records, "figures/")
        kept = {last_part(key): decoded(value) for key, value in figures}
        return [
            FinishedSeat.of(game, number, kept.get(game.id, {}).get(str(number)))
            for game in sorted(finished, key=lambda game: (game.finished_at, game.id))
            for number, seat in enumerate(game.seats)
            if seat.player_id == player_id
        ]

    async def counted(self, player_id: str, fingerprint: str, limit: int) -> list[Counted]:
        if not await outcomes.are_indexed(self._records):  # Until there is room to upgrade.
            return [
                Counted(it.game_id, it.number, it.finished_at, it.figures)
                for it in await self.finished_seats(player_id)
                if it.fingerprint == fingerprint and counts_for_level(it.kind, it.seat)
            ][-limit:]
        first = f"level/{player_id}/{fingerprint}/"
        latest = await self._records.scan(first, end_of(first), limit, True)
        lines = {last_part(key): decoded(line) for key, line in reversed(latest)}
        kept = await self.figures(list(lines))
        return [Counted(id_, seat, at, kept.get((id_, seat))) for id_, (seat, at) in lines.items()]

    async def figures(self, game_ids: Sequence[str]) -> dict[tuple[str, int], Mapping[str, Any]]:
        stored = await self._records.get([f"figures/{each}" for each in game_ids])
        return {
            (game_id, int(seat)): figures
            for game_id, by_seat in zip(game_ids, stored, strict=True)
            for seat, figures in (decoded(by_seat) or {}).items()
        }

    async def unreviewed(self, limit: int) -> list[str]:
        latest = await self._records.scan(_WAITING, end_of(_WAITING), limit, True)
        return [last_part(key) for key, _value in latest]

    async def keep(self, reviewed: Sequence[Reviewed]) -> None:
        async def keep(change: Change) -> None:
            for game_id, version, by_seat in reviewed:
                game = await forms.summary_for(change, game_id)
                if game and game.version == version:
                    forget(change, game)
                    change.put(f"figures/{game_id}", by_seat)

        await changing(self._records, keep, [f"game/{game.game_id}" for game in reviewed])


def forget(change: Change, game: Summary) -> None:
    if game.finished_at:
        change.delete(f"figures/{game.id}", _waiting_key(game))


def ask_for_review(change: Change, game: Summary) -> None:
    change.put(_waiting_key(game), 0)


def _waiting_key(game: Summary) -> str:
    return f"{_WAITING}{time_key(game.finished_at or 0)}/{game.id}"
