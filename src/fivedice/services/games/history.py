"""Lists of a player's games, made without replaying any."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Annotated, Literal, NamedTuple, TypeAlias

from fivedice.rules import Rules, sheet_title
from fivedice.services import Tables
from fivedice.services.checking import Within
from fivedice.services.errors import NoSuchGame
from fivedice.services.games import passing
from fivedice.services.games.sheets import by_id, saved
from fivedice.services.people.meetings import company_of
from fivedice.services.rankings.views import HighScore
from fivedice.services.store import Filter
from fivedice.table import Kind, Mode, Status, Summary, Table, decide, names, results
from fivedice.table.commands import Hide
from fivedice.table.invitations import Inviter, inviter_of
from fivedice.table.kinds import DICE
from fivedice.table.people import ME, who_sits
from fivedice.table.rivalry.contests import mark_of
from fivedice.table.sheet_ids import public_id
from fivedice.table.table import Facts, Rival, origin_of, others_play
from fivedice.table.timing import clock_label
from fivedice.table.view import KindView, PairView, SourceView, kind_view, pair_views, source_view

_OPEN: tuple[Status, ...] = ("waiting", "playing")
_MOST_IN_PROGRESS = 200
_LATEST_GAMES = 20
_LAST_FEW_GAMES = 3

Cursor: TypeAlias = Annotated[
    str, Within(pattern=r"[0-9]{1,11}(\.[0-9]{1,20})?(_[0-9a-z-]{1,40})?")
]
"""A place in a list of games: a time, and for games that share it an id."""


@dataclass(frozen=True)
class ListedPlayer:
    name: str
    label: str
    """Its name, or in place of a default one the same in the caller's language."""
    chair: int
    total: int
    place: int | None
    bot: str | None
    open: bool
    mine: bool
    own: bool
    """Whether it stands for the caller themselves, and not for a guest."""
    assisted: bool
    left: bool
    timed_out: bool
    bot_turns: int
    invited: bool
    remarks: Sequence[str]


@dataclass(frozen=True)
class ListedGame:
    id: str
    rules: str
    title: str
    """The sheet's, in the caller's language."""
    mode: Mode
    kind: KindView
    status: Status
    my_turn: bool
    shared: bool
    """Whether people on other devices play, or are invited to."""
    invited: bool
    """Whether it is an invitation or a rematch that the caller has yet to answer."""
    inviter: Inviter | None
    clock_label: str
    others_play: bool
    """Whether it would go on if the caller left."""
    reviewable: bool
    source: SourceView
    players: Sequence[ListedPlayer]
    pairs: Sequence[PairView]
    """Empty unless the game is played in pairs."""
    turns_played: int
    turns: int
    """In the whole game, for all players together."""
    created_at: float
    updated_at: float
    finished_at: float | None


@dataclass(frozen=True)
class GameList:
    games: Sequence[ListedGame]
    next: str | None
    """The `before` that gives the page after this one."""


class OpenGame(NamedTuple):
    """One on the table, with what it waits for."""

    game: ListedGame
    turn: int
    seconds_left: float | None
    challenger: Rival | None

    @property
    def is_declined(self) -> bool:
        return any(player.open and player.invited for player in self.game.players)

    @property
    def calls(self) -> bool:
        """Whether somebody else waits for the player."""
        is_their_turn = self.game.shared and self.game.my_turn
        return self.game.invited or is_their_turn or self.is_declined or bool(self.challenger)


class UsualSheet(NamedTuple):
    id: str
    rules: Rules
    to_beat: HighScore | None = None


async def games(
    tables: Tables,
    player_id: str,
    *,
    rules: Rules | None = None,
    kind: Kind | None = None,
    status: Status | Literal["open"] | None = None,
    before: Cursor | None = None,
    limit: int = 30,
) -> GameList:
    """Newest first. A game that the player has left is not among their `open` ones."""
    statuses: Collection[Status] = () if status is None else _OPEN if status == "open" else [status]
    wanted = Filter(rules.fingerprint if rules else None, kind, statuses)
    found, older = await page_of(tables, player_id, wanted, before, limit)
    shown = [game for game in found if _is_listed(game, player_id, status == "open")]
    return GameList([listed(game, player_id) for game in shown], older)


async def page_of(
    tables: Tables, player_id: str, wanted: Filter, before: Cursor | None, length: int
) -> tuple[list[Summary], Cursor | None]:
    """With the `before` of the next page, if there is one."""
    if before is not None:
        time, _mark, game_id = before.partition("_")
        wanted = wanted._replace(before=(float(time), game_id))
    found = await tables.store.games.newest(player_id, wanted, length + 1)
    if len(found) <= length:
        return found, None
    last = found[length - 1]
    return found[:length], f"{last.created_at!r}_{last.id}"


