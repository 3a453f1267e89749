"""What seats are called. No two at a table have the same name."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count

from fivedice.game import Game
from fivedice.rules import LONGEST_NAME
from fivedice.table.table import Seat, Table
from fivedice.text import N_, _

BOT_NAMES = {
    "novice": N_("Duckling"),
    "easy": N_("Hare"),
    "fair": N_("Badger"),
    "medium": N_("Fox"),
    "strong": N_("Lynx"),
    "best": N_("Owl"),
}
"""Alone, one names a band of levels or a face. A seat's name also says that it is a bot's."""

_BOT = N_("{name} bot")
# Records that were written before the bots had those names have these.
_EARLIER_BOT_NAMES = {
    "easy": ("Easy bot", "Lagani bot", "Laki bot"),
    "medium": ("Medium bot", "Srednji bot"),
    "best": ("Best bot", "Najbolji bot"),
}

_NUMBERED = re.compile(r"(?P<stem>.*?)(?P<numbers>(?: [0-9]+)*)")


def taken(table: Table, person: str, old: str | None, new: str) -> Table:
    """The new name gets a number where somebody else at the table has it."""
    for number, seat in enumerate(table.seats):
        is_theirs = seat.is_own(person) and seat.who is None
        if is_theirs and (not seat.named or _stands_for(seat.name, old)):
            name = distinct(new, others_names(table, number))
            table = table.with_seat(number, replace(seat, name=name, named=True))
    return table


def struck(table: Table, name: str) -> Table:
    for number, seat in enumerate(table.seats):
        if seat.name.casefold() == name.casefold():
            table = table.with_seat(number, unnamed(table, number))
    return table


def unnamed(table: Table, number: int) -> Seat:
    """That seat with its name taken away."""
    seat = table.seats[number]
    name = distinct(default_name(number, len(table.seats), seat.bot), others_names(table, number))
    return replace(seat, name=name, named=False)


def shown_name(name: str, named: bool, bot: str | None = None) -> str:
    """A name that we made up is shown in the reader's language, with the number that it has."""
    if named:
        return name
    return (bot_name(bot) if bot else _("Player")) + number_in(name)


def bot_name(bot: str) -> str:
    return _(_BOT, name=_(BOT_NAMES[bot]))


def bot_called(name: str) -> str | None:
    """The bot whose own name that is, in English or the reader's language."""
    for bot, animal in BOT_NAMES.items():
        own = (_BOT.format(name=animal), bot_name(bot), *_EARLIER_BOT_NAMES.get(bot, ()))
        if _split(name)[0] in own:
            return bot
    return None


def number_in(name: str) -> str:
    """The end of “Player 2”, with its space."""
    return _split(name)[1]


def shown_names(seats: Sequence[Seat]) -> list[str]:
    """A made-up name stays as it is if somebody at the table has taken its translation."""
    taken = {seat.name.casefold() for seat in seats}
    names = []
    for seat in seats:
        shown = shown_name(seat.name, seat.named, seat.bot)
        names.append(seat.name if shown.casefold() in taken else shown)
        taken.add(shown.casefold())
    return names


def together(names: Iterable[str]) -> str:
    """What a pair is called. It reads in any language."""
    return " & ".join(names)


def as_shown(table: Table) -> Game:
    return table.game.renamed(shown_names(table.seats))


def made_up(name: str, usual: str) -> bool:
    """Whether `name` is one of ours, in English or the reader's language."""
    return _split(name)[0] in (usual, _(usual))


def default_name(number: int, seats: int, bot: str | None = None) -> str:
    if bot:
        return bot_name(bot)
    return _("Player") if seats == 1 else _("Player {number}", number=number + 1)


def distinct(name: str, others: Iterable[str]) -> str:
    """`name`, with a number after it if somebody at the table has it."""
    folded = {each.casefold() for each in others}
    if name.casefold() not in folded:
        return name
    numbered = (_numbered(name, number) for number in count(2))
    return next(each for each in numbered if each.casefold() not in folded)


def new_bot_name(bot: str, seats: Sequence[Seat]) -> str:
    """For one that joins those seats, which may have got their names in other words."""
    return distinct(bot_name(bot), [*(seat.name for seat in seats), *shown_names(seats)])


def others_names(table: Table, number: int) -> list[str]:
    return [seat.name for at, seat in enumerate(table.seats) if at != number]


def _split(name: str) -> tuple[str, str]:
    found = _NUMBERED.fullmatch(name)
    assert found is not None
    return found["stem"], found["numbers"]


def _stands_for(name: str, usual: str | None) -> bool:
    """Whether `name` is the usual one, or what `distinct` makes of it."""
    if usual is None:
        return False
    forms = (usual, *(_numbered(usual, number) for number in range(2, 10)))
    return name.casefold() in (form.casefold() for form in forms)


def _numbered(name: str, number: int) -> str:
    return f"{name[: LONGEST_NAME - 2].rstrip()} {number}"
