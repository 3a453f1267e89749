"""Places, the last undo, and the rematch."""

from dataclasses import replace

import pytest

from fivedice.game import Score, Undo, read_record
from fivedice.table import NOBODY, Seat, commands, decide, errors, records, results, setup
from fivedice.table.commands import Throw
from fivedice.table.setup import SeatWish
from tests.pure_tables import NOON, finished, for_two, laid, moved, occasion, seen_by_all
from tests.seats import OPEN, SHORT


def rematch_of(table, person="red"):
    return setup.rematch(occasion(person, "next"), finished(table)).table


def for_three(**options):
    table = laid(SeatWish("Red"), OPEN, OPEN, **options)
    for person in ("blue", "green"):
        table = decide(table, person, commands.Join(person.title()), NOON)
    return seen_by_all(table)


def test_whoever_left_is_placed_after_all_who_stayed_and_equals_share():
    seats = [Seat("A", left=True), Seat("B"), Seat("C", timed_out=True), Seat("D", left=True)]

    assert results.places(SHORT, seats, [300, 100, 100, 50]) == [3, 1, 1, 4]


def test_a_pair_is_placed_last_only_if_both_partners_left():
    rules, totals = replace(SHORT, pairs=True), [300, 100, 300, 100]
    seats = [Seat("A", left=True), Seat("B"), Seat("C"), Seat("D")]

    assert results.places(rules, seats, totals) == [1, 2, 1, 2]
    seats[2] = Seat("C", left=True)
    assert results.places(rules, seats, totals) == [2, 1, 2, 1]


def test_a_record_says_who_left_and_who_ran_out_of_time_and_an_import_keeps_that():
    table = decide(for_three(clock=30), NOBODY, commands.CallTime(), NOON + 30)
    record = records.record_of(decide(table, "green", commands.Leave(), NOON + 31))

    assert "left: Green\ntimed-out: Red\n" in record
    assert records.record_of(setup.imported(occasion(), read_record(record)).table) == record


def test_the_last_score_with_friends_can_be_undone_for_a_while_and_writing_again_gains_none():
    table = finished(for_two())

    again = finished(moved(table, Undo(), "blue", NOON + 59))

    for late in (table, again):
        with pytest.raises(errors.TooLateToUndo):
            moved(late, Undo(), "blue", NOON + 60)


def test_a_rematch_ends_the_last_undo():
    table = decide(finished(for_two()), "red", commands.OfferRematch("x", None), NOON)

    with pytest.raises(errors.TooLateToUndo):
        moved(table, Undo(), "blue")


def test_without_friends_it_can_be_undone_days_later():
    table = finished(laid(SeatWish("Red"), SeatWish("Guest")))

    assert moved(table, Undo(), "red", NOON + 10**6).status == "playing"


@pytest.mark.parametrize(
    "answer", [commands.Accept(), commands.Join(), commands.MakeMove(0, Throw())]
)
def test_no_clock_runs_in_a_rematch_until_it_is_accepted(answer):
    table = rematch_of(for_two(clock=30), "blue")
    assert (table.status, table.due_at) == ("playing", None)
    assert decide(table, NOBODY, commands.CallTime(), NOON + 999) is table

    assert decide(table, "red", answer, NOON + 999).due_at == NOON + 999 + 30


def test_a_turn_by_the_one_who_asked_starts_nobodys_clock():
    table = moved(moved(rematch_of(for_two(clock=30)), Throw()), Score("chance"))

    assert (table.is_turn_of("blue"), table.due_at) == (True, None)


@pytest.mark.parametrize("person", ["red", "blue"])
def test_a_rematch_for_two_that_is_declined_or_withdrawn_ends_and_is_not_the_invitees(person):
    table = decide(rematch_of(for_two()), person, commands.Leave(), NOON)

    assert (table.status, table.bot_to_move) == ("abandoned", False)
    assert [(seat.hidden, seat.unseen) for seat in table.seats] == [
        (False, person == "blue"),
        (True, False),
    ]


def test_the_others_play_on_without_one_who_declines():
    table = decide(rematch_of(for_three(clock=30)), "green", commands.Accept(), NOON)
    played = moved(moved(table, Throw()), Score("chance"))

    table = decide(played, "blue", commands.Leave(), NOON + 5)

    assert (table.game.players, table.game.history) == (("Red", "Green"), played.game.history)
    assert (table.is_turn_of("green"), table.due_at) == (True, None)
    assert seen_by_all(table, NOON + 5).due_at == NOON + 35


def test_the_others_can_go_on_without_one_who_never_answers():
    table = moved(moved(rematch_of(for_three(clock=30)), Throw()), Score("chance"))
    with pytest.raises(errors.StaleVersion):
        decide(table, "red", commands.PassOver(table.version - 1), NOON)
    assert decide(table, "green", commands.PassOver(table.version), NOON) is table

    table = decide(table, "red", commands.PassOver(table.version), NOON)

    assert table.game.players == ("Red", "Green")
    assert decide(table, "red", commands.PassOver(table.version), NOON) is table


def test_asking_again_after_a_refusal_invites_the_same_people():
    declined = decide(rematch_of(for_two()), "blue", commands.Leave(), NOON)

    again = setup.rematch(occasion("red", "third"), declined).table

    assert [(seat.name, seat.invited) for seat in again.seats] == [("Red", False), ("Blue", True)]


@pytest.mark.parametrize(("person", "heir"), [("red", "blue"), ("blue", "red")])
def test_two_who_become_one_player_keep_the_seat_that_is_more_than_an_invitation(person, heir):
    table = decide(rematch_of(for_three()), "green", commands.Accept(), NOON)

    table = decide(table, person, commands.GiveWay(heir), NOON)

    assert [(seat.name, seat.left) for seat in table.seats] == [("Red", False), ("Green", False)]
