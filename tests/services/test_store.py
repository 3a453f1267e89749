"""The contract of `services/store.py`, held against every store."""

from dataclasses import fields, replace

import pytest

from fivedice.game import Correct, Undo, Write, read_record
from fivedice.rules import preset
from fivedice.services import Player
from fivedice.services.rankings.views import HighScore
from fivedice.services.store import Filter, Reviewed
from fivedice.services.writes import AddGame, AdvanceGame, Enrol, RemoveGame
from fivedice.table import NOBODY, decide, results, setup
from fivedice.table.commands import AddSalt, CallTime, Hide, Join, RenameSeat, Start, Throw
from fivedice.table.kinds import PAD
from fivedice.table.setup import SeatWish
from fivedice.table.sheet_ids import content_id
from tests.pure_tables import NOON, laid, moved, occasion, to_the_end
from tests.seats import BLUE, OPEN, RED, SHORT
from tests.stores import on_shared_stores

pytestmark = pytest.mark.anyio

OURS = replace(SHORT, name="Ours")
RANKED = preset("generala")


@pytest.fixture
def store(stores):
    return stores[0]


def whole(table):
    """All that a table holds, for comparing."""
    values = {field.name: getattr(table, field.name) for field in fields(table)}
    return values | {"play": (table.game, table.play.moves_made, table.play.last_move)}


async def add(store, table):
    assert await store.games.commit([Enrol(RED), AddGame(table)])
    return table


async def advance(store, before, after):
    entered, withdrawn = results.entered(before, after), results.withdrawn(before, after)
    assert await store.games.commit([AdvanceGame(before, after, entered, withdrawn)])
    return after


async def finish(store, table, now=None):
    for after in to_the_end(table, now=now or table.updated_at):
        table = await advance(store, table, after)
    return table


async def best_games(store, rules=SHORT):
    return [score.game for score in await store.results.best(RED.id, rules.fingerprint, 5)]


async def test_every_version_comes_back_whole_afresh_and_from_any_earlier_one(store):
    seats = SeatWish("Red"), SeatWish(guest=True), OPEN, OPEN, SeatWish(bot="easy")
    versions = [await add(store, laid(*seats, clock=30, hints=True, bot_pace="slow"))]
    for change in (
        lambda table: decide(table, "blue", Join("Čađavi", salt="ab"), NOON + 1),
        lambda table: decide(table, "red", AddSalt("cd"), NOON + 2),
        lambda table: decide(table, "red", Start(), NOON + 3),
        lambda table: moved(table, Throw()),
        lambda table: next(to_the_end(table)),
        lambda table: moved(table, Undo(), "red"),
        lambda table: decide(table, NOBODY, CallTime(), NOON + 34),
        lambda table: decide(table, "red", RenameSeat(1, "Green"), NOON + 35),
    ):
        latest = await advance(store, versions[-1], change(versions[-1]))
        versions.append(latest)
        for known in ({}, *({latest.id: earlier} for earlier in versions)):
            (loaded,) = await store.games.load([latest.id], known)
            assert whole(loaded) == whole(latest)


async def test_a_pads_corrections_and_a_records_moves_come_back(store):
    pad = await add(store, laid(kind=PAD))
    for move in (Write("ones", 3), Write("twos", 4), Undo(), Correct(0, Write("fours", 8))):
        pad = await advance(store, pad, moved(pad, move))
    opening = setup.imported(occasion(game_id="second"), read_record("rules: stud\n12346 stop"))
    await store.games.commit([AddGame(*opening)])

    loaded = await store.games.load(["second", "missing", pad.id], {})

    assert list(map(whole, loaded)) == [whole(opening.table), whole(pad)]


