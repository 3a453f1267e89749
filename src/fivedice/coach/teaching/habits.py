"""The kinds of mistake that a player would recognise. Each mistake is of just one."""

from collections.abc import Callable, Collection
from typing import NamedTuple, TypeVar

from fivedice.coach import grading
from fivedice.coach.goals.goal import Goal
from fivedice.coach.protocol import Coach
from fivedice.coach.teaching.choices import HIGH, Choice, Kept, Written, described
from fivedice.game import Announce, Decision, Game
from fivedice.text import N_

_Test = Callable[[Choice, Choice], bool]
_Sort = TypeVar("_Sort", Kept, Written)

_EASILY_MADE_UP = 3
"""So many points short of the bonus's pace."""


class Habit(NamedTuple):
    id: str
    title: str
    advice: str
    """What it is, and what to do instead."""
    fits: _Test
    """Given the move that was played and the best."""


class Slip(NamedTuple):
    """A move that lost points for nothing."""

    habit: str
    lost: float
    turn: int
    """Its turn's index in `Game.turns`."""
    move: int
    """Its own in that turn's moves."""


def _both(sort: type[_Sort]) -> Callable[[Callable[[_Sort, _Sort], bool]], _Test]:
    """For a test that compares two moves of the same sort."""

    def limited(test: Callable[[_Sort, _Sort], bool]) -> _Test:
        return lambda one, other: (
            isinstance(one, sort) and isinstance(other, sort) and test(one, other)
        )

    return limited


def _stops_early(played: Choice, best: Choice) -> bool:
    """Where announcing would lead straight to writing, the coach names the cell as the best."""
    return isinstance(played, Written) and not played.is_forced and not isinstance(best, Written)


def _rolls_on(played: Choice, best: Choice) -> bool:
    return isinstance(played, Kept) and isinstance(best, Written)


@_both(Written)
def _wastes_chance(played: Written, best: Written) -> bool:
    return played.row.id in ("chance", "choice") and played.is_forced


@_both(Written)
def _wrong_zero(played: Written, best: Written) -> bool:
    return played.points == best.points == 0 and played.is_forced


def _misses_announcement(played: Choice, best: Choice) -> bool:
    return isinstance(played, Kept) and isinstance(best, Announce)


def _wrong_announcement(played: Choice, best: Choice) -> bool:
    return isinstance(played, Announce)


@_both(Kept)
def _wrong_straight(played: Kept, best: Kept) -> bool:
    return played.are_for_a_straight and best.are_for_a_straight and not played.counts < best.counts


@_both(Kept)
def _chases_straight(played: Kept, best: Kept) -> bool:
    return played.are_for_a_straight and not best.fit_a_straight


@_both(Kept)
def _misses_straight(played: Kept, best: Kept) -> bool:
    is_on_the_way = played.fit_a_straight and played.counts < best.counts
    return best.are_for_a_straight and not (is_on_the_way or played.counts > best.counts)


@_both(Kept)
def _chases_full_house(played: Kept, best: Kept) -> bool:
    return played.are_for_a_full_house and not best.are_mixed


def _neglects_product(played: Choice, best: Choice) -> bool:
    if isinstance(played, Kept) and isinstance(best, Kept):
        is_elsewhere = not (played.are_for_the_product or played.counts & best.counts)
        return best.are_for_the_product and is_elsewhere
    if isinstance(played, Written) and isinstance(best, Written):
        own, other = played.suits_the_product, best.suits_the_product
        return not best.is_a_combination and (own is False or (own is None and other is True))
    return False


@_both(Kept)
def _wrong_number(played: Kept, best: Kept) -> bool:
    if played.are_for_max_or_min or best.are_mixed:
        return False
    return None not in (played.number, best.number) and played.number != best.number


@_both(Kept)
def _keeps_a_mix(played: Kept, best: Kept) -> bool:
    """A set with just one other number beside it still looks like a plan."""
    is_a_set = played.number is not None and len(played.counts) == 2
    return (
        played.are_mixed and not best.are_mixed and not (is_a_set and played.counts > best.counts)
    )


