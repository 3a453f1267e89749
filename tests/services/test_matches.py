"""Phones that never connect, and the running match that their links keep."""

import asyncio
import random
from dataclasses import replace

import pytest

from fivedice.game import Score, Undo
from fivedice.rules import build_rules, preset
from fivedice.services import Player, Tables
from fivedice.services.backups.making import backup
from fivedice.services.backups.restoring import restore
from fivedice.services.games import history
from fivedice.services.people import companions, identity, moderation, privacy, profile
from fivedice.services.people.meetings import meetings_of
from fivedice.services.player import LOCAL_ID
from fivedice.services.rivalry import challenges, daily, matches, standings, tally
from fivedice.table import zones
from fivedice.table.commands import Abandon, MarkSent, Throw
from fivedice.table.errors import BadChallenge
from fivedice.table.rivalry import codes
from fivedice.table.rivalry.rounds import Round
from tests.memory_store import memory_store
from tests.seats import SHORT, move, solo

pytestmark = pytest.mark.anyio


class Phone:
    """Every phone's owner has the same player id, as on the site."""

    def __init__(self, tables, name, seed=0, player_id=LOCAL_ID):
        self.tables, self.me = tables, Player(player_id, name)
        self.rng = random.Random(f"{name} {seed}")

    async def start(self, rules=SHORT):
        await matches.start(self.tables, self.me, rules)
        return await challenges.invitation_to(self.tables, self.me, await self.match())

    async def match(self):
        (only,) = await standings.everything(self.tables, self.me)
        return only

    async def open(self, *links):
        for link in links:
            self.tables.now.wait(1)
            table = await challenges.accept(self.tables, self.me, link)
        return table

    async def begin(self, number=None):
        self.tables.now.wait(1)
        match = await self.match()
        return await matches.play(self.tables, self.me, Round(match.id, number or match.to_play))

    async def finish(self, table, turns=None):
        self.tables.now.wait(60)
        while table.status == "playing" and len(table.game.turns) != turns:
            table = table if table.game.dice else await move(self.tables, table, Throw())
            table = await move(self.tables, table, Score(self.rng.choice(table.game.options).cell))
        return table

    async def send(self, table):
        table = await self.tables.change(table.id, self.me.id, MarkSent())
        return await challenges.code_of(self.tables, self.me, table)

    async def play(self, number=None):
        return await self.send(await self.finish(await self.begin(number)))

    async def step(self):
        return (await self.match()).step[:2]

    async def score(self):
        return {each.name: each.points for each in (await self.match()).score}

    async def tally(self, rules=SHORT):
        rows = tally.of_sheet(await meetings_of(self.tables, self.me), rules).rows
        return {row.name: (row.games, row.wins) for row in rows}

    async def restore_from(self, other):
        file = await backup(other.tables, other.me, {})
        assert (await restore(self.tables, self.me, file)).refused == 0


@pytest.fixture
def new_phone(worker, clock):
    return lambda name, seed=0: Phone(Tables(memory_store(), worker, clock), name, seed)


@pytest.fixture
async def red(tables):
    """On each kind of store."""
    await profile.rename(tables, Player("red"), "Red")
    return Phone(tables, "Red", player_id="red")


@pytest.fixture
async def blue(red, new_phone):
    """They have taken up Red's invitation."""
    blue = new_phone("Blue")
    await blue.open(await red.start())
    return blue


def total_in(link):
    return codes.read_code(link).rival.totals[-1]


def wins_in(**links):
    games = [list(map(total_in, game)) for game in zip(*links.values(), strict=True)]
    return {name: sum(game[at] == max(game) for game in games) for at, name in enumerate(links)}


async def test_both_start_at_once_on_the_same_dice_and_one_link_each_way_settles_a_game(red, blue):
    first = [await move(each.tables, await each.begin(), Throw()) for each in (red, blue)]
    assert first[0].game.dice == first[1].game.dice
    reds = await red.finish(first[0])
    assert await red.step() == ("send", 1)
    reds, blues = await red.send(reds), await blue.play()
    assert await red.step() == await blue.step() == ("wait", 1)

    await red.open(blues)
    await blue.open(reds)

    assert await red.score() == await blue.score() == wins_in(Red=[reds], Blue=[blues])
    assert await red.step() == await blue.step() == ("play", 2)
    assert (await red.begin()).seed == (await blue.begin()).seed != first[0].seed


