"""Views as JSON. Every answer of every host is a dataclass, written out through this."""

from fivedice.table.view import ABSENT


def as_json(view: object) -> dict[str, object]:
    """One view's fields, for a JSON encoder's `default`."""
    return {name: value for name, value in vars(view).items() if value is not ABSENT}
