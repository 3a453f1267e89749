"""The waiting room's invitations: whom the organiser can ask, or who has asked the reader."""

from fivedice.pages.visit import Page, Visit
from fivedice.services.games import inviting
from fivedice.services.people.meetings import company_of
from fivedice.table import invitations, names


async def friends(visit: Visit, *, game_id: str) -> Page:
    """A part of the table's page, which its scripts fetch whenever a seat changes."""
    tables, me = visit.tables, await visit.me()
    table = await tables.get(game_id)
    is_organiser = table.status == "waiting" and table.organiser == me.id
    known = (await inviting.listed(tables, me)).friends if is_organiser else ()
    seated = {invitations.public_id(seat) for seat in table.seats if not seat.open}
    sides = table.rules.sides(len(table.seats)) if table.rules.pairs else [range(len(table.seats))]
    inviter = invitations.inviter_of(table, me.id)
    return Page(
        "table/friends.html",
        table=table,
        inviter=inviter and (await company_of(tables, me)).known_as(inviter),
        asked=[
            (invitations.public_id(seat), label, seat.open)
            for seat, label in zip(table.seats, names.shown_names(table.seats), strict=True)
            if seat.invited and is_organiser
        ],
        friends=[each for each in known if each.id not in seated],
        with_room=[n for n, side in enumerate(sides) if any(table.seats[at].open for at in side)],
    )
