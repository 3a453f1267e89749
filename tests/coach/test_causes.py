"""Each cause that is given for a move is really there, by the engine's own account of the turn."""

import itertools
import random
from collections import Counter

import pytest

from fivedice import Keep, Score, coach
from fivedice.coach.teaching import reasons
from fivedice.rules import FACES, build_rules, preset
from tests.coach.test_teaching import compared
from tests.support import played, random_faces, random_game

SHEETS = {name: preset(name) for name in ("yatzee-joker", "triple", "yamb", "jamb-10")}
SHEETS["a rising bonus"] = build_rules({"extends": "yatzy", "bonus.steps": [[6, 10], [14, 40]]})
WORTH_SAYING = 0.05
ONES_MAX_MIN = (0, 6, 7)


def sheets_after(game, move):
    """The chance of each sheet that the turn can end with, if the coach plays on."""
    if not isinstance(move, Keep):
        return {game.apply(move).sheet: 1.0}
    thrown = itertools.product(FACES, repeat=game.rules.dice - len(move.faces))
    rolls, found = Counter(tuple(sorted(faces)) for faces in thrown), Counter()
    for faces, ways in rolls.items():
        rolled = game.apply(game.roll(move, faces))
        rated = coach.coach_for(game.rules).rate(rolled)
        best = [move for move, expected in rated if expected > rated[0].expected - WORTH_SAYING]
        for written in best:
            found[rolled.apply(written).sheet] += ways / rolls.total() / len(best)
    return found


def positions(rules, rng):
    """With one roll left, and half of them in the last two turns."""
    for turns in [rules.turns - 1, rules.turns - 2] * 8 + rng.choices(range(rules.turns), k=16):
        game = random_game(rules, rng.random(), turns=turns)
        game = game.apply(game.roll(Keep(), random_faces(rng)))
        while game.rolls_left > 1 and (
            others := [it for it in game.legal_moves() if not isinstance(it, Score)]
        ):
            move = rng.choice(others)
            game = game.apply(
                game.roll(move, random_faces(rng)) if isinstance(move, Keep) else move
            )
        moves = [
            it
            for it in game.legal_moves()
            if isinstance(it, Score) or is_quick_to_follow(it, rules)
        ]
        if moves[1:]:
            yield game, rng.sample(moves, 2)


def is_quick_to_follow(move, rules):
    return isinstance(move, Keep) and len(move.faces) >= rules.dice - 2


def differ(better, worse, look):
    chances = Counter()
    for sheets, sign in ((better, 1), (worse, -1)):
        for sheet, chance in sheets.items():
            chances[look(sheet)] += sign * chance
    return any(abs(each) > 1e-9 for each in chances.values())


def gain(better, worse, figure):
    own, other = (
        sum(figure(it) * chance for it, chance in each.items()) for each in (better, worse)
    )
    return own - other


def products(sheet):
    return sum(sums.product for sums in sheet.sums)


@pytest.mark.parametrize("name", SHEETS)
def test_each_cause_is_really_there(name):
    rules, given = SHEETS[name], set()
    for game, moves in positions(rules, random.Random(name)):
        it = compared(game, *moves)
        ends = [sheets_after(game, move) for move in sorted(moves, key=lambda m: m != it.better)]
        rated, is_last = (
            coach.hint(coach.coach_for(rules), game),
            len(game.turns) + 1 == rules.turns,
        )
        gap = abs(rated.rated(moves[0]).expected - rated.rated(moves[1]).expected)
        assert sum(each.points for each in it.factors) == pytest.approx(gap, abs=0.5)
        for factor in (each for each in it.factors if abs(each.points) >= WORTH_SAYING):
            given.add(factor.kind)
            assert is_there(factor, *ends, is_last), (factor, game.sheet.cells, game.dice, moves)
            if factor.kind == "later":
                assert not factor.fills or ends_more_often(*ends, factor.fills)
                assert not factor.saves or ends_more_often(*ends[::-1], factor.saves)

    assert given >= {"now", "later", *["product"] * rules.has_product}


def is_there(factor, better, worse, is_last):
    rules = next(iter(better)).rules
    match factor.kind:
        case "now":
            return differ(better, worse, lambda sheet: sheet.total - products(sheet))
        case "bonus":
            at = [column.id for column in rules.columns].index(factor.column)
            if is_last:
                real = gain(better, worse, lambda sheet: sheet.sums[at].bonus > 0)
                return factor.own - factor.other == pytest.approx(real, abs=0.01)
            # Any turn that is spent elsewhere is one chance fewer for it.
            return any(not sheet.sums[at].bonus_missed for sheet in (*better, *worse))
        case "product" if is_last:
            return factor.points == pytest.approx(gain(better, worse, products), abs=0.05)
        case "product":
            return differ(
                better,
                worse,
                lambda sheet: tuple(
                    column[row] for column in sheet.columns for row in ONES_MAX_MIN
                ),
            )
    return not is_last


def ends_more_often(better, worse, cell):
    return gain(better, worse, lambda sheet: cell in sheet.cells) > 0


def test_on_the_last_turn_ones_count_through_the_product():
    rows = "twos 2, threes 3, fours 4, fives 5, sixes 6, max 28, min 8, straight 0, full-house 0"
    entries = [f"write {entry}" for entry in f"{rows}, poker 0, yamb 0".split(", ")]
    game = played("\n".join(["rules: yamb", 'set: columns = ["free"]', *entries, "111456"]))

    it = compared(game, Keep((1, 1, 1)), Keep((1,)))

    product, now, *others = it.factors
    assert (product.kind, now.kind) == ("product", "now")
    assert product.points == pytest.approx((28 - 8) * now.points, rel=0.01)
    assert [each.points for each in others] == pytest.approx([0], abs=0.01)


def test_the_gains_that_are_told_outweigh_the_price_that_is_told():
    game, needing_more = played("rules: yamb\n224456"), 0
    adviser = coach.coach_for(game.rules)
    best, *others = (rated.move for rated in adviser.rate(game))
    for move in others[:20]:
        told = reasons.compare(adviser, None, game, (best, move)).worth_telling
        assert sum(each.points for each in told) > -WORTH_SAYING
        needing_more += len(told) > 2
    assert needing_more
