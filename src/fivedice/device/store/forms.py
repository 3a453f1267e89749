"""Games' forms as they are read, with their rules, and the indexes that point to them."""

from collections.abc import Iterable, Iterator

from fivedice.device.store.records import Change, Records, decoded, one, time_key
from fivedice.rules import Rules, build_rules
from fivedice.services.store import Filter
from fivedice.services.stored import earlier
from fivedice.services.stored.form import summary_of
from fivedice.table import Summary
from fivedice.table.rivalry.outcomes import date_of, lines_of
from fivedice.table.sheet_ids import content_id
from fivedice.table.table import origin_of

_OPEN = ("waiting", "playing")
_TELLING = 20  # So much of a commitment tells it from any other.
_built: dict[str, Rules] = {}


async def rules_of(records: Records, sheet_id: str) -> Rules:
    """A sheet that is certain to be there. Its games all share one `Rules`."""
    if sheet_id not in _built:
        _built[sheet_id] = build_rules(await one(records, f"sheet/{sheet_id}"))
    return _built[sheet_id]


async def summaries_in(records: Records, stored: Iterable[str | None]) -> list[Summary]:
    """They may be of an earlier format, if there has been no room to upgrade them."""
    forms = [earlier.browsers_game(decoded(value)) for value in stored if value]
    return [summary_of(form, await rules_of(records, form["rules"])) for form in forms]


async def summaries(records: Records, game_ids: Iterable[str]) -> list[Summary]:
    """Of those that exist."""
    return await summaries_in(records, await records.get([f"game/{each}" for each in game_ids]))


async def summary_for(change: Change, game_id: str) -> Summary | None:
    """As the change leaves it. The change holds only while it stands."""
    await change.fetch([key := f"game/{game_id}"])
    found = await summaries_in(change.records, [change.written.get(key, change.read[key])])
    return found[0] if found else None


def indexes_of(game: Summary) -> dict[str, object]:
    """A move leaves nearly all of these as they are."""
    sheet = content_id(game.rules)
    keys: dict[str, object] = {f"uses/{sheet}/game/{game.id}": 0}
    if game.due_at:
        keys[f"due/{time_key(game.due_at)}/{game.id}"] = game.due_at
    for person in filter(None, {game.organiser, *(seat.player_id for seat in game.seats)}):
        keys[f"sheets-played/{person}/{sheet}/{game.id}"] = sheet
        for index in _lists_of(game, person):
            place = f"{index}/{person}/{time_key(game.created_at)}/{game.id}"
            keys[place] = [game.rules.fingerprint, game.kind.id]
    for (person, topic), line in lines_of(game).items():
        on_its_sheet = f"{topic}/{person}/{game.rules.fingerprint}"
        keys[f"{on_its_sheet}/{time_key(date_of(game, topic))}/{game.id}"] = line
    return keys


def index_for(wanted: Filter) -> str:
    """The shortest of a player's lists that has all such games. No two of these go together."""
    if wanted.commitment is not None:
        return f"dice/{wanted.commitment[:_TELLING]}"
    if wanted.series is not None:
        return f"series/{wanted.series}"
    if wanted.unseen or wanted.contested:
        return "unseen" if wanted.unseen else "contested"
    return "open" if wanted.statuses and set(wanted.statuses) <= set(_OPEN) else "played"


def _lists_of(game: Summary, person: str) -> Iterator[str]:
    yield "played"
    if game.status in _OPEN:
        yield "open"
    if any(seat.unseen and seat.player_id == person for seat in game.seats):
        yield "unseen"
    if game.contest:
        yield "contested"
    if commitment := game.seed.commitment:
        yield f"dice/{commitment[:_TELLING]}"
    if len(game.seats) > 1:
        yield f"series/{game.source.series or origin_of(game.id)}"
