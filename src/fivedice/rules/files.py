"""Rule files: TOML, read as leniently as is safe and written cleanly."""

import json
import os
import re
import tomllib
from pathlib import Path
from typing import Any

from fivedice.rules.definition import Rules
from fivedice.rules.errors import BadRules, UnknownRules, excerpt
from fivedice.rules.options import Value
from fivedice.rules.plaintext import plain_punctuation, read_file, tidy_lines
from fivedice.rules.settings import build_rules, house_rules, preset
from fivedice.text import N_

_NAME_LINE = re.compile(r"name ?= ?(?P<name>.*)", re.IGNORECASE)
_TYPESET_NAME = re.compile(r"[“„‘](?P<name>.*?)[”“’](?: ?#.*)?")
# A setting that lacks its equals sign is a mistake to report, not a title to pass over.
_NOT_A_TITLE = re.compile(r"\[|[\w.\"' -]+=|extends\b|[a-z._]+[: ]+(\[.*|\d\d?|true|false)$", re.I)
# A value with no quotes, such as `extends = yamb` or `columns = [down, up]`.
_BARE_WORD = re.compile(r"""("[^"]*"|'[^']*'|#.*)|\b(?!true\b|false\b)([a-z][\w-]*)""")


def load_rules(rules: str | os.PathLike[str]) -> Rules:
    """The rules of a preset, by its id, or of the rule file at a path."""
    if isinstance(rules, str):
        try:
            return preset(rules)
        except UnknownRules:
            if not _looks_like_a_path(rules):
                raise
    return read_rules(read_file(rules))


def read_rules(saved: str | bytes) -> Rules:
    """The rules in a rule file's text."""
    lines = tidy_lines(saved)
    for number, line in enumerate(lines):
        if _NOT_A_TITLE.match(line):
            break
        lines[number] = ""
    return build_rules(parse_settings(lines))


def write_rules(rules: Rules) -> str:
    """A rule file for these rules: their preset, and what differs from it."""
    tables = {"": [setting_line("extends", rules.base)]}
    for key, value in house_rules(rules).items():
        table, _dot, name = key.rpartition(".")
        tables.setdefault(table, [f"\n[{table}]"]).append(setting_line(name, value))
    return "".join(f"{line}\n" for lines in tables.values() for line in lines)


def setting_line(key: str, value: Value) -> str:
    # For these types, JSON's spelling is TOML's too.
    return f"{key} = {json.dumps(value, ensure_ascii=False)}"


def parse_settings(lines: list[str]) -> dict[str, Any]:
    try:
        return tomllib.loads("\n".join(map(_as_toml, lines)) + "\n")
    except (ValueError, RecursionError) as error:
        raise _unreadable(lines, str(error)) from error


def _as_toml(line: str) -> str:
    """Letter case and typeset punctuation matter only in the sheet's name."""
    if named := _NAME_LINE.fullmatch(line):
        typeset = _TYPESET_NAME.fullmatch(named["name"])
        return setting_line("name", typeset["name"]) if typeset else f"name = {named['name']}"
    key, equals, value = plain_punctuation(line).lower().partition("=")
    if "{" not in value:
        value = _BARE_WORD.sub(lambda found: found[1] or f'"{found[2]}"', value)
    return key + equals + value


def _unreadable(lines: list[str], complaint: str) -> BadRules:
    found = re.search(r"at line (\d+)", complaint)
    last = max((number for number, line in enumerate(lines, 1) if line), default=1)
    number = min(int(found[1]), last) if found else last
    line = excerpt(lines[number - 1])
    if "overwrite" in complaint or "twice" in complaint:
        template = N_("“{text}” sets what is already set.")
    else:
        template = N_("“{text}” is not a setting. Write it as key = value, with text in quotes.")
    return BadRules("", template, line=number if len(lines) > 1 else None, text=line)


def _looks_like_a_path(typed: str) -> bool:
    return bool(Path(typed).suffix) or Path(typed).name != typed or os.path.exists(typed)  # noqa: PTH110 - never raises
