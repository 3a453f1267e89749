import pytest

from tests.push_service import PushService
from tests.stores import anyio_backend, clock, elsewhere, stores, tables, worker  # noqa: F401


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with PushService(tmp_path_factory.mktemp("push")) as service:
        yield service
