"""What the use cases need of a store. tests/services/test_store.py holds every store to it.

Each method is all or nothing, returns only once what it wrote would survive a crash, and raises
`StorageFailed` when it can't. One that takes a `Player` stores them first, if need be.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple, Protocol, Self

from fivedice.rules import Rules
from fivedice.services.player import Document, Player
from fivedice.services.rankings.views import DailyBoard, DailyOrder, HighScore, Leaderboard, Period
from fivedice.services.writes import Write
from fivedice.table import Kind, Seat, Status, Summary, Table
from fivedice.table.rivalry.outcomes import Line, Topic


class Filter(NamedTuple):
    fingerprint: str | None = None
    kind: Kind | None = None
    statuses: Collection[Status] = ()
    before: tuple[float, str] | None = None
    """Games are in order of when they were begun, and then of their ids."""
    unseen: bool = False
    """Only those whose ending the player has not seen."""
    contested: bool = False
    """Only those that are part of a challenge."""
    commitment: str | None = None
    series: str | None = None
    """The origin of a game for several: it and its rematches."""
    shared: bool = False
    """Only those in which another player has a seat. A device's store need not heed it."""


class FinishedSeat(NamedTuple):
    game_id: str
    number: int
    version: int
    kind: Kind
    fingerprint: str
    finished_at: float
    seat: Seat
    total: int
    figures: Mapping[str, Any] | None
    """None until the game is reviewed."""

    @classmethod
    def of(cls, game: Summary, number: int, figures: Mapping[str, Any] | None) -> Self:
        return cls(
            *(game.id, number, game.version, game.kind, game.rules.fingerprint),
            *(game.finished_at or 0, game.seats[number], game.totals[number], figures),
        )

    @property
    def assisted(self) -> bool:
        return self.seat.assisted


class Counted(NamedTuple):
    """A seat that counts for a level, as far as the index knows it."""

    game_id: str
    number: int
    finished_at: float
    figures: Mapping[str, Any] | None


class Reviewed(NamedTuple):
    game_id: str
    version: int
    figures: Mapping[int, Mapping[str, Any]]
    """By seat, for all that enter somebody's statistics."""


class Games(Protocol):
    """A player's games are those in which they have a seat, or that they set up."""

    async def load(self, game_ids: Sequence[str], known: Mapping[str, Table]) -> list[Table]:
        """Those that exist, as they stand. A `known` one is carried on, and none is replayed.

        So all the moves of any other are `pending`.
        """

    async def commit(self, writes: Sequence[Write]) -> bool:
        """Store them all, or else none because a game has moved on. Only `Tables` calls this."""

    async def newest(self, player_id: str, wanted: Filter, limit: int) -> list[Summary]: ...

    async def ids_of(self, player_id: str) -> list[str]:
        """Oldest first."""

    async def ids_with_name(self, name: str) -> list[str]:
        """Those with a seat of that name, in any letter case."""

    async def contests_on(self, commitments: Sequence[str] | None) -> list[Summary]:
        """Everybody's games on these dice, or on any, that are part of a challenge."""

    async def outcomes(self, player_id: str, topic: Topic) -> dict[str, list[Line]]:
        """What `lines_of` gives for the player's games, by fingerprint, oldest first."""

    async def due(self, limit: int) -> list[tuple[str, float]]:
        """The games that have a `due_at`, with it, soonest first."""

    async def last_running(self) -> float:
        """The latest time that was given to `note_running`, or else 0."""

    async def note_running(self, now: float) -> None: ...


class Players(Protocol):
    async def find(self, player_id: str) -> Player:
        """Anybody who is not stored is a new player, so looking costs no write."""

    async def set_name(self, player: Player, name: str) -> None: ...

    async def set_listed(self, player: Player, listed: bool, now: float) -> None: ...

    async def document(self, player_id: str) -> Document:
        """Empty for a new player."""

    async def change_document(
        self, player: Player, change: Callable[[Document], Document]
    ) -> Document:
        """Returns what was stored. `change` may be called more than once."""

    async def drop_name(self, name: str) -> None:
        """Take a name, in any letter case, from every player who has it."""

    async def remove(self, player_id: str) -> None:
        """With their results, saved sheets and ways of signing in. Their games are not touched."""


