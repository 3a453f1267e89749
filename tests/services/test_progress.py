"""A player's level and habits, and the next thing to do about them."""

from dataclasses import replace
from statistics import fmean

import pytest

from fivedice import coach
from fivedice.coach.teaching.levels import level_of
from fivedice.rules import preset
from fivedice.services.backups import making, restoring
from fivedice.services.games import history
from fivedice.services.insights import hints, reviews
from fivedice.services.insights.figures import Figures
from fivedice.services.learning import lessons, progress
from fivedice.services.learning.next_step import next_step
from fivedice.services.learning.progress import Graded, Progress
from fivedice.services.people import keepsakes
from fivedice.services.people.keepsakes import Keepsakes
from fivedice.table.commands import Throw
from tests.seats import BLUE, RED, SHORT, move, play_out, play_perfectly, solo

pytestmark = pytest.mark.anyio

YATZEE = preset("yatzee")
HABIT = "stops-early"


async def caught_up(tables, player=RED):
    await tables.worker.coach(SHORT)
    while not (
        own := await progress.of_player(tables, player.id, SHORT, catch_up=True)
    ).is_complete:
        pass
    return own


def with_habits(*games):
    """Each game is what its habits lost, and ends a second after the last."""
    figures = (Figures({}, 0, [], sum(each.values()), 250, each) for each in games)
    return Progress(YATZEE, [Graded(str(at), at, each) for at, each in enumerate(figures)])


async def test_the_level_and_the_habits_are_those_of_the_last_ten_games_reviews(tables, clock):
    played = []
    for _game in range(12):
        clock.wait(60)
        played.append(await play_out(tables, await solo(tables)))
    own = await caught_up(tables)
    reviewed = [(await reviews.review(tables, table.id)).players[0] for table in played[2:]]

    assert own.level.games == 10
    assert own.level.value == pytest.approx(fmean(level_of(it.par, it.wasted) for it in reviewed))
    assert sum(cost.lost for cost in own.costs) == pytest.approx(
        fmean(it.wasted for it in reviewed)
    )
    assert own.costliest[0].habit.id == "stops-early"
    worst = max(it.mistakes[0].lost for it in reviewed)
    assert max(own.worst(cost.habit.id)[1].lost for cost in own.costs) == pytest.approx(worst)


async def test_perfect_play_is_100_whatever_the_dice(tables):
    for _game in range(3):
        await play_perfectly(tables, await solo(tables))
    own = await caught_up(tables)

    assert (own.level.value, own.level.band, own.costliest) == (
        pytest.approx(100, abs=0.01),
        "best",
        [],
    )


async def test_a_game_with_a_hint_or_one_that_is_removed_counts_for_nothing(tables):
    helped = await move(tables, await solo(tables), Throw())
    helped = (await hints.hint(tables, RED.id, helped.id, helped.version, wait=True)).table
    await play_out(tables, helped)
    removed = await play_out(tables, await solo(tables))
    assert (await caught_up(tables)).level.games == 1

    await history.remove(tables, RED.id, removed.id)

    assert (await caught_up(tables)).level is None


async def test_unless_it_is_to_catch_up_it_asks_no_coach(tables, monkeypatch):
    await play_out(tables, await solo(tables))
    coach.coach_for(SHORT)
    monkeypatch.setattr(tables, "worker", None)

    own = await progress.of_player(tables, RED.id, SHORT)

    assert (own.level, own.is_complete) == (None, False)


async def test_a_backup_carries_the_level_and_what_was_learned(tables):
    await play_out(tables, await solo(tables))
    await keepsakes.add(tables, RED, Keepsakes(learned=["guide.yamb"]))
    await keepsakes.add(tables, BLUE, Keepsakes(learned=["column.up"]))

    await restoring.restore(tables, BLUE, await making.backup(tables, RED, {}))

    assert (await caught_up(tables, BLUE)).level == (await caught_up(tables)).level
    assert await keepsakes.learned_by(tables, BLUE.id) == {"guide.yamb", "column.up"}


def test_a_habit_is_compared_with_the_ten_games_before_once_there_are_five():
    old, new = {"stops-early": 9.0, "wrong-zero": 1.0}, {"stops-early": 2.0, "other": 5.0}

    assert with_habits(*[old] * 4, *[new] * 10).cost_of("stops-early").before is None
    later = with_habits(*[old] * 5, *[new] * 10)
    assert [(cost.habit.id, cost.lost, cost.before) for cost in later.costliest] == [
        ("stops-early", 2, 9)
    ]
    assert [cost.habit.id for cost in later.costs] == ["other", "stops-early"]


def test_after_each_game_come_one_lesson_and_a_round_of_drills_and_then_a_game():
    def step(so_far, own, knows_it=True):
        return next_step(so_far, own, "yatzee", knows_it=knows_it, now=100)

    def drilled(own, count, time, right=True):
        answers = own.progress_on("yatzee")
        for number in range(answers.count, answers.count + count):
            answers = answers.answered(f".{number}", time, own=True, right=right, habit=HABIT)
        return own.with_progress(answers)

    def taught(own, lesson):
        solved = [lessons.solving(lesson.maxim, number) for number in range(lessons.DRILLS)]
        return own.joined(Keepsakes(learned=solved))

    own, one_game, two_games = Keepsakes(), with_habits({HABIT: 9}), with_habits(*[{HABIT: 9}] * 2)
    assert step(with_habits(), own, knows_it=False).action == "guide"
    assert step(with_habits(), own).action == "first-game"
    assert step(replace(with_habits(), is_complete=False), own).action == "wait"
    assert step(with_habits({HABIT: 0.3}), own).action == "bot"

    first = step(one_game, own).lesson
    assert HABIT in first.maxim.habits
    own = taught(own, first)
    assert step(one_game, own).action == "drills"
    assert step(one_game, drilled(own, 4, 0.5)).action == "drills"
    assert step(one_game, drilled(own, 5, 0.5, right=False)).action == "repeats"
    four = drilled(own, 4, 0.5).progress_on("yatzee")
    with_a_repeat = own.with_progress(four.answered(".0", 0.6, own=True, right=True))
    assert step(one_game, with_a_repeat).action == "bot"
    own = drilled(own, 5, 0.5)
    assert step(one_game, own).action == "bot"

    second = step(two_games, own).lesson
    assert second.maxim != first.maxim
    assert step(two_games, taught(own, second)).action == "drills"
