import pytest

from fivedice.tables import Tables
from tests.databases import KINDS, emptied_database, kept_open
from tests.seats import Clock


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(params=KINDS)
def url(request):
    return emptied_database(request.param)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def tables(url, clock):
    return Tables(kept_open(url, "here"), clock)


@pytest.fixture
def elsewhere(url, clock):
    """What another process on the same database has: its own connections and its own memory."""
    return Tables(kept_open(url, "elsewhere"), clock)
