"""Sending a game as a challenge, taking one up, and the list of both."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace

from fivedice.rules import sheet_title
from fivedice.services import Player, Tables
from fivedice.services.games import history, starting
from fivedice.services.rivalry import daily
from fivedice.services.store import Filter
from fivedice.table import NOBODY, Status, Summary, Table
from fivedice.table.commands import AddRival, UnnameRival
from fivedice.table.kinds import CHALLENGE
from fivedice.table.rivalry import codes, contests, days
from fivedice.table.rivalry.codes import Challenge
from fivedice.table.sheet_ids import content_id
from fivedice.table.table import Rival

_MOST_ALIKE = 200
_PAGE_LENGTH = 40
_GAMES_AT_ONCE = 100


@dataclass(frozen=True)
class Offer:
    """What a link holds, and where its reader stands with it."""

    name: str | None
    total: int
    sheet: str
    day: str | None
    """If it is about a daily game."""
    answers: bool
    assisted: bool
    status: Status | None
    """That of the reader's own game on these dice, if they have one."""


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
    sender = challenge.rival
    sender = replace(sender, name=sender.name or me.name, answers=sender.answers and not pass_on)
    return codes.write_code(replace(challenge, rival=sender))


async def offer(tables: Tables, me: Player, link: str) -> Offer:
    """Nothing is stored."""
    challenge = await _read(tables, link)
    own, rival = await _own_game(tables, me, challenge), challenge.rival
    return Offer(
        name=rival.name,
        total=rival.totals[-1],
        sheet=sheet_title(challenge.rules),
        day=str(challenge.day) if challenge.day else None,
        answers=rival.answers,
        assisted=rival.assisted,
        status=own.status if own else None,
    )


async def accept(tables: Tables, me: Player, link: str) -> Table:
    """The player's game on these dice, with the sender as a rival. It begins now, unless it has.

    On a day's dice that is the daily game itself, so a challenge is no second attempt.
    """
    challenge = await _read(tables, link)
    if challenge.day:
        table = await daily.game_of(tables, me, challenge.rules, challenge.day)
    else:
        table = await _own_game(tables, me, challenge) or await _begin(tables, me, challenge)
    if history.is_removed(table, me.id):
        return table
    return await tables.change(table.id, me.id, AddRival(challenge.rival))


async def listed(tables: Tables, player_id: str, before: history.Cursor | None = None) -> Lists:
    wanted = Filter(contested=True)
    found, older = await history.page_of(tables, player_id, wanted, before, _PAGE_LENGTH)
    received, sent = [], []
    for game in found:
        if history.is_removed(game, player_id):
            continue
        line, rivals = history.listed(game, player_id), game.contest.rivals
        if challengers := [rival for rival in rivals if not rival.answers]:
            received.append(Listed(line, challengers))
        answers = [rival for rival in rivals if rival.answers]
        if answers or game.contest.sent:
            sent.append(Listed(line, answers))
    return Lists(received, sent, older)


async def withdraw_name(tables: Tables, player_id: str) -> None:
    """Take it out of the games in which others here have met the player as a rival."""
    game_ids = await tables.store.games.ids_of(player_id)
    for start in range(0, len(game_ids), _GAMES_AT_ONCE):
        sent = await tables.store.games.load(game_ids[start : start + _GAMES_AT_ONCE], {})
        for game_id, mark in await history.takers_of(tables, sent):
            await tables.change_each([game_id], NOBODY, UnnameRival(mark))


async def _read(tables: Tables, link: str) -> Challenge:
    challenge = await tables.worker.think(codes.read_code, link)
    if challenge.day:
        days.playable_day(str(challenge.day), tables.now())
    return challenge


async def _own_game(tables: Tables, me: Player, challenge: Challenge) -> Table | None:
    """One that was abandoned leaves the way open for another, unless it is a daily game."""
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
