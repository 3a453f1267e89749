"""A table as JSON. Nothing else about a game in progress ever leaves the server."""

from functools import lru_cache
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from fivedice import coach
from fivedice.game import Announce, Correct, Game, Score, Write, WriteDice, move_to_json
from fivedice.rules import Sheet
from fivedice.store.games import Mode, Pace, Status
from fivedice.tables import play, records
from fivedice.tables.table import Table


class SeatView(TypedDict):
    name: str
    total: int
    cells: dict[str, int]
    sums: dict[str, dict[str, int | bool]]
    bot: str | None
    open: bool
    mine: bool
    guest: bool
    named: bool
    connected: bool
    assisted: bool
    left: bool
    timed_out: bool
    personal_best: bool


class OptionView(TypedDict):
    cell: str
    points: int
    extra: int
    possible: NotRequired[list[int]]
    """On a pad: the points that the cell can take."""
    with_bonus: NotRequired[list[int]]
    """On a pad: those of them that can be a Bonus YAtzee."""
    only_with_bonus: NotRequired[list[int]]
    """On a pad: those that can be nothing else."""


class EntryView(TypedDict):
    seat: int
    cell: str
    points: int
    bonus: bool
    dice: list[int] | None
    roll: int | None


class LastMoveView(TypedDict):
    number: int
    """It grows with each move, while `version` grows with other changes too."""
    seat: int
    type: str
    cell: str | None
    points: int | None
    row: str | None


class CoachView(TypedDict):
    ready: bool
    exact: bool


class PositionView(TypedDict):
    """The part that is the same for every viewer."""

    id: str
    version: int
    rules: str
    mode: Mode
    status: Status
    turn: int
    dice: list[int]
    held: list[int]
    roll: int
    rolls_left: int
    announced: str | None
    directed: str | None
    can_roll: Literal["any", "all", "none"]
    roll_refusal: str | None
    announceable: list[str]
    options: list[OptionView]
    entries: NotRequired[list[EntryView]]
    last: LastMoveView | None
    finished: bool
    winners: list[str]
    stand_in: bool
    hints: bool
    clock: int | None
    deadline: float | None
    bot_pace: Pace
    rematch: str | None
    commitment: str | None
    salt: str
    secret: str | None
    verified: bool | None


class GameView(PositionView):
    """A game, as one caller sees it."""

    players: list[SeatView]
    my_turn: bool
    can_undo: bool
    host: bool
    wants_salt: bool
    coach: CoachView
    invite: str | None
    now: float


def game_view(table: Table, player_id: str, now: float, invite: str | None = None) -> GameView:
    position, sheets = _for_everyone(table)
    return {
        **position,
        "players": [
            {
                "name": seat.name,
                "total": seat.total,
                "cells": cells,
                "sums": sums,
                "bot": seat.bot,
                "open": seat.open,
                "mine": table.is_mine(number, player_id),
                "guest": seat.guest,
                "named": seat.named,
                "connected": seat.player_id in table.presence.players,
                "assisted": seat.assisted,
                "left": seat.left,
                "timed_out": seat.timed_out,
                "personal_best": seat.personal_best and table.game.finished and not seat.assisted,
            }
            for number, (seat, (cells, sums)) in enumerate(zip(table.seats, sheets, strict=True))
        ],
        "my_turn": table.is_turn_of(player_id),
        "can_undo": play.undo_refusal(table, player_id, now) is None,
        "host": table.host_id == player_id,
        "wants_salt": play.wants_salt(table, player_id),
        "coach": _coach(table),
        "invite": invite,
        "now": now,
    }


_SheetView = tuple[dict[str, int], dict[str, dict[str, int | bool]]]


