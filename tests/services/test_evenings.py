"""A score pad follows the evening, and a record of one can be counted in the tally."""

from dataclasses import replace
from datetime import date

import pytest

from fivedice.game import Correct, Leaves, Returns, Undo, Write, read_record
from fivedice.game.errors import NeedsAPad
from fivedice.services import Player, Tables
from fivedice.services.backups.contents import BadBackup
from fivedice.services.backups.copies import copy_of, table_from
from fivedice.services.backups.making import backup
from fivedice.services.backups.restoring import restore
from fivedice.services.games import evenings, history, renaming, starting
from fivedice.services.games.typed_dates import day_in
from fivedice.services.insights import figures
from fivedice.services.people import companions
from fivedice.services.people.meetings import meetings_of
from fivedice.services.requests import TallyBody
from fivedice.services.rivalry import tally
from fivedice.table import errors, moments, records
from fivedice.table.commands import ChangeSeat, CountInTally, SetDate, TakeBackCorrection
from fivedice.table.kinds import PAD
from fivedice.table.setup import SeatWish
from tests.memory_store import memory_store
from tests.pure_tables import occasion
from tests.seats import SHORT, move, solo

pytestmark = pytest.mark.anyio

ME, OTHER = Player("red", "Red"), Player("other", "Other")


async def pad(tables, *names, **options):
    seats = [SeatWish(name, guest=name != "Red") for name in names or ("Red", "Blue", "Green")]
    return await starting.new_game(tables, ME, SHORT, seats, kind=PAD, **options)


async def written(tables, table, turns=99, **chance):
    """All is 0 but `chance`, which is written last."""
    for _turn in range(turns):
        if not table.over:
            cell = table.game.open_cells[0].name
            points = chance.get(table.mover.name, 5) if cell == "chance" else 0
            table = await move(tables, table, Write(cell, points), ME)
    return table


async def changed(tables, table, command):
    is_a_move = isinstance(command, Leaves | Returns)
    return await tables.change(table.id, ME.id, ChangeSeat(command) if is_a_move else command)


async def rows(tables, year=None):
    span = year and tally.span_of("year", date(year, 1, 1))
    found = tally.of_sheet(await meetings_of(tables, ME), SHORT, span).rows
    return {row.name: (row.games, row.wins, row.best) for row in found}


async def typed(tables, header="", players="Red, Blue"):
    turns = [f"write {cell} 0" for cell in list(SHORT.cells)[:-1] for _seat in (0, 1)]
    lines = ["rules: yatzee", 'set: rows = ["chance"]', "set: yatzee_bonus = 0", header]
    lines += [f"players: {players}", *turns, "write chance 20", "write chance 10"]
    return await starting.import_record(tables, ME, "\n".join(lines))


async def test_the_owner_can_go_home_and_still_keep_the_score_for_the_others(tables):
    table = await move(tables, await pad(tables), Write("ones", 5))
    table = await changed(tables, table, Leaves(0))

    assert (await changed(tables, table, Leaves(0))).version == table.version
    (listed,) = await history.in_progress(tables, ME.id)
    assert (listed.my_turn, listed.turns_played, listed.turns, table.due_at) == (True, 1, 15, None)

    table = await written(tables, table, Blue=6)
    assert await rows(tables) == {"Blue": (1, 1, 6), "Green": (1, 0, 5), "Red": (1, 0, None)}
    assert not (await figures.of_game(tables, table.id, graded=False, wait=False)).figures
    again = await starting.rematch(tables, ME, table.id)
    assert [seat.name for seat in again.seats] == ["Blue", "Green"]


async def test_leaving_can_end_the_game_and_coming_back_or_undo_reopens_it(tables):
    table = await changed(tables, await written(tables, await pad(tables), 20), Leaves(2))
    assert (table.status, (await rows(tables))["Green"]) == ("finished", (1, 0, None))

    table = await move(tables, table, Undo(), ME)
    assert (table.status, table.mover.left, await rows(tables)) == ("playing", False, {})

    table = await changed(tables, await changed(tables, table, Leaves(2)), Returns(2))
    await written(tables, table, Green=30)
    assert (await rows(tables))["Green"] == (1, 1, 30)


async def test_a_latecomer_is_the_person_of_that_name_and_undo_takes_their_seat_away(
    tables, elsewhere
):
    await written(tables, await pad(tables, "Red", "D'Arcy"))
    table = await written(tables, await pad(tables, "Blue", "Green"), 5)
    assert (await evenings.suggestions(tables, ME, table.id)).people == ["Red", "D'Arcy"]
    await elsewhere.get(table.id)

    table = await written(tables, await evenings.join(tables, ME, table.id, "Slip"), 1)
    assert (await elsewhere.get(table.id)).game == table.game
    table = await move(tables, await move(tables, table, Undo(), ME), Undo(), ME)
    assert len(table.seats) == 2
    table = await evenings.join(tables, ME, table.id, "D’Arcy")
    assert (await elsewhere.get(table.id)).game == table.game

    with pytest.raises(errors.SeatedTwice):
        await evenings.join(tables, ME, table.id, "d'arcy")
    table = await written(tables, await evenings.join(tables, ME, table.id, "Red"), Red=9)
    assert table.seats[3].is_own(ME.id)
    assert {name: row[0] for name, row in (await rows(tables)).items()} == {
        "Red": 2, "D'Arcy": 2, "Blue": 1, "Green": 1,
    }  # fmt: skip


