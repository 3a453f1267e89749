"""What a result says of other games: the series, the daily game's verdict, rivals and a match."""

from fivedice.pages.daily.page import result_of
from fivedice.pages.shared.links import link_to
from fivedice.pages.visit import Page, Visit
from fivedice.services.people.meetings import company_of
from fivedice.services.rivalry import calendar, challenges, series, standings
from fivedice.table.rivalry import contests, days, rounds
from fivedice.table.sheet_ids import public_id


async def ending(visit: Visit, *, game_id: str) -> Page:
    """A part of the table's page, which its scripts fetch once the game is over."""
    tables, me = visit.tables, await visit.me()
    table = await tables.get(game_id)
    is_own, result, streak = table.status == "finished" and me.id in table.people, None, 0
    if is_own and table.kind.daily:
        streak = (await calendar.month_of(tables, me.id, table.rules, days.day_of(table))).streak
        result = await result_of(visit, table, streak)
    places, match, link = [], None, None
    if is_own and table.contest.rivals:
        places = challenges.places_in(table, await company_of(tables, me))
    if is_own and (place := rounds.round_of(table)):
        match = await standings.find(tables, me, place.match)
        action, _number, game = match.step
        if me.name and action == "send" and game and game.own.game_id == table.id:
            link = link_to(visit, await challenges.code_of(tables, me, table))
    return Page(
        "table/ending.html",
        table=table,
        rules_id=public_id(table.rules),
        series=await series.so_far(tables, me.id, table) if table.source.series else [],
        result=result,
        streak=streak,
        places=places,
        match=match,
        link=link,
        can_challenge=contests.refusal(table, me.id) is None,
    )
