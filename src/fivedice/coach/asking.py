"""Who slow work is for, so that it can be shared fairly between people."""

from contextvars import ContextVar
from typing import TypeAlias

Person: TypeAlias = str | None
"""None is nobody in particular: the bots, the terminal and a host's own work, all together."""

asker: ContextVar[Person] = ContextVar("asker", default=None)
