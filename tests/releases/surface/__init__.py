"""What a release offers to other programs, as JSON that later releases are held to.

Each part maps names to facts, and `comparing` knows how each fact may change.
"""

import json

from tests.releases.surface import addresses, commands, errors, python, routes, sheet_ids

PARTS = {
    "python": lambda _client: python.describe(),
    "commands": lambda _client: commands.describe(),
    "errors": lambda _client: errors.describe(),
    "routes": routes.describe,
    "addresses": addresses.describe,
}


def save(folder, client):
    for part, describe in (PARTS | {"sheet-ids": sheet_ids.describe}).items():
        with (folder / f"{part}.json").open("x", encoding="utf-8") as file:
            file.write(_as_text(describe(client)) + "\n")


def load(folder, part):
    return json.loads((folder / f"{part}.json").read_text("utf-8"))


def _as_text(value, indent=""):
    """JSON with the facts about each name on one line, so that two releases diff well."""
    if not (isinstance(value, dict) and any(isinstance(each, dict) for each in value.values())):
        return json.dumps(value, ensure_ascii=False)
    inner = indent + "  "
    lines = (f"{inner}{json.dumps(key)}: {_as_text(each, inner)}" for key, each in value.items())
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
