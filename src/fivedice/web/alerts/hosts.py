"""Where alerts may go. A visitor names the address, so it must be a known push service's."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase

KNOWN_HOSTS = (
    "fcm.googleapis.com",
    "*.push.services.mozilla.com",
    "*.push.apple.com",
    "*.notify.windows.com",
)

HOST = r"[a-z0-9-]+(?:\.[a-z0-9-]+)*(?::[0-9]{1,5})?"
# So plain that no two readers of URLs could find different hosts in it.
_ENDPOINT = re.compile(rf"https://({HOST})/[!-~]*")


def allowed_host(endpoint: str, hosts: Iterable[str]) -> str | None:
    """The host of a subscription's address, with any port, if it is among `hosts`."""
    found = _ENDPOINT.fullmatch(endpoint)
    return found[1] if found and any(fnmatchcase(found[1], host) for host in hosts) else None
