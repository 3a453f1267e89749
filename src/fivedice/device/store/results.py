"""The results that count."""

from collections.abc import Sequence

from fivedice.device.store import forms
from fivedice.device.store.records import (
    Change,
    Records,
    changing,
    decoded,
    each_distinct,
    time_key,
    under,
)
from fivedice.rules import Rules
from fivedice.services.rankings.views import HighScore
from fivedice.services.stored import earlier
from fivedice.services.stored.form import Form
from fivedice.table import Table
from fivedice.table.results import Result

_ABOVE_ANY_TOTAL = 10**9


class Results:
    def __init__(self, records: Records) -> None:
        self._records = records

    async def best(self, player_id: str, fingerprint: str, length: int) -> list[HighScore]:
        top = await under(self._records, f"best/{player_id}/{fingerprint}/", length)
        places = [decoded(value) for _key, value in top]
        found = await forms.summaries(self._records, (game_id for game_id, *_place in places))
        games = {game.id: game for game in found}
        return [
            HighScore(seat.name, total, game_id, game.finished_at or 0, seat.named, seat.guest)
            for game_id, number, total in places
            if (game := games.get(game_id)) and (seat := game.seats[number])
        ]

    async def own_best(self, player_id: str, fingerprint: str) -> int | None:
        for _key, value in await under(self._records, f"best/{player_id}/{fingerprint}/"):
            game_id, number, total = decoded(value)
            for game in await forms.summaries(self._records, [game_id]):
                if not game.seats[number].guest:
                    return int(total)
        return None

    async def clear(self, player_id: str, fingerprint: str) -> None:
        async def clear(change: Change) -> None:
            for result in await _results(change, "", player_id):
                if result["fingerprint"] == fingerprint:
                    _hide(change, result, reset=True)

        await changing(self._records, clear)

    async def hidden_games(self, player_id: str) -> set[str]:
        theirs = await _results(Change(self._records), "", player_id)
        return {result["game"] for result in theirs if result["reset"] or result["struck"]}

    async def sheets_scored(self, player_id: str) -> list[Rules]:
        firsts = await each_distinct(self._records, f"best/{player_id}/")
        games = await forms.summaries(self._records, (decoded(value)[0] for _key, value in firsts))
        return [game.rules for game in games]

    async def strike(self, game_id: str, numbers: Sequence[int], now: float) -> list[int]:
        async def strike(change: Change) -> list[int]:
            entered = await _results(change, f"{game_id}/")
            struck = [each for each in entered if each["seat"] in numbers and not each["struck"]]
            for result in struck:
                _hide(change, result, struck=True)
            return [result["seat"] for result in struck]

        return await changing(self._records, strike)


async def enter(
    change: Change, table: Table, entered: Sequence[Result], *, reset: bool = False
) -> None:
    for result in entered:
        stored = await change.get(f"result/{table.id}/{result.seat}")
        old = stored and await _as_listed(change, earlier.browsers_result(stored))
        first = {
            "game": table.id,
            "seat": result.seat,
            "player": result.player_id,
            "fingerprint": table.rules.fingerprint,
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
    found = map(earlier.browsers_result, filter(None, [await change.get(key) for key in keys]))
    theirs = [result for result in found if player_id in (None, result["player"])]
    await change.fetch([key for result in theirs for key in _index(result)])
    return [await _as_listed(change, result) for result in theirs]


async def _as_listed(change: Change, result: Form) -> Form:
    """One that has left its list was reset when there was no room to note that."""
    places = [await change.get(key) for key in _index(result)]
    return result if all(places) else result | {"reset": True}


def _hide(change: Change, result: Form, **why: bool) -> None:
    change.put_if_room(_key(result), result | why)
    change.reindex(_index(result), {})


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
    place = f"best/{result['player']}/{result['fingerprint']}/{rank}/{game_id}"
    return {place: [game_id, seat, total]}
