"""Who may sit at one table."""

from collections.abc import Sequence

from fivedice.game.errors import BadPlayers
from fivedice.rules import clean_name
from fivedice.text import N_

MOST_PLAYERS = 5


def check_players(typed: Sequence[str]) -> tuple[str, ...]:
    """The players' names, tidied."""
    if isinstance(typed, str):
        raise TypeError("Give the players as a list of names.")
    if not 1 <= len(typed) <= MOST_PLAYERS:
        raise BadPlayers(N_("A game is for 1 to {limit} players."), limit=MOST_PLAYERS)
    names = tuple(map(clean_name, typed))
    folded = [name.casefold() for name in names]
    for seat, name in enumerate(names):
        if folded.index(folded[seat]) < seat:
            raise BadPlayers(N_("Two players are called {name}. Names must differ."), name=name)
    return names