async def test_a_commit_with_one_outdated_game_stores_nothing(store):
    first, second = [await add(store, laid(game_id=key)) for key in ("first", "second")]
    rolled = await advance(store, second, moved(second, Throw()))
    sound = [AdvanceGame(first, moved(first, Throw())), AddGame(laid(game_id="third"))]

    for outdated in (AdvanceGame(second, rolled), RemoveGame(second)):
        assert not await store.games.commit([outdated, *sound])
        assert not await store.games.commit([*sound, outdated])

    assert [each.version for each in await store.games.load(["first", "second"], {})] == [0, 1]
    assert await store.games.load(["third"], {}) == []


async def test_a_removed_game_takes_its_results_and_a_sheet_that_nothing_else_has(store):
    table = await finish(store, await add(store, laid(rules=OURS)))
    other = await add(store, laid(game_id="second", rules=OURS))

    assert await store.games.commit([RemoveGame(table)])
    assert (await store.games.ids_of(RED.id), await best_games(store)) == (["second"], [])
    assert await store.sheets.find(content_id(OURS)) == OURS

    assert await store.games.commit([RemoveGame(other)])
    assert await store.sheets.find(content_id(OURS)) is None
    assert not await store.games.commit([AdvanceGame(other, moved(other, Throw()))])


async def test_a_players_games_are_listed_and_filtered_with_their_totals(store):
    ended = await finish(store, await add(store, laid(game_id="ended")))
    await add(store, laid(game_id="pad", kind=PAD, now=NOON + 1))
    await add(store, laid(SeatWish(bot="best"), game_id="watched", rules=RANKED, now=NOON + 2))

    async def listed(limit=9, **wanted):
        return [each.id for each in await store.games.newest(RED.id, Filter(**wanted), limit)]

    assert await listed() == ["watched", "pad", "ended"]
    assert await store.games.ids_of(RED.id) == ["ended", "pad", "watched"]
    assert await listed(1) == await listed(fingerprint=RANKED.fingerprint) == ["watched"]
    assert await listed(kind=PAD) == await listed(1, before=(NOON + 2, "")) == ["pad"]
    (summary,) = await store.games.newest(RED.id, Filter(statuses=["finished"]), 9)
    assert (summary.totals, summary.progress.turns_played) == (ended.game.totals, SHORT.turns)
    assert set(await store.sheets.played(RED.id)) == {SHORT, RANKED}
    assert await store.games.ids_of(BLUE.id) == []


async def test_what_is_due_comes_soonest_first(store):
    for key, clock in (("late", 60), ("never", None), ("soon", 5), ("later", 90)):
        await add(store, laid(game_id=key, clock=clock))

    assert await store.games.due(2) == [("soon", NOON + 5), ("late", NOON + 60)]


async def test_a_name_is_found_and_dropped_in_any_letter_case(store):
    await add(store, laid(SeatWish("Žuti"), SeatWish("Žutica")))
    await add(store, laid(SeatWish("Žutica"), game_id="second"))
    await store.players.set_name(RED, "žuti")
    await store.players.set_name(BLUE, "Žutica")

    await store.players.drop_name("ŽUTI")

    assert await store.games.ids_with_name("ŽUTI") == ["first"]
    assert [(await store.players.find(who.id)).name for who in (RED, BLUE)] == [None, "Žutica"]


async def test_enrolling_again_changes_nothing_about_a_player(store):
    await store.players.set_name(RED, "Red")
    await store.games.commit([Enrol(RED)])
    await store.players.set_listed(RED, False, NOON)

    assert await store.players.find(RED.id) == Player(RED.id, "Red", listed=False)


async def test_saved_sheets_keep_their_order_and_their_limit(store):
    theirs = replace(OURS, name="Theirs")
    for now, rules in enumerate((OURS, SHORT, OURS)):
        assert await store.sheets.save(RED, rules, None, 2, now)

    assert not await store.sheets.save(RED, theirs, None, 2, 3)
    assert await store.sheets.saved(RED.id) == [OURS, SHORT]
    assert await store.sheets.save(RED, theirs, OURS, 2, 4)
    await store.sheets.forget(RED.id, SHORT)
    assert await store.sheets.saved(RED.id) == [theirs]
    assert await store.sheets.find(content_id(OURS)) == OURS


