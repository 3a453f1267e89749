"""Guided games, their offer, and the columns that a player has yet to be told about."""

import pytest

from fivedice.game import Announce, Roll, Score, Undo
from fivedice.game.errors import NothingToUndo, OutOfOrder
from fivedice.locale import LANGUAGES, speaking
from fivedice.rules import preset
from fivedice.services.backups.making import backup
from fivedice.services.backups.restoring import restore
from fivedice.services.errors import NoSuchGame
from fivedice.services.games import history, starting
from fivedice.services.games.viewing import view_of
from fivedice.services.learning import guiding, newcomers
from fivedice.services.learning.guiding import GuideBody
from fivedice.services.people import keepsakes, privacy
from fivedice.table import guides
from fivedice.table.commands import Leave, Throw
from fivedice.text import _
from tests.seats import BLUE, RED, move, play_out, solo

pytestmark = pytest.mark.anyio

THREE_LINES = 125


async def opened(tables, guide_id="yamb"):
    return await guiding.opened(tables, RED, guide_id, GuideBody())


async def followed(tables, table, steps=100):
    while steps and (due := guides.step_of(table.game).move):
        table = await move(tables, table, Throw(due.held) if isinstance(due, Roll) else due)
        steps -= 1
    return table


async def welcome(tables, rules_id, **options):
    table = await solo(tables, rules=preset(rules_id), **options)
    guide, columns = await newcomers.welcome_to(tables, RED.id, table)
    return guide, " ".join(column.id for column in columns)


async def learn(tables, *what):
    await keepsakes.add(tables, RED, keepsakes.Keepsakes(learned=list(what)))


async def test_the_learner_of_yamb_earns_all_that_the_steps_speak_of(tables):
    game = (await followed(tables, await opened(tables))).game

    assert [turn.result[:2] for turn in game.turns] == [
        *(("free:sixes", 24), ("down:ones", 3), ("up:yamb", 0), ("free:max", 26), ("free:min", 9)),
        *(("free:ones", 4), ("free:fives", 20), ("free:fours", 16), ("announce:full-house", 54)),
    ]
    assert (game.sheet.sums[1].product, game.sheet.sums[1].bonus) == (68, 30)
    assert (game.after(7).sheet.sums[1].bonus_needs, game.rules.turns) == (13, 48)


async def test_the_learner_of_yatzee_reaches_the_bonus_exactly(tables):
    game = (await followed(tables, await opened(tables, "yatzee"))).game

    written = [turn.result[:2] for turn in game.turns[5:]]
    assert written == [("sixes", 18), ("large-straight", 40), ("chance", 25)]
    assert game.sheet.total == 63 + 35 + 40 + 25


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_step_fits_above_a_phones_dice(language):
    with speaking(language):
        told = [_(step.words) for guide in guides.GUIDES.values() for step in guide.steps]

    assert [words for words in told if len(words) > THREE_LINES] == []


async def test_a_step_offers_only_what_it_is_about(tables):
    table = await followed(tables, await opened(tables), 1)
    view = view_of(tables, table, RED.id)
    assert (view.options, view.announceable, view.guide.hold) == ([], (), (0, 2, 5))

    view = view_of(tables, await followed(tables, table, 4), RED.id)
    assert ([each.cell for each in view.options], view.can_roll) == (["down:ones"], "none")
    assert "guide" not in vars(view_of(tables, await solo(tables), RED.id))


async def test_another_move_is_met_with_the_rule_or_else_with_the_way_on(tables):
    table = await followed(tables, await opened(tables), 1)
    for other in (Throw((0, 1)), Score("free:sixes"), Announce("sixes")):
        with pytest.raises(guides.NotThisStep, match="keep 6 6 6 and roll the rest"):
            await move(tables, table, other)

    table = await followed(tables, table, 4)
    with pytest.raises(OutOfOrder):
        await move(tables, table, Score("down:twos"))
    with pytest.raises(guides.NotThisStep, match=r"tap Ones \(Down\)"):
        await move(tables, table, Throw(()))
    with pytest.raises(guides.NotThisStep, match="last step"):
        await move(tables, await followed(tables, table), Throw(()))


