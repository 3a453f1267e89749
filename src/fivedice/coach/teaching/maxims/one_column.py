"""The rules of thumb for sheets of one column, in the order in which to learn them."""

from fivedice.coach.teaching.maxims.maxim import Maxim
from fivedice.game import Decision, Game, Keep, Score
from fivedice.rules import FACES
from fivedice.rules.rows import NUMBER_ROWS, ROW_KINDS
from fivedice.text import N_

_FULL_HOUSE, _CHANCE = Score("full-house"), Score("chance")
_WORTH_CHANCE = 20
_SMALL = (1, 2, 3)


def _points(game: Game) -> dict[str, int]:
    """By row. On Triple YAtzee no cell is just a row, so it has none and no rule applies."""
    return {cell: points for cell, points, _extra in game.options if cell in ROW_KINDS}


def _number(face: int) -> Score:
    return Score(NUMBER_ROWS[face - 1])


def _is_open(game: Game, face: int) -> bool:
    return _number(face).cell in _points(game)


def _alike(game: Game, *counts: int) -> list[int]:
    """The faces that lie just so often, lowest first."""
    return [face for face in FACES if game.dice.count(face) in counts]


def _all_of(game: Game, face: int) -> Keep:
    return Keep((face,) * game.dice.count(face))


def _longest_run(game: Game) -> tuple[int, ...]:
    runs = (FACES[low:high] for low in range(6) for high in range(low + 1, 7))
    return max(filter(set(game.dice).issuperset, runs), key=len)


def _can_keep(game: Game) -> bool:
    return game.can_roll == "any"


def _is_a_miss(game: Game) -> bool:
    """Whether the last roll has fallen, with no three alike and nothing for a combination."""
    kinds = (ROW_KINDS[row] for row, points in _points(game).items() if points)
    return not (
        game.rolls_left
        or _alike(game, 3, 4, 5)
        or any(kind.groups or kind.is_straight for kind in kinds)
    )


def _keep_alike(game: Game) -> Decision | None:
    faces = _alike(game, 3, 4)
    applies = faces and _can_keep(game) and _is_open(game, faces[0])
    return _all_of(game, faces[0]) if applies else None


def _three_of_each(game: Game) -> Decision | None:
    faces = _alike(game, 3, 4)
    applies = faces and not game.rolls_left and _is_open(game, faces[0])
    return _number(faces[0]) if applies and not _points(game).get(_FULL_HOUSE.cell) else None


def _higher_pair(game: Game) -> Decision | None:
    pairs = _alike(game, 2)
    applies = len(pairs) == 2 and _can_keep(game) and _is_open(game, pairs[1])
    return _all_of(game, pairs[1]) if applies else None


def _pair_or_run(game: Game) -> Decision | None:
    pairs = _alike(game, 2)
    if len(pairs) != 1 or len(_longest_run(game)) != 3:
        return None
    return _all_of(game, pairs[0]) if _can_keep(game) and _is_open(game, pairs[0]) else None


def _four_in_a_row(game: Game) -> Decision | None:
    run = _longest_run(game)
    if len(run) != 4 or not _can_keep(game):
        return None
    return Keep(run) if sum(ROW_KINDS[row].is_straight for row in _points(game)) >= 2 else None


def _small_full_house(game: Game) -> Decision | None:
    is_small = any(face in _SMALL for face in _alike(game, 3))
    return _FULL_HOUSE if is_small and _points(game).get(_FULL_HOUSE.cell) else None


def _high_miss(game: Game) -> Decision | None:
    applies = sum(game.dice) >= _WORTH_CHANCE and _is_a_miss(game)
    return _CHANCE if applies and _CHANCE.cell in _points(game) else None


def _low_miss(game: Game) -> Score | None:
    if sum(game.dice) >= _WORTH_CHANCE or not _is_a_miss(game):
        return None
    pairs = (face for face in _alike(game, 2) if face in _SMALL and _is_open(game, face))
    return next(map(_number, pairs), None)


def _zero(game: Game) -> Decision | None:
    if game.rolls_left or any((points := _points(game)).values()):
        return None
    return next((Score(row) for row in points if ROW_KINDS[row].is_five_alike), None)


def _takes_the_full_house(game: Game, move: Decision) -> bool:
    return game.rolls_left == 1 and move == _small_full_house(game)


def _is_a_high_three_of_a_kind(game: Game, move: Decision) -> bool:
    return move == Score("three-of-a-kind") and sum(game.dice) >= 25


def _keeps_both_pairs(game: Game, move: Decision) -> bool:
    both = Keep(tuple(sorted(_alike(game, 2) * 2)))
    return move == both and game.rolls_left == 1 and _FULL_HOUSE.cell in _points(game)