@pytest.mark.parametrize("stores", ["device"], indirect=True)
@pytest.mark.parametrize("seed", range(4))
async def test_a_long_match_adds_up_however_its_links_arrive(seed, stores, new_phone):
    rng, games = random.Random(seed), 12
    phones = {name: new_phone(name, seed) for name in ("Red", "Blue")}
    invitation = await phones["Red"].start()
    await phones["Blue"].open(invitation)
    sent = {name: {} for name in phones}
    while any(len(links) < games for links in sent.values()):
        name, chance = rng.choice(list(phones)), rng.random()
        phone = phones[name]
        if chance < 0.3 and (number := (await phone.match()).to_play) <= games:
            sent[name][number] = await phone.play()
        elif chance < 0.35:
            phones[name] = new_phone(name, chance)
            await phones[name].restore_from(phone)
        else:
            link = rng.choice([invitation, *sent["Red"].values(), *sent["Blue"].values()])
            await phone.open(f"/challenges?fbclid=x#{link}&e=AT0&s=1")

    every = [link for links in sent.values() for link in links.values()] * 2
    wins = wins_in(**{name: [links[n] for n in sorted(links)] for name, links in sent.items()})
    for phone in phones.values():
        await phone.open(*rng.sample(every, len(every)))
        assert await phone.score() == wins
        assert await phone.tally() == {name: (games, won) for name, won in wins.items()}
        assert (await phone.step(), (await phone.match()).awaited) == (("play", games + 1), {})


async def test_a_link_that_comes_early_waits_its_turn_and_the_score_says_what_it_lacks(red, blue):
    blues = [await blue.play() for _game in range(3)]
    await red.play()

    await red.open(blues[2])

    assert await red.step() == ("wait", 1)
    assert await red.score() == {"Red": 0, "Blue": 0}
    await red.play()
    assert await red.step() == ("play", 3)
    await red.play()
    assert (await red.match()).awaited == {"Blue": [1, 2]}
    await red.open(blues[0])
    assert (await red.match()).awaited == {"Blue": [2]}


async def test_a_draw_is_a_win_for_both_as_in_the_tally(red, blue):
    red.rng, blue.rng = random.Random(1), random.Random(1)
    await red.play()

    await red.open(await blue.play())

    assert await red.score() == {"Red": 1, "Blue": 1}
    assert await red.tally() == {"Red": (1, 1), "Blue": (1, 1)}


async def test_an_abandoned_game_goes_on_from_where_it_was_left_with_its_rivals(red, blue):
    left = await red.finish(await red.open(await blue.play()), turns=3)
    await red.tables.change(left.id, red.me.id, Abandon())
    assert await red.step() == ("play", 1)

    again = await red.begin()

    assert (again.game.history, again.contest) == (left.game.history, left.contest)
    assert await red.tables.store.games.ids_of(red.me.id) == [again.id]


async def test_a_last_score_that_is_undone_and_sent_again_counts_once(red, blue):
    reds, old = await red.play(), await blue.play()
    undone = await move(blue.tables, await blue.begin(1), Undo(), blue.me)
    await blue.open(reds, old)
    assert (await blue.step(), await blue.score()) == (("play", 1), {"Red": 0, "Blue": 0})
    new = await blue.send(await blue.finish(await blue.tables.get(undone.id)))

    await red.open(old, new, old)

    assert await red.score() == await blue.score() == wins_in(Red=[reds], Blue=[new])


async def test_an_invitation_adds_nothing_when_opened_twice_at_once_or_by_its_sender(
    red, new_phone
):
    invitation, green = await red.start(), new_phone("Green")

    await asyncio.gather(green.open(invitation), green.open(invitation))
    await red.open(invitation, await red.play())

    assert len(await green.tables.store.games.ids_of(LOCAL_ID)) == 1
    assert (await red.score(), list((await red.match()).games)) == ({"Red": 0}, [1])


@pytest.mark.parametrize("pairs", [False, True])
async def test_house_rules_travel_and_a_sheet_for_pairs_is_played_alone(red, new_phone, pairs):
    settings = {"extends": "yamb", "name": "Friday", "columns": ["free"]}
    green = new_phone("Green")

    table = await green.open(await red.start(build_rules(settings | {"pairs": pairs})))

    assert table.rules == build_rules(settings)


async def test_a_link_cannot_change_the_sheet_of_a_match(red, blue):
    other = codes.invitation(preset("yamb"), Round((await red.match()).id, 2))

    with pytest.raises(BadChallenge):
        await red.open(codes.write_code(other))


async def test_a_group_shares_one_link_and_a_latecomer_owes_no_earlier_game(red, blue, new_phone):
    await red.open(first := await blue.play())
    reds = [await red.play(), await red.play()]
    green = new_phone("Green")
    await green.open(reds[1])
    greens = await green.play()

    await red.open(greens)
    assert (await red.match()).awaited == {"Blue": [2]}
    assert await green.score() == wins_in(Red=reds[1:], Green=[greens])
    await red.open(blues := await blue.play())

    one, two = (
        wins_in(Red=reds[:1], Blue=[first]),
        wins_in(Red=reds[1:], Blue=[blues], Green=[greens]),
    )
    assert await red.score() == {name: one.get(name, 0) + two[name] for name in two}