async def test_a_latecomer_to_a_rematch_has_a_colour_of_their_own(tables):
    table = await written(tables, await changed(tables, await pad(tables), Leaves(1)))
    again = await starting.rematch(tables, ME, table.id, rotate=True)

    again = await evenings.join(tables, ME, again.id, "Blue")

    assert [seat.chair_at(at) for at, seat in enumerate(again.seats)] == [2, 0, 1]


async def test_undo_goes_back_through_corrections_and_changes_of_seats_in_order(tables):
    table = await changed(tables, await written(tables, await pad(tables), 2), Leaves(0))
    table = await move(tables, await written(tables, table, 1), Correct(2, Write("ones", 3)), ME)
    table = await changed(tables, table, Returns(0))
    assert table.play.undoing_correction is None

    table = await move(tables, await move(tables, table, Undo(), ME), TakeBackCorrection(), ME)

    assert (table.game.totals, table.seats[0].left) == ((0, 0, 0), True)


async def test_a_lead_is_among_those_who_are_still_playing(tables):
    table = await move(tables, await pad(tables), Write("sixes", 30))
    table = await written(tables, await changed(tables, table, Leaves(0)), 3)

    table = await move(tables, table, Write("twos", 4), ME)

    assert [(feat.kind, feat.seats) for feat in moments.feats(table)] == [("lead", (2,))]


async def test_only_whoever_keeps_a_pad_changes_its_seats_or_its_date(tables):
    table, rolled = await pad(tables), await solo(tables, ME)

    for command in (ChangeSeat(Leaves(1)), SetDate("2030-01-01")):
        with pytest.raises(errors.Forbidden):
            await tables.change(table.id, OTHER.id, command)
    with pytest.raises(errors.Forbidden):
        await evenings.join(tables, OTHER, table.id, "Yellow")
    with pytest.raises(NeedsAPad):
        await evenings.join(tables, ME, rolled.id, "Yellow")
    with pytest.raises(errors.BadDay):
        await changed(tables, rolled, SetDate("2030-01-01"))


@pytest.mark.parametrize("turns", [2, 99])
async def test_a_backup_and_a_record_carry_the_whole_evening(tables, worker, clock, turns):
    table = await written(tables, await pad(tables, day="2030-12-24"), 4)
    await changed(tables, table, Leaves(0))
    table = await written(tables, await evenings.join(tables, ME, table.id, "Yellow"), turns)
    phone = Tables(memory_store(), worker, clock)

    assert (await restore(phone, ME, await backup(tables, ME, {}))).added == 1

    copy = await history.game_or_copy(phone, ME.id, table.id)
    record = records.record_of(table)
    assert (copy.status, copy.seats, records.record_of(copy)) == (table.status, table.seats, record)
    assert (read_record(record).game, "date: 2030-12-24" in record) == (table.game, True)
    assert records.record_of(await starting.import_record(phone, ME, record)) == record
    assert await rows(phone) == await rows(tables)


async def test_a_backup_brings_the_leaving_that_ended_a_game(tables, worker, clock):
    table, phone = (
        await written(tables, await pad(tables), 20),
        Tables(memory_store(), worker, clock),
    )
    await restore(phone, ME, await backup(tables, ME, {}))
    await changed(tables, table, Leaves(2))

    await restore(phone, ME, await backup(tables, ME, {}))

    assert [game.status for game in (await history.games(phone, ME.id)).games] == ["finished"]


async def test_a_backup_whose_seats_and_moves_disagree_on_who_left_is_refused(tables):
    copy = copy_of(await pad(tables), [], ME.id)

    with pytest.raises(BadBackup):
        table_from(replace(copy, moves="-1"), occasion())


async def test_a_pad_counts_on_the_day_that_it_is_given_until_that_is_taken_off(tables):
    table = await written(tables, await pad(tables))

    await changed(tables, table, SetDate("2029-12-24"))
    assert (len(await rows(tables, 2029)), await rows(tables, 2031)) == (3, {})

    await changed(tables, table, SetDate(None))
    assert (await rows(tables, 2029), len(await rows(tables, 2031))) == ({}, 3)


async def test_a_date_must_have_begun_somewhere(tables):
    table = await pad(tables, day="2031-01-16")  # It is noon on the 15th in UTC.

    for day in ("2031-01-17", "2030-02-30", "0024-12-24", "yesterday", ""):
        with pytest.raises(errors.BadDay):
            await changed(tables, table, SetDate(day))


