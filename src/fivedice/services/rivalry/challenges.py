"""Sending a game as a challenge, taking one up, and the list of both."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace

from fivedice.rules import sheet_title
from fivedice.services import Player, Tables
from fivedice.services.games import history, starting
from fivedice.services.people.company import Company
from fivedice.services.people.meetings import company_of
from fivedice.services.rivalry import daily, matches, senders, standings
from fivedice.services.rivalry.standings import entries_of
from fivedice.services.store import Filter
from fivedice.table import NOBODY, Status, Summary, Table
from fivedice.table.commands import AddRival, UnnameRival
from fivedice.table.kinds import CHALLENGE
from fivedice.table.people import ME, who_sent, who_sits
from fivedice.table.rivalry import codes, contests, days
from fivedice.table.rivalry.codes import Challenge
from fivedice.table.rivalry.rounds import Round
from fivedice.table.sheet_ids import content_id
from fivedice.table.table import Facts, Rival

_MOST_ALIKE = 200
_PAGE_LENGTH = 40
_GAMES_AT_ONCE = 100


@dataclass(frozen=True)
class Offer:
    """What a link holds, and where its reader stands with it."""

    name: str | None
    mark: int
    total: int | None
    """An invitation has none."""
    sheet: str
    day: str | None
    """If it is about a daily game."""
    place: Round | None
    """If it is about a match."""
    answers: bool
    assisted: bool
    status: Status | None
    """That of the reader's own game on these dice, if they have one."""
    is_removed: bool
    is_in_the_match: bool
    is_own_news: bool
    """Whether it is the reader's own result in a match, which this device lacks."""
    might_be_me: str | None
    """The sender's id, if only the reader can say whether the link is their own."""


@dataclass(frozen=True)
class Listed:
    game: history.ListedGame
    rivals: Sequence[Rival]


@dataclass(frozen=True)
class Lists:
    received: Sequence[Listed]
    sent: Sequence[Listed]
    next: str | None
    """The `before` that gives older ones."""


async def code_of(tables: Tables, me: Player, table: Table, *, pass_on: bool = False) -> str:
    """A game that has a challenger answers them, unless it is to `pass_on` the dice."""
    challenge = await tables.worker.think(contests.challenge_from, table, me.id)
    if pass_on:
        challenge = replace(challenge, rival=replace(challenge.rival, answers=False))
    guest = table.seats[0].who if table.seats[0].guest else None
    return codes.write_code(await senders.signed(tables, me, challenge, guest))


async def invitation_to(tables: Tables, me: Player, match: standings.Match) -> str:
    challenge = codes.invitation(match.rules, Round(match.id, match.to_play))
    return codes.write_code(await senders.signed(tables, me, challenge, None))


async def offer(tables: Tables, me: Player, link: str) -> Offer:
    """Nothing is stored."""
    challenge, own, rival = await _read(tables, me, link)
    place, is_in_doubt = challenge.place, await senders.might_be_me(tables, me, challenge, rival)
    return Offer(
        name=rival.name,
        mark=rival.mark,
        total=None if challenge.is_invitation else rival.totals[-1],
        sheet=sheet_title(challenge.rules),
        day=str(challenge.day) if challenge.day else None,
        place=place,
        answers=rival.answers,
        assisted=rival.assisted,
        status=own.status if own else None,
        is_removed=own is not None and history.is_removed(own, me.id),
        is_in_the_match=place is not None and place.match in await entries_of(tables, me.id),
        is_own_news=_is_own_news(challenge, own, rival),
        might_be_me=rival.who if is_in_doubt else None,
    )


async def accept(tables: Tables, me: Player, link: str) -> Table:
    """The player's game on these dice, with the sender as a rival. It begins now, unless it has.

    On a day's dice that is the daily game itself, so a challenge is no second attempt.
    """
    challenge, own, rival = await _read(tables, me, link)
    rules, place = challenge.rules, challenge.place
    if place and _is_own_news(challenge, own, rival):
        return await matches.take_back(tables, me, rules, place, rival)
    if place and challenge.is_invitation:
        return await matches.join(tables, me, rules, place)
    if place:
        table = own or await matches.game_of(tables, me, rules, place)
    elif challenge.day:
        table = await daily.game_of(tables, me, challenge.rules, challenge.day)
    else:
        table = own or await _begin(tables, me, challenge)
    if rival.who == ME or history.is_removed(table, me.id):
        return table
    return await tables.change(table.id, me.id, AddRival(rival))


