"""Who may sit at one table."""

from collections.abc import Sequence

from fivedice.game.errors import BadPlayers
from fivedice.rules import BadRules, Rules, clean_name
from fivedice.text import N_

MOST_PLAYERS = 5
MOST_ON_A_PAD = 8
IN_TWO_PAIRS = 4


def check_count(players: int, *, on_a_pad: bool) -> None:
    if not 1 <= players <= (MOST_ON_A_PAD if on_a_pad else MOST_PLAYERS):
        template = N_("A game is for 1 to {limit} players, or up to {pad} on a score pad.")
        raise BadPlayers(template, limit=MOST_PLAYERS, pad=MOST_ON_A_PAD)


def check_pairs(rules: Rules, players: int) -> None:
    if rules.pairs and players != IN_TWO_PAIRS:
        raise BadRules("pairs", N_("Play in pairs needs four players, not {count}."), count=players)


def check_players(typed: Sequence[str]) -> tuple[str, ...]:
    """The players' names, tidied."""
    if isinstance(typed, str):
        raise TypeError("Give the players as a list of names.")
    check_count(len(typed), on_a_pad=True)
    names = tuple(map(clean_name, typed))
    folded = [name.casefold() for name in names]
    for seat, name in enumerate(names):
        if folded.index(folded[seat]) < seat:
            raise BadPlayers(
                N_("Two players are called {name}. Give one of them another name."), name=name
            )
    return names