@pytest.mark.parametrize("played_on", ["old", "new"])
async def test_a_restore_joins_a_game_on_one_phone_with_its_rival_on_the_other(
    red, blue, new_phone, played_on
):
    other = new_phone("Red")
    await other.restore_from(red)
    plays, hears = (red, other) if played_on == "old" else (other, red)
    reds, blues = await plays.play(), await blue.play()
    await hears.open(blues)

    await red.restore_from(other)

    assert await red.score() == wins_in(Red=[reds], Blue=[blues])
    assert await red.step() == ("play", 2)
    assert {games for games, _wins in (await red.tally()).values()} == {1}


async def test_a_game_that_two_phones_made_apart_counts_once_with_its_rival(red, blue, new_phone):
    await blue.play(), await red.play()
    other = new_phone("Red")
    await other.restore_from(red)
    await red.open(await blue.play())
    await other.play()

    await red.restore_from(other)

    assert {games for games, _wins in (await red.tally()).values()} == {1}
    assert await red.step() == ("play", 3)


async def test_the_export_carries_a_match_whole(red, blue, new_phone):
    await red.play()
    await red.open(await blue.play())
    await matches.put_away(red.tables, red.me, (await red.match()).id)
    other = new_phone("Red")

    await restore(other.tables, other.me, await privacy.export(red.tables, red.me))

    assert (await other.score(), await other.step()) == (await red.score(), ("play", 2))
    assert (await other.match()).is_put_away


async def test_my_own_links_bring_back_the_games_that_an_old_backup_lacks(red, blue, new_phone):
    new = new_phone("Blue", seed=1)
    await new.restore_from(blue)
    reds, blues = [await red.play() for _ in range(3)], [await blue.play() for _ in range(3)]
    second_try = await new.play()
    assert (await challenges.offer(new.tables, new.me, blues[0])).is_own_news

    for phone in (red, new):
        await phone.open(second_try, *reds[1:], *blues, reds[0], second_try, *blues)

    wins = wins_in(Red=reds, Blue=blues)
    assert await red.score() == await new.score() == wins
    assert await red.tally() == await new.tally() == {name: (3, n) for name, n in wins.items()}
    assert await new.step() == ("play", 4)


async def test_a_friend_stays_one_person_on_a_phone_that_had_an_id_of_its_own(red, blue, new_phone):
    await red.open(await blue.play())
    new = new_phone("Blue")
    await new.send(await new.finish(await solo(new.tables, new.me)))
    await new.restore_from(blue)

    await red.open(link := await new.play())

    assert len(codes.read_code(link).ids) == 2
    assert set(await red.score()) == {"Red", "Blue"}


async def test_two_relatives_who_restored_one_backup_are_two_people(red, blue, new_phone):
    green = new_phone("Green")
    await green.restore_from(blue)
    links = {}
    for phone in (red, blue, green):
        table = await phone.finish(await phone.begin())
        table = replace(table, seats=(replace(table.seats[0], name=phone.me.name),))
        links[phone.me.name] = [await challenges.code_of(phone.tables, phone.me, table)]

    for phone in (red, blue, green):
        await phone.open(*(link for (link,) in [*links.values()] * 2))
        assert await phone.score() == wins_in(**links)


async def test_my_own_link_that_i_opened_before_restoring_makes_me_no_rival(red, blue, new_phone):
    reds, blues = await red.play(), await blue.play()
    await blue.open(reds)
    later = await blue.play()
    new = new_phone("Blue", seed=1)
    await new.finish(await new.open(later))

    await new.restore_from(blue)

    assert await new.score() == wins_in(Red=[reds], Blue=[blues])
    assert {name: games for name, (games, _wins) in (await new.tally()).items()} == {
        "Red": 1,
        "Blue": 1,
    }


async def test_a_link_with_my_id_and_my_former_name_asks_whether_it_is_mine(red, blue, new_phone):
    await blue.play()
    new = new_phone("Navy")
    await new.restore_from(blue)
    later = await blue.play()

    offer = await challenges.offer(new.tables, new.me, later)
    await companions.merge_into_me(new.tables, new.me, offer.might_be_me)

    offer = await challenges.offer(new.tables, new.me, later)
    assert (offer.might_be_me, offer.is_own_news) == (None, True)
    assert (await new.open(later)).game.totals == (total_in(later),)
    assert list(await new.score()) == ["Navy"]

    (who,) = companions.merged_into(await meetings_of(new.tables, new.me), "me")
    await companions.separate(new.tables, new.me, who)
    assert (await challenges.offer(new.tables, new.me, await blue.play())).might_be_me == who