async def test_results_stand_best_first_and_each_seat_has_one(store):
    games = [
        await finish(store, await add(store, laid(game_id=f"game-{number}", now=NOON + number)))
        for number in range(6)
    ]
    top, *others = sorted(games, key=lambda table: -table.game.totals[0])
    score = HighScore("Red", top.game.totals[0], top.id, top.finished_at, named=True)
    assert await store.results.best(RED.id, SHORT.fingerprint, 1) == [score]

    undone = await advance(store, top, moved(top, Undo(), now=NOON + 99))
    assert await best_games(store) == [table.id for table in others]

    await finish(store, undone)
    assert await store.results.best(RED.id, SHORT.fingerprint, 1) == [score]
    assert await best_games(store) == [table.id for table in (top, *others[:4])]


@pytest.mark.parametrize("struck", [True, False])
async def test_a_result_that_was_struck_or_cleared_does_not_return_with_an_undo(store, struck):
    table = await finish(store, await add(store, laid()))
    await finish(store, await add(store, laid(game_id="other", rules=RANKED)))

    if struck:
        assert [await store.results.strike(table.id, [0, 1], NOON) for _ in range(2)] == [[0], []]
    else:
        await store.results.clear(RED.id, SHORT.fingerprint)
    await finish(store, await advance(store, table, moved(table, Undo())))

    assert await best_games(store) == []
    assert await store.results.sheets_scored(RED.id) == [RANKED]


async def test_figures_are_kept_unless_their_game_has_changed_since_and_outlast_a_new_name(store):
    table = await finish(store, await add(store, laid()))
    await add(store, laid(game_id="unfinished"))
    (seat,) = await store.statistics.finished_seats(RED.id)
    assert (seat.seat, seat.total, seat.figures) == (table.seats[0], table.game.totals[0], None)

    reviewed = Reviewed(table.id, table.version, {0: {"lost": 1.5}})
    await store.statistics.keep([reviewed._replace(version=0), reviewed._replace(game_id="x")])
    assert await store.statistics.unreviewed(9) == [table.id]
    await store.statistics.keep([reviewed])
    assert await store.statistics.unreviewed(9) == []
    assert (await store.statistics.finished_seats(RED.id))[0].figures == {"lost": 1.5}

    await advance(store, table, decide(table, "red", RenameSeat(0, "Crimson"), NOON))
    assert (await store.statistics.finished_seats(RED.id))[0].figures == {"lost": 1.5}


async def test_the_games_that_count_for_a_level_are_the_last_to_end_that_had_no_help(store):
    put_aside = await add(store, laid(game_id="put-aside"))
    assisted = laid(game_id="assisted")
    assisted = assisted.with_seat(0, replace(assisted.seats[0], assisted=True))
    others = [laid(game_id="old"), laid(game_id="new"), assisted, laid(game_id="x", rules=RANKED)]
    for hour, table in enumerate(others):
        await finish(store, await add(store, table), NOON + 3600 * hour)
    last = await finish(store, put_aside, NOON + 86_400)
    await store.statistics.keep([Reviewed(last.id, last.version, {0: {"lost": 1.5}})])

    async def counted(limit):
        found = await store.statistics.counted(RED.id, last.rules.fingerprint, limit)
        return [(seat.game_id, seat.figures) for seat in found]

    assert await counted(2) == [("new", None), ("put-aside", {"lost": 1.5})]
    assert await store.statistics.figures(["new", last.id]) == {(last.id, 0): {"lost": 1.5}}
    assert await store.statistics.counted(BLUE.id, last.rules.fingerprint, 9) == []

    await advance(store, last, decide(last, "red", Hide(), NOON + 86_400))
    assert await counted(9) == [("old", None), ("new", None)]


