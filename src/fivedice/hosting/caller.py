"""Whoever has sent a request. Every route starts from this."""

from typing import TypeAlias

from fivedice.pages.visit import Visit
from fivedice.table import Command
from fivedice.table.view import GameView

Caller: TypeAlias = Visit


async def change(caller: Caller, game_id: str, command: Command) -> GameView:
    return await caller.view(await caller.tables.change(game_id, await caller.id(), command))
