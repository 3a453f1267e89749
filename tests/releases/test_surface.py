"""A program written against any release works with this one."""

from functools import cache
from pathlib import Path

import pytest

from tests.releases import surface
from tests.releases.surface.comparing import breaks
from tests.releases.surface.sheet_ids import id_of
from tests.servers import Server

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/saved.json"))

ANNOUNCED = (
    "body.undo_seconds is gone",
    "query before: accepts was ['number'] and is ['string']",
    "answer.next: gives was ['null', 'number'] and is ['null', 'string']",
    ".game: gives was ['string'] and is ['null', 'string']",
)
"""How the breaks end whose upgrade steps are in CHANGELOG.md."""

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("surface")) as server:
        yield server


@pytest.fixture(scope="module")
def offered(server):
    return cache(lambda part: surface.PARTS[part](server.client()))


@pytest.mark.parametrize("part", surface.PARTS)
def test_all_that_a_release_offered_is_still_offered(release, part, offered):
    found = breaks(surface.load(release, part), offered(part))
    broken = [each for each in found if not each.endswith(ANNOUNCED)]
    assert not broken, "\n".join(broken)


def test_house_sheets_keep_their_ids(release, server):
    sheets, client = surface.load(release, "sheet-ids"), server.client()
    assert [id_of(client, settings) for settings in sheets.values()] == list(sheets)
