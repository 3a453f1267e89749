"""The routes of `/openapi.json`, with the fields that each takes and gives."""

import re

from tests.releases.surface.fields import Fields

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_JSON = "application/json"


def describe(client):
    return _flattened(client.get("/openapi.json").json())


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
        content = body["content"].get(_JSON) or next(iter(body["content"].values()))
        facts |= fields.taken("body", content["schema"], body.get("required", False))
    if answer := route["responses"][status].get("content", {}).get(_JSON):
        facts |= fields.given("answer", answer["schema"])
    return facts
