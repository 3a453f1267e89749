"""Every field of a table, and any that is added later, goes through each store and a backup."""

from dataclasses import fields, is_dataclass, replace
from functools import cache, reduce
from types import NoneType
from typing import Literal, get_args, get_origin

import pytest

from fivedice.rules import preset
from fivedice.services.backups import lines
from fivedice.services.backups.copies import copy_of, table_from
from fivedice.services.store import Filter
from fivedice.services.stored.form import FORMAT, NewerForm, form_of, summary_of
from fivedice.services.writes import AddGame, AdvanceGame
from fivedice.table import KINDS, Kind
from fivedice.table.rivalry import contests
from fivedice.table.table import Contest, Facts
from tests.pure_tables import NOON, finished, for_two, laid, occasion

LEFT_OUT_OF_BACKUPS = {
    *("version", "organiser", "due_at", "rematch_id", "seats.player_id"),
    *("clock.seconds", "clock.deadline", "clock.undo_deadline", "clock.stand_in"),
    *("seats.salted", "seats.invited", "seats.unseen", "seats.hidden", "seats.awaited"),
}
FOLLOW_FROM_THE_MOVES = {"status", "contest.rivals.choices", "contest.rivals.totals"}
GIVEN_ON_RESTORING = {"id"}


def leaves(kind, path=()):
    """The path to each field that has none of its own, with its type."""
    for each in fields(kind):
        inner = each.type
        while get_origin(inner) is tuple or NoneType in get_args(inner):
            inner = get_args(inner)[0]
        if is_dataclass(inner) and inner is not Kind:
            yield from leaves(inner, (*path, each.name))
        else:
            yield ".".join((*path, each.name)), each.type


FIELDS = dict(leaves(Facts))


def another(kind, old):
    if NoneType in get_args(kind):
        return another(get_args(kind)[0], old)
    if get_origin(kind) is tuple:
        return (*old, another(get_args(kind)[0], None))
    if get_origin(kind) is Literal:
        return next(each for each in reversed(get_args(kind)) if each != old)
    return {bool: not old, int: 7, float: NOON + 0.25, str: "7", Kind: KINDS["imported"]}[kind]


def changed(value, names, kind):
    """With another value at the end of that path. Of several seats or rivals, the last has it."""
    if not names:
        return another(kind, value)
    if isinstance(value, tuple):
        return (*value[:-1], changed(value[-1], names, kind)) if value else value
    name, *rest = names
    fitting = {"bot": "easy", "rival_rolls": "1", "who": "p0123456789ab"}
    new = fitting.get(name) or changed(getattr(value, name), rest, kind)
    return replace(value, **{name: new})


def value_at(table, path):
    def step(value, name):
        return getattr(value[-1] if isinstance(value, tuple) and value else value, name, None)

    return reduce(step, path.split("."), table)


@cache
def challenged():
    rival = contests.challenge_from(finished(laid(game_id="a" * 32)), "red").rival
    return replace(finished(laid(game_id="a" * 32)), id="first", contest=Contest(False, (rival,)))


def restored(table):
    file = lines.backup_of_one(copy_of(table, table.game.history, "red")).encode()
    (read,) = lines.read(file).games_from(0)
    return table_from(read(), occasion("green", "copy")).table


@pytest.mark.anyio
async def test_every_field_is_added_changed_loaded_and_listed(stores):
    here, elsewhere = (store.games for store in stores)
    first = replace(challenged(), status="playing")
    assert await here.commit([AddGame(first, first.game.history)])

    for path, kind in FIELDS.items():
        table = changed(first, path.split("."), kind)
        assert value_at(table, path) != value_at(first, path), path
        if path not in ("id", "version"):
            (before,) = await here.load([first.id], {})
            table = replace(table, version=before.version + 1)
            assert await here.commit([AdvanceGame(before, table)])
        else:
            table = replace(table, id=table.id + path)
            assert await here.commit([AddGame(table, table.game.history)])

        (loaded,) = await elsewhere.load([table.id], {})
        listed = {game.id: game for game in await elsewhere.newest("red", Filter(), 9)}
        assert loaded.facts() == listed[table.id].facts() == table.facts(), path
        assert listed[table.id].progress == table.play.progress


@pytest.mark.parametrize("path", FIELDS)
def test_every_field_comes_back_from_a_backup_unless_it_is_known_to_be_left_out(path):
    def comes_back(game):
        table = changed(game, path.split("."), FIELDS[path])
        wanted = value_at(table, path)
        return wanted != value_at(game, path) and value_at(restored(table), path) == wanted

    shared, solo = finished(for_two()), finished(laid())
    games = [shared, replace(solo, kind=KINDS["imported"])]
    if path.startswith("contest"):
        games = [challenged()]

    if path in FOLLOW_FROM_THE_MOVES:
        assert value_at(restored(challenged()), path) == value_at(challenged(), path)
    else:
        assert any(map(comes_back, games)) != (path in LEFT_OUT_OF_BACKUPS | GIVEN_ON_RESTORING)


@pytest.mark.parametrize(
    "novelty", [{"format": FORMAT + 1}, {"novelty": 1}, {"seats": [{"name": "A", "novelty": 1}]}]
)
def test_a_form_from_a_newer_release_is_refused_and_so_never_written_back_without_a_field(novelty):
    with pytest.raises(NewerForm):
        summary_of(form_of(laid().summary()) | novelty, preset("yatzee"))


def test_a_form_leaves_defaults_out_so_that_a_new_field_troubles_no_game_that_lacks_it():
    form = form_of(laid().summary())

    assert form["seats"] == [{"name": "Red", "named": True, "player_id": "red"}]
    assert not {"clock", "contest", "due_at", "hints"} & form.keys()
