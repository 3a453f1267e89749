"""A solo game as nothing but its choices. Its dice follow from its seed.

Each choice is one number: a cell to write, or while rolls are left also a row to announce or the
positions to hold.
"""

from collections.abc import Iterator

from fivedice.errors import FivediceError
from fivedice.game import Announce, Game, Move, Roll, Score
from fivedice.rules import Rules
from fivedice.table.errors import BadChallenge
from fivedice.table.rivalry.packing import Packer, Unpacker
from fivedice.table.table import Seed


def choices_in(played: Game, seed: Seed) -> str | None:
    """None unless its dice do follow from `seed`."""
    rules, packer = played.rules, Packer()
    game, cells = Game.new(rules), _cells(rules)
    for move in played.history:
        if isinstance(move, Roll):
            # By their faces, since a game from a record has lost its dice's positions.
            roll = game.roll(move.keep, seed.faces(game))
            if sorted(roll.dice) != sorted(move.dice):
                return None
            move, choice = roll, len(cells) + len(rules.rows) + sum(2**at for at in roll.held)
        elif isinstance(move, Announce):
            choice = len(cells) + rules.row_numbers[move.row]
        elif isinstance(move, Score):
            choice = cells.index(move.cell)
        else:
            return None
        if game.dice:
            packer.put(choice, _possibilities(game))
        game = game.apply(move)
    return packer.followed_by()


def game_from(choices: str, rules: Rules, seed: Seed) -> Game:
    *_earlier, finished = after_each_turn(choices, rules, seed)
    return finished


def after_each_turn(choices: str, rules: Rules, seed: Seed) -> Iterator[Game]:
    game, unpacker, cells = Game.new(rules), Unpacker(choices), _cells(rules)
    while not game.finished:
        try:
            game = game.apply(_next_move(game, unpacker, cells, seed))
        except FivediceError:
            raise BadChallenge from None
        if not game.dice:
            yield game
    if unpacker.rest():
        raise BadChallenge


def _next_move(game: Game, unpacker: Unpacker, cells: list[str], seed: Seed) -> Move:
    if not game.dice:
        return game.roll((), seed.faces(game))
    rows, choice = game.rules.rows, unpacker.take(_possibilities(game))
    if choice < len(cells):
        return Score(cells[choice])
    if (choice := choice - len(cells)) < len(rows):
        return Announce(rows[choice].id)
    held = [at for at in range(game.rules.dice) if (choice - len(rows)) >> at & 1]
    return game.roll(held, seed.faces(game))


def _cells(rules: Rules) -> list[str]:
    """Unlike `rules.cells`, with those that are not played. Links number the cells so."""
    return [rules.cell_name(column.id, row.id) for column in rules.columns for row in rules.rows]


def _possibilities(game: Game) -> int:
    rules = game.rules
    cells = len(rules.columns) * len(rules.rows)
    if not game.rolls_left and not game.announceable:
        return cells
    return int(cells + len(rules.rows) + 2**rules.dice)
