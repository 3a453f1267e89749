"""Choosing a player's next drill, and noting their answer."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Annotated

from fivedice.coach.teaching.drills import AT_A_TIME
from fivedice.errors import FivediceError
from fivedice.game.positions import Position, game_at
from fivedice.rules import Rules
from fivedice.services import Player, Tables
from fivedice.services.checking import Within
from fivedice.services.games import sheets
from fivedice.services.learning import drills
from fivedice.services.learning.drill_progress import (
    LAST_BATCH,
    ROUND,
    DrillProgress,
    HabitId,
    PositionText,
)
from fivedice.services.people import keepsakes
from fivedice.services.people.keepsakes import Keepsakes
from fivedice.services.requests import Body

_EMPTY_BATCHES = 3
"""A sheet on which so many of the bot's batches have no trap is too simple for drills."""
_HABIT_BATCHES = 12
"""The most that one drill waits for."""


class NextDrillBody(Body):
    skipped: Annotated[list[str], Within(longest=200)] = field(default_factory=list)
    after_a_repeat: bool = False
    habit: HabitId = ""


class AnswerBody(Body):
    position: PositionText
    own: bool
    right: bool
    habit: HabitId = ""


@dataclass(frozen=True)
class Drill:
    position: str
    own: bool
    is_a_repeat: bool


@dataclass(frozen=True)
class NextDrill:
    drill: Drill | None


@dataclass(frozen=True)
class ToComeBack:
    missed: int
    is_a_round: bool
    """Whether they have answered enough since their last game, by Learn's count."""


async def next_drill(tables: Tables, me: Player, rules_id: str, body: NextDrillBody) -> NextDrill:
    """Those that are due again take turns with new ones."""
    rules = await sheets.find(tables, rules_id)
    progress = (await keepsakes.of(tables, me.id)).progress_on(rules_id)
    repeats = (
        Drill(each.position, each.own, is_a_repeat=True)
        for each in progress.of_habit(body.habit).due(tables.now())
        if each.position not in body.skipped and _can_be_set_up(rules, each.position)
    )
    repeat = next(repeats, None)
    if repeat and not body.after_a_repeat:
        return NextDrill(repeat)
    if body.habit:
        return NextDrill(await _new_on_habit(tables, me, rules, progress, body) or repeat)
    return NextDrill(await _new_drill(tables, me, rules, progress, body.skipped) or repeat)


async def note_answer(tables: Tables, me: Player, rules_id: str, body: AnswerBody) -> ToComeBack:
    rules = await sheets.find(tables, rules_id)
    game_at(rules, Position.read(body.position))
    if body.habit:
        drills.find_habit(body.habit)

    def note(own: Keepsakes) -> Keepsakes:
        before, now = own.progress_on(rules_id), tables.now()
        return own.with_progress(
            before.answered(body.position, now, own=body.own, right=body.right, habit=body.habit)
        )

    progress = (await keepsakes.change(tables, me, note)).progress_on(rules_id)
    last = await tables.store.statistics.counted(me.id, rules.fingerprint, 1)
    answers = progress.answers_since(last[0].finished_at if last else 0)
    return ToComeBack(progress.of_habit(body.habit).missed, answers >= ROUND)


async def _new_drill(
    tables: Tables, me: Player, rules: Rules, progress: DrillProgress, skipped: Collection[str]
) -> Drill | None:
    """The player's own come first, and then the bots'."""
    seen = {*skipped, *(each.position for each in progress.answers)}
    for position in await drills.own_mistakes(tables, me.id, rules):
        if position not in seen:
            return Drill(position, own=True, is_a_repeat=False)
    empty = 0
    for batch in range(progress.batch, LAST_BATCH):
        positions = await drills.from_bots(tables, rules, batch)
        if new := [each for each in positions if each not in seen]:
            if progress.answers and batch > progress.batch:
                reached = replace(progress, batch=batch, answers=[])
                await keepsakes.add(tables, me, Keepsakes(drills=[reached]))
            return Drill(new[0], own=False, is_a_repeat=False)
        if (empty := empty + (not positions)) == _EMPTY_BATCHES:
            break
    return None


async def _new_on_habit(
    tables: Tables, me: Player, rules: Rules, progress: DrillProgress, body: NextDrillBody
) -> Drill | None:
    """One that was missed among other drills is new here."""
    habit = drills.find_habit(body.habit).id
    met = [each for each in progress.answers if each.habit == habit or each.state != "missed"]
    seen = {*body.skipped, *(each.position for each in met)}
    async for position in drills.own_slips(tables, me.id, rules, habit):
        if position not in seen:
            return Drill(position, own=True, is_a_repeat=False)
    # Earlier batches are used up, and a host that has just started need not play them again.
    first = 1 + sum(each.habit == habit and not each.own for each in met) // AT_A_TIME
    empty = 0
    for batch in range(first, first + _HABIT_BATCHES):
        positions = await drills.from_bots(tables, rules, batch, habit)
        if new := [each for each in positions if each not in seen]:
            return Drill(new[0], own=False, is_a_repeat=False)
        if (empty := 0 if positions else empty + 1) == _EMPTY_BATCHES:
            break
    return None


def _can_be_set_up(rules: Rules, position: str) -> bool:
    """A backup may hold anything."""
    try:
        game_at(rules, Position.read(position))
    except FivediceError:
        return False
    return True
