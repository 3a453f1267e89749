"""What can go wrong with the database."""

from sqlalchemy.exc import DBAPIError

from fivedice.errors import FivediceError
from fivedice.text import N_


class BadDatabaseUrl(FivediceError):
    code = "bad-database-url"
    template = N_("A database is named sqlite:///FILE or postgresql://USER@HOST/NAME.")


class CannotOpenDatabase(FivediceError):
    code = "cannot-open-database"
    template = N_(
        "Can't use the database at {place} ({cause}). "
        "Put that right, or choose another with --db or FIVEDICE_HOME."
    )


class NewerDatabase(FivediceError):
    code = "newer-database"
    template = N_("The database at {place} is from a newer fivedice. Upgrade fivedice to open it.")


def sqlite_code(error: Exception | None) -> int:
    """SQLite's primary result code, or 0 for any other error."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    return getattr(cause, "sqlite_errorcode", 0) & 0xFF


def cause_of(error: Exception) -> str:
    """The system's or the driver's own words, on one line and without the statement."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    text = str(error.orig if isinstance(error, DBAPIError) else error).strip()
    return text.partition("\n")[0]
