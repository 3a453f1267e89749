"""The status of each kind of error, and the form in which programs get it."""

from fivedice.errors import FivediceError
from fivedice.rules import TooLarge
from fivedice.services.errors import StorageFailed
from fivedice.table.errors import Conflict, Forbidden, NotFound

_STATUSES = {Forbidden: 403, NotFound: 404, Conflict: 409, TooLarge: 413, StorageFailed: 503}
_UNPROCESSABLE = 422


def status_of(error: FivediceError) -> int:
    kinds = (status for kind, status in _STATUSES.items() if isinstance(error, kind))
    return next(kinds, _UNPROCESSABLE)


def problem_of(error: FivediceError) -> dict[str, object]:
    places = {name: where for name in ("line", "key") if (where := getattr(error, name, None))}
    return {"code": error.code, "message": str(error), **places}
