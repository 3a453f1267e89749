"""Each game's lines in its players' tallies, calendars and levels."""

import json
from collections import defaultdict

from sqlalchemy import Connection, delete, insert, select

from fivedice.store.databases.database import batches
from fivedice.store.queries import history
from fivedice.store.schema import games, outcomes
from fivedice.table import KINDS, Summary
from fivedice.table.rivalry.outcomes import Line, Topic, date_of, lines_of


def read(connection: Connection, player_id: str, topic: Topic) -> dict[str, list[Line]]:
    theirs = select(outcomes.c.fingerprint, outcomes.c.line).filter_by(
        player_id=player_id, topic=topic
    )
    texts = defaultdict(list)
    for fingerprint, line in connection.execute(theirs.order_by(outcomes.c.dated)):
        texts[fingerprint].append(line)
    return {fingerprint: json.loads(f"[{','.join(each)}]") for fingerprint, each in texts.items()}


def write(connection: Connection, before: Summary | None, game: Summary) -> None:
    old, new = lines_of(before) if before else {}, lines_of(game)
    if old == new:
        return
    if old:
        connection.execute(delete(outcomes).filter_by(game_id=game.id))
    about = {"game_id": game.id, "fingerprint": game.rules.fingerprint}
    for (player_id, topic), line in new.items():
        row = about | {"player_id": player_id, "topic": topic, "line": json.dumps(line)}
        connection.execute(insert(outcomes), row | {"dated": date_of(game, topic)})


def rebuild(connection: Connection) -> None:
    connection.execute(delete(outcomes))
    on_trust = games.c.kind.in_([kind.id for kind in KINDS.values() if kind.on_trust])
    finished = games.c.status == "finished"
    with_lines = select(games.c.id).where(finished | on_trust | games.c.contested)
    for batch in batches(connection.scalars(with_lines).all()):
        forms = select(games.c.form).where(games.c.id.in_(batch))
        for game in history.summaries(connection, forms):
            write(connection, None, game)
