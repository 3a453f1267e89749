"""From a table to its copy in a backup, and back to a table of the restoring player's own.

Every field travels, a new one too, unless it is taken out here.
"""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from fivedice.game import Game, Move, check_players, fairness
from fivedice.game.players import check_count
from fivedice.game.tokens import Tokens, write_tokens
from fivedice.rules import Rules, build_rules
from fivedice.services.backups.contents import BadBackup, Copy, as_settings
from fivedice.table import Seat, Table, names, records
from fivedice.table.moves import MOST_MOVES, check_kind
from fivedice.table.people import who_sits
from fivedice.table.play import Play
from fivedice.table.records import plain_note
from fivedice.table.rivalry import codes, contests, days
from fivedice.table.setup import Occasion, Opening, opened
from fivedice.table.table import Clock, Contest, Facts, Seed, origin_of
from fivedice.text import N_

ME = "me"
"""In a copy, it stands for the id of the player whose backup it is."""

_IMPOSSIBLE = N_("No game could have been played like this.")
_settings_of = lru_cache(maxsize=64)(as_settings)


def copy_of(table: Table, moves: Sequence[Move], person: str, *, reset: bool = False) -> Copy:
    """`moves` are all that were ever made, so the table need not have been replayed."""
    is_known = table.kind.on_trust or records.revealed_secret(table)
    facts = _portable(table, person, ME)
    facts |= {"id": origin_of(table.id), "seed": table.seed if is_known else Seed()}
    return Copy(**facts, rules=_settings_of(table.rules), moves=write_tokens(moves), reset=reset)


def table_from(copy: Copy, occasion: Occasion) -> Opening:
    """The engine checks every move. An ordinary game that can go on has new dice, and no clock."""
    table = _replayed(copy, occasion)
    if not table.over:
        table = _on_one_device(table, occasion.person)
    if table.kind.on_trust:
        table = replace(table, seed=_same_dice(copy, table))
    elif table.over and copy.seed.secret and copy.seed.commitment:
        rival_rolls = copy.seed.rival_rolls if table.kind.dice == "record" else None
        table = replace(table, seed=replace(copy.seed, rival_rolls=rival_rolls))
    table = replace(table, contest=contest_of(copy, table))
    if occasion.name:
        table = names.taken(table, occasion.person, None, occasion.name)
    table = opened(table).table
    ended = copy.finished_at or (copy.updated_at if table.status == "finished" else None)
    return Opening(
        replace(table, updated_at=copy.updated_at, finished_at=ended), Tokens(copy.moves)
    )


def contest_of(copy: Copy, table: Table) -> Contest:
    """The engine checks the rivals' moves too."""
    if not copy.contest:
        return copy.contest
    if len(table.seats) > 1 or not table.seed.is_sealed:
        return Contest()  # Its last score was undone, so it has lost the secret that they share.
    seed = contests.same_dice(table)
    rivals = (codes.rival_from(table.rules, seed, each) for each in copy.contest.rivals)
    return replace(copy.contest, rivals=tuple(rivals))


def _portable(game: Facts, person: str, new_id: str) -> dict[str, Any]:
    """Its facts, without other people's ids or what means something only where it was played.

    Restoring takes the same out again, since anybody could have written the file.
    """
    source_id = game.source.game_id and origin_of(game.source.game_id)
    return game.facts() | {
        "version": 0,
        "organiser": None,
        "seats": tuple(_portable_seat(*each, person, new_id) for each in enumerate(game.seats)),
        "clock": Clock(),
        "source": replace(game.source, game_id=source_id),
        "due_at": None,
        "rematch_id": None,
    }


def _portable_seat(number: int, seat: Seat, person: str, new_id: str) -> Seat:
    if seat.player_id not in (None, person) and not seat.bot:
        seat = replace(seat, who=who_sits(seat, number, person))
    if seat.player_id == person and not seat.hidden:
        seat = replace(seat, player_id=new_id, bot=None, open=False)
    else:
        seat = replace(seat, player_id=None, guest=False, open=seat.open and not seat.bot)
    return replace(seat, salted=False, invited=False, unseen=False, hidden=False, awaited=False)


def _same_dice(copy: Copy, table: Table) -> Seed:
    if len(table.seats) > 1 or not table.seats[0].player_id:
        raise BadBackup(_IMPOSSIBLE)
    if table.kind.daily:
        return days.seed_for(table.rules, days.day_of(table))
    secret = copy.seed.secret
    if not (secret and fairness.SECRET.fullmatch(secret)) or copy.seed.rival_rolls is None:
        raise BadBackup(_IMPOSSIBLE)
    return replace(copy.seed, commitment=fairness.commitment(secret))


def _replayed(copy: Copy, occasion: Occasion) -> Table:
    kind, moves = copy.kind, Tokens(copy.moves)
    players = check_players([seat.name for seat in copy.seats])
    check_count(len(players), on_a_pad=kind.dice != "app")
    facts = _portable(copy, ME, occasion.person)
    seats = tuple(
        replace(seat, name=name, goals=seat.goals.strip())
        for seat, name in zip(facts["seats"], players, strict=True)
    )
    title, date = plain_note(copy.source.title), plain_note(copy.source.date)
    facts |= {
        "id": occasion.game_id,
        "organiser": occasion.person,
        "seats": seats,
        "seed": Seed(occasion.secret if kind.dice == "app" else None),
        "source": replace(copy.source, title=title, date=date),
    }
    table = Table(**facts, play=Play(Game.new(_rules(json.dumps(copy.rules)), players)))
    pad_has_bots = kind.dice == "real" and any(seat.bot for seat in seats)
    if pad_has_bots or len(moves) > 2 * MOST_MOVES:
        raise BadBackup(_IMPOSSIBLE)
    read = list(moves)
    for move in () if kind.dice == "record" else read:
        check_kind(table, move)
    play = table.play.continued(read).replayed()
    left = {number for number, seat in enumerate(seats) if seat.left}
    if kind.dice == "real" and left != play.game.away:
        raise BadBackup(_IMPOSSIBLE)
    if play.game.finished:
        return replace(table, play=play, status="finished")
    gave_up = kind.dice == "app" and any(seat.player_id and seat.left for seat in seats)
    has_ended = copy.status == "abandoned" or gave_up or kind.dice == "record"
    has_ended |= all(seat.open for seat in seats)
    return replace(table, play=play, status="abandoned" if has_ended else "playing")


def _on_one_device(table: Table, person: str) -> Table:
    """Whoever played from elsewhere becomes a guest, and nobody is waited for."""
    return table.reseated(
        seat
        if seat.player_id or seat.bot or seat.left
        else replace(seat, player_id=person, guest=True, open=False)
        for seat in table.seats
        if not seat.open or table.play.moves_made
    )


@lru_cache(maxsize=64)
def _rules(settings: str) -> Rules:
    """Games on one sheet share one `Rules`, with all that it has worked out."""
    return build_rules(json.loads(settings))
