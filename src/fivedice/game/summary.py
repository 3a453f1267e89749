"""A game's standing as plain data, for `fivedice replay --json`."""

from collections.abc import Iterable
from typing import TypedDict

from fivedice.game.state import Game


class PlayerSummary(TypedDict):
    name: str
    total: int
    cells: dict[str, int]


class Summary(TypedDict):
    rules: str
    finished: bool
    winners: list[str]
    players: list[PlayerSummary]


def summary(game: Game, winners: Iterable[int]) -> Summary:
    """`winners` are seats, since a game alone does not know who left it."""
    return {
        "rules": game.rules.base,
        "finished": game.finished,
        "winners": [game.players[seat] for seat in winners],
        "players": [
            {"name": name, "total": sheet.total, "cells": sheet.cells}
            for name, sheet in zip(game.players, game.sheets, strict=True)
        ],
    }
