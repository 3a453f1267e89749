"""The typed moves, which are a record's words with a few short cuts."""

import asyncio
import re
from collections import Counter

from fivedice.cli.console import out
from fivedice.cli.terminal.screen import show_last_turn, show_position
from fivedice.cli.terminal.seat import Seat
from fivedice.game import (
    Correct,
    Keep,
    Score,
    Undo,
    Unreadable,
    Write,
    WriteDice,
    read_move,
)
from fivedice.services.games import bots
from fivedice.services.insights import hints
from fivedice.table.commands import Choice, Throw, Wanted
from fivedice.text import N_, _

_BOT_PAUSE = {"slow": 1.5, "normal": 0.7, "fast": 0.0}
_DICE_ENTRY = re.compile(r"(?P<dice>[\d\W]+)(?P<cell>.+?)(?: roll (?P<roll>\d))?", re.ASCII)


async def carry_on(seat: Seat, _words: str) -> None:
    """Enter alone lets the bots play, or starts a turn. It never throws dice away."""
    table = seat.table
    if table.bot_to_move:
        await _let_bots_play(seat)
    elif table.status == "playing" and table.kind.dice == "app" and not table.game.dice:
        await seat.move(Throw())
    await show_position(seat)


async def roll(seat: Seat, words: str) -> None:
    await _let_bots_play(seat)
    if words or (seat.table.game.dice and seat.table.game.rolls_left):
        raise Unreadable(N_("Before a further roll, say what was kept: keep 33, or keep none."))
    await _make(seat, Keep())


async def move(seat: Seat, line: str) -> None:
    await _make(seat, read_move(line))


async def discard(seat: Seat, words: str) -> None:
    game = seat.table.game
    thrown = Keep(game.dice) if words.lower() == "all" else read_move(f"keep {words}")
    assert isinstance(thrown, Keep)
    if Counter(thrown.faces) - Counter(game.dice):
        raise Unreadable(N_("Those faces are not all among the dice."))
    await _make(seat, Keep(tuple((Counter(game.dice) - Counter(thrown.faces)).elements())))


async def undo(seat: Seat, _words: str) -> None:
    await _make(seat, Undo())


async def enter_dice(seat: Seat, words: str) -> None:
    await _make(seat, _dice_entry(words))


async def correct(seat: Seat, words: str) -> None:
    number, _space, text = words.lower().partition(" ")
    if not number:
        for at, turn in enumerate(seat.table.game.turns, 1):
            name, (cell, points, _extra) = seat.table.game.players[turn.seat], turn.result
            out.print(f"{at:>3}. {name}: {cell} {points}")
        return
    entry = _dice_entry(text[5:]) if text.startswith("dice ") else read_move(text)
    if not (re.fullmatch("[0-9]{1,4}", number) and isinstance(entry, Write | WriteDice)):
        raise Unreadable(N_("Give the entry's number and its new text: correct 3 write ones 2."))
    await _make(seat, Correct(int(number) - 1, entry))


def _dice_entry(words: str) -> WriteDice:
    found = _DICE_ENTRY.fullmatch(words.lower())
    cell = read_move(f"score {found['cell']}") if found else None
    if not (found and isinstance(cell, Score)):
        raise Unreadable(N_("Give the dice and then the cell: dice 33356 threes."))
    dice = tuple(map(int, re.findall("[0-9]", found["dice"])))
    return WriteDice(cell.cell, dice, int(found["roll"] or 1))


async def _make(seat: Seat, wanted: Wanted | Keep) -> None:
    request = seat.request(wanted)
    if await _tutor_objects(seat, request):
        return
    await seat.move(request)
    if isinstance(request, Score | Write | WriteDice):
        show_last_turn(seat.table.game)
    await show_position(seat)


async def _tutor_objects(seat: Seat, request: Wanted) -> bool:
    table = seat.table
    if seat.tutor is None or not table.game.dice or seat.doubted == (table.version, request):
        return False
    if not isinstance(request, Choice):
        return False
    advice, lost = await hints.tutor(
        seat.tables, seat.me.id, table.id, table.version, request, wait=True
    )
    seat.table = advice.table
    if lost <= seat.tutor:
        return False
    seat.doubted = (advice.table.version, request)
    template = (
        N_("That loses {points} against “{best}”. Type it again to play it anyway.")
        if advice.hint.exact
        else N_(
            "That loses an estimated {points} against “{best}”. Type it again to play it anyway."
        )
    )
    out.print(_(template, points=f"{lost:.1f}", best=advice.hint.moves[0].move), style="yellow")
    return True


async def _let_bots_play(seat: Seat) -> None:
    while seat.table.bot_to_move:
        turns = len(seat.table.game.turns)
        seat.table = await bots.step(seat.tables, seat.table.id)
        if len(seat.table.game.turns) > turns:
            show_last_turn(seat.table.game)
            if out.is_terminal:
                await asyncio.sleep(_BOT_PAUSE[seat.table.bot_pace])
