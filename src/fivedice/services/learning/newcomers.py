"""What a player has yet to be shown: the offer of a guided game, and a sheet's columns."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple, TypeAlias

from fivedice.rules import Rules, preset
from fivedice.rules.columns import Column
from fivedice.rules.presets import about
from fivedice.services import Tables
from fivedice.services.people import keepsakes
from fivedice.services.store import Filter
from fivedice.table import Summary, Table
from fivedice.table.kinds import GUIDED

GuideId: TypeAlias = Literal["yamb", "yatzee"]
"""A guided game has the id of its preset, which is also that of the family that it teaches."""

GUIDE_IDS: tuple[GuideId, ...] = ("yamb", "yatzee")
_ENOUGH_GAMES = 3
"""Whoever has finished so many with a column knows it."""


class Welcome(NamedTuple):
    guide: GuideId | None = None
    """The one to offer."""
    columns: Sequence[Column] = ()
    """Those that have yet to explain themselves."""


async def welcome_to(tables: Tables, player_id: str, table: Table) -> Welcome:
    if table.over or table.kind.guided or table.kind.dice != "app":
        return Welcome()
    rules, learned = table.rules, await keepsakes.learned_by(tables, player_id)
    guide = next((each for each in _not_offered(learned) if each == _family(rules)), None)
    taught = [
        it for each in GUIDE_IDS if f"guide.{each}" in learned for it in _columns(preset(each))
    ]
    columns = [
        each
        for each in _columns(rules)
        if each not in taught and f"column.{each.id}" not in learned
    ]
    if not (guide or columns):
        return Welcome()
    played = {each.fingerprint: each for each in await tables.store.sheets.played(player_id)}
    games = Counter[Column]()
    for fingerprint, sheet in played.items():
        is_new = (games[each] < _ENOUGH_GAMES for each in columns if each in _columns(sheet))
        if _family(sheet) == guide or any(is_new):
            wanted = Filter(fingerprint, statuses=["finished"])
            finished = await tables.store.games.newest(player_id, wanted, _ENOUGH_GAMES)
            games.update(dict.fromkeys(_columns(sheet), len(finished)))
            guide = None if finished and _family(sheet) == guide else guide
    return Welcome(guide, [each for each in columns if games[each] < _ENOUGH_GAMES])


async def guides_under_way(
    tables: Tables, player_id: str, learned: Collection[str]
) -> dict[str, Summary]:
    """By guide, the games of those that are begun and were never finished."""
    due = [
        it for it in GUIDE_IDS if f"offered.guide.{it}" in learned and f"guide.{it}" not in learned
    ]
    wanted = Filter(kind=GUIDED, statuses=["playing"])
    games = await tables.store.games.newest(player_id, wanted, len(GUIDE_IDS)) if due else []
    return {game.rules.base: game for game in games if game.rules.base in due}


async def guides_at_home(tables: Tables, player_id: str) -> dict[str, Summary | None]:
    """Those that are yet to be offered, and those that are under way, with their games."""
    learned = await keepsakes.learned_by(tables, player_id)
    under_way = await guides_under_way(tables, player_id, learned)
    return {**dict.fromkeys(_not_offered(learned)), **under_way}


def _not_offered(learned: set[str]) -> list[GuideId]:
    return [it for it in GUIDE_IDS if learned.isdisjoint({f"offered.guide.{it}", f"guide.{it}"})]


def _family(rules: Rules) -> str:
    return about(rules.base).family


def _columns(rules: Rules) -> Sequence[Column]:
    """A single free column is nothing to learn."""
    return rules.columns if rules.columns[1:] or not rules.columns[0].is_free else ()
