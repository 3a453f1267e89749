"""Which query answers each method of the protocols in `services/store.py`."""

from collections.abc import Sequence
from functools import partial

from fivedice.services import store as protocol
from fivedice.services.writes import Write
from fivedice.store.databases.database import Database
from fivedice.store.queries import (
    committing,
    daily,
    devices,
    games,
    history,
    outcomes,
    players,
    public_results,
    results,
    sheets,
    standings,
    statistics,
)


class SqlStore:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.games: protocol.Games = _Games(database)
        self.players: protocol.Players = _Players(database)
        self.sheets: protocol.Sheets = _Sheets(database)
        self.results: protocol.Results = _Results(database)
        self.statistics: protocol.Statistics = _Statistics(database)
        self.leaderboards: protocol.Leaderboards = _Leaderboards(database)
        self.devices: protocol.Devices = _Devices(database)


class _Games:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.load = database.reading(games.load)
        self.newest = database.reading(history.newest)
        self.ids_of = database.reading(history.ids_of)
        self.ids_with_name = database.reading(history.ids_with_name)
        self.contests_on = database.reading(history.contests_on)
        self.outcomes = database.reading(outcomes.read)
        self.due = database.reading(games.due)
        self.last_running = database.reading(games.last_running)
        self.note_running = database.writing(games.note_running)

    async def commit(self, writes: Sequence[Write]) -> bool:
        try:
            return await self._database.write(partial(committing.commit, writes=writes))
        except committing.Overtaken:
            return False


class _Players:
    def __init__(self, database: Database) -> None:
        self.find = database.reading(players.find)
        self.set_name = database.writing(players.set_name)
        self.set_listed = database.writing(players.set_listed)
        self.document = database.reading(players.document)
        self.change_document = database.writing(players.change_document)
        self.drop_name = database.writing(players.drop_name)
        self.remove = database.writing(players.remove)


class _Sheets:
    def __init__(self, database: Database) -> None:
        self.find = database.reading(sheets.find)
        self.played = database.reading(history.sheets_played)
        self.saved = database.reading(sheets.saved)
        self.save = database.writing(players.save_sheet)
        self.forget = database.writing(sheets.forget)


class _Results:
    def __init__(self, database: Database) -> None:
        self.best = database.reading(results.best)
        self.own_best = database.reading(results.own_best)
        self.clear = database.writing(results.clear)
        self.hidden_games = database.reading(results.hidden_games)
        self.sheets_scored = database.reading(results.sheets_scored)
        self.strike = database.writing(results.strike)


class _Statistics:
    def __init__(self, database: Database) -> None:
        self.finished_seats = database.reading(statistics.finished_seats)
        self.counted = database.reading(statistics.counted)
        self.figures = database.reading(statistics.figures)
        self.unreviewed = database.reading(statistics.waiting)
        self.keep = database.writing(statistics.keep)


class _Leaderboards:
    def __init__(self, database: Database) -> None:
        self.read = database.reading(standings.read)
        self.daily = database.reading(daily.read)
        self.seat_of = database.reading(public_results.seat_of)
        self.ungraded = database.reading(daily.ungraded)


class _Devices:
    def __init__(self, database: Database) -> None:
        self.identify = database.reading(devices.identify)
        self.set_link_code = database.writing(devices.set_link_code)
        self.spend_link_code = database.writing(devices.spend_link_code)
        self.set_recovery_key = database.writing(devices.set_recovery_key)
        self.holder_of = database.reading(devices.holder_of)
        self.has_another_way_in = database.reading(devices.has_another_way_in)
        self.hand_over = database.writing(devices.hand_over)
