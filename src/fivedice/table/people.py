"""Who sits in a seat. A person is an id, which stays when their name changes.

An id is no secret and opens nothing. How one is made is part of every stored format.

| Id | Is |
|---|---|
| `me` | The player whose games these are |
| `n…` | Somebody on that player's device. It is made from their first name there. |
| `p…` | Somebody on another device. It is made from their player's id, or comes in a link. |
| `bot best 2`, `seat 2` | A bot, or somebody who has no name |
"""

import hashlib
import unicodedata
from functools import lru_cache

from fivedice.table.names import number_in
from fivedice.table.table import Rival, Seat

ME = "me"
HERE, AWAY = "n", "p"
DIGITS = 12
"""The hexadecimal ones after that letter."""
ID = f"{ME}|[{HERE}{AWAY}][0-9a-f]{{{DIGITS}}}"

_APOSTROPHES = str.maketrans("’‘ʼ`´", "'''''")


def folded(name: str) -> str:
    """The same however a keyboard spells it."""
    return " ".join(unicodedata.normalize("NFKC", name.translate(_APOSTROPHES)).casefold().split())


def id_of_name(name: str, namesakes: int = 0) -> str:
    """So two phones agree on who "Dad" is. `namesakes` have had that name before."""
    return HERE + _hash(folded(name), str(namesakes))


def id_from_afar(*facts: str) -> str:
    """That of a player's id alone is the one by which others know them."""
    return AWAY + _hash(*facts)


def is_a_person(who: str) -> bool:
    """Other than the player."""
    return who.startswith((HERE, AWAY))


def bot_of(who: str) -> str | None:
    """The same for a table's second Fox as for its first."""
    word, *rest = who.split()
    return rest[0] if word == "bot" else None


def who_sits(seat: Seat, number: int, viewer: str) -> str:
    """As that player knows them. Somebody else's guests are none of the viewer's own."""
    if seat.bot:
        return f"bot {seat.bot}{'' if seat.named else number_in(seat.name)}"
    who = seat.who or _by_its_name(seat, number)
    if seat.player_id in (None, viewer):
        return who
    return id_from_afar(seat.player_id) if who == ME else id_from_afar(seat.player_id, who)


def who_sent(rival: Rival) -> str:
    """A link of the first format has only a name, which is none of the player's guests'."""
    return rival.who or id_from_afar("link", folded(rival.name or str(rival.mark)))


def _by_its_name(seat: Seat, number: int) -> str:
    if seat.player_id and not seat.guest:
        return ME
    return id_of_name(seat.name) if seat.named else f"seat {seat.chair_at(number) + 1}"


@lru_cache(maxsize=1024)
def _hash(*facts: str) -> str:
    return hashlib.sha256("\n".join(("person", *facts)).encode()).hexdigest()[:DIGITS]