class Sheets(Protocol):
    async def find(self, sheet_id: str) -> Rules | None:
        """Any sheet that was saved or played, by its `content_id`."""

    async def played(self, player_id: str) -> list[Rules]: ...

    async def saved(self, player_id: str) -> list[Rules]:
        """Oldest first."""

    async def save(
        self, player: Player, rules: Rules, replaces: Rules | None, most: int, now: float
    ) -> bool:
        """False, with nothing changed, if the player would have more than `most`."""

    async def forget(self, player_id: str, rules: Rules) -> None:
        """Take it off the player's list. It can still be found."""


class Results(Protocol):
    async def best(self, player_id: str, fingerprint: str, length: int) -> list[HighScore]:
        """A player's own list, guests included. Of equal totals, the earlier stands higher."""

    async def own_best(self, player_id: str, fingerprint: str) -> int | None:
        """The highest total in that list that is not a guest's."""

    async def clear(self, player_id: str, fingerprint: str) -> None:
        """Empty that list. The leaderboard stays as it is."""

    async def hidden_games(self, player_id: str) -> set[str]:
        """Those whose results the player has cleared, or that were struck."""

    async def sheets_scored(self, player_id: str) -> list[Rules]:
        """Those on which the player's list is not empty."""

    async def strike(self, game_id: str, numbers: Sequence[int], now: float) -> list[int]:
        """Take results off every list for good. Returns the seats that had one."""


class Statistics(Protocol):
    async def finished_seats(self, player_id: str) -> list[FinishedSeat]:
        """All of the player's seats in finished games, oldest first."""

    async def counted(self, player_id: str, fingerprint: str, limit: int) -> list[Counted]:
        """The latest of those that count for the player's level on a sheet, oldest first."""

    async def figures(self, game_ids: Sequence[str]) -> dict[tuple[str, int], Mapping[str, Any]]:
        """Those that are kept, by game and seat."""

    async def unreviewed(self, limit: int) -> list[str]:
        """The games that a write has left `to_review`, until they are kept. Last ended first."""

    async def keep(self, reviewed: Sequence[Reviewed]) -> None:
        """Each is ignored unless its game is still at that version."""


class Store(Protocol):
    """All that one device needs."""

    @property
    def games(self) -> Games: ...
    @property
    def players(self) -> Players: ...
    @property
    def sheets(self) -> Sheets: ...
    @property
    def results(self) -> Results: ...
    @property
    def statistics(self) -> Statistics: ...


class Leaderboards(Protocol):
    """Only a store that several people share has these."""

    async def read(
        self, fingerprint: str, period: Period, now: float, player_id: str, length: int
    ) -> Leaderboard:
        """Each listed player's best result in the period that holds `now`."""

    async def daily(
        self, fingerprint: str, day: date, order: DailyOrder, player_id: str, length: int
    ) -> DailyBoard:
        """The listed players' finished daily games that were begun here on that day."""

    async def seat_of(self, result_id: str) -> tuple[str, int] | None:
        """The game and the seat behind a result's public id, while that result is public."""

    async def ungraded(self, fingerprint: str, day: date, limit: int) -> list[str]:
        """Those of them whose points lost are not known yet."""


class Devices(Protocol):
    """Only a store that several people share has these. It is given nothing but hashes."""

    async def identify(self, cookie_hash: str, otherwise: str) -> Player:
        """The player whose device this is, or else a new one with that id.

        A cookie that was given up never leads back to the player who had it.
        """

    async def set_link_code(self, player: Player, code_hash: str, until: float) -> None:
        """It replaces any earlier one."""

    async def spend_link_code(self, code_hash: str, now: float) -> str | None:
        """Whose code it was, if it was still good."""

    async def set_recovery_key(self, player: Player, key_hash: str) -> None: ...

    async def holder_of(self, key_hash: str) -> str | None: ...

    async def has_another_way_in(self, player: Player) -> bool:
        """Whether a recovery key, or a device besides the one in use, leads to the player."""

    async def hand_over(
        self, player: Player, to: str, cookie_hash: str, merge: bool, now: float
    ) -> Player:
        """Make the player's device another's, under a new cookie.

        With `merge`, the other also gets their results and sheets, and they are removed. The
        other's place on the leaderboards, or off them, stays as it is.
        """