async def test_a_record_counts_on_its_date_for_the_people_of_those_names_until_taken_out(tables):
    await written(tables, await pad(tables, "Red", "Blue"), Blue=6)
    record = await typed(tables, "Datum: 24. 12. 2029.", players="red, BLUE")
    before = await rows(tables)

    for _twice in range(2):
        await evenings.count(tables, ME, record.id, TallyBody())

    assert await rows(tables, 2029) == {"Red": (1, 1, 20), "Blue": (1, 0, 10)}
    assert (await rows(tables))["Blue"] == (2, 1, 10)
    assert (await typed(tables, "Datum: 24. 12. 2029.", players="red, BLUE")).source.tallied
    await changed(tables, record, CountInTally(None))
    assert await rows(tables) == before


async def test_a_counted_record_follows_a_new_name_and_is_mine_in_the_history(tables):
    record = await typed(tables, players="Blue, Red")
    await evenings.count(tables, ME, record.id, TallyBody())
    await companions.rename(tables, ME, "Blue", "Navy", merge=False)

    await changed(tables, record, CountInTally(None))
    await evenings.count(tables, ME, record.id, TallyBody(date="2029-12-24"))

    assert set(await rows(tables)) == {"Navy", "Red"}
    (listed,) = (await history.games(tables, ME.id)).games
    assert [(each.name, each.own) for each in listed.players] == [("Navy", False), ("Red", True)]


async def test_a_seat_that_changed_hands_and_a_new_date_reach_a_phone_that_has_the_game(
    tables, worker, clock
):
    phone, table = Tables(memory_store(), worker, clock), await written(tables, await pad(tables))
    await restore(phone, ME, old := await backup(tables, ME, {}))
    await renaming.rename_seat(tables, ME, table.id, 0, "Grey", guest=True)
    await changed(tables, table, SetDate("2029-12-24"))

    for file in (await backup(tables, ME, {}), old):
        await restore(phone, ME, file)

        assert await rows(phone, 2029) == await rows(tables, 2029)
        assert set(await rows(phone, 2029)) == {"Grey", "Blue", "Green"}


async def test_the_player_says_which_seat_was_theirs_and_a_backup_keeps_it(tables, worker, clock):
    record, phone = await typed(tables, players="Red, Mum"), Tables(memory_store(), worker, clock)

    await evenings.count(tables, ME, record.id, TallyBody(seat=1, date="2028-05-05"))
    await restore(phone, ME, await backup(tables, ME, {}))

    assert await rows(phone, 2028) == {"Red": (1, 1, 20), "Red (me)": (1, 0, 10)}
    assert (await evenings.suggestions(tables, ME, record.id)).seat == 1
    await evenings.count(tables, ME, record.id, TallyBody(seat=None))
    met = await meetings_of(tables, ME)
    assert not any(row.mine for row in tally.of_sheet(met, SHORT).rows)
    assert {each.name for each in companions.people(met) if each.remembered} == {"Red", "Mum"}


async def test_no_evening_is_counted_twice_without_a_word(tables):
    table = await written(tables, await pad(tables, "Blue", "Red"), Red=20, Blue=10)
    exported = await starting.import_record(tables, ME, records.record_of(table))
    retyped = await typed(tables, "title: Friday", players="Me, Bluey")

    with pytest.raises(errors.AlreadyCounted):
        await evenings.count(tables, ME, exported.id, TallyBody())
    await history.remove(tables, ME.id, table.id)
    await evenings.count(tables, ME, exported.id, TallyBody())
    with pytest.raises(errors.AlreadyCounted):
        await evenings.count(tables, ME, retyped.id, TallyBody(seat=0))
    await evenings.count(tables, ME, retyped.id, TallyBody(seat=0, again=True))

    assert (await rows(tables))["Red"] == (2, 2, 20)


async def test_only_ones_own_finished_record_for_several_can_be_counted(tables):
    unfinished = await starting.import_record(tables, ME, "rules: yamb\nplayers: Red, Blue")
    alone = records.record_of(await written(tables, await pad(tables, "Red")))
    others = (
        await starting.import_record(tables, ME, alone),
        await written(tables, await pad(tables)),
    )
    record = await typed(tables, "date: 2040-01-01")

    for table in (unfinished, *others):
        with pytest.raises(errors.CannotCount):
            await evenings.count(tables, ME, table.id, TallyBody())
    for me, wish, refusal in (
        (OTHER, TallyBody(), errors.NotOrganiser),
        (ME, TallyBody(seat=2), errors.NoSuchSeat),
        (ME, TallyBody(), errors.BadDay),
    ):
        with pytest.raises(refusal):
            await evenings.count(tables, me, record.id, wish)


@pytest.mark.parametrize(
    "typed_date",
    ["2026-12-24", "2026/12/24", "24.12.2026", "24. 12. 2026.", "24/12/2026", "12/24/2026",
     "24 December 2026", "Dec 24th, 2026", "24. prosinca 2026.", "24. decembra 2026",
     "Thursday 2026-12-24 19:30", "2026-12-24T19:30:00"],
)  # fmt: skip
def test_a_date_is_read_as_people_type_it(typed_date):
    assert day_in(typed_date) == date(2026, 12, 24)


@pytest.mark.parametrize("unclear", ["3/4/2026", "24.12.26", "Christmas 2026", "31.2.2026", ""])
def test_a_date_that_could_be_several_days_or_none_is_not_guessed(unclear):
    assert day_in(unclear) is None
