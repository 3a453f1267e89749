"""The store protocol on plain dictionaries, which shows that it needs no SQL, thread or library."""

from collections import defaultdict
from dataclasses import dataclass, field

from fivedice.services import Player
from fivedice.services.rankings.views import HighScore
from fivedice.services.store import FinishedSeat
from fivedice.services.writes import AddGame, AdvanceGame, Enrol, RemoveGame
from fivedice.table import Summary
from fivedice.table.results import Result
from fivedice.table.sheet_ids import content_id


@dataclass
class _Entered:
    result: Result
    hidden_by: set[str] = field(default_factory=set)


class _Contents:
    def __init__(self):
        self.tables = {}
        self.players = {}
        self.sheets = {}
        self.saved = defaultdict(list)
        self.results = {}
        """By game and seat, as are the figures."""
        self.figures = {}

    def enrol(self, player, first_name=None, **changes):
        stored = self.players.get(player.id, Player(player.id))
        self.players[player.id] = stored._replace(**{"name": stored.name or first_name, **changes})

    def tables_of(self, player_id):
        return [
            table
            for table in sorted(self.tables.values(), key=lambda table: table.created_at)
            if player_id in (table.host_id, *(seat.player_id for seat in table.seats))
        ]

    def results_of(self, player_id):
        for (game_id, _seat), entered in self.results.items():
            if entered.result.player_id == player_id:
                yield self.tables[game_id], entered

    def remove_if_unused(self, rules):
        played = any(table.rules == rules for table in self.tables.values())
        if not played and not any(rules in each for each in self.saved.values()):
            self.sheets.pop(content_id(rules), None)


class _Topic:
    def __init__(self, contents):
        self._all = contents


class _Games(_Topic):
    async def load(self, game_ids, known):
        return [self._all.tables[key] for key in game_ids if key in self._all.tables]

    async def commit(self, writes):
        for write in writes:
            match write:
                case AdvanceGame(table) | RemoveGame(table):
                    latest = self._all.tables.get(table.id)
                    if latest is None or latest.version != table.version:
                        return False
        for write in writes:
            self._carry_out(write)
        return True

    async def newest(self, player_id, wanted, limit):
        return [
            _summary(table)
            for table in reversed(self._all.tables_of(player_id))
            if wanted.board in (None, table.rules.fingerprint)
            and wanted.kind in (None, table.kind)
            and (not wanted.statuses or table.status in wanted.statuses)
            and (wanted.before is None or table.created_at < wanted.before)
        ][:limit]

    async def ids_of(self, player_id):
        return [table.id for table in self._all.tables_of(player_id)]

    async def ids_with_name(self, name):
        return [
            table.id
            for table in self._all.tables.values()
            if name.casefold() in (seat.name.casefold() for seat in table.seats)
        ]

    async def due(self, limit):
        timed = [(table.id, table.due_at) for table in self._all.tables.values() if table.due_at]
        return sorted(timed, key=lambda each: each[1])[:limit]

    def _carry_out(self, write):
        stored = self._all
        match write:
            case AddGame(table):
                stored.tables[table.id] = table
                stored.sheets[content_id(table.rules)] = table.rules
            case AdvanceGame(_before, table, results, withdrawn):
                stored.tables[table.id] = table
                for result in results:
                    entered = stored.results.setdefault((table.id, result.seat), _Entered(result))
                    entered.result = result
                    entered.hidden_by.discard("undo")
                for theirs, entered in stored.results_of(withdrawn):
                    if theirs.id == table.id:
                        entered.hidden_by.add("undo")
            case RemoveGame(table):
                del stored.tables[table.id]
                for number in range(len(table.seats)):
                    stored.results.pop((table.id, number), None)
                stored.remove_if_unused(table.rules)
            case Enrol(player, name):
                stored.enrol(player, name)


