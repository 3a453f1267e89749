"""A game's place in a match by link: its dice, and its line in the match's score."""

import hashlib
import re
from collections.abc import Sequence
from typing import NamedTuple

from fivedice.game import fairness
from fivedice.table.people import who_sent
from fivedice.table.sheet_ids import content_id
from fivedice.table.table import Facts, Seed, Status, Summary

# These are part of the link's format.
ID_DIGITS = 20
NUMBERS = 2**16

ID = re.compile(f"[0-9a-f]{{{ID_DIGITS}}}")


class Round(NamedTuple):
    match: str
    number: int
    """From 1."""

    @property
    def seed(self) -> Seed:
        """So every phone has the dice of every game, whichever links have reached it."""
        secret = hashlib.sha256(f"fivedice match {self.match} {self.number}".encode()).hexdigest()
        return Seed(secret, fairness.commitment(secret), rival_rolls="")


class Entry(NamedTuple):
    """A player's game in a match, as a store indexes it. Hardly any move changes it."""

    match: str
    number: int
    game_id: str
    sheet_id: str
    status: Status
    begun: bool
    when: float
    """When it first ended, or until then when it was made."""
    total: int
    sent: bool
    put_away: bool
    rivals: Sequence[tuple[str, str | None, int, float]]
    """Each one's id, name and total, and when they finished."""


def round_of(game: Facts) -> Round | None:
    """A backup could claim anything, so the dice must bear it out."""
    match, number = game.source.match, game.source.number
    if not (match and ID.fullmatch(match) and 0 < number < NUMBERS and game.kind.on_trust):
        return None
    return found if (found := Round(match, number)).seed == game.seed else None


def entry_of(game: Summary) -> Entry | None:
    if not (place := round_of(game)) or game.seats[0].hidden:
        return None
    contest = game.contest
    return Entry(
        *place,
        game_id=game.id,
        sheet_id=content_id(game.rules),
        status=game.status,
        begun=game.progress.rolled,
        when=game.finished_at or game.created_at,
        total=game.totals[0] if game.status == "finished" else 0,
        sent=contest.sent,
        put_away=contest.put_away,
        rivals=[(who_sent(r), r.name, r.totals[-1], r.finished_at or 0) for r in contest.rivals],
    )
