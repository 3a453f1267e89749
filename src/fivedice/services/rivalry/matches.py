"""Matches by link: starting one, a player's game in each round, and putting one away."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from fivedice.game import Move
from fivedice.rules import Rules
from fivedice.services import Player, Tables
from fivedice.services.errors import NoSuchMatch
from fivedice.services.games import sheets
from fivedice.services.people.credentials import id_of
from fivedice.services.rivalry import standings
from fivedice.services.store import Filter
from fivedice.services.writes import AddGame, Enrol, RemoveGame
from fivedice.table import Table, setup
from fivedice.table.commands import JoinContest, PutAway
from fivedice.table.errors import BadChallenge
from fivedice.table.kinds import CHALLENGE
from fivedice.table.play import moves_to
from fivedice.table.rivalry import choices, contests, rounds
from fivedice.table.rivalry.rounds import Round
from fivedice.table.table import Contest, Rival, Source

_MOST_TRIES = 50


async def start(tables: Tables, me: Player, rules: Rules) -> Round:
    """Each plays alone, so a sheet for pairs is played without them."""
    first = Round(secrets.token_hex(rounds.ID_DIGITS // 2), 1)
    await _add(tables, me, sheets.amended(rules, {"pairs": False} if rules.pairs else {}), first)
    return first


async def play(tables: Tables, me: Player, place: Round) -> Table:
    """A game of the player's match, up to the one that is next."""
    match = await standings.find(tables, me, place.match)
    if place.number not in match.games and not 0 < place.number <= match.to_play < rounds.NUMBERS:
        raise NoSuchMatch
    if match.is_put_away:
        await put_away(tables, me, match.id, away=False)
    table = await game_of(tables, me, match.rules, place)
    if table.status != "abandoned":
        return table
    # It goes on from where it was left, so that giving up is no way to a second try.
    return await _add(tables, me, table.rules, place, moves_to(table.game), [table])


async def join(tables: Tables, me: Player, rules: Rules, place: Round) -> Table:
    """Take up an invitation. It adds no game to a match that the player has."""
    if entries := (await standings.entries_of(tables, me.id)).get(place.match):
        return await tables.get(entries[-1].game_id)
    return await _add(tables, me, rules, place)


async def own_game(tables: Tables, me: Player, rules: Rules, place: Round) -> Table | None:
    """The player's game that counts in that round. A match keeps to one sheet."""
    entries = (await standings.entries_of(tables, me.id)).get(place.match, [])
    sheet = await sheets.find(tables, entries[0].sheet_id) if entries else rules
    if sheet.fingerprint != rules.fingerprint:
        raise BadChallenge
    tries = standings.by_number(entries).get(place.number)
    return await tables.get(tries[0].game_id) if tries else None


async def game_of(tables: Tables, me: Player, rules: Rules, place: Round) -> Table:
    return await own_game(tables, me, rules, place) or await _add(tables, me, rules, place)


async def take_back(tables: Tables, me: Player, rules: Rules, place: Round, own: Rival) -> Table:
    """Make a game from the player's own link, which was sent from another device."""
    game = await tables.worker.think(choices.game_from, own.choices, rules, place.seed)
    here = await own_game(tables, me, rules, place)
    unplayed = [here] if here and not here.game.rolls_made else []
    table = await _add(tables, me, rules, place, game.history, unplayed, own.finished_at)
    await gather(tables, me)
    return await tables.get(table.id)


async def reclaim(tables: Tables, me: Player, who: str) -> None:
    """Make games of the results that came under an id which has turned out to be the player's."""
    for entries in (await standings.entries_of(tables, me.id)).values():
        for entry, *_later in standings.by_number(entries).values():
            if entry.status != "finished" and any(rival[0] == who for rival in entry.rivals):
                table, place = await tables.get(entry.game_id), Round(entry.match, entry.number)
                own = next(rival for rival in table.contest.rivals if rival.who == who)
                await take_back(tables, me, table.rules, place, own)


async def put_away(tables: Tables, me: Player, match_id: str, *, away: bool = True) -> None:
    if not (entries := (await standings.entries_of(tables, me.id)).get(match_id)):
        raise NoSuchMatch
    last = max(entry.number for entry in entries)
    game_ids = [entry.game_id for entry in entries if entry.number == last]
    await tables.change_each(game_ids, me.id, PutAway(away))


async def gather(tables: Tables, me: Player) -> None:
    """Where two devices' games have come together, the try that counts gets all the rivals."""
    for entries in (await standings.entries_of(tables, me.id)).values():
        for first, *later in standings.by_number(entries).values():
            for other in (entry for entry in later if entry.rivals):
                more = Contest(rivals=(await tables.peek(other.game_id)).contest.rivals)
                await tables.change_each([first.game_id], me.id, JoinContest(more))


async def _add(
    tables: Tables,
    me: Player,
    rules: Rules,
    place: Round,
    moves: Sequence[Move] = (),
    instead_of: Sequence[Table] = (),
    finished_at: float | None = None,
) -> Table:
    """However often it is asked for at once, the player gets one game."""
    wanted = Filter(commitment=place.seed.commitment)
    earlier = [game.id for game in await tables.store.games.newest(me.id, wanted, _MOST_TRIES)]
    game_id = id_of(me.id, f"match {place.match} {place.number} {earlier}")
    when = min(finished_at or tables.now(), tables.now())
    occasion = setup.Occasion(me.id, me.name, when, game_id, place.seed.secret or "")
    contest = Contest(sent=finished_at is not None)
    for old in instead_of:
        contest = contests.joined(contest, Contest(rivals=old.contest.rivals))
    draft = setup.on_same_dice(occasion, CHALLENGE, rules, place.seed).table
    draft = replace(draft, source=Source(match=place.match, number=place.number), contest=contest)
    opening = await tables.worker.think(setup.opened, draft, moves)
    await tables.add_unless_overtaken([Enrol(me), AddGame(*opening), *map(RemoveGame, instead_of)])
    return await tables.get(game_id)
