"""The steps by which what was stored in an earlier format becomes the next.

They are frozen: each takes and gives plain data, and imports only how an id is made. One passes
on what is newer than it. The database's steps are in `store/migrations/`.

Format 5 is the first that all stores share. It follows 3 in a browser, and 2 in a backup.
"""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from fivedice.table.people import ME, folded, id_from_afar, id_of_name

_Data: TypeAlias = dict[str, Any]


def browsers_game(old: _Data) -> _Data:
    """Formats 1 to 3 differ only in which fields they have."""
    if "format" in old:
        return old
    progress = {"rolled": old["mode"] != "pad", **old["progress"], "moves_made": old["moves"]}
    form = _renamed(old, mode="kind", sheet="rules", host_id="organiser")
    changes = {"format": 5, "progress": progress, "contest": old.get("contest") or {}}
    return _without(form, "board", "moves", "undo_seconds") | changes


def browsers_result(old: _Data) -> _Data:
    return _renamed(old, board="fingerprint")


def browsers_document(player: _Data, document: _Data) -> _Data:
    """Up to format 3, the people at a player's table were in the player's own record."""
    return with_ids(_only(player, "people") | document, player.get("name"))


def with_ids(document: _Data, own_name: object, online: Iterable[tuple[str, str]] = ()) -> _Data:
    """People were known by name, and `also` had their former ones. What is unfit is passed on.

    `online` are the names and ids of those whom the player has met from other devices. Whoever
    counted as one of the people then still does.
    """
    listed = document.get("people")
    if not (isinstance(listed, list) and listed and all(map(_is_known_by_name, listed))):
        return document
    people: dict[str, _Data] = {}
    for old in listed:
        person = people.setdefault(folded(old["name"]), old | {"id": id_of_name(old["name"])})
        person["also"] = [*person.get("also", ()), *old.get("also", ())]
    ids = {name: [id_of_name(name)] for name in people}
    owners = {folded(name): key for key, each in people.items() for name in each["also"]}
    for name, key in owners.items():
        ids[key] += [id_of_name(name)] * (name not in people)
    for name, player_id in online:
        if (key := owners.get(folded(name), folded(name))) in ids:
            ids[key].append(id_from_afar(player_id))
    for key, person in people.items():
        was_merged_into_me = person["also"] and key == folded(str(own_name or ""))
        person |= {"id": ME, "name": None} if was_merged_into_me else {}
        person["also"] = [who for who in dict.fromkeys(ids[key]) if who != person["id"]][:50]
    return document | {"people": list(people.values())}


def browsers_player(old: _Data) -> _Data:
    return _without(old, "people")


def backups_header(old: _Data) -> _Data:
    """Up to format 2, the people were not among the keepsakes. It is not checked yet."""
    keepsakes = old.get("keepsakes", {})
    if not isinstance(keepsakes, dict):
        return old
    keepsakes = with_ids(keepsakes | _only(old, "people"), old.get("name"))
    return _without(old, "people") | {"keepsakes": keepsakes}


def backups_game(old: _Data) -> _Data:
    """Format 1 only lacks fields of format 2. What is unfit is passed on, to be refused."""
    if "format" in old:
        return old
    seed = _only(old, "secret", "commitment", "salt", "rival_rolls")
    source = _only(old, "source", "title", "date", "series")
    contest = _only(old, "sent", "rivals")
    form = _renamed(_without(old, "abandoned", *seed, *source, *contest), mode="kind")
    return form | {
        "format": 5,
        "status": "abandoned" if old.get("abandoned") else "playing",
        "seats": _each(old.get("seats"), _backups_seat),
        "seed": seed,
        "source": _renamed(source, source="game_id"),
        "contest": contest | {"rivals": _each(contest.get("rivals", []), _backups_rival)},
    }


def _is_known_by_name(person: Any) -> bool:
    if not isinstance(person, dict) or "id" in person:
        return False
    also = person.get("also", [])
    return isinstance(also, list) and all(isinstance(n, str) for n in (person.get("name"), *also))


def _backups_seat(old: _Data) -> _Data:
    seat = _without(old, "who")
    match who := old.get("who"):
        case "me" | "guest":
            return seat | {"player_id": "me", "guest": who == "guest"}
        case "other" | "open":
            return seat | {"open": who == "open"}
    return seat | {"bot": who or ""}


def _backups_rival(old: _Data) -> _Data:
    return {"name": None, "totals": []} | old


def _each(listed: Any, step: Callable[[_Data], _Data]) -> Any:
    if not isinstance(listed, list):
        return listed
    return [step(each) if isinstance(each, dict) else each for each in listed]


def _only(old: _Data, *names: str) -> _Data:
    return {name: old[name] for name in names if name in old}


def _without(old: _Data, *names: str) -> _Data:
    return {name: value for name, value in old.items() if name not in names}


def _renamed(old: _Data, **new_names: str) -> _Data:
    return {new_names.get(name, name): value for name, value in old.items()}
