"""The manual's shell examples run as they are written, and print what it shows."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import pytest

from tests.databases import postgres
from tests.servers import Server

ROOT = Path(__file__).parent.parent
PAGES = {
    path.name: path.read_text("utf-8")
    for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}
NOT_RUN = {
    "scripts/test": "it would run this test again",
    ".venv/bin/python -m pip install": "it would change the environment that the tests run in",
    ".venv/bin/python -m scripts.fuzz": "it needs atheris, and takes two minutes",
    "podman build": "it needs a container engine, and a base image from the internet",
    "podman run": "it needs that image",
}
RUN = re.compile(r"(printf '[^']*' \| )?(fivedice|scripts/run|createdb|pg_dump)( |$)")
SERVES = re.compile(r"(fivedice|scripts/run)( serve .*| serve)?$")
NOT_SHELL = {"json", "nginx", "pycon", "python", "record", "text", "toml"}


class Example(NamedTuple):
    command: str
    shown: str | None


def blocks(page):
    """Each fenced block's language and text."""
    return re.findall(r"^ *```(.*)\n((?s:.*?))^ *```$", PAGES[page], re.MULTILINE)


def examples(page):
    for language, text in blocks(page):
        text = text.replace("\\\n", "")
        if language == "sh":
            lines = (re.sub(r"(^| +)# .*", "", line) for line in text.splitlines())
            yield from (Example(line, None) for line in lines if line)
        elif language == "console":
            for entry in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:]:
                yield Example(*entry.split("\n", 1))


def to_run(page):
    return [each for each in examples(page) if RUN.match(each.command)]


class Shell(Server):
    """A command line in `folder`. One that serves is started and stopped like any server."""

    def __init__(self, command, folder, env):
        super().__init__(folder / "home", env=env)
        self._command = ["sh", "-c", f"cd {shlex.quote(str(folder))} && {command}"]

    def output(self):
        done = subprocess.run(
            self._command, env=self._environment, input="", capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0, f"{self._command[-1]}\n{done.stdout}{done.stderr}"
        return done.stdout


@pytest.fixture
def folder(tmp_path):
    """The files that the examples name, a database with games, and an installed checkout."""
    for name, page, language in (
        ("game.txt", "coach.md", "record"),
        ("ours.toml", "rules.md", "toml"),
    ):
        first = next(text for kind, text in blocks(page) if kind == language)
        (tmp_path / name).write_text(first, "utf-8")
    (tmp_path / "home").mkdir()
    shutil.copy(ROOT / "tests/releases/0.1.0/fivedice.db", tmp_path / "home")

    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    for name in ("pyproject.toml", "requirements.txt"):
        shutil.copy(ROOT / name, tmp_path)
    # This Python has everything already, so its pip does nothing.
    python = tmp_path / ".venv/bin/python"
    python.parent.mkdir(parents=True)
    python.write_text(f'#!/bin/sh\n[ "$2" = pip ] || exec {shlex.quote(sys.executable)} "$@"\n')
    python.chmod(0o755)
    return tmp_path


def environment_for(page):
    env = {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "COLUMNS": "80",
    }
    if any(re.search("postgresql:|createdb|pg_dump", each.command) for each in to_run(page)):
        url = urlsplit(postgres().new_database())
        env |= {"PGHOST": url.hostname, "PGPORT": str(url.port), "PGUSER": url.username}
    return env


def lines_of(text):
    return [line.rstrip() for line in text.splitlines()]


@pytest.mark.parametrize("page", [page for page in PAGES if to_run(page)])
def test_the_examples_of_a_page_run_one_after_another(page, folder):
    env = environment_for(page)
    for command, shown in to_run(page):
        shell = Shell(command, folder, env)
        if SERVES.match(command):
            with shell:
                assert shell.client().get("/healthz").status_code == 200
        else:
            printed = shell.output()
            assert shown is None or lines_of(printed) == lines_of(shown)


def test_every_example_is_run_or_listed_with_the_reason_why_not():
    left = [each.command for page in PAGES for each in examples(page) if each not in to_run(page)]
    listed = {next(filter(command.startswith, NOT_RUN), command) for command in left}
    assert listed == set(NOT_RUN)


@pytest.mark.parametrize("page", PAGES)
def test_no_command_hides_in_another_kind_of_block(page):
    for language, text in blocks(page):
        if language == "console":
            assert text.startswith("$ ")
        elif language != "sh":
            assert language in NOT_SHELL
            assert not re.search(r"^(\$ |fivedice [a-z-]|scripts/)", text, re.MULTILINE)
