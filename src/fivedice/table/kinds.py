"""The kinds of game. Code asks a kind what it allows, and never which one it is."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from fivedice.text import N_

Mode: TypeAlias = Literal["dice", "pad", "imported", "practice", "daily", "challenge", "guided"]
"""A kind's id, as it is stored and sent."""

DiceSource: TypeAlias = Literal["app", "real", "record"]


@dataclass(frozen=True, kw_only=True)
class Kind:
    id: Mode
    label: str
    dice: DiceSource
    """Rolled by the app, rolled by the players and entered, or read from a record."""
    committed: bool = False
    """Whether all its dice follow from one secret, and so can be checked."""
    on_trust: bool = False
    """Whether others get the same dice, which can therefore be foreseen."""
    daily: bool = False
    """Whether it belongs to a day, on which a player has one attempt."""
    guided: bool = False
    """Whether its moves and dice are fixed in advance, to teach. It is in none of the lists."""
    hints: bool = False
    unranked: str | None = None
    """Why its results enter no list of scores, unless they do."""
    statistics: bool = False
    tallied: bool = False
    """Whether a game for several enters their tally."""
    again: Mode = "dice"
    """The kind that "Play again" starts."""

    @property
    def ranked(self) -> bool:
        return self.unranked is None


DICE = Kind(
    id="dice",
    label=N_("The app's dice"),
    dice="app",
    committed=True,
    hints=True,
    statistics=True,
    tallied=True,
)
PAD = Kind(
    id="pad",
    label=N_("Score pad"),
    dice="real",
    unranked=N_("Games with real dice stay out of the high scores."),
    statistics=True,
    tallied=True,
    again="pad",
)
IMPORTED = Kind(
    id="imported",
    label=N_("Imported"),
    dice="record",
    unranked=N_("Imported games stay out of the high scores."),
)
# It starts from another game's dice, so it can't be checked as a whole.
PRACTICE = Kind(
    id="practice",
    label=N_("Practice"),
    dice="app",
    hints=True,
    unranked=N_("This was practice, so it stays out of the high scores."),
)
GUIDED = Kind(
    id="guided",
    label=N_("Guided game"),
    dice="app",
    guided=True,
    unranked=PRACTICE.unranked,
)

ON_TRUST = N_(
    "Anybody could peek at these dice, so it's played on trust and stays out of the high scores."
)
DAILY = Kind(
    id="daily",
    label=N_("Daily game"),
    dice="app",
    committed=True,
    on_trust=True,
    daily=True,
    unranked=ON_TRUST,
    statistics=True,
)
CHALLENGE = Kind(
    id="challenge",
    label=N_("Challenge"),
    dice="app",
    committed=True,
    on_trust=True,
    unranked=ON_TRUST,
    statistics=True,
)

KINDS: dict[Mode, Kind] = {
    kind.id: kind for kind in (DICE, PAD, IMPORTED, PRACTICE, DAILY, CHALLENGE, GUIDED)
}
