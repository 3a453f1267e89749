import importlib
import pkgutil
import re
from dataclasses import asdict
from pathlib import Path

from starlette.requests import HTTPConnection

import fivedice
from fivedice.web.refusals import refusal
from fivedice.web.settings import Limits

DOCS = Path(__file__).parents[3] / "docs"
HTTP = (DOCS / "http.md").read_text(encoding="utf-8")

FROM_NO_PUBLIC_ROUTE = {
    *("no-game-counts", "no-such-habit"),
    "not-this-step",
    *("no-such-person", "name-in-use", "cannot-merge"),
    *("bad-challenge", "cannot-challenge", "no-such-match", "bad-position"),
    *("bad-record", "illegal-move"),  # Each stands for a more exact one.
    *("bad-database-url", "cannot-open-database", "newer-database", "cannot-copy", "bad-setting"),
    *("bad-weights", "cannot-save-weights", "nothing-to-train", "not-solvable", "unknown-level"),
    *("cannot-write-records", "dice-mismatch", "not-verifiable", "out-of-turn"),
    *("cannot-build", "device-fault"),
}


def test_the_manual_lists_the_routes_that_there_are(red):
    described = {
        (method.upper(), re.sub(r"\{\w+_id\}", "{id}", path))
        for path, methods in red.get("/openapi.json").json()["paths"].items()
        for method in methods
    }

    assert set(re.findall(r"`(GET|POST|PUT|PATCH|DELETE) (/[^`?]*)", HTTP)) == described


def kinds_of(error):
    for kind in error.__subclasses__():
        if kind.__module__.startswith("fivedice."):
            yield kind
            yield from kinds_of(kind)


def status_of(kind):
    class Wordless(kind):
        """Needs none of the details that the real error's message is made of."""

        __init__ = fivedice.FivediceError.__init__
        __str__ = Exception.__str__

    return refusal(HTTPConnection({"type": "http", "path": "/api/"}), Wordless()).status_code


def test_the_manual_lists_each_error_code_under_its_status():
    for module in pkgutil.walk_packages(fivedice.__path__, "fivedice."):
        if not {"__main__", "migrations"} & set(module.name.split(".")):
            importlib.import_module(module.name)
    left_out = FROM_NO_PUBLIC_ROUTE | {fivedice.FivediceError.code}
    sent = (kind for kind in kinds_of(fivedice.FivediceError) if kind.code not in left_out)

    assert {(kind.code, status_of(kind)) for kind in sent} == {
        (code, int(status))
        for status, codes in re.findall(r"^\| (\d{3}) \| (.*?) \|", HTTP, re.MULTILINE)
        for code in re.findall("`(.*?)`", codes)
    }


def test_the_manual_states_the_limits_that_there_are():
    lines = (DOCS / "hosting.md").read_text(encoding="utf-8").splitlines()

    for name, limit in asdict(Limits()).items():
        (row,) = (line for line in lines if f"`{name.upper()}`" in line)
        assert (f"| {limit // 1024:,} KB" if name.endswith("_bytes") else f"| {limit:,} ") in row
