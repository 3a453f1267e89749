"""Two hosts that never connect, and the links that go between them."""

import asyncio

import pytest

from fivedice.game import Keep, Score, Undo
from fivedice.rules import preset
from fivedice.services import Player, Tables
from fivedice.services.backups.making import backup
from fivedice.services.backups.restoring import restore
from fivedice.services.games import history, starting
from fivedice.services.games.viewing import view_of
from fivedice.services.people.meetings import meetings_of
from fivedice.services.rankings import high_scores
from fivedice.services.rivalry import challenges, comparing, daily, tally
from fivedice.table import records, zones
from fivedice.table.commands import Abandon, MarkSent, Throw
from fivedice.table.errors import BadDay, NotFinished, NotSeated
from fivedice.table.setup import SeatWish
from tests.memory_store import memory_store
from tests.released_exports import released_export
from tests.seats import GREEN, RED, SHORT, move, play_out, play_perfectly, solo, turn

pytestmark = pytest.mark.anyio

BLUE = Player("blue", "<b>Blue")


@pytest.fixture
def phone(worker, clock):
    return Tables(memory_store(), worker, clock)


async def link_of(tables, table):
    sender = Player(table.organiser, None)
    return await challenges.code_of(tables, sender, await tables.get(table.id))


async def reds_challenge(tables):
    table = await play_out(tables, await solo(tables))
    return table, await link_of(tables, table)


async def listed(tables, player):
    lists = await challenges.listed(tables, player.id)
    return [
        [[rival.name for rival in each.rivals] for each in games]
        for games in (lists.received, lists.sent)
    ]


async def test_a_challenge_goes_out_and_its_answer_comes_back(tables, phone):
    reds, link = await reds_challenge(tables)
    await tables.change(reds.id, RED.id, MarkSent())
    assert await listed(tables, RED) == [[], [[]]]

    offer = await challenges.offer(phone, BLUE, link)
    assert (offer.name, offer.total, offer.status) == ("Red", reds.game.totals[0], None)
    assert not await phone.store.games.ids_of(BLUE.id)
    blues = await challenges.accept(phone, BLUE, link)
    blues = await move(phone, await move(phone, blues, Throw()), Throw())
    for turns in range(SHORT.turns):
        assert view_of(phone, blues, BLUE.id).rival.total == reds.game.after(turns).totals[0]
        blues = await turn(phone, blues)
    assert view_of(phone, blues, GREEN.id).rival is None
    assert not await high_scores.top_five(phone, BLUE.id, SHORT)

    answered = await challenges.accept(tables, RED, await link_of(phone, blues))

    assert answered.id == reds.id
    here = await comparing.compared(tables, answered, *answered.contest.rivals)
    there = await comparing.compared(phone, blues, *blues.contest.rivals)
    assert [game.history for game in here.games] == [game.history for game in there.games[::-1]]
    assert [each.number for each in here.partings] == [each.number for each in there.partings]
    assert here.partings[0].number == 1
    assert await listed(tables, RED) == [[], [["<b>Blue"]]]
    assert await listed(phone, BLUE) == [[["Red"]], []]
    assert len(await high_scores.top_five(tables, RED.id, SHORT)) == 1


@pytest.mark.parametrize("stores", ["device"], indirect=True)
async def test_whoever_plays_perfectly_chose_better_wherever_the_games_part(tables, phone, clock):
    yatzee, today = preset("yatzee"), zones.day_at(clock())
    perfect = await play_perfectly(tables, await daily.game_of(tables, RED, yatzee, today))
    blues = await play_out(
        phone, await challenges.accept(phone, BLUE, await link_of(tables, perfect))
    )
    reds = await challenges.accept(tables, RED, await link_of(phone, blues))

    here = await comparing.compared(tables, reds, *reds.contest.rivals)
    there = await comparing.compared(phone, blues, *blues.contest.rivals)

    assert {each.better for each in here.partings} - {"neither"} == {"own"}
    assert {each.better for each in there.partings} - {"neither"} == {"rival"}
    first = here.partings[0]
    assert (type(first.own.choice), type(first.rivals.choice)) == (Keep, Score)
    assert first.dice == sorted(blues.game.turns[first.number - 1].dice)


