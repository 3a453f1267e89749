"""The database: its schema, its migrations and its queries, on SQLite and PostgreSQL.

A query is a plain function of a connection. `Database.read` and `Database.write` run one in a
transaction, off the event loop.
"""

from fivedice.store.database import Database
from fivedice.store.opening import database_url, open_database

__all__ = ["Database", "database_url", "open_database"]
