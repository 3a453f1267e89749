"""The routes of `/openapi.json`, with the fields that each takes and gives."""

import re

from tests.releases.surface.fields import Fields, schema_of
from tests.servers import finish, new_game, wait_for

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_JSON = "application/json"


def describe(client):
    document = client.get("/openapi.json").json()
    routes = _flattened(document)
    # Where the document names no field of an answer, a real answer does.
    game = reviewed_game(client)
    for path in ("/healthz", "/api/games/{}/review"):
        route = routes[f"GET {path}"]
        if not any(re.match(r"answer\.\w", name) for name in route):
            answer = client.get(path.format(game["id"])).raise_for_status().json()
            route |= Fields(document).given("answer", schema_of(answer))
    return routes


def reviewed_game(client):
    game = finish(client, new_game(client, "generala"))
    wait_for(lambda: client.get(f"/api/games/{game['id']}/review").is_success, 120, "the coach")
    return game


def _flattened(document):
    """A placeholder's name means nothing to a client, so each is `{}` and known by its place."""
    return {
        f"{method.upper()} {_PLACEHOLDER.sub('{}', path)}": _route(Fields(document), path, route)
        for path, methods in sorted(document["paths"].items())
        for method, route in sorted(methods.items())
    }


def _route(fields, path, route):
    (status,) = (status for status in route["responses"] if status.startswith("2"))
    facts = {"status": int(status)}
    for parameter in route.get("parameters", ()):
        place, name = parameter["in"], parameter["name"]
        name = f"{place} {_PLACEHOLDER.findall(path).index(name) + 1 if place == 'path' else name}"
        facts |= fields.taken(name, parameter["schema"], parameter.get("required", False))
        # In an address, null is only another way to say that it may be left out.
        facts[name]["accepts"] = [kind for kind in facts[name]["accepts"] if kind != "null"]
    if body := route.get("requestBody"):
        content = body["content"].get(_JSON) or body["content"]["text/plain"]
        facts |= fields.taken("body", content["schema"], body.get("required", False))
    if answer := route["responses"][status].get("content", {}).get(_JSON):
        facts |= fields.given("answer", answer["schema"])
    return facts