async def listed(tables: Tables, player_id: str, before: history.Cursor | None = None) -> Lists:
    """A match's games are on its own page."""
    company = await company_of(tables, await tables.store.players.find(player_id))
    lists = Lists([], [], before)
    while True:
        wanted = Filter(contested=True)
        found, older = await history.page_of(tables, player_id, wanted, lists.next, _PAGE_LENGTH)
        received, sent = [], []
        for game in found:
            if game.source.match or history.is_removed(game, player_id):
                continue
            line, rivals = history.listed(game, player_id), rivals_in(game, company)
            answers = [rival for rival in rivals if contests.answers_it(game, rival)]
            if others := [rival for rival in rivals if rival not in answers]:
                received.append(Listed(line, others))
            if answers or game.contest.sent:
                sent.append(Listed(line, answers))
        lists = Lists(received, sent, older)
        if received or sent or not older:
            return lists


def rivals_in(game: Facts, company: Company) -> list[Rival]:
    """By the names that the player has for them."""
    rivals = game.contest.rivals
    return [replace(each, name=company[who_sent(each)].name or each.name) for each in rivals]


def places_in(table: Table, company: Company) -> list[standings.Score]:
    """Whoever played it and all whose links they have opened, in a game that is finished."""
    seat = table.seats[0]
    own = company.one(who_sits(seat, 0, company.me.id))
    totals, names = {own: table.game.totals[0]}, {own: seat.name}
    for rival in table.contest.rivals:
        who = company.one(who_sent(rival))
        totals.setdefault(who, rival.totals[-1])
        names.setdefault(who, rival.name or "")
    return standings.placed(totals, standings.labels_for(company, names))


async def withdraw_name(tables: Tables, player_id: str) -> None:
    """Take it out of the games in which others here have met the player as a rival."""
    game_ids = await tables.store.games.ids_of(player_id)
    for start in range(0, len(game_ids), _GAMES_AT_ONCE):
        sent = await tables.store.games.load(game_ids[start : start + _GAMES_AT_ONCE], {})
        for game_id, mark in await history.takers_of(tables, sent):
            await tables.change_each([game_id], NOBODY, UnnameRival(mark))


async def _read(tables: Tables, me: Player, link: str) -> tuple[Challenge, Table | None, Rival]:
    """With the player's own game on those dice, and the sender as the player knows them."""
    challenge = await tables.worker.think(codes.read_code, link)
    if challenge.day:
        days.playable_day(str(challenge.day), tables.now())
    own = await _own_game(tables, me, challenge)
    return challenge, own, await senders.sender_of(tables, me, challenge, own)


def _is_own_news(challenge: Challenge, own: Table | None, sender: Rival) -> bool:
    """Unless the player finished that game here first, or the link is from it."""
    if sender.who != ME or not (challenge.place and sender.finished_at):
        return False
    return not (own and own.finished_at and int(own.finished_at) <= sender.finished_at)


async def _own_game(tables: Tables, me: Player, challenge: Challenge) -> Table | None:
    """One that was abandoned leaves the way open for another, if it is a plain challenge."""
    if challenge.place:
        return await matches.own_game(tables, me, challenge.rules, challenge.place)
    if challenge.day:
        begun = await daily.attempt(tables, me.id, challenge.rules, challenge.day)
        return await tables.get(begun.id) if begun else None
    for game in reversed(await _with_its_secret(tables, me, challenge)):
        if game.status != "abandoned" and [seat.person for seat in game.seats] == [me.id]:
            table = await tables.get(game.id)
            if table.rules == challenge.rules and contests.same_dice(table) == challenge.seed:
                return table
    return None


async def _begin(tables: Tables, me: Player, challenge: Challenge) -> Table:
    rules, seed = challenge.rules, challenge.seed
    given_up = [
        g.id for g in await _with_its_secret(tables, me, challenge) if g.status == "abandoned"
    ]
    key = f"challenge {content_id(rules)} {astuple(seed)} {given_up}"
    return await starting.on_same_dice(tables, me, CHALLENGE, rules, seed, key=key)


async def _with_its_secret(tables: Tables, me: Player, challenge: Challenge) -> list[Summary]:
    wanted = Filter(commitment=challenge.seed.commitment)
    return await tables.store.games.newest(me.id, wanted, _MOST_ALIKE)
