"""Games of YAtzee near their end."""

from fivedice import Keep
from tests.support import played

LEFT_SIDE = "ones 3, twos 6, threes 9, fours 12, fives 15"
RIGHT_SIDE = "three-of-a-kind 20, four-of-a-kind 20, small-straight 30, large-straight 40"


def position(headers, entries, dice, players=1):
    lines = [f"write {entry}" for entry in entries.split(", ") for _player in range(players)]
    return played("\n".join([headers, *lines, dice]))


def last_turn(blue_chance, dice):
    """Red has finished with 22 in Chance, and Blue has only Chance left."""
    entries = f"{LEFT_SIDE}, sixes 6, {RIGHT_SIDE}, yatzee 0, full-house 25"
    game = position("rules: yatzee\nplayers: Red, Blue", entries, f"write chance {blue_chance}", 2)
    return game.apply(game.roll(Keep(), dice))
