"""What a server's process holds while it runs: its database, and the jobs in the background."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial

from starlette.applications import Starlette

from fivedice.errors import FivediceError
from fivedice.hosting.schedule import Schedule
from fivedice.hosting.work.reviewing import review_games
from fivedice.services.errors import StorageFailed
from fivedice.services.games import clocks
from fivedice.store.errors import CannotOpenDatabase
from fivedice.web.alerts.sending import Alerts
from fivedice.web.host import Load, open_host
from fivedice.web.live.updates import Live

_RETRY_AFTER = 1.0

log = logging.getLogger(__name__)


@asynccontextmanager
async def running(app: Starlette) -> AsyncIterator[None]:
    """A worker that failed to start would stop all the others, so it starts with no database."""
    async with AsyncExitStack() as held:
        try:
            await _open(app, held)
        except CannotOpenDatabase as error:
            log.warning("Waiting for the database. %s", error)
            held.push_async_callback(_stop, asyncio.create_task(_open_in_the_end(app, held)))
        yield


async def _open(app: Starlette, held: AsyncExitStack) -> None:
    host = open_host(app.state.settings.database)
    tables, store = await asyncio.to_thread(held.enter_context, host)
    app.state.tables, app.state.store = tables, store
    with suppress(StorageFailed):  # Before any move, which would count as a sign of life.
        await clocks.keep_running(tables)
    app.state.live = Live(tables, store.database)
    reviewing = partial(review_games, tables, Load().is_high)
    jobs = [app.state.live.run, Schedule(tables).run, reviewing]
    if hosts := app.state.settings.push_hosts:
        app.state.alerts = Alerts(tables, store.database, hosts)
        jobs.append(app.state.alerts.run)
    for job in jobs:
        held.push_async_callback(_stop, asyncio.create_task(_keep_going(job)))
    held.push_async_callback(app.state.phone.shut)
    app.state.has_database = True


async def _open_in_the_end(app: Starlette, held: AsyncExitStack) -> None:
    while not app.state.has_database:
        await asyncio.sleep(_RETRY_AFTER)
        try:
            await _open(app, held)
        except FivediceError as error:
            log.warning("Waiting for the database. %s", error)


async def _keep_going(job: Callable[[], Awaitable[None]]) -> None:
    """A server whose bots or live updates had stopped would look healthy, and be of no use."""
    while True:
        try:
            await job()
        except Exception:
            log.exception("A background job failed, and starts again.")
            await asyncio.sleep(_RETRY_AFTER)


async def _stop(task: asyncio.Task[None]) -> None:
    task.cancel()
    with suppress(asyncio.CancelledError):
        await task
