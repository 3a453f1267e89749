"""The figures that statistics work out from finished games, and the games that wait for them."""

from collections.abc import Sequence

from fivedice.device.store.forms import Form, seats_of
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
from fivedice.services.store import FinishedSeat, Reviewed
from fivedice.table import KINDS

_WAITING = "unreviewed/"


class Statistics:
    def __init__(self, records: Records) -> None:
        self._records = records

    async def finished_seats(self, player_id: str) -> list[FinishedSeat]:
        played = await under(self._records, f"played/{player_id}/")
        stored = await self._records.get([f"game/{last_part(key)}" for key, _value in played])
        finished = [form for form in map(decoded, stored) if form and form["status"] == "finished"]
        kept = dict(await under(self._records, "figures/"))
        return [
            FinishedSeat(
                *(form["id"], number, form["version"], KINDS[form["mode"]], form["board"]),
                *(form["finished_at"], seat, form["progress"]["totals"][number]),
                figures=(decoded(kept.get(f"figures/{form['id']}")) or {}).get(str(number)),
            )
            for form in sorted(finished, key=lambda form: (form["finished_at"], form["id"]))
            for number, seat in enumerate(seats_of(form))
            if seat.player_id == player_id
        ]

    async def unreviewed(self, limit: int) -> list[str]:
        latest = await self._records.scan(_WAITING, end_of(_WAITING), limit, True)
        return [last_part(key) for key, _value in latest]

    async def keep(self, reviewed: Sequence[Reviewed]) -> None:
        async def keep(change: Change) -> None:
            for game_id, version, by_seat in reviewed:
                form = await change.get(f"game/{game_id}")
                if form and form["version"] == version:
                    forget(change, form)
                    change.put(f"figures/{game_id}", by_seat)

        await changing(self._records, keep, [f"game/{game.game_id}" for game in reviewed])


def forget(change: Change, form: Form) -> None:
    if form["finished_at"]:
        change.delete(f"figures/{form['id']}", _waiting_key(form["id"], form["finished_at"]))


def ask_for_review(change: Change, game_id: str, finished_at: float | None) -> None:
    change.put(_waiting_key(game_id, finished_at or 0), 0)


def _waiting_key(game_id: str, finished_at: float) -> str:
    return f"{_WAITING}{time_key(finished_at)}/{game_id}"
