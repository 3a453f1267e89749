"""Tables and their moves. A move costs the same however many games there are."""

from collections.abc import Mapping, Sequence

from fivedice.device.store import forms, outcomes, players, results, statistics
from fivedice.device.store.records import (
    Change,
    Records,
    changing,
    decoded,
    end_of,
    last_part,
    one,
    time_key,
    under,
)
from fivedice.game import Move
from fivedice.game.tokens import Tokens, write_tokens
from fivedice.services.store import Filter
from fivedice.services.stored.form import form_of, table_of
from fivedice.services.writes import AddGame, AdvanceGame, Enrol, RemoveGame, Write
from fivedice.table import Summary, Table
from fivedice.table.rivalry.outcomes import Line, Topic
from fivedice.table.sheet_ids import content_id

_LISTED_AT_ONCE = 100


class Games:
    def __init__(self, records: Records, sends_for: str | None) -> None:
        self._records = records
        self._sends_for = sends_for

    async def load(self, game_ids: Sequence[str], known: Mapping[str, Table]) -> list[Table]:
        found = await forms.summaries(self._records, game_ids)
        tables = [await self._table(game, known.get(game.id)) for game in found]
        return [table for table in tables if table]

    async def commit(self, writes: Sequence[Write]) -> bool:
        async def carry_out(change: Change) -> bool:
            for write in writes:
                if not await self._carry_out(change, write):
                    change.written.clear()
                    return False
            return True

        return await changing(self._records, carry_out, [_first_read(write) for write in writes])

    async def newest(self, player_id: str, wanted: Filter, limit: int) -> list[Summary]:
        first = f"{forms.index_for(wanted)}/{player_id}/"
        end = end_of(first)
        if wanted.before:
            end = f"{first}{time_key(wanted.before[0])}/{wanted.before[1]}"
        at_once, found = limit, list[Summary]()
        while len(found) < limit and (batch := await self._records.scan(first, end, at_once, True)):
            suited = [last_part(key) for key, value in batch if _suits(wanted, *decoded(value))]
            for game in await forms.summaries(self._records, suited):
                if not wanted.statuses or game.status in wanted.statuses:
                    found.append(game)
            # Most lists are full after one batch or two, and a rare kind needs many.
            end, at_once = batch[-1][0], max(limit, min(2 * at_once, _LISTED_AT_ONCE))
        return found[:limit]

    async def ids_of(self, player_id: str) -> list[str]:
        return [
            last_part(key) for key, _value in await under(self._records, f"played/{player_id}/")
        ]

    async def ids_with_name(self, name: str) -> list[str]:
        stored = (value for _key, value in await under(self._records, "game/"))
        return [
            game.id
            for game in await forms.summaries_in(self._records, stored)
            if any(seat.name.casefold() == name.casefold() for seat in game.seats)
        ]

    async def contests_on(self, commitments: Sequence[str] | None) -> list[Summary]:
        contested = await under(self._records, "contested/") if commitments != [] else []
        found = await forms.summaries(self._records, {last_part(key) for key, _value in contested})
        return [game for game in found if not commitments or game.seed.commitment in commitments]

    async def outcomes(self, player_id: str, topic: Topic) -> dict[str, list[Line]]:
        return await outcomes.read(self._records, player_id, topic)

    async def due(self, limit: int) -> list[tuple[str, float]]:
        soonest = await under(self._records, "due/", limit)
        return [(last_part(key), decoded(value)) for key, value in soonest]

    async def last_running(self) -> float:
        return float(await one(self._records, "running") or 0)

    async def note_running(self, now: float) -> None:
        async def note(change: Change) -> None:
            change.put("running", now)

        await changing(self._records, note)

    async def _table(self, game: Summary, known: Table | None) -> Table | None:
        if known and known.version >= game.version:
            return known
        # Moves are only ever added, so these belong to that form whatever has happened since.
        had, made = known.play.moves_made if known else 0, game.progress.moves_made
        first, end = _moves_key(game.id, had), _moves_key(game.id, made)
        runs = await self._records.scan(first, end, None, False) if first < end else []
        table = table_of(game, known, " ".join(run for _key, run in runs))
        return table if table.play.moves_made == made else None

    async def _carry_out(self, change: Change, write: Write) -> bool:
        if isinstance(write, Enrol):
            await players.enrol(change, write.player.id)
            return True
        old = await forms.summary_for(change, last_part(_first_read(write)))
        match write:
            case AddGame(table, moves, entered, reset) if old is None:
                players.add_sheet(change, table.rules)
                new = await self._store(change, old, table, moves)
                await results.enter(change, table, entered, reset=reset)
                if write.to_review:
                    statistics.ask_for_review(change, new)
            case AdvanceGame(before, after, entered) if old and old.version == before.version:
                new = await self._store(change, old, after, write.moves)
                if write.outdates_figures:
                    statistics.forget(change, old)
                if write.to_review:
                    statistics.ask_for_review(change, new)
                await results.enter(change, after, entered)
                if write.withdrawn:
                    await results.withdraw(change, after.id, write.withdrawn)
            case RemoveGame(table) if old and old.version == table.version:
                await _remove(change, old)
            case _:
                return False
        return True

    async def _store(
        self, change: Change, old: Summary | None, table: Table, moves: Sequence[Move]
    ) -> Summary:
        game = table.summary()
        change.put(f"game/{game.id}", form_of(game))
        change.reindex(forms.indexes_of(old) if old else {}, forms.indexes_of(game))
        if moves:
            made_before = old.progress.moves_made if old else 0
            change.written[_moves_key(game.id, made_before)] = write_tokens(moves)
        if self._sends_for and game.finished_at:
            await _keep_for_sending(change, table, self._sends_for, moved=bool(moves))
        return game


async def _keep_for_sending(change: Change, table: Table, person: str, *, moved: bool) -> None:
    # Only here, so that a first roll does not wait for them.
    from fivedice.services.backups.copies import copy_of
    from fivedice.services.backups.lines import backup_of_one

    key = f"unsent/{table.id}"
    await change.fetch([key])
    if table.status != "finished":
        change.delete(key)
    elif moved or change.read[key]:
        moves = Tokens(" ".join((await change.under(f"moves/{table.id}/")).values()))
        change.written[key] = backup_of_one(copy_of(table, moves, person))


async def _remove(change: Change, game: Summary) -> None:
    change.delete(f"game/{game.id}", f"unsent/{game.id}")
    change.delete(*await change.under(f"moves/{game.id}/"))
    statistics.forget(change, game)
    change.reindex(forms.indexes_of(game), {})
    await results.remove(change, f"{game.id}/")
    await players.remove_sheet_if_unused(change, content_id(game.rules))


def _first_read(write: Write) -> str:
    if isinstance(write, Enrol):
        return f"player/{write.player.id}"
    return f"game/{(write.after if isinstance(write, AdvanceGame) else write.table).id}"


def _moves_key(game_id: str, made_before: int) -> str:
    return f"moves/{game_id}/{made_before:06}"


def _suits(wanted: Filter, fingerprint: str, kind: str) -> bool:
    return wanted.fingerprint in (None, fingerprint) and (not wanted.kind or wanted.kind.id == kind)
