"""How a server is set up."""

import os
import re
from dataclasses import dataclass, field, fields
from pathlib import Path
from urllib.parse import urlsplit

from fivedice.errors import FivediceError
from fivedice.rules import SIZE_LIMIT
from fivedice.text import N_
from fivedice.web.alerts.hosts import HOST, KNOWN_HOSTS

LOOPBACK = "127.0.0.1"


class BadSetting(FivediceError):
    code = "bad-setting"


@dataclass(frozen=True)
class Limits:
    """What one process allows. A variable such as FIVEDICE_LIMIT_SOCKETS changes each."""

    body_bytes: int = SIZE_LIMIT
    backup_bytes: int = 16 * 2**20
    sockets: int = 10_000
    sockets_per_address: int = 1_200
    new_games_per_hour: int = 2_000
    """From one address. Whatever else makes new rows counts too: imports, sheets, codes, names."""
    code_attempts_per_hour: int = 60
    """From one address: link codes and recovery keys together."""
    restores_per_hour: int = 300
    """From one address. Each request works for a few seconds, so a long history takes dozens."""

    @classmethod
    def from_environment(cls) -> "Limits":
        chosen = {}
        for limit in fields(cls):
            variable = f"FIVEDICE_LIMIT_{limit.name.upper()}"
            if (value := os.environ.get(variable)) is None:
                continue
            if not value.isdecimal() or int(value) < 1:
                raise BadSetting(N_("{name} must be a whole number above 0."), name=variable)
            chosen[limit.name] = int(value)
        return cls(**chosen)


@dataclass(frozen=True)
class Settings:
    database: str | None = None
    host: str = LOOPBACK
    """The address that the server listens on."""
    local: bool = False
    """True on a player's own computer, where every browser is that player."""
    public_url: str | None = None
    """Where players reach the server, if that is through a proxy."""
    phone_address: str | None = None
    """Where "Play on a phone" may listen, with commas between, instead of what it would find."""
    site: Path | None = None
    """The static site, to be served beside the server's own pages."""
    push_hosts: tuple[str, ...] = ()
    """Where turn alerts may be sent. With none, there are no alerts."""
    limits: Limits = field(default_factory=Limits)


def read_push_hosts(listed: str | None) -> tuple[str, ...]:
    if listed is None:
        return KNOWN_HOSTS
    hosts = tuple(listed.lower().replace(",", " ").split())
    if not all(re.fullmatch(rf"(\*\.)?{HOST}", host) for host in hosts):
        raise BadSetting(N_("A push host must look like push.example.org or *.example.org."))
    return () if hosts == ("none",) else hosts


def read_public_url(url: str) -> str:
    """The URL as a browser would write it in an `Origin` header."""
    problem = N_("The public URL must look like https://dice.example.org, with no path.")
    try:
        parts = urlsplit(url.strip().lower())
        usual_port = parts.port == {"http": 80, "https": 443}[parts.scheme]
    except (ValueError, KeyError):
        raise BadSetting(problem) from None
    if not parts.hostname or parts.username or parts.path.strip("/") or parts.query:
        raise BadSetting(problem)
    return f"{parts.scheme}://{parts.netloc.rpartition(':')[0] if usual_port else parts.netloc}"
