"""Tables that are set up and played with no store, at times that the test chooses."""

from fivedice.game import Score
from fivedice.table import decide, setup
from fivedice.table.commands import Arrive, Join, MakeMove, Throw
from fivedice.table.setup import Occasion, SeatWish
from tests.seats import OPEN, SHORT

NOON = 1_926_244_800.0


def occasion(person="red", game_id="first", now=NOON):
    return Occasion(person, None, now, game_id, secret=game_id.encode().hex())


def laid(*seats, rules=SHORT, game_id="first", now=NOON, **options):
    seats = seats or [SeatWish("Red")]
    return setup.new_game(occasion("red", game_id, now), rules, seats, **options).table


def for_two(**options):
    return seen_by_all(decide(laid(SeatWish("Red"), OPEN, **options), "blue", Join("Blue"), NOON))


def seen_by_all(table, now=NOON):
    for person in sorted(table.people):
        table = decide(table, person, Arrive(), now)
    return table


def moved(table, move, person=None, now=NOON):
    return decide(table, person or table.mover.player_id, MakeMove(table.version, move), now)


def to_the_end(table, now=NOON):
    """Each version from the next to the last, rolling once and writing the most points."""
    while table.status == "playing":
        options = table.game.options
        move = Score(max(options, key=lambda option: option.points).cell) if options else Throw()
        table = moved(table, move, now=now)
        yield table


def finished(table):
    return list(to_the_end(table))[-1]