@_both(Kept)
def _keeps_high_die(played: Kept, best: Kept) -> bool:
    spare = (played.counts - best.counts).keys()
    is_a_set = len(best.faces) > 1 and not best.are_mixed
    return is_a_set and played.counts > best.counts and spare <= HIGH - best.counts.keys()


@_both(Kept)
def _keeps_too_many(played: Kept, best: Kept) -> bool:
    return played.counts > best.counts


@_both(Kept)
def _keeps_too_few(played: Kept, best: Kept) -> bool:
    return played.counts < best.counts


@_both(Written)
def _spends_free_column(played: Written, best: Written) -> bool:
    return played.column.is_free and not best.column.is_free


@_both(Written)
def _wrong_column(played: Written, best: Written) -> bool:
    return played.row == best.row


@_both(Written)
def _chases_bonus(played: Written, best: Written) -> bool:
    return played.helps_the_bonus and not best.row.kind.face and played.points < best.points


@_both(Written)
def _misses_combination(played: Written, best: Written) -> bool:
    return best.is_a_combination and played.points < best.points


@_both(Written)
def _gives_up_bonus(played: Written, best: Written) -> bool:
    if best.helps_the_bonus:
        return not played.helps_the_bonus
    return (played.pace or 0) < (best.pace or 0) - _EASILY_MADE_UP


@_both(Written)
def _needless_zero(played: Written, best: Written) -> bool:
    return played.points == 0 < best.points


@_both(Written)
def _avoids_zero(played: Written, best: Written) -> bool:
    return best.points == 0 < played.points


@_both(Written)
def _wrong_cell(played: Written, best: Written) -> bool:
    return True


