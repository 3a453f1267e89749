"""Finding rules by their id, and the sheets that a player keeps."""

from collections.abc import Mapping
from functools import partial

from sqlalchemy import Connection

from fivedice.rules import Rules, build_rules, house_rules, settings_of
from fivedice.rules.settings import flattened, proper_key
from fivedice.store import players, sheets
from fivedice.store.players import Player
from fivedice.tables.catalogue import by_id, content_id, known_as, ranked_sheets, stored_rules
from fivedice.tables.core import ID, Tables
from fivedice.tables.errors import NoSuchSheet, TooManySheets

__all__ = ["MOST_SAVED", "amended", "find", "forget", "id_of", "ranked_sheets", "save", "saved"]

MOST_SAVED = 200


def id_of(rules: Rules) -> str:
    return known_as(rules, content_id(rules))


def amended(rules: Rules, changes: Mapping[str, object]) -> Rules:
    """The rules with some settings changed, which are spelt as in a rule file."""
    if not changes:
        return rules
    changed = {proper_key(key): value for key, value in flattened(changes)}
    return build_rules({"extends": rules.base, **house_rules(rules), **changed})


async def find(tables: Tables, rules_id: str) -> Rules:
    """A preset, or any sheet that was saved or played here. Never a path."""
    if rules := ranked_sheets().get(rules_id):
        return rules
    read = partial(sheets.find, sheet_id=rules_id)
    if ID.fullmatch(rules_id) and (settings := await tables.database.read(read)):
        return stored_rules(rules_id, settings)
    raise NoSuchSheet


async def saved(tables: Tables, player_id: str) -> dict[str, Rules]:
    return by_id(await tables.database.read(partial(sheets.saved, player_id=player_id)))


async def save(tables: Tables, me: Player, rules: Rules, replaces: str | None = None) -> str:
    """Keep a sheet, in place of an earlier form of it if there is one. Returns its id."""
    replaced = await _saved_as(tables, me.id, replaces)

    def store(connection: Connection) -> None:
        players.enrol(connection, me)
        if replaced:
            sheets.forget(connection, me.id, replaced)
        sheets.add(connection, content_id(rules), settings_of(rules))
        sheets.save(connection, me.id, content_id(rules), tables.now())
        if len(sheets.saved(connection, me.id)) > MOST_SAVED:
            raise TooManySheets(most=MOST_SAVED)

    await tables.database.write(store)
    return id_of(rules)


async def forget(tables: Tables, player_id: str, rules_id: str) -> None:
    """Take a sheet off the player's list. Its games, scores and links all keep working."""
    if sheet_id := await _saved_as(tables, player_id, rules_id):
        await tables.database.write(partial(sheets.forget, player_id=player_id, sheet_id=sheet_id))


async def _saved_as(tables: Tables, player_id: str, rules_id: str | None) -> str | None:
    """The key under which the player has this sheet, which for a preset is not its id."""
    mine = await tables.database.read(partial(sheets.saved, player_id=player_id))
    keys = (key for key, each in mine.items() if known_as(stored_rules(key, each), key) == rules_id)
    return next(keys, None)
