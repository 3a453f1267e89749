"""What upgrades make of earlier rows. The releases' own tests open whole databases."""

import json
from contextlib import closing, contextmanager

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, Table, text

from fivedice.game.moves import (
    Announce,
    Change,
    Correct,
    Roll,
    Score,
    Undo,
    UndoCorrection,
    Write,
    WriteDice,
)
from fivedice.store import database_url, open_database, opening
from fivedice.store.queries import games, history, outcomes, players
from fivedice.table import Seat
from fivedice.table.kinds import DICE as APPS_DICE
from fivedice.table.people import id_from_afar, id_of_name
from fivedice.table.play import Progress
from fivedice.table.rivalry.outcomes import placed_in
from fivedice.table.table import Clock, Contest, Rival, Seed, Source
from tests.databases import KINDS, new_database

GAME = """INSERT INTO games (id, version, sheet_id, board, mode, status, host_id, hints, bot_pace,
  salt, turn, turns_played, stand_in, created_at, updated_at)
  VALUES (:id, 0, 's', 'b', :mode, 'finished', :host, false, 'fast', '', 0, 0, false, 1, 1)"""
SEAT = """INSERT INTO seats (game_id, seat, name, named, player_id, guest, bot, "open", salted,
  assisted, "left", timed_out, total, personal_best)
  VALUES (:id, :seat, :name, :named, :player, false, :bot,
  false, false, false, false, false, 0, false)"""
# A game's kind and host, and each seat's name, whether it was given, and who plays it.
BEFORE = {
    "shared": ("dice", "red", [("Ana", True, "red"), ("Boris", True, "blue")]),
    "practice": ("practice", "blue", [("Ana", False, "best"), ("Boris", True, "blue")]),
    "own": ("practice", "red", [("Ana", False, "best"), ("Player 1", False, "best")]),
    "unnamed": ("dice", "red", [("Player 1", False, "red"), ("ana", True, None)]),
    "record": ("imported", "red", [("Red", True, None)]),
    "entries": ("imported", "red", [("Red", True, None)]),
}
YATZEE = '{"extends": "yatzee"}'
MOVES = {
    "record": '{"type": "roll", "held": [], "dice": [1, 2, 3, 4, 5]}',
    "entries": '{"type": "write-dice", "cell": "ones", "dice": [1, 2, 3, 4, 5], "roll": 1}',
}


@contextmanager
def at_revision(url, revision):
    with closing(opening._connect(database_url(url))) as bare, bare.writer.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(opening.MIGRATIONS))
        command.upgrade(config, revision)
        yield connection


def as_first_released(url):
    with at_revision(url, "0001") as connection:
        connection.execute(text("INSERT INTO sheets VALUES ('s', :settings)"), {"settings": YATZEE})
        connection.execute(text("INSERT INTO players VALUES ('red', 'Ana', true, NULL)"))
        for key, (mode, host, seats) in BEFORE.items():
            connection.execute(text(GAME), {"id": key, "mode": mode, "host": host})
            for seat, (name, named, who) in enumerate(seats):
                player, bot = (None, who) if who == "best" else (who, None)
                row = {"id": key, "seat": seat, "name": name, "named": named}
                connection.execute(text(SEAT), row | {"player": player, "bot": bot})
        for key, move in MOVES.items():
            connection.exec_driver_sql(f"INSERT INTO events VALUES ('{key}', 1, '{move}')")


@pytest.mark.parametrize("kind", KINDS)
def test_names_follow_their_people_and_earlier_games_are_tallied_and_know_their_dice(
    kind, tmp_path
):
    url = new_database(kind, tmp_path)
    as_first_released(url)

    with closing(open_database(url)) as database, database.reader.begin() as connection:
        tables = {table.id: table for table in games.load(connection, list(BEFORE), {})}
        (lines,) = outcomes.read(connection, "red", "tally").values()

    def names_in(game):
        return [seat.name for seat in tables[game].seats]

    assert names_in("practice") == ["Player 1", "Boris"]
    assert names_in("own") == ["Ana", "Player 2"]
    assert names_in("unnamed") == ["Ana 2", "ana"]
    assert [key for key in MOVES if tables[key].play.progress.rolled] == ["record"]
    assert sorted(side.members[0].name for line in lines for side in placed_in(line[1])) == [
        *("Ana", "Ana 2", "Boris", "ana")
    ]