async def test_a_rival_in_a_game_that_i_have_yet_to_play_can_be_merged_with_me(blue, new_phone):
    new = new_phone("Navy")
    await new.restore_from(blue)
    await new.open(await blue.play())
    assert set(await new.score()) == {"Navy", "Blue"}

    await companions.rename(new.tables, new.me, "Blue", "Navy", merge=True)

    assert list(await new.score()) == ["Navy"]


async def test_my_own_result_that_came_before_my_backup_becomes_my_game(blue, new_phone):
    new, file = new_phone("Blue"), await backup(blue.tables, blue.me, {})
    await new.open(link := await blue.play())

    await restore(new.tables, new.me, file)

    game = (await new.match()).games[1]
    assert (game.is_finished, game.own.total, game.theirs) == (True, total_in(link), {})


async def test_a_friend_who_played_one_game_in_two_browsers_can_be_merged(red, blue, new_phone):
    other = new_phone("Blue", seed=1)
    await other.open(reds := await red.play())
    blues = await blue.play()
    await red.open(blues, await other.play())
    assert (await red.match()).has_namesakes

    await companions.rename(red.tables, red.me, "Blue (2)", "Blue", merge=True)

    assert await red.score() == wins_in(Red=[reds], Blue=[blues])
    assert [games for games, _wins in (await red.tally()).values()] == [1, 1]


async def test_my_name_for_a_friend_holds_and_my_own_new_name_makes_me_no_rival(red, blue):
    reds = await red.play()
    await red.open(await blue.play())
    await companions.rename(red.tables, red.me, "Blue", "Navy", merge=False)
    red.me = await profile.rename(red.tables, red.me, "Pink")

    table = await red.open(reds, await blue.play())

    assert set(await red.score()) == {"Pink", "Navy"}
    assert table.contest.challenger.name == "Navy"


async def test_a_match_that_is_ended_or_has_gone_quiet_comes_back_with_a_new_result(
    red, blue, clock
):
    async def going_on():
        return len(await standings.going_on(red.tables, red.me))

    await red.play()
    clock.wait(31 * 86_400)
    assert await going_on() == 0
    await red.open(first := await blue.play())
    assert await going_on() == 1

    await matches.put_away(red.tables, red.me, (await red.match()).id)
    await red.open(first)
    assert await going_on() == 0
    await red.open(await blue.play())
    assert await going_on() == 1


async def test_a_removed_game_leaves_the_score_and_is_not_asked_for_again(red, blue):
    first = await red.open(await blue.play())
    await red.play(), await red.play()

    await history.remove(red.tables, red.me.id, first.id)

    assert (await red.score(), await red.step()) == ({"Red": 0}, ("wait", 2))


async def test_a_compared_daily_game_enters_the_tally_once(red, new_phone, clock):
    yatzee, today, blue = preset("yatzee"), zones.day_at(clock()), new_phone("Blue")
    reds, blues = [
        await each.send(await each.finish(await daily.game_of(each.tables, each.me, yatzee, today)))
        for each in (red, blue)
    ]

    await red.open(blues, reds, blues)

    wins = wins_in(Red=[reds], Blue=[blues])
    assert await red.tally(yatzee) == {name: (1, won) for name, won in wins.items()}


async def test_somebody_elses_answer_adds_nothing_to_sent(red, new_phone):
    blue, green = new_phone("Blue"), new_phone("Green")
    challenge = await red.send(await red.finish(await solo(red.tables, red.me)))
    table = await blue.finish(await blue.open(challenge))
    answer = await challenges.code_of(blue.tables, blue.me, table)

    await green.finish(await green.open(answer, challenge))

    lists = await challenges.listed(green.tables, LOCAL_ID)
    assert not lists.sent
    assert [rival.name for rival in lists.received[0].rivals] == ["Blue", "Red"]


async def test_an_id_in_a_link_withdraws_no_name_and_takes_no_result_away(red, blue):
    await red.open(blues := await blue.play())
    green = Phone(red.tables, "Green", player_id="green")
    await green.open(blues)
    forged = codes.read_code(await green.play())
    forged = replace(forged, ids=tuple(await identity.own_ids(blue.tables, LOCAL_ID)))
    await red.open(codes.write_code(forged))

    await privacy.delete(red.tables, green.me)

    rivals = (await red.begin()).contest.rivals
    assert [(each.name, each.totals[-1]) for each in rivals] == [
        *(("Blue", total_in(blues)), (None, forged.rival.totals[-1]))
    ]


async def test_an_operator_removes_a_rivals_name_too(red, blue):
    await red.open(await blue.play())

    assert await moderation.remove_name(red.tables, "BLUE") == 1

    assert set(await red.score()) == {"Red", "Your friend"}
