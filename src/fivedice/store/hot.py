"""Runs the few statements that every move needs, with as little work as possible.

SQLite does each in less time than SQLAlchemy takes to hand it over, and its one writer is what
all moves wait for. So there they are compiled once, and go straight to the driver.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from sqlalchemy import Connection, Dialect, Insert, Update

from fivedice.store.database import is_postgres


class _Compiled(NamedTuple):
    sql: str
    parameters: Sequence[tuple[str, Callable[[Any], Any] | None]]
    """In order: each one's name, and what turns its value into the driver's."""


def run(connection: Connection, statement: Insert | Update, values: Mapping[str, object]) -> int:
    """Run `statement` in the connection's transaction, and return how many rows it changed."""
    if is_postgres(connection):
        return connection.execute(statement, values).rowcount
    sql, parameters = _compile(statement, connection.dialect, tuple(values))
    row = [convert(values[name]) if convert else values[name] for name, convert in parameters]
    cursor = connection.connection.cursor()
    cursor.execute(sql, row)
    return cursor.rowcount


@lru_cache(maxsize=256)
def _compile(statement: Insert | Update, dialect: Dialect, names: tuple[str, ...]) -> _Compiled:
    compiled = dialect.statement_compiler(dialect, statement, column_keys=names)
    parameters = [
        (name, compiled.binds[name].type.dialect_impl(dialect).bind_processor(dialect))
        for name in compiled.positiontup or ()
    ]
    return _Compiled(str(compiled), parameters)
