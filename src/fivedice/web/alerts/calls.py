"""Whom a game waits for, and what they are told."""

from fivedice.rules import sheet_title
from fivedice.services.people.company import Company
from fivedice.store.queries.alerts import Call
from fivedice.table import Table
from fivedice.table.invitations import inviter_of
from fivedice.table.names import shown_names
from fivedice.table.rematch import is_invited
from fivedice.table.timing import clock_label
from fivedice.text import _

_GRACE = 2.0
"""A score that is taken back within so many seconds calls nobody."""
AFTER_LEAVING = 10.0
"""A player who was there gets up to so long to come back, as after a reload."""
_INVITATION = -1


def calls_of(table: Table) -> list[Call]:
    if table.over or table.is_copy:
        return []
    people = table.people
    calls = {person: (_INVITATION, _GRACE) for person in people if is_invited(table, person)}
    mover = table.mover.person if len(people) > 1 else None
    if mover and table.is_turn_of(mover) and table.kind.dice == "app":
        calls[mover] = _turn_of(table, mover), AFTER_LEAVING if table.game.dice else _GRACE
    return [
        Call(table.id, person, turn, table.version, table.updated_at + wait)
        for person, (turn, wait) in calls.items()
    ]


def message(table: Table, company: Company) -> dict[str, str]:
    """What the service worker shows to that player. It is in the language that is being spoken."""
    seats = zip(table.seats, shown_names(table.seats), strict=True)
    others = [name for seat, name in seats if seat.player_id != company.me.id and not seat.open]
    title, about = _("Your turn"), [sheet_title(table.rules), ", ".join(others)]
    if inviter := inviter_of(table, company.me.id):
        name, about[1] = company.known_as(inviter).name, clock_label(table.clock.seconds)
        if table.source.series:
            title = _("{name} wants a rematch", name=name)
        else:
            title = _("{name} invites you to play", name=name)
    return {"title": title, "body": " · ".join(about), "path": f"/games/{table.id}"}


def _turn_of(table: Table, person: str) -> int:
    """A player's turn begins when the dice come from another device, and takes in their guests'."""
    turns = table.game.turns
    first = len(turns)
    while first and table.seats[turns[first - 1].seat].person in (None, person):
        first -= 1
    return first
