"""A person, as a host knows them between games."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

MOST_COMPANIONS = 200
MOST_NAMES = 20
LOCAL_ID = "local"
"""The owner of this computer, who is the same in its browsers and its terminal."""

Document: TypeAlias = dict[str, Any]
"""What a player has chosen or earned apart from games, as plain data. A store only keeps it."""


class Player(NamedTuple):
    id: str
    name: str | None = None
    listed: bool = True
    """False if they have opted out of the leaderboards."""
    has_recovery_key: bool = False
    cookie_hash: str | None = None
    """The device that they are using. The owner of the computer needs none."""


class Companion(NamedTuple):
    """Somebody whom a player plays with."""

    name: str
    also: Sequence[str] = ()
    """What they are called in games that they played from another device."""
    removed: bool = False
    """They are neither offered nor tallied, until they play again."""


def companions_from(stored: Sequence[Mapping[str, Any]] | None) -> list[Companion]:
    return [Companion(each["name"], tuple(each["also"]), each["removed"]) for each in stored or ()]


def joined(companions: Sequence[Companion], more: Sequence[Companion]) -> list[Companion]:
    """With those of `more` whose names are new."""
    known = {name.casefold() for each in companions for name in (each.name, *each.also)}
    new = {each.name.casefold(): each for each in more if each.name.casefold() not in known}
    return [*companions, *new.values()][:MOST_COMPANIONS]
