"""PostgreSQL: a pool of connections, and one more that listens for other processes' changes."""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor

import psycopg
from sqlalchemy import URL, Engine, create_engine
from sqlalchemy.exc import OperationalError

from fivedice.store.database import CHANNEL, Database, Notice, T, Work
from fivedice.store.errors import cause_of

_THREADS = 4
_ATTEMPTS = 4
_RETRY_AFTER = 0.5
_CHECK_EVERY = 0.25

# A database that has vanished must give an error soon, not a wait of many minutes.
_TIMEOUTS = {"connect_timeout": "5", "keepalives_idle": "10", "keepalives_interval": "3"}

log = logging.getLogger(__name__)


class PostgresDatabase(Database):
    def __init__(self, url: URL) -> None:
        self._url = url.update_query_dict({**_TIMEOUTS, **url.query})
        super().__init__(self._engine("REPEATABLE READ"), self._engine("READ COMMITTED"), _THREADS)
        self._writers = ThreadPoolExecutor(_THREADS, "database-writer")

    async def notices(self) -> AsyncIterator[Notice]:
        # A thread, because psycopg's asynchronous connections don't run on Windows' event loop.
        loop = asyncio.get_running_loop()
        heard: asyncio.Queue[Notice] = asyncio.Queue()
        stop = threading.Event()

        def tell(notice: Notice) -> None:
            if not stop.is_set():
                loop.call_soon_threadsafe(heard.put_nowait, notice)

        threading.Thread(
            target=self._listen, args=(tell, stop), name="database-listener", daemon=True
        ).start()
        try:
            while True:
                yield await heard.get()
        finally:
            stop.set()

    def close(self) -> None:
        self._writers.shutdown()
        super().close()

    def _engine(self, isolation: str) -> Engine:
        return create_engine(
            self._url.set(drivername="postgresql+psycopg"),
            isolation_level=isolation,
            pool_size=_THREADS,
            pool_pre_ping=True,
            hide_parameters=True,
        )

    def _write(self, work: Work[T]) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self._writers, self._commit, work)

    def _commit(self, work: Work[T], attempts: int = _ATTEMPTS) -> T:
        try:
            with self.writer.begin() as connection:
                return work(connection)
        except OperationalError as error:
            # Only a deadlock is certain to have been rolled back. A lost connection is not.
            if attempts == 1 or not isinstance(error.orig, psycopg.errors.DeadlockDetected):
                raise
        return self._commit(work, attempts - 1)

    def _listen(self, tell: Callable[[Notice], None], stop: threading.Event) -> None:
        arguments, options = self.writer.dialect.create_connect_args(self.writer.url)
        while not stop.is_set():
            try:
                with psycopg.connect(*arguments, **options, autocommit=True) as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    tell(Notice())  # Anything may have happened while nobody was listening.
                    while not stop.is_set():
                        for message in connection.notifies(timeout=_CHECK_EVERY):
                            tell(_read_notice(message.payload))
            except psycopg.Error as error:
                log.warning("Not hearing from the database: %s", cause_of(error))
                stop.wait(_RETRY_AFTER)


def _read_notice(payload: str) -> Notice:
    game_id, _space, version = payload.partition(" ")
    return Notice(game_id or None, int(version) if version.isdecimal() else None)