async def test_a_removed_player_leaves_games_and_other_peoples_sheets(store):
    await finish(store, await add(store, laid()))
    await store.players.set_name(RED, "Red")
    for who, rules in ((RED, OURS), (RED, RANKED), (BLUE, RANKED)):
        await store.sheets.save(who, rules, None, 9, NOON)

    await store.players.remove(RED.id)

    assert (await store.players.find(RED.id), await best_games(store)) == (RED, [])
    assert await store.games.ids_of(RED.id) == ["first"]
    assert [await store.sheets.find(content_id(each)) for each in (OURS, RANKED)] == [None, RANKED]


@on_shared_stores
async def test_a_removed_game_leaves_no_place_on_a_leaderboard(store):
    table = await finish(store, await add(store, laid(rules=RANKED)))
    board = await store.leaderboards.read(RANKED.fingerprint, "day", NOON, RED.id, 50)
    assert (board.players, board.scores, board.own.game) == (1, [board.own], table.id)

    await store.games.commit([RemoveGame(table)])

    assert (await store.leaderboards.read(RANKED.fingerprint, "day", NOON, RED.id, 50)).players == 0


@on_shared_stores
async def test_a_device_is_handed_over_and_a_code_works_once(store):
    devices = store.devices
    red, blue = [await devices.identify(f"{who}'s hash", otherwise=who) for who in ("red", "blue")]
    await devices.set_link_code(red, "code", until=NOON + 1)
    assert not await devices.has_another_way_in(red)

    assert await devices.spend_link_code("code", NOON + 1) is None
    assert [await devices.spend_link_code("code", NOON) for _ in range(2)] == ["red", None]
    linked = await devices.hand_over(blue, "red", "new hash", True, NOON)

    assert (
        linked
        == await devices.identify("new hash", "other")
        == red._replace(cookie_hash="new hash")
    )
    assert await devices.has_another_way_in(red)


async def test_a_game_is_added_only_once_and_loads_with_all_its_moves_pending(store):
    table = await finish(store, await add(store, laid()))

    assert not await store.games.commit([AddGame(laid(game_id="other")), AddGame(laid())])

    (loaded,) = await store.games.load([table.id, "other"], {})
    assert list(loaded.play.pending) == table.game.history


async def test_a_game_that_is_over_is_added_with_its_results_shown_or_reset(store):
    for game_id, reset in (("shown", False), ("reset", True), ("struck", False)):
        *_earlier, table = to_the_end(laid(game_id=game_id))
        ended = AddGame(table, table.game.history, results.standing(table), reset)
        assert await store.games.commit([Enrol(RED), ended])
    await store.results.strike("struck", [0], NOON)

    assert await best_games(store) == ["shown"]
    assert await store.results.hidden_games(RED.id) == {"reset", "struck"}
    assert await store.results.hidden_games(BLUE.id) == set()


async def test_a_document_is_one_players_and_goes_with_them(stores):
    here, elsewhere = (each.players for each in stores)
    assert await here.document(RED.id) == {}

    await here.change_document(RED, lambda document: document | {"word": "Žuti", "list": [1.5]})
    await here.set_name(RED, "Red")
    stored = await elsewhere.change_document(RED, lambda document: document | {"list": [None]})

    assert stored == await here.document(RED.id) == {"word": "Žuti", "list": [None]}
    assert (await here.find(RED.id)).name == "Red"
    assert await here.document(BLUE.id) == {}
    await here.remove(RED.id)
    assert await elsewhere.document(RED.id) == {}


async def test_a_change_to_a_document_that_fails_stores_nothing(store):
    await store.players.change_document(RED, lambda _document: {"list": [1]})

    def spoil(document):
        document["list"].append(2)
        raise LookupError

    with pytest.raises(LookupError):
        await store.players.change_document(RED, spoil)
    assert await store.players.document(RED.id) == {"list": [1]}
