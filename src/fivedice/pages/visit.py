"""What a host gives a page, and what it gets back."""

from dataclasses import dataclass
from typing import Protocol

from fivedice.services import Player, Tables
from fivedice.services.store import Leaderboards
from fivedice.table import Table
from fivedice.table.view import GameView


class Visit(Protocol):
    @property
    def tables(self) -> Tables: ...

    @property
    def leaderboards(self) -> Leaderboards | None:
        """None on a host that only one device uses."""

    @property
    def language(self) -> str: ...

    @property
    def site(self) -> str:
        """The address that links from elsewhere start with. It ends in a slash."""

    @property
    def shared_site(self) -> str:
        """The same for other people, where they reach this host by another name."""

    @property
    def local(self) -> bool:
        """Whether the reader owns the computer that the host runs on."""

    async def id(self) -> str:
        """Quicker than `me`, since it seldom needs a read."""

    async def me(self) -> Player:
        """The reader. A page that doesn't ask still opens while the store is down."""

    async def follow_zone(self, named: str | None = None) -> None:
        """Go by that time zone, or else by the reader's last known one. A page does so already."""

    async def view(self, table: Table) -> GameView:
        """The table as the reader sees it."""


@dataclass(frozen=True)
class Hosting:
    """What the templates know of their host."""

    on_a_server: bool = True
    """If not, there is nobody else: no invitations, leaderboards or other devices."""
    offline_game: str | None = None
    """Where a server also has the static site."""
    alerts: bool = False
    """Whether it can send turn alerts."""
    time_zone: str | None = None
    """The one that a server takes the reader to be in."""


class Page:
    def __init__(self, template: str, /, **context: object) -> None:
        self.template = template
        self.context = context


@dataclass(frozen=True)
class Download:
    file_name: str | None
    """Only plain letters, digits, dashes and dots. Without one, it is shown and not saved."""
    media_type: str
    content: bytes
