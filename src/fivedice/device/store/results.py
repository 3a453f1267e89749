"""The results that count, and the figures that statistics work out from finished games."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from fivedice.device.store.forms import Form, seats_of
from fivedice.device.store.records import (
    Change,
    Records,
    changing,
    decoded,
    each_distinct,
    last_part,
    one,
    time_key,
    under,
)
from fivedice.rules import Rules
from fivedice.services.rankings.views import HighScore
from fivedice.services.store import FinishedSeat
from fivedice.table import KINDS, Table
from fivedice.table.results import Result

if TYPE_CHECKING:
    from fivedice.device.store.players import Sheets

_ABOVE_ANY_TOTAL = 10**9


class Results:
    def __init__(self, records: Records, sheets: "Sheets") -> None:
        self._records = records
        self._sheets = sheets

    async def best(self, player_id: str, board: str, length: int) -> list[HighScore]:
        top = await under(self._records, f"best/{player_id}/{board}/", length)
        places = [decoded(value) for _key, value in top]
        games = await self._records.get([f"game/{game_id}" for game_id, _seat, _total in places])
        return [
            HighScore(seat["name"], total, game_id, form["finished_at"], seat["named"])
            for (game_id, number, total), form in zip(places, map(decoded, games), strict=True)
            if form and (seat := form["seats"][number])
        ]

    async def clear(self, player_id: str, board: str) -> None:
        async def clear(change: Change) -> None:
            for result in await _results(change, "", player_id):
                if result["board"] == board:
                    _replace(change, result, result | {"reset": True})

        await changing(self._records, clear)

    async def hidden_games(self, player_id: str) -> set[str]:
        every = (decoded(value) for _key, value in await under(self._records, "result/"))
        theirs = (result for result in every if result["player"] == player_id)
        return {result["game"] for result in theirs if result["reset"] or result["struck"]}

    async def sheets_scored(self, player_id: str) -> list[Rules]:
        firsts = await each_distinct(self._records, f"best/{player_id}/")
        games = [await one(self._records, f"game/{decoded(value)[0]}") for _key, value in firsts]
        return [await self._sheets.get(form["sheet"]) for form in games if form]

    async def strike(self, game_id: str, numbers: Sequence[int], now: float) -> list[int]:
        async def strike(change: Change) -> list[int]:
            entered = await _results(change, f"{game_id}/")
            struck = [each for each in entered if each["seat"] in numbers and not each["struck"]]
            for result in struck:
                _replace(change, result, result | {"struck": True})
            return [result["seat"] for result in struck]

        return await changing(self._records, strike)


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
                figures=_if_current(kept.get(f"figures/{form['id']}/{number}"), form["version"]),
            )
            for form in sorted(finished, key=lambda form: form["finished_at"])
            for number, seat in enumerate(seats_of(form))
            if seat.player_id == player_id
        ]

    async def keep(self, worked_out: Sequence[FinishedSeat]) -> None:
        async def keep(change: Change) -> None:
            for seat in worked_out:
                if await change.get(f"game/{seat.game_id}"):
                    change.put(
                        f"figures/{seat.game_id}/{seat.number}", [seat.version, seat.figures]
                    )

        await changing(self._records, keep, [f"game/{seat.game_id}" for seat in worked_out])


async def enter(
    change: Change, table: Table, entered: Sequence[Result], *, reset: bool = False
) -> None:
    for result in entered:
        old = await change.get(f"result/{table.id}/{result.seat}")
        first = {
            "game": table.id,
            "seat": result.seat,
            "player": result.player_id,
            "board": table.rules.fingerprint,
            "finished_at": table.finished_at,
            "reset": reset,
            "struck": False,
        }
        _replace(change, old, (old or first) | {"total": result.total, "withdrawn": False})


async def withdraw(change: Change, game_id: str, player_id: str) -> None:
    for result in await _results(change, f"{game_id}/", player_id):
        _replace(change, result, result | {"withdrawn": True})


async def remove(change: Change, of_game: str, player_id: str | None = None) -> None:
    for result in await _results(change, of_game, player_id):
        change.delete(_key(result))
        change.reindex(_index(result), {})


async def _results(change: Change, of_game: str, player_id: str | None = None) -> list[Form]:
    """`of_game` is an id and a slash, or nothing for every game."""
    keys = list(await change.under(f"result/{of_game}"))
    await change.fetch(keys)
    found = [await change.get(key) for key in keys]
    return [result for result in found if result and player_id in (None, result["player"])]


def _replace(change: Change, old: Form | None, new: Form) -> None:
    change.put(_key(new), new)
    change.reindex(_index(old) if old else {}, _index(new))


def _key(result: Form) -> str:
    return f"result/{result['game']}/{result['seat']}"


def _index(result: Form) -> dict[str, object]:
    if result["withdrawn"] or result["reset"] or result["struck"]:
        return {}
    game_id, seat, total = result["game"], result["seat"], result["total"]
    rank = f"{_ABOVE_ANY_TOTAL - total:010}/{time_key(result['finished_at'])}/{seat}"
    return {f"best/{result['player']}/{result['board']}/{rank}/{game_id}": [game_id, seat, total]}


def _if_current(kept: str | None, version: int) -> Form | None:
    worked_out_at, figures = decoded(kept) or (None, None)
    return figures if worked_out_at == version else None
