"""One game with the people around it, at one version."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, fields, replace
from typing import Any, Literal, Self, TypeAlias

from fivedice.game import Game, fairness
from fivedice.rules import Rules
from fivedice.table.kinds import Kind
from fivedice.table.play import Play, Progress

Status: TypeAlias = Literal["waiting", "playing", "finished", "abandoned"]
Pace: TypeAlias = Literal["slow", "normal", "fast"]


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    named: bool = False
    """False while the name is one that we made up."""
    player_id: str | None = None
    guest: bool = False
    """Somebody else, playing on that player's device."""
    bot: str | None = None
    open: bool = False
    salted: bool = False
    assisted: bool = False
    left: bool = False
    timed_out: bool = False
    personal_best: bool = False
    invited: bool = False
    """Asked to the game, and has not accepted. An `open` one says who declined it."""
    unseen: bool = False
    """The game has ended, and its player has not looked at it since."""
    hidden: bool = False
    """It is in none of its player's lists. They keep it only so that their name can be erased."""
    chair: int | None = None
    """In a rematch, its number in the first game of the series."""
    bot_turns: int = 0
    """How many of its turns a bot has finished for its player."""
    awaited: bool = False
    """Its player has not yet seen the game begin, so their clock stands still."""
    goals: str = ""
    """What the coach has played for here, as words between spaces, the latest last."""
    who: str | None = None
    """The id of its person, unless that follows from the rest. See `people`."""

    def chair_at(self, number: int) -> int:
        """Its number in the first game of the series, where `number` is that in this one."""
        return number if self.chair is None else self.chair

    @property
    def goal(self) -> str | None:
        return self.goals.rpartition(" ")[2] or None

    @property
    def person(self) -> str | None:
        """The player who is at the table in this seat."""
        return None if self.left or self.hidden else self.player_id

    def is_played_by(self, person: str) -> bool:
        return self.person == person

    def is_own(self, person: str) -> bool:
        """Whether it stands for the person themselves, even if they have left."""
        return self.player_id == person and not self.guest


@dataclass(frozen=True, slots=True)
class Seed:
    """What the app's dice follow from."""

    secret: str | None = None
    commitment: str | None = None
    salt: str = ""
    rival_rolls: str | None = None
    """None unless others get the same dice. See `fairness`."""

    @property
    def is_sealed(self) -> bool:
        """Whether it has a whole secret and a commitment, as a link needs."""
        return bool(self.commitment and fairness.SECRET.fullmatch(self.secret or ""))

    def faces(self, game: Game) -> Iterator[int]:
        assert self.secret is not None
        return fairness.next_faces(game, self.secret, self.salt, self.rival_rolls)


@dataclass(frozen=True, slots=True)
class Clock:
    seconds: int | None = None
    """For each turn. Without them, the rest is never set."""
    deadline: float | None = None
    undo_deadline: float | None = None
    """The deadline of the turn before, which comes back if its score is undone."""
    stand_in: bool = False
    """The time ran out, so a bot is finishing this turn."""


@dataclass(frozen=True, slots=True)
class Source:
    """What is known of where a game came from."""

    game_id: str | None = None
    """The one that a practice game began from, or at which a guided game was offered."""
    title: str | None = None
    """As an imported record has it."""
    date: str | None = None
    """That record's too, a daily game's day, or the day that a pad was given."""
    series: str | None = None
    """In a rematch, the origin of the first game."""
    tallied: bool = False
    """Whether a record counts in the tally of whoever opened it."""
    utc_offset: int = 0
    """How many seconds its player's clock was ahead of UTC when a daily game was begun."""
    match: str | None = None
    """The id of a match by link. See `rivalry.rounds`."""
    number: int = 0
    """Which game of that match it is."""


@dataclass(frozen=True, slots=True)
class Rival:
    """Somebody's finished game on the same dice, as their link had it."""

    name: str | None
    mark: int
    """It tells this game from any other with the same name and choices."""
    choices: str
    totals: tuple[int, ...]
    """After each turn."""
    answers: bool = False
    """Whether they were challenged themselves, and this is their answer."""
    assisted: bool = False
    who: str | None = None
    """The id of its person. A link of the first format has none, nor any of what follows."""
    finished_at: float | None = None
    answers_to: int | None = None
    """The mark of the game that it answers."""


@dataclass(frozen=True, slots=True)
class Contest:
    """The challenges that a solo game is part of."""

    sent: bool = False
    rivals: tuple[Rival, ...] = ()
    put_away: bool = False
    """Whether the player has ended its match here."""

    def __bool__(self) -> bool:
        return self.sent or bool(self.rivals) or self.put_away

    @property
    def challenger(self) -> Rival | None:
        return next((rival for rival in reversed(self.rivals) if not rival.answers), None)


