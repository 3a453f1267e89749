"""The terminal's place at a table: finding or starting its game, and moving in it."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from fivedice.game import Keep
from fivedice.rules import PRESETS, Rules, preset
from fivedice.store.games import Mode
from fivedice.tables import Player, Table, Tables, history, opening, play, players
from fivedice.tables.opening import SeatRequest


class Wish(NamedTuple):
    """The game that the command line asks for."""

    rules: Rules | None
    people: list[str]
    bots: list[str]
    mode: Mode
    new: bool

    def is_met_by(self, game: history.Listed) -> bool:
        people = [player.name for player in game.players if not player.bot]
        bots = [player.bot for player in game.players if player.bot]
        same_company = bots == self.bots and (people == self.people or not self.people)
        return (
            game.mode == self.mode
            and not game.shared
            and (self.rules is None or game.rules.fingerprint == self.rules.fingerprint)
            and (same_company or not (self.people or self.bots))
        )


@dataclass
class Seat:
    tables: Tables
    me: Player
    table: Table
    resumed: bool
    tutor: float | None = None
    """The loss above which the tutor speaks up, while it is on."""
    doubted: tuple[int, play.Request] | None = None
    """The version and the move that the tutor has just questioned. Repeating it plays it."""

    @classmethod
    async def take(cls, tables: Tables, wish: Wish) -> Self:
        me = await players.local_player(tables)
        unfinished = [] if wish.new else await history.in_progress(tables, me.id)
        if wanted := list(filter(wish.is_met_by, unfinished)):
            latest = max(wanted, key=lambda game: game.updated_at)
            return cls(tables, me, await tables.get(latest.id), resumed=True)
        seats = [SeatRequest(name) for name in wish.people] or [SeatRequest()]
        seats += [SeatRequest(bot=level) for level in wish.bots]
        rules = wish.rules or preset(PRESETS[0])
        # Everyone here shares one keyboard, so they can agree on hints among themselves.
        table = await opening.new_game(tables, me, rules, seats, mode=wish.mode, hints=True)
        return cls(tables, me, table, resumed=False)

    def request(self, move: play.Request | Keep) -> play.Request:
        return play.Throw(self.table.game.positions(move)) if isinstance(move, Keep) else move

    async def move(self, request: play.Request) -> None:
        table = self.table
        self.table = await play.move(self.tables, self.me.id, table.id, table.version, request)

    async def catch_up(self) -> bool:
        """Take in what a browser has done with this game, and say whether that was a move."""
        before, self.table = self.table, await self.tables.get(self.table.id)
        return self.table.moves_made != before.moves_made
