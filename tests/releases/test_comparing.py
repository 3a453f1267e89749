"""The comparison of two surfaces lets additions pass, and nothing that breaks a program."""

from pathlib import Path

import pytest

from tests.releases import surface
from tests.releases.surface.comparing import breaks
from tests.releases.surface.fields import Fields
from tests.releases.surface.python import parameters

FIRST = Path(__file__).with_name("0.1.0")
GONE = object()
NEW_GAME, MOVE = "POST /api/games", "POST /api/games/{}/moves"
OPTIONAL, REQUIRED = {"required": False}, {"required": True}


def breaks_after(part, path, value):
    """What breaks when the first release's surface has `value` at `path`."""
    owner = new = surface.load(FIRST, part)
    for name in path[:-1]:
        owner = owner[name]
    if value is GONE:
        del owner[path[-1]]
    else:
        owner[path[-1]] = value
    return breaks(surface.load(FIRST, part), new)


@pytest.mark.parametrize(
    ("part", "path", "value"),
    [
        ("python", ["Undo"], GONE),
        ("python", ["Game", ".winners"], GONE),
        ("python", ["Game", ".winners", "is"], "method"),
        ("python", ["BadRecord", ".line"], GONE),
        ("python", ["BadRecord", "inherits"], ["Exception", "BaseException"]),
        ("python", ["PRESETS", "values"], ["yatzee"]),
        ("python", ["solve", "result", ".expected"], GONE),
        ("commands", ["fivedice verify"], GONE),
        ("commands", ["fivedice hint", "--top"], GONE),
        ("commands", ["fivedice hint", "--top", "default"], 3),
        ("commands", ["fivedice hint", "--json", "takes"], 1),
        ("commands", ["fivedice hint", "argument 1", "repeats"], False),
        ("commands", ["fivedice solve", "argument 2"], REQUIRED),
        ("commands", ["fivedice serve", "--public-url", "variables"], ["FIVEDICE_URL"]),
        ("errors", ["stale-version"], GONE),
        ("errors", ["stale-version", "statuses"], [422]),
        ("addresses", ["GET /history", "status"], 404),
        ("routes", [NEW_GAME, "status"], 200),
        ("routes", [NEW_GAME, "body.colour"], REQUIRED),
        ("routes", [NEW_GAME, "body.clock", "required"], True),
        ("routes", [NEW_GAME, "body.mode", "accepts"], ["string:dice"]),
        ("routes", [MOVE, "body.move<undo>"], GONE),
        ("routes", [MOVE, "body.move<undo>.steps"], REQUIRED),
        ("routes", [MOVE, "answer.players[].total"], GONE),
        ("routes", [MOVE, "answer.players[].cells.*"], GONE),
        ("routes", [MOVE, "answer.dice", "always"], False),
        ("routes", [MOVE, "answer.turn", "gives"], ["integer", "null"]),
        ("routes", [MOVE, "answer.turn", "gives"], ["number"]),
    ],
    ids=lambda each: " ".join(map(str, each)) if isinstance(each, list) else "",
)
def test_a_loss_or_a_new_demand_is_named(part, path, value):
    (found,) = breaks_after(part, path, value)
    assert found.startswith(": ".join(path))


@pytest.mark.parametrize(
    ("part", "path", "value"),
    [
        ("python", ["Game", ".loser"], {"is": "attribute"}),
        ("commands", ["fivedice hint", "--all"], OPTIONAL),
        ("commands", ["fivedice teach"], {"argument 1": REQUIRED}),
        ("routes", [NEW_GAME, "body.colour"], OPTIONAL),
        ("routes", [NEW_GAME, "body.rules", "required"], False),
        ("routes", [NEW_GAME, "body.mode", "accepts"], ["string"]),
        ("routes", [MOVE, "body.move<resign>.reason"], REQUIRED),
        ("routes", [MOVE, "answer.entries", "always"], True),
        ("routes", [MOVE, "answer.deadline", "gives"], ["integer"]),
    ],
)
def test_an_addition_breaks_nothing(part, path, value):
    assert breaks_after(part, path, value) == []


@pytest.mark.parametrize(
    ("function", "compatible"),
    [
        (lambda text, /, rules, top=5, seed=None, *, fast=False, **more: 0, True),
        (lambda words, rules=None, top=5, fast=False, **more: 0, True),
        (lambda text, /, rules, *, fast=False, **more: 0, False),
        (lambda text, /, sheet, top=5, *, fast=False, **more: 0, False),
        (lambda text, /, top=5, rules=None, *, fast=False, **more: 0, False),
        (lambda text, /, rules, top, *, fast=False, **more: 0, False),
        (lambda text, /, rules, top=3, *, fast=False, **more: 0, False),
        (lambda text, /, rules, *, top=5, fast=False, **more: 0, False),
        (lambda text, rules, /, top=5, *, fast=False, **more: 0, False),
        (lambda text, /, rules, top=5, *, seed, fast=False, **more: 0, False),
        (lambda text, /, rules, top=5, *, fast=False: 0, False),
    ],
)
def test_a_function_must_take_every_call_that_it_took(function, compatible):
    old = {"parameters": "text, /, rules, top=5, *, fast=False, **more"}
    assert (breaks(old, {"parameters": parameters(function)}) == []) == compatible


def test_the_layout_of_a_schema_makes_no_difference():
    def move(tag, cell):
        return {"type": "object", "properties": {"type": tag, "cell": cell}, "required": ["cell"]}

    inline = {"anyOf": [move({"enum": ["score"]}, {"type": ["string", "null"]}), {"type": "null"}]}
    score = move({"const": "score"}, {"anyOf": [{"type": "null"}, {"type": "string"}]})
    referring = {"oneOf": [{"type": "null"}, {"$ref": "#/components/schemas/Score"}]}
    fields = Fields({"components": {"schemas": {"Score": score}}})

    assert fields.given("answer", inline) == fields.given("answer", referring)
    assert fields.taken("body", inline, True) == fields.taken("body", referring, True)
    assert fields.taken("body", inline, True) == {
        "body": {"accepts": ["null", "object"], "required": True},
        "body<score>": {"required": False},
        "body<score>.cell": {"accepts": ["null", "string"], "required": True},
    }


def test_a_map_may_come_to_name_its_fields():
    number = {"type": "integer"}
    as_map = {"type": "object", "additionalProperties": number}
    named = {"type": "object", "properties": {"total": number}}
    assert breaks(*(Fields({}).given("answer", each) for each in (as_map, named))) == []
