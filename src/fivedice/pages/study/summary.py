"""What a review says of one player's whole game."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from fivedice import coach
from fivedice.coach.reviews import Rounded
from fivedice.coach.teaching.levels import BOT_LEVELS, Level
from fivedice.pages.shared.studying.charts import Axis, LineChart
from fivedice.pages.study.steps import Step, step_at

_CHANCE_THROWN_AWAY = 0.03
_SHORTEST_BAR = 10


class Scale(NamedTuple):
    """A game's level, among the bots' and the player's own."""

    played: float
    standing: Level | None

    @property
    def bots(self) -> Mapping[str, int]:
        return BOT_LEVELS

    @property
    def floor(self) -> float:
        """Where the bars begin. From 0, they would all look alike."""
        own = self.standing.value if self.standing else self.played
        return min(self.played, own, *BOT_LEVELS.values()) - _SHORTEST_BAR


@dataclass(frozen=True)
class Summary:
    review: coach.Review
    seat: int
    steps: Sequence[Step]

    @property
    def player(self) -> coach.PlayerReview:
        return self.review.players[self.seat]

    @property
    def terms(self) -> Rounded:
        return coach.rounded(self.player)

    @property
    def mistakes(self) -> list[coach.GradedMove]:
        """Worst first, with those that cost no points but threw chances away."""
        in_points = self.player.mistakes
        listed = set(map(id, in_points))
        others = (each for each in self.player.decisions if id(each) not in listed)
        every = [*in_points, *(it for it in others if it.chance_lost >= _CHANCE_THROWN_AWAY)]
        return sorted(every, key=lambda it: -max(it.wasted, 100 * it.chance_lost))

    @property
    def totals_chart(self) -> LineChart:
        wasted = (turn.wasted for turn in self.player.turns)
        pairs = zip(self.player.outlook, accumulate(wasted, initial=0.0), strict=True)
        return LineChart.of(self.player.outlook, [sum(pair) for pair in pairs])

    @property
    def chances_chart(self) -> LineChart | None:
        percents = [100 * chance for chance in self.player.chances]
        return LineChart([percents], Axis(range(0, 101, 50))) if percents[1:] else None

    def number_of(self, moment: coach.GradedMove | coach.Swing) -> int:
        """Its step, from 1."""
        return bisect_left(self.steps, step_at(moment.position)) + 1
