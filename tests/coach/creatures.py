"""Bots that are perfect but for one habit. They know the dice and the sheet, and no classifier.

Each habit takes the game and gives the moves that it would like. The bot plays the best of those
that are legal, or else the best of all.
"""

from collections import Counter
from random import Random

from fivedice import coach
from fivedice.game import Announce, Game, Keep, Score
from fivedice.rules import NUMBER_ROWS
from tests.support import random_faces


def mistakes(rules, habit, seed):
    """Those of one game: the position, the move, the best and the loss."""
    adviser, game, faces = coach.coach_for(rules), Game.new(rules), random_faces(Random(seed))
    while not game.finished:
        move = Keep()
        if game.dice:
            worths = dict(adviser.rate(game))
            best, *_others = moves = list(worths)
            liked = set(habit(game, moves) or ())
            move = next((each for each in moves if each in liked), best)
            if move != best:
                yield game, move, best, worths[best] - worths[move]
        game = game.apply(game.roll(move, faces) if isinstance(move, Keep) else move)


def cells(game, wanted):
    """Those whose name and points are wanted, once no roll is left."""
    return [Score(it.cell) for it in game.options if not game.rolls_left and wanted(*it[:2])]


def rows(game, moves, wanted):
    """The same by row, within the best move's column, or it would have a second habit."""
    column = getattr(moves[0], "cell", "").rpartition(":")[0]
    return cells(game, lambda name, n: name.startswith(column) and wanted(name.split(":")[-1], n))


def keeping(*faces):
    return [Keep(tuple(sorted(faces)))]


def only(sort, moves):
    return [each for each in moves if isinstance(each, sort)]


def best_keep(moves):
    return moves[0].faces if isinstance(moves[0], Keep) else None


def takes_15_at_once(game, moves):
    return [Score(it.cell) for it in game.options if game.turn.roll == 1 and it.points >= 15]


def uses_every_roll(game, moves):
    return only(Keep, moves) if isinstance(moves[0], Score) else None


def uses_chance_first(game, moves):
    return cells(game, lambda name, points: name == "chance")


def crosses_out_the_worst_way(game, moves):
    zeroes = cells(game, lambda name, points: not points)
    return [each for each in moves if each in zeroes][-1:] if moves[0] in zeroes else None


def never_announces(game, moves):
    return only(Keep, moves) if isinstance(moves[0], Announce) else None


def announces_every_pair(game, moves):
    ((face, count),) = Counter(game.dice).most_common(1)
    return [Announce(game.rules.rows[face - 1].id)] if count >= 2 else None


def keeps_any_three_in_a_row(game, moves):
    is_open = any("straight" in cell.name for cell in game.open_cells)
    runs = [Keep(run) for run in ((2, 3, 4), (3, 4, 5), (1, 2, 3, 4), (2, 3, 4, 5), (3, 4, 5, 6))]
    return runs if is_open and best_keep(moves) else None


def only_keeps_dice_alike(game, moves):
    is_a_run = len(set(best_keep(moves) or ())) > 3
    return [each for each in only(Keep, moves) if is_a_run and len(set(each.faces)) == 1]


def keeps_the_ends_of_a_straight(game, moves):
    middle = best_keep(moves) or ()
    return keeping(*set(game.dice)) if len(set(middle)) == len(middle) > 2 else None


def keeps_two_pairs(game, moves):
    pairs = [face for face, count in Counter(game.dice).items() if count == 2][:2]
    is_open = any("full-house" in cell.name for cell in game.open_cells)
    return keeping(*pairs * 2) if is_open and pairs[1:] and best_keep(moves) else None


def collects_its_highest_face(game, moves):
    top = max(game.dice)
    return keeping(*[top] * game.dice.count(top)) if best_keep(moves) else None


def keeps_one_of_everything_high(game, moves):
    return keeping(*set(game.dice) & {4, 6}) if best_keep(moves) and {4, 6} < {*game.dice} else None


def keeps_a_spare(face):
    def habit(game, moves):
        kept = best_keep(moves)
        return keeping(*kept, face) if kept and face not in kept else None

    return habit


def never_keeps_more_than_two(game, moves):
    return keeping(*kept[-2:]) if (kept := best_keep(moves)) else None


def fills_the_free_column_first(game, moves):
    return cells(game, lambda name, points: name.startswith("free:") and points)


def starts_with_the_triple_column(game, moves):
    row = str(moves[0]).rpartition(":")[2]
    return cells(game, lambda name, points: name == f"x3:{row}")


def dumps_in_max_and_min(game, moves):
    fits_nowhere = moves[0] in cells(game, lambda name, points: points < 15)
    return fits_nowhere and rows(game, moves, lambda row, points: row in ("max", "min"))


def three_alike_always_go_on_top(game, moves):
    ((face, count),) = Counter(game.dice).most_common(1)
    return rows(game, moves, lambda row, points: count >= 3 and row == NUMBER_ROWS[face - 1])


def never_takes_a_full_house(game, moves):
    is_one = str(moves[0]).endswith("full-house")
    return rows(game, moves, lambda row, n: is_one and n and row in ("three-of-a-kind", "max"))


def is_a_dump(game, moves):
    return moves[0] in rows(
        game, moves, lambda row, n: 0 < n <= {"ones": 2, "twos": 4, "threes": 6}.get(row, 0)
    )


def dumps_in_the_big_numbers(game, moves):
    return is_a_dump(game, moves) and rows(game, moves, lambda row, n: row in ("fives", "sixes"))


def crosses_out_rather_than_score_little(game, moves):
    zeroes = rows(game, moves, lambda row, points: not points and row not in NUMBER_ROWS)
    return is_a_dump(game, moves) and zeroes


def never_writes_a_zero(game, moves):
    is_one = moves[0] in cells(game, lambda name, points: not points)
    return is_one and rows(game, moves, lambda row, n: n and row in NUMBER_ROWS[1:])