def _drops_two_ones(game: Game, move: Decision) -> bool:
    run = _longest_run(game)
    return _alike(game, 2) == [1] and 1 not in run and move == Keep(run)


def _keeps_a_high_pair(game: Game, move: Decision) -> bool:
    pairs = [_all_of(game, face) for face in _alike(game, 2) if face not in _SMALL]
    return move in pairs and game.rolls_left == 2 and _longest_run(game) != (2, 3, 4, 5)


def _keeps_the_three(game: Game, move: Decision) -> bool:
    return game.rolls_left == 2 and move == _keep_alike(game)


def _writes_two_twos(game: Game, move: Decision) -> bool:
    return 2 in _alike(game, 2) and move == _number(2)


def _spares_the_bonus(game: Game, move: Decision) -> bool:
    by_the_rule = _low_miss(game)
    if not (by_the_rule and isinstance(move, Score) and ROW_KINDS[move.cell].is_five_alike):
        return False
    before, after = (each.sheets[game.seat].sums[0] for each in (game, game.apply(by_the_rule)))
    return after.bonus_missed and not before.bonus_missed


MAXIMS = (
    Maxim(
        "keep-alike",
        N_("Keep what's alike"),
        N_("With three or four alike whose number is open, keep just those and roll again."),
        N_("With one roll left, take a full house instead if its three alike are 1s, 2s or 3s."),
        ("stops-early", "keeps-too-many", "keeps-too-few", "keeps-high-die", "keeps-a-mix"),
        _keep_alike,
        _takes_the_full_house,
    ),
    Maxim(
        "three-of-each",
        N_("Numbers come first"),
        N_(
            "After your last roll, write three or four alike in their own number, "
            "unless you can score a full house."
        ),
        N_("Three alike in a roll of 25 or more often do better in Three of a kind."),
        ("gives-up-bonus", "wrong-cell"),
        _three_of_each,
        _is_a_high_three_of_a_kind,
    ),
    Maxim(
        "higher-pair",
        N_("One pair is enough"),
        N_("With two pairs, keep just the higher one if its number is open."),
        N_("With one roll left and Full house still open, it can pay to keep both pairs."),
        ("chases-full-house", "keeps-too-many", "wrong-number"),
        _higher_pair,
        _keeps_both_pairs,
    ),
    Maxim(
        "pair-or-run",
        N_("Three in a row is no straight"),
        N_("With a pair and only three in a row, keep just the pair if its number is open."),
        N_(
            "Two 1s are worth so little that it can pay to roll them again and keep the three in "
            "a row."
        ),
        ("chases-straight", "keeps-a-mix"),
        _pair_or_run,
        _drops_two_ones,
    ),
    Maxim(
        "four-in-a-row",
        N_("Four in a row? Go for five"),
        N_("With four in a row and both straights open, keep the four and roll the fifth die."),
        N_(
            "If only one number can make it five and you have two rolls left, a pair of 4s, 5s or "
            "6s is often worth more."
        ),
        ("misses-straight", "wrong-straight", "stops-early"),
        _four_in_a_row,
        _keeps_a_high_pair,
    ),
    Maxim(
        "small-full-house",
        N_("Take a small full house"),
        N_("Write a full house at once if its three alike are 1s, 2s or 3s."),
        N_("With two rolls left, it usually pays to keep the three alike if their number is open."),
        ("rolls-on", "misses-combination", "chases-bonus"),
        _small_full_house,
        _keeps_the_three,
    ),
    Maxim(
        "high-miss",
        N_("Chance is for 20 or more"),
        N_(
            "If your last roll has no three alike and scores in no combination, "
            "take Chance when it adds up to 20 or more."
        ),
        N_("If it holds two 2s, Twos is usually the cheaper place for it."),
        ("wastes-chance", "wrong-cell", "needless-zero"),
        _high_miss,
        _writes_two_twos,
    ),
    Maxim(
        "low-miss",
        N_("Hide a bad roll in a small number"),
        N_(
            "If your last roll is under 20, has no three alike and scores in no combination, "
            "write two 1s, 2s or 3s in their number, the lowest you can."
        ),
        N_("If that would lose the bonus for good, a 0 in the cell for five alike can cost less."),
        ("wastes-chance", "needless-zero"),
        _low_miss,
        _spares_the_bonus,
    ),
    Maxim(
        "zero-in-five-alike",
        N_("Where a zero hurts least"),
        N_("If your last roll scores nowhere, put the 0 in the cell for five alike."),
        N_("If Ones is still open, a 0 there can cost even less."),
        ("wrong-zero", "avoids-zero"),
        _zero,
        lambda _game, move: move == _number(1),
    ),
)
