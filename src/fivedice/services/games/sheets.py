"""Finding rules by their id, and the sheets that a player keeps."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from fivedice.rules import Rules, build_rules, house_rules, read_rules, settings_of
from fivedice.rules.settings import flattened, proper_key
from fivedice.rules.titles import plain_title, tell_apart
from fivedice.services import Player, Tables
from fivedice.services.errors import NoSuchSheet, TooManySheets
from fivedice.services.people import keepsakes
from fivedice.services.tables import ID
from fivedice.table.sheet_ids import public_id, ranked_sheets

MOST_SAVED = 200


@dataclass(frozen=True)
class SavedSheet:
    id: str
    name: str


@dataclass(frozen=True)
class SavedSheets:
    sheets: Sequence[SavedSheet]


@dataclass(frozen=True)
class WholeSheet(SavedSheet):
    settings: Mapping[str, Any]


def by_id(sheets: Iterable[Rules]) -> dict[str, Rules]:
    return {public_id(rules): rules for rules in sheets}


def amended(rules: Rules, changes: Mapping[str, object]) -> Rules:
    """The rules with some settings changed, which are spelt as in a rule file."""
    if not changes:
        return rules
    changed = {proper_key(key): value for key, value in flattened(changes)}
    return build_rules({"extends": rules.base, **house_rules(rules), **changed})


def file_name(rules: Rules) -> str:
    """After the sheet's name, in nothing but plain letters and digits, so it is safe anywhere."""
    letters = unicodedata.normalize("NFKD", rules.name.lower().replace("đ", "dj"))
    words = re.findall("[a-z0-9]+", letters.encode("ascii", "ignore").decode())
    unnamed = public_id(rules) if rules in ranked_sheets().values() else f"{rules.base}-house-rules"
    return f"{'-'.join(words) or unnamed}.toml"


async def find(tables: Tables, rules_id: str) -> Rules:
    """A preset, or any sheet that was saved or played here. Never a path."""
    if rules := ranked_sheets().get(rules_id):
        return rules
    if ID.fullmatch(rules_id) and (rules := await tables.store.sheets.find(rules_id)):
        return rules
    raise NoSuchSheet


async def whole(tables: Tables, rules_id: str) -> WholeSheet:
    rules = await find(tables, rules_id)
    return WholeSheet(rules_id, rules.name, settings_of(rules))


async def saved(tables: Tables, player_id: str) -> dict[str, Rules]:
    return by_id(await tables.store.sheets.saved(player_id))


async def learn_titles(tables: Tables, player_id: str) -> None:
    """For the rest of this request, `sheet_title` tells this player's sheets apart."""
    sheets = tables.store.sheets
    tell_apart(await sheets.saved(player_id), await sheets.played(player_id))


async def listed(tables: Tables, player_id: str) -> SavedSheets:
    mine = await saved(tables, player_id)
    return SavedSheets([SavedSheet(rules_id, rules.name) for rules_id, rules in mine.items()])


async def save(tables: Tables, me: Player, rules: Rules, replaces: str | None = None) -> SavedSheet:
    """Keep a sheet, in place of an earlier form of it if there is one."""
    replaced = await _latest_form(tables, me.id, replaces, rules) if replaces else None
    if not await tables.store.sheets.save(me, rules, replaced, MOST_SAVED, tables.now()):
        raise TooManySheets(most=MOST_SAVED)
    if replaced and replaced != rules:
        await keepsakes.add(tables, me, keepsakes.Keepsakes(replaced_sheets=[public_id(replaced)]))
    return SavedSheet(public_id(rules), rules.name)


async def restore(tables: Tables, me: Player, rules: Rules) -> None:
    """Save it, unless the player has since made it into the sheet that now has its title."""
    titles = {plain_title(each) for each in await tables.store.sheets.saved(me.id)}
    if plain_title(rules) in titles:
        own = await keepsakes.of(tables, me.id)
        if public_id(rules) in own.replaced_sheets:
            return
    await save(tables, me, rules)


async def import_file(tables: Tables, me: Player, rule_file: bytes) -> SavedSheet:
    return await save(tables, me, await tables.worker.think(read_rules, rule_file))


async def forget(tables: Tables, player_id: str, rules_id: str) -> None:
    """Take a sheet off the player's list. Its games, scores and links all keep working."""
    if rules := (await saved(tables, player_id)).get(rules_id):
        await tables.store.sheets.forget(player_id, rules)


async def _latest_form(tables: Tables, player_id: str, rules_id: str, edit: Rules) -> Rules | None:
    """A form that was opened earlier names a sheet that may have been changed since."""
    mine = await saved(tables, player_id)
    if rules_id in mine:
        return mine[rules_id]
    with suppress(NoSuchSheet):
        names = {edit.name, (await find(tables, rules_id)).name} - {""}
        return next((each for each in reversed(mine.values()) if each.name in names), None)
    return None
