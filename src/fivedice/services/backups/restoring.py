"""Restoring a backup, which only ever adds what the player lacks.

Every game is replayed, which takes minutes for thousands. So one call works for a few seconds, and
says where the next must start.
"""

import hashlib
import secrets
import time
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from fivedice.errors import FivediceError
from fivedice.game import Game, Turn, fairness, turn_line
from fivedice.game.tokens import write_tokens
from fivedice.rules import build_rules
from fivedice.services import Player, Tables
from fivedice.services.backups import exports, lines
from fivedice.services.backups.contents import Copy, Header, fit_settings
from fivedice.services.backups.copies import contest_of, table_from
from fivedice.services.errors import StorageFailed
from fivedice.services.games import sheets
from fivedice.services.people import companions, keepsakes, profile
from fivedice.services.rivalry import matches, senders
from fivedice.services.writes import AddGame, Enrol, RemoveGame, Write
from fivedice.table import Table, results
from fivedice.table.commands import Amend, JoinContest
from fivedice.table.rivalry import contests
from fivedice.table.setup import Occasion
from fivedice.table.table import origin_of
from fivedice.text import _

_WORKING_SECONDS = 4.0
_MOST_PROBLEMS = 5


@dataclass
class Restored:
    games: int
    """In the whole file. The other counts are of this call alone."""
    settings: Mapping[str, Any]
    added: int = 0
    present: int = 0
    """Games that the player had already."""
    forked: int = 0
    """Those of the added ones that the player also has with other moves."""
    refused: int = 0
    problems: list[str] = field(default_factory=list)
    """Why the first few games or sheets were refused."""
    next: int | None = None
    """The `start` with which to send the file again, unless it is all done."""
    language: str | None = None
    """The player's now, if they have chosen one. Only the first call gives it."""

    def refuse(self, problem: str) -> None:
        self.refused += 1
        self.problems = [*self.problems, problem][:_MOST_PROBLEMS]


async def restore(tables: Tables, me: Player, file: bytes, start: int = 0) -> Restored:
    read = exports.read if file.startswith(exports.ZIP) else lines.read
    header, games_from = await tables.worker.think(read, file)
    report = Restored(header.games, fit_settings(header.settings))
    if not start:
        me = await _restore_player(tables, me, header, report)

    own = defaultdict(list)
    for game_id in await tables.store.games.ids_of(me.id):
        own[origin_of(game_id)].append(game_id)
    games, number = games_from(start), start
    deadline = time.monotonic() + _WORKING_SECONDS
    while game := await tables.worker.think(lambda: next(games, None)):
        number += 1
        try:
            await _restore_game(tables, me, game, own, report)
        except StorageFailed:
            raise
        except FivediceError as error:
            report.refuse(_("Game {number}: {problem}", number=number, problem=error))
        if time.monotonic() > deadline and number < header.games:
            report.next = number
            return report
    await companions.rename_in_games(tables, me)
    await senders.recognise_me(tables, me)
    await matches.gather(tables, me)
    return report


async def _restore_player(tables: Tables, me: Player, header: Header, report: Restored) -> Player:
    """A name that the player has stays, and nobody is put back on the leaderboards."""
    if header.name and me.name is None:
        me = await profile.rename(tables, me, header.name)
    if me.listed and not header.listed:
        me = await profile.set_listed(tables, me, False)
    for number, settings in enumerate(header.sheets, 1):
        try:
            await sheets.restore(tables, me, await tables.worker.think(build_rules, settings))
        except StorageFailed:
            raise
        except FivediceError as error:
            report.refuse(_("Sheet {number}: {problem}", number=number, problem=error))
    people = companions.fit_to_show(header.keepsakes.people)
    await keepsakes.add(tables, me, replace(header.keepsakes, people=people))
    report.language = await keepsakes.language_of(tables, me.id)
    return me


async def _restore_game(
    tables: Tables,
    me: Player,
    read: Callable[[], Copy],
    own: dict[str, list[str]],
    report: Restored,
) -> None:
    copy = await tables.worker.think(read)
    # The same each time, so that two restores at once can't both add it.
    mark = hashlib.sha256(f"{me.id} {copy.moves}".encode()).hexdigest()[:12]
    secret = secrets.token_hex(fairness.SECRET_BYTES)
    occasion = Occasion(me.id, me.name, tables.now(), f"{copy.id}-{mark}", secret)
    kin = await tables.store.games.load(own[copy.id], {}) if own[copy.id] else []
    writes = await tables.worker.think(_writes_for, copy, kin, occasion)
    if not writes or not await tables.add_unless_overtaken([Enrol(me), *writes]):
        await _restore_rivals(tables, me, copy, kin)
        if copy.amended_at:
            await tables.change_each([table.id for table in kin], me.id, Amend(copy))
        report.present += 1
        return
    own[copy.id].append(occasion.game_id)
    report.added += 1
    report.forked += len(kin) > sum(isinstance(write, RemoveGame) for write in writes)


async def _restore_rivals(tables: Tables, me: Player, copy: Copy, kin: Sequence[Table]) -> None:
    """A game that the player has may have been answered where the backup was made."""
    for table in kin if copy.contest else ():
        if table.seed.commitment == copy.seed.commitment and table.people == {me.id}:
            table = await tables.peek(table.id)
            contest = await tables.worker.think(contest_of, copy, table)
            await tables.change(table.id, me.id, JoinContest(contest))


def _writes_for(copy: Copy, kin: Sequence[Table], occasion: Occasion) -> list[Write]:
    """`kin` are the player's games that began as the same one. Any may have gone further."""
    moves = copy.moves.split()
    theirs = {table.id: write_tokens(table.play.pending).split() for table in kin}
    if any(_begins(each, moves) for each in theirs.values()):
        return []
    table, stored = table_from(copy, occasion)
    story = _story(table.game)
    writes: list[Write] = []
    for old in kin:
        told = _story(old.game)
        if _begins(told, story):
            return []
        if not (_begins(moves, theirs[old.id]) or _begins(story, told)):
            continue
        if old.status == "finished" and not old.is_copy:
            return []  # It may stand on a leaderboard, where its copy could not.
        if {old.organiser, *(seat.player_id for seat in old.seats)} <= {occasion.person, None}:
            writes.append(RemoveGame(old))
            if old.contest and old.seed == table.seed:  # Links may have reached only this one.
                kept = replace(old.contest, sent=False)
                table = replace(table, contest=contests.joined(table.contest, kept))
    return [*writes, AddGame(table, stored, results.standing(table), copy.reset)]


def _story(game: Game) -> list[str]:
    """The words of its record, which are all that an export has of it."""
    turns = (turn_line(step) if isinstance(step, Turn) else str(step) for step in game.course())
    return [word for turn in turns for word in turn.split() if word != "stop"]


def _begins(whole: list[str], part: list[str]) -> bool:
    return whole[: len(part)] == part
