"""The one function by which a table changes."""

from dataclasses import replace
from typing import assert_never

from fivedice.table import (
    belonging,
    commands,
    evenings,
    goals,
    moves,
    names,
    rematch,
    renaming,
    seating,
    timing,
)
from fivedice.table.invitations import invited, withdrawn
from fivedice.table.rivalry import contests
from fivedice.table.table import Table


def decide(table: Table, person: str, command: commands.Command, now: float) -> Table:
    """The table's next version, or `table` itself if there is nothing to change."""
    if isinstance(command, commands.Relabelling):
        after = _relabelled(table, person, command, now)
        return table if after is table else replace(after, version=table.version + 1)
    after = _acted(table, person, command, now)
    if after is table:
        return table
    after = timing.settled(table, timing.awaiting_others(table, after, person), now)
    return after if after.over == table.over else belonging.told_of_ending(after, person)


def _acted(table: Table, person: str, command: commands.Action, now: float) -> Table:
    match command:
        case commands.MakeMove(version, move):
            return moves.made(table, person, version, move, now)
        case commands.BotMove(moves_seen, decision):
            return moves.made_by_bot(table, moves_seen, decision)
        case commands.TakeAdvice(version, goal):
            return moves.advised(table, person, version, goal)
        case commands.Arrive():
            return timing.arrived(table, person)
        case commands.AddSalt(salt):
            return moves.salted(table, person, salt)
        case commands.CallTime():
            return timing.time_called(table, now)
        case commands.GiveTimeBack(last_running):
            return timing.time_given_back(table, last_running, now)
        case commands.Accept():
            return rematch.accepted(table, person)
        case commands.Decline():
            return seating.declined(table, person)
        case commands.Invite():
            return invited(table, person, command)
        case commands.Withdraw(who):
            return withdrawn(table, person, who)
        case commands.PassOver(version):
            return rematch.passed_over(table, person, version)
        case commands.Join():
            return seating.joined(table, person, command)
        case commands.Start():
            return seating.started(table, person)
        case commands.Leave():
            return seating.left(table, person)
        case commands.Abandon():
            return seating.abandoned(table, person)
        case commands.ChangeSeat(change):
            return evenings.seat_changed(table, person, change)
        case commands.JoinLate(name, who):
            return evenings.joined(table, person, name, who)
        case commands.Erase():
            return belonging.erased(table, person)
        case commands.GiveWay(heir):
            return belonging.given_way(table, person, heir)
        case commands.SetBotPace(pace):
            return seating.paced(table, person, pace)
        case commands.OfferRematch():
            return rematch.offered(table, command)
        case commands.RenameSeat():
            return renaming.seat_renamed(table, person, command, now)
    assert_never(command)


def _relabelled(table: Table, person: str, command: commands.Relabelling, now: float) -> Table:
    match command:
        case commands.TakeName(old, new):
            return names.taken(table, person, old, new)
        case commands.StrikeName(name):
            return names.struck(table, name)
        case commands.Inherit():
            return belonging.inherited(table, person, command)
        case commands.SeeEnding():
            return belonging.seen(table, person)
        case commands.Hide(taken_up):
            return belonging.hidden(table, person, taken_up=taken_up)
        case commands.SetDate(day):
            return evenings.dated(table, person, day, now)
        case commands.CountInTally(people, day):
            return evenings.counted(table, person, people, day, now)
        case commands.Chase(goal):
            return goals.chased(table, person, goal)
        case commands.RenameGuest():
            return renaming.guest_renamed(table, person, command)
        case commands.Amend(copy):
            return renaming.amended(table, person, copy)
        case commands.Unmute():
            return rematch.unmuted(table, person)
        case commands.MarkSent(sent):
            return contests.marked(table, person, sent=sent)
        case commands.AddRival(rival):
            return contests.with_rival(table, person, rival)
        case commands.JoinContest(contest):
            return contests.with_more(table, person, contest)
        case commands.PutAway(away):
            return contests.put_away(table, person, away=away)
        case commands.UnnameRival(mark):
            return contests.unnamed(table, mark)
    assert_never(command)
