"""Runs on a package with the column `new` and the row `novel`, and prints `jamb-10`'s par."""

import random

from fivedice.coach import coach_for, is_exact
from fivedice.game import Game, read_record, write_record
from fivedice.rules import COLUMN_KINDS, explain, preset
from tests.coach.learned.positions import house
from tests.support import random_step


def check_random_game(coach):
    """The coach rates the legal moves and no other, and its last word is the final total."""
    rng, game = random.Random(1), Game.new(coach.rules)
    while not game.finished:
        rated = dict(coach.rate(game))
        assert sorted(map(str, rated)) == sorted(map(str, game.legal_moves()))
        game = random_step(game, rng)
    assert abs(rated[game.history[-1]] - game.sheet.total) < 0.01
    assert len(game.sheet.cells) == len(game.rules.columns) * len(game.rules.rows)


def check_solo_games(coach):
    for temperature in (0, 30):
        solo = coach.play_solo(2, seed=1, temperature=temperature, keep_games=True)
        replayed = [read_record(write_record(game)).game for game in solo.games]
        assert [game.sheet.total for game in replayed if game.finished] == solo.totals
        for game in replayed:
            written = {turn.result.cell.partition(":")[0] for turn in game.turns}
            assert is_exact(game.rules) or written == {c.id for c in game.rules.columns} - {"best"}


def check_later_rolls_count(columns):
    strict, lenient = (house("yamb", columns=columns, reroll={"hand": on}) for on in (False, True))
    assert strict.fingerprint != lenient.fingerprint
    assert explain(strict).columns != explain(lenient).columns


if __name__ == "__main__":
    for rules in (
        house("yamb-5-dice", columns=["new", "best"], rows=["novel"], reroll={"hand": True}),
        house("jamb-10", columns=list(COLUMN_KINDS), rows=["max", "min", "novel"]),
        house("generala", columns=["new"], rows=["novel"]),
    ):
        check_random_game(coach_for(rules))
        check_solo_games(coach_for(rules))
    check_later_rolls_count(["new"])
    print(coach_for(preset("jamb-10")).before_turn(Game.new(preset("jamb-10"))))
