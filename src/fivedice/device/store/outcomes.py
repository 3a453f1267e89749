"""Reading the games' lines in a player's tally or calendar."""

import json
from collections import defaultdict

from fivedice.device.store import forms
from fivedice.device.store.records import EARLIER, FORMAT, Records, decoded, under
from fivedice.table.rivalry.outcomes import Line, Topic, lines_of


async def read(records: Records, player_id: str, topic: Topic) -> dict[str, list[Line]]:
    if not await are_indexed(records):
        return await _from_the_games(records, player_id, topic)
    texts = defaultdict(list)
    for key, line in await under(records, f"{topic}/{player_id}/"):
        texts[key.split("/")[2]].append(line)
    return {fingerprint: json.loads(f"[{','.join(each)}]") for fingerprint, each in texts.items()}


async def are_indexed(records: Records) -> bool:
    stored_as, earlier = map(decoded, await records.get(["format", EARLIER]))
    return not earlier and stored_as in (None, FORMAT)


async def _from_the_games(records: Records, player_id: str, topic: Topic) -> dict[str, list[Line]]:
    """Until there is room to upgrade the store."""
    games = await forms.summaries_in(records, dict(await under(records, "game/")).values())
    lines = defaultdict(list)
    for game in sorted(games, key=lambda game: game.created_at):
        if line := lines_of(game).get((player_id, topic)):
            lines[game.rules.fingerprint].append(line)
    return dict(lines)
