"""Cookies, link codes and recovery keys: made at random, and stored only as hashes."""

import hashlib
import re
import secrets

# Crockford's base 32, which has no letter that can be taken for a digit.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_COOKIE = re.compile(r"[A-Za-z0-9_-]{43}")


def new_cookie() -> str:
    return secrets.token_urlsafe(32)


def is_cookie(text: str) -> bool:
    return _COOKIE.fullmatch(text) is not None


def new_link_code() -> str:
    """40 bits: enough for something that lives ten minutes and can't be tried quickly."""
    return _groups(2)


def new_recovery_key() -> str:
    """120 bits."""
    return _groups(6)


def new_id() -> str:
    """80 bits, since whoever knows a game's id can watch it."""
    return _groups(4).replace("-", "").lower()


def id_of(player_id: str, content: str) -> str:
    """Like a new id, but the same whenever that player brings the same thing."""
    return "".join(_ALPHABET[b % 32] for b in bytes.fromhex(_hash(player_id, content))[:16]).lower()


def cookie_hash(cookie: str) -> str:
    return _hash("cookie", cookie)


def first_player_of(cookie: str) -> str:
    """The id of a cookie's player until it is linked to another, known without storing it."""
    return _hash("player", cookie)[:32]


def typed_hash(code: str) -> str:
    """The hash of a code or key, however its case, spaces and dashes were typed."""
    return _hash("typed", re.sub(r"[^0-9A-Z]", "", code.upper().translate(_LOOKALIKES)))


def _groups(count: int) -> str:
    return "-".join("".join(secrets.choice(_ALPHABET) for _ in range(4)) for _ in range(count))


def _hash(purpose: str, secret: str) -> str:
    """These secrets are random, so a slow or salted hash would add nothing."""
    return hashlib.sha256(f"{purpose}:{secret}".encode()).hexdigest()
