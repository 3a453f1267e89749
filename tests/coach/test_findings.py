"""What the lessons claim is what the coach says. If not, run `scripts/lessons.py`."""

import pytest

from fivedice.coach import hint
from fivedice.coach.coaches import coach_for
from fivedice.coach.teaching import drills
from fivedice.coach.teaching.habits import HABITS
from fivedice.coach.teaching.maxims import FAMILIES
from fivedice.coach.teaching.maxims.findings import findings
from fivedice.rules import preset
from fivedice.services.learning.lessons import DRILLS
from scripts.lessons import LEAST_RIGHT, tried_on

MAXIMS = [maxim for family in FAMILIES.values() for maxim in family]


def test_every_rule_has_its_findings_and_cures_real_habits():
    assert [maxim.id for maxim in MAXIMS] == list(findings())
    assert {habit for maxim in MAXIMS for habit in maxim.habits} <= set(HABITS)


@pytest.mark.parametrize("sheet", FAMILIES)
def test_each_rule_is_right_four_times_in_five_and_its_figures_are_current(sheet):
    """The margins are for a processor that rounds otherwise, where a game or two go another way."""
    trial = tried_on(preset(sheet))

    for maxim in FAMILIES[sheet]:
        now, found = trial.figures(maxim), findings()[maxim.id]
        assert found.figures.right >= LEAST_RIGHT, maxim.id
        assert found.sample.applied == pytest.approx(now.applied, rel=0.02, abs=3), maxim.id
        assert found.sample.wrong == pytest.approx(now.wrong, rel=0.05, abs=2), maxim.id
        assert found.sample.lost == pytest.approx(now.lost, rel=0.1, abs=10 * trial.tolerance), (
            maxim.id
        )
        # The figure that is shown is of more games, so it may differ by three standard errors.
        expected = now.applied * (1 - found.figures.right)
        assert now.wrong == pytest.approx(expected, abs=2 + 3 * expected**0.5), maxim.id


@pytest.mark.parametrize("maxim", MAXIMS, ids=lambda maxim: maxim.id)
def test_a_lessons_positions_show_its_rule_and_then_the_exception_that_it_names(maxim):
    found = findings()[maxim.id]
    coach = coach_for(preset(found.sheet))
    cases = [found.worked, *found.drills, *filter(None, [found.exception])]

    assert len(set(cases)) == len(cases) == 1 + DRILLS + bool(maxim.is_exception)
    for case in cases:
        game, best, tempting = case.set_up()
        rated = hint(coach, game)
        assert rated.cost(best) < 0.01, case
        assert rated.cost(tempting) > 1.9 * drills.tolerance(coach), case
        if case is found.exception or (case is found.drills[-1] and maxim.advises(game) != best):
            assert maxim.advises(game) == tempting, case
            assert maxim.is_exception(game, best), case
        else:
            assert maxim.advises(game) == best, case
