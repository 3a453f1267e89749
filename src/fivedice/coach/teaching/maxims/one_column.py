"""The rules of thumb for sheets of one column, in the order in which to learn them."""

from fivedice.coach.teaching.maxims.maxim import Maxim

MAXIMS: tuple[Maxim, ...] = ()
