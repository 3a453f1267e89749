"""The rules of thumb for Yamb sheets, in the order in which to learn them."""

from fivedice.coach.teaching.maxims.maxim import Maxim

MAXIMS: tuple[Maxim, ...] = ()