async def test_a_link_that_is_opened_again_leads_to_the_same_game_unless_it_was_given_up(
    tables, elsewhere, phone
):
    _reds, link = await reds_challenge(phone)
    at_once = await asyncio.gather(*(challenges.accept(t, BLUE, link) for t in (tables, elsewhere)))
    (first,) = {table.id for table in at_once}
    with pytest.raises(NotFinished):
        await comparing.compared(tables, at_once[0], *at_once[0].contest.rivals)

    await tables.change(first, BLUE.id, Abandon())
    second = await play_out(tables, await challenges.accept(tables, BLUE, link))

    again = await challenges.accept(elsewhere, BLUE, link)
    assert (again.id, len(again.contest.rivals)) == (second.id, 1) != (first, 1)
    await history.remove(tables, BLUE.id, first)
    assert await listed(tables, BLUE) == [[["Red"]], []]


async def test_ones_own_link_leads_to_ones_own_game_and_nobody_else_can_make_it(tables):
    reds, link = await reds_challenge(tables)

    own = await challenges.accept(tables, RED, link)

    assert (own.id, own.contest.rivals) == (reds.id, ())
    with pytest.raises(NotSeated):
        await challenges.code_of(tables, BLUE, reds)


async def test_each_friend_is_a_rival_once_even_with_the_same_choices(tables, phone):
    reds, link = await reds_challenge(tables)
    friends = [
        await play_out(phone, await challenges.accept(phone, p, link)) for p in (BLUE, GREEN)
    ]
    for friend in friends:
        await challenges.accept(tables, RED, await link_of(phone, friend))

    rescored = await turn(phone, await move(phone, friends[0], Undo(), BLUE))
    await challenges.accept(tables, RED, await link_of(phone, rescored))

    assert await listed(tables, RED) == [[], [["<b>Blue", None]]]
    assert {r.totals[-1] for r in (await tables.get(reds.id)).contest.rivals} == {*reds.game.totals}


async def test_a_guests_challenge_is_theirs_in_the_tally_of_both_phones(tables, phone):
    table = await starting.new_game(tables, RED, SHORT, [SeatWish("Grey", guest=True)])
    link = await link_of(tables, await play_out(tables, table))
    answer = await play_out(phone, await challenges.accept(phone, BLUE, link))
    await challenges.accept(tables, RED, await link_of(phone, answer))

    for host, me in ((tables, RED), (phone, BLUE)):
        counted = tally.of_sheet(await meetings_of(host, me), SHORT)
        assert {row.name: row.mine for row in counted.rows} == {
            "Grey": False,
            BLUE.name: me == BLUE,
        }


async def test_a_challenge_on_a_days_dice_is_that_daily_game(tables, phone, clock):
    yatzee, today = preset("yatzee"), zones.day_at(clock())
    link = await link_of(
        phone, await play_out(phone, await daily.game_of(phone, RED, yatzee, today))
    )

    accepted = await challenges.accept(tables, BLUE, link)

    assert accepted.id == (await daily.game_of(tables, BLUE, yatzee, today)).id
    clock.wait(-2 * 86_400)  # One day earlier, it had begun further east.
    with pytest.raises(BadDay):
        await challenges.offer(tables, GREEN, link)


@pytest.mark.parametrize("exported", [False, True])
async def test_challenges_are_in_a_backup_with_their_rivals_and_their_dice(tables, phone, exported):
    reds, link = await reds_challenge(phone)
    await phone.change(reds.id, RED.id, MarkSent())
    blues = await turn(phone, await challenges.accept(phone, BLUE, link))

    async def carried(player):
        file = await (released_export(phone, player) if exported else backup(phone, player, {}))
        assert (await restore(tables, player, file)).refused == 0

    await carried(BLUE)
    await carried(RED)
    copy = await play_out(tables, await challenges.accept(tables, BLUE, link))
    blues = await play_out(phone, blues)
    assert copy.is_copy
    assert records.record_of(copy) == records.record_of(blues)
    assert (await challenges.accept(tables, RED, link)).contest.rivals == ()

    await challenges.accept(phone, RED, await link_of(phone, blues))
    await carried(RED)
    assert await listed(tables, RED) == [[], [["<b>Blue"]]]
    assert len(await tables.store.games.ids_of(reds.organiser)) == 1
