from tests.stores import anyio_backend, clock, elsewhere, stores, tables, worker  # noqa: F401
