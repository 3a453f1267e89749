"""The link that carries a game to a friend, and its QR code."""

from fivedice.pages.shared.qr import qr_data_uri
from fivedice.pages.visit import Visit

_MOST_IN_A_QR_CODE = 1_500  # With more, its squares are too small for a phone's screen.


def link_to(visit: Visit, code: str) -> str:
    """The static site's whole address is a fragment already, and a second # would get mangled."""
    site = visit.shared_site
    return f"{site}challenges{'?' if '#' in site else '#'}{code}"


async def qr_of(visit: Visit, link: str) -> str | None:
    worker = visit.tables.worker
    if len(link) > _MOST_IN_A_QR_CODE:
        return None
    return await worker.once(link, 1, lambda: worker.think(qr_data_uri, link))


def opens_only_here(visit: Visit) -> bool:
    return visit.local and visit.shared_site == visit.site
