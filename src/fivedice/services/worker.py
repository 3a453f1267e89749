"""What the use cases need a host to do for them, because it is slow."""

from collections.abc import Awaitable, Callable, Hashable, Mapping
from typing import Protocol, TypeVar, TypeVarTuple

from fivedice.coach.protocol import Coach
from fivedice.rules import Rules

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Worker(Protocol):
    patience: float
    """How many seconds a page may wait for figures that can also be filled in later."""

    async def think(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Do something long, in the caller's language, where it holds up no move."""

    async def answer(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Do something that play is waiting for, and so must not queue behind `think`."""

    async def once(self, key: Hashable, weight: int, make: Callable[[], Awaitable[T]]) -> T:
        """What `make` gives, shared by all who ask for `key`, and kept while there is room.

        `weight` is how many moves it describes.
        """

    async def soon(self, seconds: float, key: Hashable, make: Callable[[], Awaitable[T]]) -> T:
        """`once`, for a few figures. After `seconds` it raises `TimeoutError`, and works on."""

    def ready_coach(self, rules: Rules, level: str = "best") -> Coach | None:
        """The sheet's coach, fit for a bot of that level, or None while it is being made.

        The work goes on only for as long as somebody keeps asking.
        """

    def coach_has_failed(self, rules: Rules) -> bool:
        """Whether a try at making it has failed, and none has succeeded since."""

    async def coach(self, rules: Rules) -> Coach:
        """The sheet's coach, however long it takes."""

    async def best_row_means(self, rules: Rules) -> Mapping[str, float]:
        """The best bot's mean in each row, or nothing while it is being measured, likewise."""