@dataclass(frozen=True, slots=True, eq=False, kw_only=True, init=False, repr=False)
class Facts:
    """All of a table but its moves. Every store keeps each field, and so does a backup."""

    id: str
    version: int = 0
    kind: Kind
    status: Status
    organiser: str | None = None
    """The player who set it up."""
    seats: tuple[Seat, ...]
    seed: Seed = Seed()
    clock: Clock = Clock()
    hints: bool = False
    """Whether hints were allowed although several people play."""
    bot_pace: Pace = "normal"
    source: Source = Source()
    contest: Contest = Contest()
    due_at: float | None = None
    """When a bot must move, or the time runs out."""
    rematch_id: str | None = None
    created_at: float
    updated_at: float
    finished_at: float | None = None
    """When it first ended. Undoing the last score and writing it again doesn't renew this."""
    amended_at: float | None = None
    """When a seat last changed hands, or its date or its place in the tally was set."""

    def facts(self) -> dict[str, Any]:
        """By name, for making another class of the same facts."""
        return {name: getattr(self, name) for name in _FACTS}


_FACTS = [each.name for each in fields(Facts)]


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Summary(Facts):
    """What a store keeps of a table beside its moves, which is all that any list reads."""

    rules: Rules
    progress: Progress

    @property
    def totals(self) -> tuple[int, ...]:
        return self.progress.totals

    def is_turn_of(self, person: str) -> bool:
        return _is_turn(self, self.seats[self.progress.turn], person)


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Table(Facts):
    play: Play

    def summary(self) -> Summary:
        """A table that was loaded need not have been replayed for this."""
        return Summary(**self.facts(), rules=self.rules, progress=self.play.progress)

    @property
    def is_copy(self) -> bool:
        """Whether it was restored from a backup, and so may have been played anywhere."""
        return origin_of(self.id) != self.id

    @property
    def game(self) -> Game:
        return self.play.game

    @property
    def rules(self) -> Rules:
        return self.play.position.rules

    @property
    def over(self) -> bool:
        """Whether no die will be rolled again: undoing the last score gives no roll back."""
        return self.status in ("finished", "abandoned")

    @property
    def people(self) -> set[str]:
        """The players who are still at the table."""
        return {person for seat in self.seats if (person := seat.person)}

    @property
    def awaits_answers(self) -> bool:
        """Whether somebody has yet to accept this rematch."""
        return any(seat.invited for seat in self.seats)

    @property
    def reviewable(self) -> bool:
        return self.status == "finished" and self.game.rolls_made > 0

    @property
    def deserted(self) -> bool:
        """Whether everybody who had a part in it has been deleted, or has removed it.

        A daily game that is removed stays hidden, or its player would get a second attempt. So
        does a challenge that others here have taken up, since it leads to the name in their games.
        """
        stays = self.kind.daily or self.contest.sent
        holders = (s for s in self.seats if s.player_id and (stays or not s.hidden))
        return self.organiser is None and not any(holders)

    @property
    def mover(self) -> Seat:
        return self.seats[self.game.seat]

    @property
    def bot_to_move(self) -> bool:
        if self.status != "playing":
            return False
        return self.mover.bot is not None or self.mover.left or self.clock.stand_in

    @property
    def hints_allowed(self) -> bool:
        return self.kind.hints and (self.hints or sum(s.bot is None for s in self.seats) <= 1)

    def is_turn_of(self, person: str) -> bool:
        return _is_turn(self, self.mover, person)

    def reseated(self, seats: Iterable[Seat]) -> Self:
        seats = tuple(seats)
        if seats == self.seats:
            return self
        return replace(self, seats=seats, play=self.play.seating([seat.name for seat in seats]))

    def with_seats_of(self, person: str, change: Callable[[Seat], Seat]) -> Self:
        return self.reseated(change(s) if s.player_id == person else s for s in self.seats)

    def with_seat(self, number: int, seat: Seat) -> Self:
        return self.reseated(seat if at == number else old for at, old in enumerate(self.seats))


def others_play(seats: Iterable[Seat], person: str) -> bool:
    """Whether the game would go on for somebody if the person left."""
    return any(seat.person not in (None, person) and not seat.invited for seat in seats)


def is_shared(seats: Iterable[Seat], person: str | None) -> bool:
    """Whether people on other devices play, have played or are expected."""
    return any(seat.bot is None and seat.player_id != person for seat in seats)


def origin_of(game_id: str) -> str:
    """A copy's id is that of the game that it was first made from, a dash, and more."""
    return game_id.partition("-")[0]


def _is_turn(game: Facts, mover: Seat, person: str) -> bool:
    return game.status == "playing" and not game.clock.stand_in and mover.is_played_by(person)