async def in_progress(
    tables: Tables, player_id: str, *, rules: Rules | None = None, kind: Kind | None = None
) -> list[ListedGame]:
    """Those that wait for the player come first, then the most recently played."""
    page = await games(
        tables, player_id, rules=rules, kind=kind, status="open", limit=_MOST_IN_PROGRESS
    )
    return sorted(page.games, key=lambda game: (not game.my_turn, -game.updated_at))


async def on_the_table(tables: Tables, player_id: str) -> list[OpenGame]:
    """The most urgent come first. A match's games are shown with their match."""
    found = await tables.store.games.newest(player_id, Filter(statuses=_OPEN), _MOST_IN_PROGRESS)
    opened = (
        OpenGame(
            listed(game, player_id),
            game.progress.turn,
            game.clock.deadline and max(0, game.clock.deadline - tables.now()),
            game.contest.challenger,
        )
        for game in found
        if _is_listed(game, player_id, as_open=True) and not game.source.match
    )
    return [
        await _with_its_inviter(tables, player_id, each) for each in sorted(opened, key=_urgency)
    ]


async def _with_its_inviter(tables: Tables, player_id: str, each: OpenGame) -> OpenGame:
    if not (inviter := each.game.inviter):
        return each
    company = await company_of(tables, await tables.store.players.find(player_id))
    return each._replace(game=replace(each.game, inviter=company.known_as(inviter)))


async def has_played_online(tables: Tables, player_id: str) -> bool:
    return bool(await tables.store.games.newest(player_id, Filter(shared=True), 1))


async def ended_unseen(tables: Tables, player_id: str) -> list[ListedGame]:
    """Games with friends that have ended since the player last looked, or gone on without them."""
    found = await tables.store.games.newest(player_id, Filter(unseen=True), _MOST_IN_PROGRESS)
    by_their_ids = {game.id: game for game in (*await passing.missed(tables, player_id), *found)}
    return [listed(game, player_id) for game in by_their_ids.values()]


async def last_finished(tables: Tables, player_id: str) -> Rules | None:
    """The sheet of the game with the app's dice that the player has just played to the end."""
    wanted = Filter(kind=DICE, statuses=["finished"])
    found = await tables.store.games.newest(player_id, wanted, _LATEST_GAMES)
    kept = [game for game in found if _is_listed(game, player_id, False)]
    return max(kept, key=lambda game: game.finished_at or 0).rules if kept else None


async def last_played(tables: Tables, player_id: str, most: int) -> dict[str, Rules]:
    """The sheets of the player's latest games, by their ids, newest first."""
    latest = await _sheets_of_latest(tables, player_id, _LATEST_GAMES)
    return dict(islice(_as_now(latest, await saved(tables, player_id)).items(), most))


async def usual_sheets(tables: Tables, player_id: str) -> list[UsualSheet]:
    """Those of the last few games, and then those with a top score, the freshest first.

    It reads a little for each sheet, however many games there are.
    """
    latest = await _sheets_of_latest(tables, player_id, _LAST_FEW_GAMES)
    scored = await tables.store.results.sheets_scored(player_id)
    tops = {
        rules.fingerprint: top
        for rules in scored
        for top in await tables.store.results.best(player_id, rules.fingerprint, 1)
    }
    others = [rules for rules in scored if rules.fingerprint in tops]
    others.sort(key=lambda rules: -tops[rules.fingerprint].date)
    return [
        UsualSheet(id_, rules, tops.get(rules.fingerprint))
        for id_, rules in _as_now(latest + others, await saved(tables, player_id)).items()
    ]


async def _sheets_of_latest(tables: Tables, player_id: str, count: int) -> list[Rules]:
    found = await tables.store.games.newest(player_id, Filter(), count)
    played = (game for game in found if game.kind.dice != "record")
    return [game.rules for game in played if not is_removed(game, player_id)]


def _as_now(played: Iterable[Rules], own: Mapping[str, Rules]) -> dict[str, Rules]:
    """A sheet with a name is given as the player has it now, and not at all if they don't."""
    by_name = {rules.name: rules for rules in own.values() if rules.name}
    now = (
        own.get(id_) or by_name.get(rules.name) if rules.name else rules
        for id_, rules in by_id(played).items()
    )
    return by_id(rules for rules in now if rules)


