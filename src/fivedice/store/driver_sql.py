"""Changes and adds the rows of a move, with SQL that goes straight to the driver.

Every move waits for a writer, and SQLAlchemy's work on each statement is most of what that does.
Values must be of the driver's own types. Names must be ours, never anything that was sent.
"""

from collections.abc import Mapping, Sequence
from contextlib import closing
from functools import lru_cache

from sqlalchemy import Connection, Table
from sqlalchemy.exc import OperationalError

_PLACEHOLDERS = {"sqlite": "?", "postgresql": "%s"}


def update_row(
    connection: Connection, table: Table, key: Mapping[str, object], changes: Mapping[str, object]
) -> bool:
    """False if no row has that key."""
    sql = _update(table, tuple(changes), tuple(key), _PLACEHOLDERS[connection.dialect.name])
    return _run(connection, sql, (*changes.values(), *key.values())) > 0


def insert_row(connection: Connection, table: Table, row: Mapping[str, object]) -> None:
    sql = _insert(table, tuple(row), _PLACEHOLDERS[connection.dialect.name])
    _run(connection, sql, tuple(row.values()))


def _run(connection: Connection, sql: str, values: Sequence[object]) -> int:
    driver = connection.dialect.loaded_dbapi
    try:
        with closing(connection.connection.cursor()) as cursor:
            cursor.execute(sql, values)
            return cursor.rowcount
    except (driver.OperationalError, driver.InterfaceError, driver.InternalError) as error:
        # As from any other statement, so that an outage or a deadlock is dealt with alike.
        raise OperationalError(sql, None, error) from error


@lru_cache(maxsize=256)
def _update(table: Table, changed: tuple[str, ...], key: tuple[str, ...], placeholder: str) -> str:
    changes = ", ".join(f'"{name}" = {placeholder}' for name in changed)
    conditions = " AND ".join(f'"{name}" = {placeholder}' for name in key)
    return f"UPDATE {table.name} SET {changes} WHERE {conditions}"


@lru_cache
def _insert(table: Table, names: tuple[str, ...], placeholder: str) -> str:
    columns = ", ".join(f'"{name}"' for name in names)
    return f"INSERT INTO {table.name} ({columns}) VALUES ({', '.join([placeholder] * len(names))})"