ONES, DICE = {"type": "write", "cell": "ones", "points": 3, "bonus": False}, [6, 5, 4, 3, 2]
ENTERED = {"type": "write-dice", "cell": "chance", "dice": DICE, "roll": 2}
EVERY_KIND_OF_MOVE = {
    Roll((), tuple(DICE)): {"type": "roll", "held": [], "dice": DICE},
    Roll((0, 3), tuple(DICE)): {"type": "roll", "held": [0, 3], "dice": DICE},
    Announce("poker"): {"type": "announce", "row": "poker"},
    Score("down:ones"): {"type": "score", "cell": "down:ones"},
    Undo(): {"type": "undo"},
    Write("ones", 5, True): ONES | {"points": 5, "bonus": True},
    Correct(0, Write("ones", 3)): {"type": "correct", "turn": 0, "entry": ONES},
    UndoCorrection(1, Write("ones", 3), (Change(2, WriteDice("chance", tuple(DICE), 2)),)): {
        "type": "undo-correction",
        "turn": 1,
        "entry": ONES,
        "also": [{"turn": 2, "entry": ENTERED}],
    },
}


@pytest.mark.parametrize("kind", KINDS)
def test_every_column_of_format_4_has_its_place_in_the_form(kind, tmp_path):
    url = new_database(kind, tmp_path)
    flags = ("named", "guest", "open", "salted", "assisted", "left", "timed_out", "personal_best")
    seat = dict.fromkeys((*flags, "invited", "unseen", "hidden", "awaited"), True)
    seat |= {"name": "Žuti", "player_id": "red", "bot": "easy", "chair": 2, "bot_turns": 3}
    seat |= {"goals": "win"}
    same = {"id": "g", "version": 20, "status": "playing", "hints": True, "bot_pace": "slow"}
    same |= {"due_at": 4.5, "rematch_id": "r", "created_at": 1, "updated_at": 2, "finished_at": 3}
    rival = {"name": None, "mark": 1, "choices": "c", "totals": [5]}
    game = same | {"sheet_id": "s", "board": "b", "mode": "dice", "host_id": "red"}
    game |= {"secret": "a", "commitment": "b", "salt": "c", "rival_rolls": "1", "clock": 30}
    game |= {"deadline": 6, "undo_deadline": 7, "stand_in": True, "source_id": "d", "title": "e"}
    game |= {"date": "f", "series": "h", "turn": 0, "turns_played": 8, "rolled": True}
    game |= {"contest": json.dumps({"sent": True, "rivals": [rival]})}
    people = [{"name": "Ana", "also": [], "removed": True}]
    player = {"id": "red", "listed": True, "companions": people, "document": {"language": "hr"}}
    with at_revision(url, "0004") as connection:
        (old := MetaData()).reflect(connection)
        for table, rows in {
            "sheets": {"id": "s", "settings": json.loads(YATZEE)},
            "players": player,
            "games": game,
            "seats": seat | {"game_id": "g", "seat": 0, "total": 9},
            "events": [
                {"game_id": "g", "version": 2 * number, "move": move}
                for number, move in enumerate(EVERY_KIND_OF_MOVE.values(), 1)
            ],
        }.items():
            connection.execute(old.tables[table].insert(), rows)

    with closing(open_database(url)) as database, database.reader.begin() as connection:
        (table,) = games.load(connection, ["g"], {})
        assert [each.id for each in history.contests_on(connection, ["b"])] == ["g"]
        with_ids = [people[0] | {"id": "n42d05a5fd7d5"}]
        assert players.document(connection, "red") == {"language": "hr", "people": with_ids}

    assert list(table.play.pending) == list(EVERY_KIND_OF_MOVE)
    assert table.play.progress == Progress(len(EVERY_KIND_OF_MOVE), (9,), 0, 8, True)
    expected = same | {
        "kind": APPS_DICE,
        "organiser": "red",
        "seats": (Seat(**seat),),
        "seed": Seed("a", "b", "c", "1"),
        "clock": Clock(30, 6, 7, True),
        "source": Source("d", "e", "f", "h"),
        "contest": Contest(True, (Rival(None, 1, "c", (5,)),)),
    }
    assert table.facts().items() >= expected.items()


@pytest.mark.parametrize("kind", KINDS)
def test_whoever_counted_as_one_of_the_people_still_does(kind, tmp_path):
    url = new_database(kind, tmp_path)
    as_first_released(url)
    people = [{"name": "Tata", "also": ["Boris"]}, {"name": "Ana", "also": ["Anita"]}]
    with at_revision(url, "0005") as connection:
        stored = Table("players", MetaData(), autoload_with=connection)
        connection.execute(stored.update().filter_by(id="red"), {"document": {"people": people}})

    with closing(open_database(url)) as database, database.reader.begin() as connection:
        tata, me = players.document(connection, "red")["people"]

    assert tata["id"] == id_of_name("Tata")
    assert tata["also"] == [id_of_name("Boris"), id_from_afar("blue")]
    assert (me["id"], me["also"][:2]) == ("me", [id_of_name("Ana"), id_of_name("Anita")])