class _Players(_Topic):
    async def find(self, player_id):
        return self._all.players.get(player_id, Player(player_id))

    async def set_name(self, player, name):
        self._all.enrol(player, name=name)

    async def set_listed(self, player, listed, now):
        self._all.enrol(player, listed=listed)

    async def drop_name(self, name):
        for player in list(self._all.players.values()):
            if (player.name or "").casefold() == name.casefold():
                self._all.players[player.id] = player._replace(name=None)

    async def remove(self, player_id):
        stored = self._all
        stored.players.pop(player_id, None)
        for table, entered in list(stored.results_of(player_id)):
            del stored.results[table.id, entered.result.seat]
        for rules in stored.saved.pop(player_id, []):
            stored.remove_if_unused(rules)


class _Sheets(_Topic):
    async def find(self, sheet_id):
        return self._all.sheets.get(sheet_id)

    async def played(self, player_id):
        return list(dict.fromkeys(table.rules for table in self._all.tables_of(player_id)))

    async def saved(self, player_id):
        return list(self._all.saved[player_id])

    async def save(self, player, rules, replaces, most, now):
        kept = [each for each in self._all.saved[player.id] if each != replaces]
        kept = list(dict.fromkeys([*kept, rules]))
        if len(kept) > most:
            return False
        self._all.enrol(player)
        self._all.saved[player.id], self._all.sheets[content_id(rules)] = kept, rules
        return True

    async def forget(self, player_id, rules):
        self._all.saved[player_id] = [each for each in self._all.saved[player_id] if each != rules]


class _Results(_Topic):
    async def best(self, player_id, board, length):
        scores = [
            HighScore(table.seats[result.seat].name, result.total, table.id, table.finished_at)
            for table, result in self._shown(player_id)
            if table.rules.fingerprint == board
        ]
        return sorted(scores, key=lambda score: (-score.total, score.date))[:length]

    async def clear(self, player_id, board):
        for table, entered in self._all.results_of(player_id):
            if table.rules.fingerprint == board:
                entered.hidden_by.add("reset")

    async def sheets_scored(self, player_id):
        return list(dict.fromkeys(table.rules for table, _result in self._shown(player_id)))

    async def strike(self, game_id, numbers, now):
        found = (self._all.results.get((game_id, number)) for number in sorted(numbers))
        struck = [entered for entered in found if entered and "operator" not in entered.hidden_by]
        for entered in struck:
            entered.hidden_by.add("operator")
        return [entered.result.seat for entered in struck]

    def _shown(self, player_id):
        theirs = self._all.results_of(player_id)
        return [(table, entered.result) for table, entered in theirs if not entered.hidden_by]


class _Statistics(_Topic):
    async def finished_seats(self, player_id):
        finished = [table for table in self._all.tables_of(player_id) if table.status == "finished"]
        return [
            FinishedSeat(
                *(table.id, number, table.version, table.kind, table.rules.fingerprint),
                *(table.finished_at, seat, table.game.totals[number]),
                figures=self._all.figures.get((table.id, number, table.version)),
            )
            for table in sorted(finished, key=lambda table: table.finished_at)
            for number, seat in enumerate(table.seats)
            if seat.player_id == player_id
        ]

    async def keep(self, worked_out):
        for seat in worked_out:
            self._all.figures[seat.game_id, seat.number, seat.version] = seat.figures


class MemoryStore:
    def __init__(self):
        contents = _Contents()
        self.games = _Games(contents)
        self.players = _Players(contents)
        self.sheets = _Sheets(contents)
        self.results = _Results(contents)
        self.statistics = _Statistics(contents)


def _summary(table):
    return Summary(
        id=table.id,
        kind=table.kind,
        status=table.status,
        rules=table.rules,
        seats=table.seats,
        totals=table.game.totals,
        turn=table.game.seat,
        stand_in=table.clock.stand_in,
        turns_played=len(table.game.turns),
        created_at=table.created_at,
        updated_at=table.updated_at,
        finished_at=table.finished_at,
    )
