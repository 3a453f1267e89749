"""The table by itself. The use cases' tests play through most of it again, on every store."""

from dataclasses import asdict, replace

import pytest

from fivedice.game import Undo, Write, read_record
from fivedice.rules import preset
from fivedice.table import KINDS, NOBODY, commands, decide, errors, results, setup
from fivedice.table.commands import Throw
from fivedice.table.kinds import CHALLENGE, DAILY, DICE, PAD
from fivedice.table.records import record_of
from fivedice.table.rivalry import contests
from fivedice.table.setup import SeatWish
from fivedice.table.table import Source
from fivedice.table.view import CoachView, game_view
from tests.pure_tables import NOON, finished, for_two, laid, moved, occasion, to_the_end
from tests.seats import SHORT

NO_COACH = CoachView(ready=False, exact=True, available=True)


def test_the_same_question_gets_the_same_answer_and_the_table_stays_as_it_was():
    table = for_two(clock=30)

    once, again = (moved(table, Throw(), now=NOON + 1) for _time in range(2))

    first, second = (asdict(game_view(each, "red", NOON, NO_COACH)) for each in (once, again))
    assert first == second
    assert (table.game.dice, once.version, once.updated_at) == ((), table.version + 1, NOON + 1)


def test_a_misspelt_field_is_refused():
    with pytest.raises(TypeError, match="staus"):
        replace(laid(), staus="finished")


@pytest.mark.parametrize(
    ("person", "command"),
    [
        ("blue", commands.Join("Again")),
        ("red", commands.Start()),
        ("red", commands.SetBotPace("normal")),
        ("red", commands.OfferRematch("next", replacing="another")),
        ("red", commands.TakeName("Somebody else", "Crimson")),
        ("red", commands.Accept()),
        ("red", commands.SeeEnding()),
        ("green", commands.GiveWay("red")),
        (NOBODY, commands.GiveTimeBack(NOON + 27)),
        ("green", commands.Erase()),
        ("green", commands.Inherit("grey")),
        (NOBODY, commands.StrikeName("Green")),
        (NOBODY, commands.CallTime()),
        (NOBODY, commands.BotMove(0, Throw())),
    ],
)
def test_a_command_with_nothing_to_do_gives_the_table_itself(person, command):
    table = for_two(clock=30)

    assert decide(table, person, command, NOON + 29) is table


def test_nobody_has_no_seat_and_is_no_organiser():
    table = decide(for_two(), "red", commands.Erase(), NOON)

    for command in (commands.Leave(), commands.Abandon(), commands.RenameSeat(0, "Mine")):
        with pytest.raises(errors.Forbidden):
            decide(table, NOBODY, command, NOON)


def test_a_name_from_elsewhere_raises_the_version_but_is_no_sign_of_life():
    table = for_two()

    renamed = decide(table, "red", commands.TakeName("Red", "Crimson"), NOON + 60)

    assert renamed.game.players == ("Crimson", "Blue")
    assert (renamed.version, renamed.updated_at) == (table.version + 1, NOON)


def test_a_table_is_deserted_once_the_last_of_its_people_is_erased():
    without_red = decide(for_two(), "red", commands.Erase(), NOON)

    assert not without_red.deserted
    assert decide(without_red, "blue", commands.Erase(), NOON).deserted


def of_each_kind():
    dice = finished(laid())
    pad = laid(kind=PAD)
    for cell in SHORT.cells:
        pad = moved(pad, Write(cell, 20 if cell == "chance" else 0))
    practice = finished(setup.practice(occasion(), dice, 1).table)
    imported = setup.imported(occasion(), read_record(record_of(dice))).table
    seed = contests.same_dice(dice)
    on_trust = (setup.on_same_dice(occasion(), kind, SHORT, seed) for kind in (DAILY, CHALLENGE))
    guided = setup.guided(occasion(), SHORT, dice.game.history, Source()).table
    return dice, pad, imported, practice, *(finished(each.table) for each in on_trust), guided


def test_the_view_says_why_a_result_does_not_count_exactly_where_it_enters_no_list():
    tables = of_each_kind()
    assert [table.kind for table in tables] == list(KINDS.values())

    for table in tables:
        reason = game_view(table, "red", NOON, NO_COACH).unranked
        entered = results.entered(replace(table, status="playing"), table)
        assert (reason is None) == bool(entered) == (table.kind is DICE)


@pytest.mark.parametrize(
    ("marked", "reason", "in_statistics"),
    [
        ({"assisted": True}, "Played with help, so it stays out of the high scores.", True),
        ({"timed_out": True}, "A bot played for you, so this stays out of the high scores.", False),
        ({"left": True}, "A bot played for you, so this stays out of the high scores.", False),
    ],
)
def test_a_seat_that_had_help_is_told_why_and_the_other_still_counts(marked, reason, in_statistics):
    *_earlier, before, ended = to_the_end(for_two())
    ended = ended.with_seat(0, replace(ended.seats[0], **marked))

    told = [game_view(ended, who, NOON, NO_COACH).unranked for who in ("red", "blue", "green")]

    assert told == [reason, None, None]
    assert [result.player_id for result in results.entered(before, ended)] == ["blue"]
    assert results.enters_statistics(ended.kind, ended.seats[0]) == in_statistics


def test_a_new_kind_is_a_value_and_needs_no_other_change():
    on_trust = replace(DICE, hints=False, unranked="Played on trust.")
    table = moved(laid(kind=on_trust), Throw())
    with pytest.raises(errors.HintsNotAllowed):
        decide(table, "red", commands.TakeAdvice(table.version), NOON)

    *_earlier, before, ended = to_the_end(table)

    view = game_view(ended, "red", NOON, NO_COACH)
    assert (view.unranked, view.kind.ranked, view.verified) == ("Played on trust.", False, True)
    assert results.entered(before, ended) == []


def test_a_guests_result_is_for_no_leaderboard_and_an_undo_withdraws_only_the_undoers():
    *_earlier, before, ended = to_the_end(laid(SeatWish(), SeatWish(), rules=preset("stud")))
    shared = finished(for_two())

    assert [result.for_leaderboard for result in results.entered(before, ended)] == [True, False]
    assert results.withdrawn(shared, moved(shared, Undo(), "blue")) == "blue"
