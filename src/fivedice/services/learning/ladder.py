"""The six bots as one player meets them on a sheet."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from fivedice.coach.teaching.levels import BOT_LEVELS, COUNTED_GAMES, Level
from fivedice.rules import Rules
from fivedice.services import Player, Tables
from fivedice.services.games import history
from fivedice.services.learning import progress
from fivedice.services.people.meetings import meetings_of
from fivedice.services.rivalry import tally
from fivedice.table.people import bot_of


class Rung(NamedTuple):
    bot: str
    level: int
    wins: int = 0
    """The player's, as are the losses."""
    losses: int = 0
    draws: int = 0


async def rungs(tables: Tables, me: Player, rules: Rules) -> list[Rung]:
    """Lowest first. In pairs, a result is against each bot of the other pair."""
    results = {bot: Counter[str]() for bot in BOT_LEVELS}
    for side, counted in tally.own_results(await meetings_of(tables, me), rules).items():
        for bot in filter(None, set(map(bot_of, side))):
            results[bot] += counted
    return [Rung(bot, level, **results[bot]) for bot, level in BOT_LEVELS.items()]


def suggested_at(level: Level | None) -> str:
    return level.band if level else next(iter(BOT_LEVELS))


async def suggestions(tables: Tables, player_id: str, shelf: Mapping[str, Rules]) -> dict[str, str]:
    """A bot for each of those sheets, by its id."""
    played = (await history.sheets_played(tables, player_id)).values()
    wanted = {rules.fingerprint for rules in shelf.values()}
    levels = {
        rules.fingerprint: (
            await progress.of_player(tables, player_id, rules, most=COUNTED_GAMES)
        ).level
        for rules in played
        if rules.fingerprint in wanted
    }
    return {key: suggested_at(levels.get(rules.fingerprint)) for key, rules in shelf.items()}