OTHER = Habit("other", N_("Other mistakes"), N_("These fit no pattern."), lambda *_moves: True)
_KINDS = (
    Habit(
        "stops-early",
        N_("Stopping too soon"),
        N_(
            "You write while another roll could still do better. Keep what is good, and roll the "
            "rest."
        ),
        _stops_early,
    ),
    Habit(
        "rolls-on",
        N_("One roll too many"),
        N_(
            "You roll again when the dice are already good enough. Before you roll, look at what "
            "you could write now."
        ),
        _rolls_on,
    ),
    Habit(
        "wastes-chance",
        N_("Wasting Chance"),
        N_(
            "Chance (Choice in Yacht) takes any dice, so it can rescue a later turn. Save it for "
            "high dice that fit nowhere else."
        ),
        _wastes_chance,
    ),
    Habit(
        "wrong-zero",
        N_("A zero in the wrong cell"),
        N_(
            "When a zero can't be helped, give up the cell that you expect least from: one that "
            "pays little, or seldom comes."
        ),
        _wrong_zero,
    ),
    Habit(
        "misses-announcement",
        N_("Not announcing"),
        N_(
            "You roll on when it was time to announce. N is hard to fill late, so look at it after "
            "every first roll."
        ),
        _misses_announcement,
    ),
    Habit(
        "wrong-announcement",
        N_("The wrong announcement"),
        N_(
            "An announcement ties you to one cell. Pick the row that your dice suit best, and don't"
            " announce if they would do better elsewhere."
        ),
        _wrong_announcement,
    ),
    Habit(
        "wrong-straight",
        N_("The wrong dice for a straight"),
        N_(
            "A straight is the right idea. Keep the dice that leave the most ways to finish it: the"
            " middle numbers matter more than a 1 or a 6."
        ),
        _wrong_straight,
    ),
    Habit(
        "chases-straight",
        N_("Chasing a straight"),
        N_(
            "You go for a straight when something else promises more. A straight that misses leaves"
            " little, while dice alike can go in several cells."
        ),
        _chases_straight,
    ),
    Habit(
        "misses-straight",
        N_("Overlooking a straight"),
        N_(
            "You break up a good start on a straight. While one is open, look for numbers in a row "
            "before you look for a pair."
        ),
        _misses_straight,
    ),
    Habit(
        "chases-full-house",
        N_("Chasing a full house"),
        N_(
            "Two pairs are tempting, but they leave little to roll. One pair often does more, and a"
            " full house may come anyway."
        ),
        _chases_full_house,
    ),
    Habit(
        "wrong-number",
        N_("Collecting the wrong number"),
        N_(
            "Before you pick a number, see how many of it you have and which cells are still open "
            "for it."
        ),
        _wrong_number,
    ),
    Habit(
        "keeps-a-mix",
        N_("Keeping a bit of everything"),
        N_(
            "You keep different numbers when one would do more. Pick a number, keep all of it, and "
            "roll the rest."
        ),
        _keeps_a_mix,
    ),
    Habit(
        "keeps-high-die",
        N_("A high die on the side"),
        N_(
            "You keep a high die beside your set because it looks like points. Roll it: it is one "
            "more try at the number that you are collecting."
        ),
        _keeps_high_die,
    ),
    Habit(
        "keeps-too-many",
        N_("Keeping too many dice"),
        N_(
            "You hold on to dice that don't help. Keep only those that your plan needs, and give "
            "the rest another roll."
        ),
        _keeps_too_many,
    ),
    Habit(
        "keeps-too-few",
        N_("Throwing good dice away"),
        N_(
            "You roll dice that were already helping. Keep every die that fits what you are going "
            "for."
        ),
        _keeps_too_few,
    ),
    Habit(
        "spends-free-column",
        N_("Spending the free column"),
        N_(
            "The free column takes any row at any time, so save it. When the dice suit a harder "
            "column, write there first."
        ),
        _spends_free_column,
    ),
    Habit(
        "wrong-column",
        N_("Right row, wrong column"),
        N_(
            "Put a good score in the column where it counts most or is hardest to get, and a poor "
            "one where it hurts least."
        ),
        _wrong_column,
    ),
    Habit(
        "neglects-product",
        N_("Neglecting max, min and ones"),
        N_(
            "Max minus min is multiplied by your ones, so each point there counts several times. "
            "Play for those cells, and don't use them for bad dice."
        ),
        _neglects_product,
    ),
    Habit(
        "chases-bonus",
        N_("Chasing the bonus"),
        N_(
            "You fill a number row when the dice are worth more further down. The bonus matters, "
            "but not at any price."
        ),
        _chases_bonus,
    ),
    Habit(
        "misses-combination",
        N_("Passing up a combination"),
        N_(
            "Your dice make a combination, and you write them for less somewhere else. Take it "
            "while you have it."
        ),
        _misses_combination,
    ),
    Habit(
        "avoids-zero",
        N_("Afraid of a zero"),
        N_(
            "You spend a good cell on a poor score to avoid a zero. Crossing out a cell that you "
            "expect little from is often cheaper."
        ),
        _avoids_zero,
    ),
    Habit(
        "gives-up-bonus",
        N_("Giving up the bonus"),
        N_(
            "The bonus takes about three of each number. Write good sets in their number rows, and "
            "don't spend a high number's row on one or two dice."
        ),
        _gives_up_bonus,
    ),
    Habit(
        "needless-zero",
        N_("A zero too soon"),
        N_(
            "You cross out a cell that could still pay. A few points in a cheap cell often cost "
            "less."
        ),
        _needless_zero,
    ),
    Habit(
        "wrong-cell",
        N_("Writing in the wrong cell"),
        N_(
            "Don't go by the points alone. Ask what each cell usually brings, and write where these"
            " dice come out best against that."
        ),
        _wrong_cell,
    ),
    OTHER,
)
HABITS = {habit.id: habit for habit in _KINDS}
"""The first that fits is the one."""


def habit_of(game: Game, played: Decision, best: Decision) -> Habit:
    choices = described(game, played), described(game, best)
    return next(habit for habit in _KINDS if habit.fits(*choices))


def slips_in(coach: Coach, game: Game, numbers: range, chased: Collection[Goal]) -> list[Slip]:
    """They add up to what a review calls mistakes in those turns."""
    return [
        Slip(
            habit_of(at := it.position, it.played, it.best).id,
            it.wasted,
            it.turn,
            len(at.turn.moves),
        )
        for it in grading.graded_moves(coach, game, numbers, chased)
        if it.wasted
    ]