async def remove(tables: Tables, player_id: str, game_id: str) -> None:
    """Take a game out of the player's history, scores and statistics. Other people keep it."""
    table = await tables.get(game_id)
    decide(table, player_id, Hide(), tables.now())  # So that a refusal strikes nothing.
    theirs = [number for number, seat in enumerate(table.seats) if seat.player_id == player_id]
    await tables.store.results.strike(game_id, theirs, tables.now())
    await tables.change(game_id, player_id, Hide(taken_up=bool(await takers_of(tables, [table]))))


async def takers_of(tables: Tables, sent: Sequence[Table]) -> list[tuple[str, int]]:
    """The games here that have one of these as a rival, each with that rival's mark."""
    marks = {(game.seed.commitment, mark_of(game)) for game in sent if len(game.seats) == 1}
    commitments = list({commitment for commitment, _mark in marks if commitment})
    return [
        (game.id, rival.mark)
        for game in await tables.store.games.contests_on(commitments)
        for rival in game.contest.rivals
        if (game.seed.commitment, rival.mark) in marks
    ]


def is_removed(game: Facts, player_id: str) -> bool:
    """A guided game is so from its start."""
    theirs = [seat.hidden for seat in game.seats if seat.player_id == player_id]
    return game.kind.guided or (bool(theirs) and all(theirs))


async def game_or_copy(tables: Tables, player_id: str, game_id: str) -> Table:
    """A link to a game that has gone leads to the player's restored copy of it."""
    try:
        return await tables.get(game_id)
    except NoSuchGame:
        for own in reversed(await tables.store.games.ids_of(player_id)):
            if origin_of(own) == origin_of(game_id):
                return await tables.get(own)
        raise


async def sheets_played(tables: Tables, player_id: str) -> dict[str, Rules]:
    return by_id(await tables.store.sheets.played(player_id))


def _urgency(each: OpenGame) -> tuple[bool, float, bool, bool, float]:
    game, left = each.game, each.seconds_left
    runs_out = left if left is not None and game.my_turn else float("inf")
    return not each.calls, runs_out, not game.shared, not game.my_turn, -game.updated_at


def _is_listed(game: Summary, player_id: str, as_open: bool) -> bool:
    theirs = [seat for seat in game.seats if seat.player_id == player_id]
    has_left = theirs and not any(seat.person for seat in theirs)
    return not game.kind.guided and not (has_left if as_open else is_removed(game, player_id))


def listed(game: Summary, player_id: str) -> ListedGame:
    return ListedGame(
        id=game.id,
        rules=public_id(game.rules),
        title=sheet_title(game.rules),
        mode=game.kind.id,
        kind=kind_view(game.kind),
        status=game.status,
        my_turn=game.is_turn_of(player_id),
        shared=any(seat.open or seat.player_id not in (None, player_id) for seat in game.seats),
        invited=any(seat.invited and seat.is_played_by(player_id) for seat in game.seats),
        inviter=inviter_of(game, player_id),
        clock_label=clock_label(game.clock.seconds),
        others_play=others_play(game.seats, player_id),
        reviewable=game.status == "finished" and game.progress.rolled,
        source=source_view(game.source),
        players=_players(game, player_id),
        pairs=pair_views(game, game.totals) if game.rules.pairs else (),
        turns_played=game.progress.turns_played,
        turns=game.rules.turns * len(game.seats) - game.progress.turns_missed,
        created_at=game.created_at,
        updated_at=game.updated_at,
        finished_at=game.finished_at,
    )


def _players(game: Summary, player_id: str) -> list[ListedPlayer]:
    seats, totals = game.seats, game.totals
    places = results.places(game.rules, seats, totals)
    rows = zip(seats, names.shown_names(seats), totals, places, strict=True)
    here = player_id if game.source.tallied and game.organiser == player_id else None
    return [
        ListedPlayer(
            name=seat.name,
            label=label,
            chair=seat.chair_at(number),
            total=total,
            place=place if game.status == "finished" else None,
            bot=seat.bot,
            open=seat.open,
            mine=(seat.player_id or here) == player_id and not seat.hidden,
            own=(seat.player_id or here) == player_id and who_sits(seat, number, player_id) == ME,
            assisted=seat.assisted,
            left=seat.left,
            timed_out=seat.timed_out,
            bot_turns=seat.bot_turns,
            invited=seat.invited,
            remarks=results.remarks_on(seat),
        )
        for number, (seat, label, total, place) in enumerate(rows)
    ]
