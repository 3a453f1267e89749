"""Carries out the writes of one commit."""

from collections.abc import Sequence

from sqlalchemy import Connection

from fivedice.services.writes import AddGame, AdvanceGame, Enrol, RemoveGame, Write
from fivedice.store.queries import (
    daily,
    games,
    outcomes,
    players,
    results,
    sheets,
    standings,
    statistics,
)


class Overtaken(Exception):
    """A game has moved on, so the writes before it must be rolled back."""


def commit(connection: Connection, writes: Sequence[Write]) -> bool:
    for done, write in enumerate(writes):
        if not _carry_out(connection, write):
            if done:
                raise Overtaken
            # Raising would make SQLite's whole group of commits go again, for each lost race.
            return False
    if removed := [write.table for write in writes if isinstance(write, RemoveGame)]:
        people = {person for table in removed for person in table.people}
        standings.drop_games(connection, [table.id for table in removed], people)
        sheets.remove_unused(connection, {table.rules for table in removed})
    return True


def _carry_out(connection: Connection, write: Write) -> bool:
    match write:
        case AdvanceGame(before, after, entered, withdrawn):
            old, new = before.summary(), after.summary()
            if not games.advance(connection, old, new, write.moves):
                return False
            outcomes.write(connection, old, new)
            if write.outdates_figures:
                statistics.forget(connection, after.id)
            if write.to_review:
                statistics.ask_for_review(connection, after)
            results.enter(connection, after, entered)
            if withdrawn:
                results.withdraw(connection, after, withdrawn)
        case AddGame(table, moves, entered, reset):
            sheets.add(connection, table.rules)
            if not games.add(connection, game := table.summary(), moves):
                return False
            results.enter(connection, table, entered, cleared=reset)
            outcomes.write(connection, None, game)
            daily.enter(connection, table)
            if write.to_review:
                statistics.ask_for_review(connection, table)
        case RemoveGame(table):
            return games.remove(connection, table)
        case Enrol(player):
            players.enrol(connection, player)
    return True