@lru_cache(maxsize=128)
def _for_everyone(table: Table) -> tuple[PositionView, list[_SheetView]]:
    """Worked out once for the mover's answer and all the sockets."""
    game, turn = table.game, table.game.turn
    rolling = table.status == "playing" and table.mode != "pad"
    can_roll = game.can_roll
    refusal = None if can_roll == "any" else game.roll_refusal(holding=bool(game.dice))
    position: PositionView = {
        "id": table.id,
        "version": table.version,
        "rules": table.rules_id,
        "mode": table.mode,
        "status": table.status,
        "turn": game.seat,
        "dice": list(game.dice),
        "held": list(turn.held),
        "roll": turn.roll,
        "rolls_left": game.rolls_left,
        "announced": turn.announced,
        "directed": turn.directed,
        "can_roll": can_roll if rolling else "none",
        "roll_refusal": refusal.code if refusal else None,
        "announceable": list(game.announceable) if rolling else [],
        "options": _options(table),
        "last": _last_move(table),
        "finished": game.finished,
        "winners": list(game.winners),
        "stand_in": table.bot_to_move and table.seats[game.seat].bot is None,
        "hints": table.hints_allowed,
        "clock": table.clock,
        "deadline": table.deadline if table.status == "playing" and not table.bot_to_move else None,
        "bot_pace": table.bot_pace,
        "rematch": table.rematch_id,
        "commitment": table.commitment,
        "salt": table.salt,
        "secret": records.revealed_secret(table),
        "verified": records.verified(table),
    }
    if table.mode == "pad":
        position["entries"] = _entries(game)
    return position, [_sheet(sheet) for sheet in game.sheets]


@lru_cache(maxsize=4096)
def _sheet(sheet: Sheet) -> _SheetView:
    """Most moves change no sheet."""
    columns = zip(sheet.rules.columns, sheet.sums, strict=True)
    return sheet.cells, {column.id: sums._asdict() for column, sums in columns}


def _options(table: Table) -> list[OptionView]:
    game = table.game
    if table.status != "playing":
        return []
    if table.mode == "pad":
        return [_pad_option(game, cell.name) for cell in game.open_cells]
    return [
        {"cell": cell, "points": points, "extra": extra} for cell, points, extra in game.options
    ]


def _pad_option(game: Game, cell: str) -> OptionView:
    outcomes = game.possible_entries(cell)
    plain = {outcome.points for outcome in outcomes if not outcome.extra}
    with_bonus = {outcome.points for outcome in outcomes if outcome.extra}
    return {
        "cell": cell,
        "points": 0,
        "extra": 0,
        "possible": sorted(plain | with_bonus),
        "with_bonus": sorted(with_bonus),
        "only_with_bonus": sorted(with_bonus - plain),
    }


def _entries(game: Game) -> list[EntryView]:
    entries: list[EntryView] = []
    for turn in game.turns:
        cell, points, extra = turn.result
        entry = turn.moves[-1]
        dice, roll = (
            (list(entry.dice), entry.roll) if isinstance(entry, WriteDice) else (None, None)
        )
        entries.append(
            {
                "seat": turn.seat,
                "cell": cell,
                "points": points,
                "bonus": bool(extra),
                "dice": dice,
                "roll": roll,
            }
        )
    return entries


def _last_move(table: Table) -> LastMoveView | None:
    move, game = table.last_move, table.game
    if move is None:
        return None
    last: LastMoveView = {
        "number": table.moves_made,
        "seat": game.seat,
        "type": move_to_json(move)["type"],
        "cell": None,
        "points": None,
        "row": game.turn.announced if isinstance(move, Announce) else None,
    }
    if isinstance(move, Score | Write | WriteDice | Correct):
        turn = game.turns[move.turn if isinstance(move, Correct) else -1]
        last["seat"], last["cell"], last["points"] = turn.seat, turn.result.cell, turn.result.points
    return last


def _coach(table: Table) -> CoachView:
    """Asking starts the coach warming up, so only a game that can use it in play asks."""
    has_bots = table.bot_to_move or any(seat.bot for seat in table.seats)
    wanted = table.hints_allowed or has_bots or table.clock is not None
    ready = wanted and coach.ready_coach(table.rules) is not None
    return {"ready": ready, "exact": coach.is_exact(table.rules)}