@pytest.mark.parametrize(
    ("guide_id", "said"), [("yamb", "release 2 with another tap"), ("yatzee", "discard just 1 2 3")]
)
async def test_a_wrong_mark_is_met_with_how_to_mend_it(tables, guide_id, said):
    table = await followed(tables, await opened(tables, guide_id), 1)

    with pytest.raises(guides.NotThisStep, match=said):
        await move(tables, table, Throw((0, 1, 2)))


@pytest.mark.parametrize("guide_id", guides.GUIDES)
async def test_undo_goes_one_step_back_and_never_before_the_first(tables, guide_id):
    table = await opened(tables, guide_id)
    assert not view_of(tables, table, RED.id).can_undo
    with pytest.raises(NothingToUndo):
        await move(tables, table, Undo())

    for step in guides.GUIDES[guide_id].steps[:-1]:
        table = await followed(tables, table, 1)
        if not isinstance(step.move, Roll):
            table = await move(tables, table, Undo())
            assert guides.step_of(table.game) is step
            table = await followed(tables, table, 1)


async def test_a_guided_game_goes_on_until_it_is_done_or_left_and_is_then_replaced(tables):
    first = await followed(tables, await opened(tables), 3)
    assert (await opened(tables)).version == first.version

    await followed(tables, first)
    second = await opened(tables)
    await tables.change(second.id, RED.id, Leave())
    third = await opened(tables)

    assert await tables.store.games.ids_of(RED.id) == [third.id] != [second.id]
    await privacy.delete(tables, RED)
    with pytest.raises(NoSuchGame):
        await tables.get(third.id)


async def test_a_guided_game_is_in_no_list_and_no_backup(tables):
    await followed(tables, await opened(tables), 5)
    await restore(tables, BLUE, await backup(tables, RED, {}))

    assert (await history.games(tables, RED.id)).games == []
    assert await history.on_the_table(tables, RED.id) == []
    assert await history.usual_sheets(tables, RED.id) == []
    assert await tables.store.games.ids_of(BLUE.id) == []
    assert await keepsakes.learned_by(tables, BLUE.id) == {"offered.guide.yamb"}


async def test_home_offers_a_guide_until_it_is_taken_and_then_only_the_way_back_to_it(tables):
    assert await newcomers.guides_at_home(tables, RED.id) == {"yamb": None, "yatzee": None}
    table = await opened(tables)
    await learn(tables, "offered.guide.yatzee")
    offered = await newcomers.guides_at_home(tables, RED.id)
    assert {guide: game.id for guide, game in offered.items()} == {"yamb": table.id}
    await learn(tables, "guide.yamb")
    assert await newcomers.guides_at_home(tables, RED.id) == {}


async def test_a_newcomer_is_offered_the_familys_guide_and_told_of_any_but_a_single_column(tables):
    assert await welcome(tables, "yamb") == ("yamb", "down free up announce")
    assert await welcome(tables, "triple") == ("yatzee", "x1 x2 x3")
    assert await welcome(tables, "yatzee") == ("yatzee", "")
    assert await welcome(tables, "yacht") == (None, "")


async def test_what_was_told_or_taught_is_not_told_again(tables):
    await learn(tables, "guide.yamb", "column.hand")

    assert await welcome(tables, "jamb-7") == (None, "middle-out ends-in")


async def test_one_finished_game_ends_the_offer_and_three_the_columns(tables):
    async def finish():
        await play_out(tables, await starting.new_game(tables, RED, preset("jamb-hr")))

    await finish()
    assert await welcome(tables, "yamb") == (None, "down free up announce")
    await finish()
    await finish()
    assert await welcome(tables, "jamb-7") == (None, "middle-out ends-in hand")
    assert await welcome(tables, "stud") == ("yatzee", "")
