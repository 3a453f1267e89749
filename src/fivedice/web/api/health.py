"""For whatever watches over a server."""

from fastapi import APIRouter

from fivedice.web.dependencies import OpenTables

router = APIRouter(tags=["health"])


@router.get("/healthz")
async def health(tables: OpenTables) -> dict[str, str]:
    """200 when the database answers, and 503 when it does not."""
    await tables.database.ping()
    return {"status": "ok"}
