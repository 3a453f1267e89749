"""The names that people give to themselves and to their sheets."""

import unicodedata

from fivedice.rules.errors import BadName
from fivedice.text import N_

LONGEST_NAME = 40
_LONGEST_DECOMPOSED = 5 * LONGEST_NAME

# Emoji and several scripts are spelt with these, so they are the only invisible marks allowed.
_JOINERS = "\u200c\u200d"
_INVISIBLE = {"Cc", "Cf", "Cs"}


def clean_name(typed: str) -> str:
    """The name with its spaces tidied. It can neither steer a terminal nor break a line."""
    # What is cut off could not have fitted, and normalising a long run of accents takes seconds.
    name = unicodedata.normalize("NFC", " ".join(typed.split())[:_LONGEST_DECOMPOSED])
    if not name.strip(_JOINERS + " "):
        raise BadName(N_("Type a name first."))
    if len(name) > LONGEST_NAME:
        raise BadName(N_("A name can be at most {limit} characters long."), limit=LONGEST_NAME)
    if any(unicodedata.category(c) in _INVISIBLE and c not in _JOINERS for c in name):
        raise BadName(N_("A name cannot contain control characters."))
    return name
