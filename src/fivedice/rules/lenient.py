"""Settings as people type them, made into TOML."""

import json
import re
import tomllib
from typing import Any

from fivedice.rules.errors import BadRules, BeyondLimit, excerpt, misspelt
from fivedice.rules.limits import TOML_TEXT, check_line, check_toml
from fivedice.rules.plaintext import plain_punctuation, unnumbered
from fivedice.rules.rows import COMBINATION_ROWS
from fivedice.rules.settings import known_key, misspelt_key
from fivedice.rules.words import column_words, preset_words, row_words
from fivedice.text import N_

_SETTING = re.compile(r"(?P<key>[^=:#\[\]{}]+?) ?[=:] ?(?P<value>.*)")
_TABLE = re.compile(r"\[(?P<key>[^\[\]#]+)\](?P<rest> ?(?:#.*)?)")
_TYPESET_NAME = re.compile(r"[“„‘](?P<name>.*?)[”“’](?: ?#.*)?")
_PIECE = re.compile(rf"{TOML_TEXT.pattern}|(?P<bare>[^\[\]{{}},=\"'#]+)(?P<is_key>(?==))?|.")
_NUMBER = re.compile(r"[+-]?(?:0[xob]\w+|[0-9][0-9_.e:+-]*)")
_LISTS = ("columns", "rows", "runs")

_SURELY_A_SETTING = re.compile(
    r"\[|[^=]*[^\W\d][^=]*=(?!=)|extends\b|[a-z._]+[: ]+(\[.*|\d\d?|true|false)$"
    r"|[\w.-]+ ?: ?\d{1,3}$",
    re.IGNORECASE,
)
_PLAIN_VALUE = re.compile(r"[0-9]{1,3}|true|false|yes|no|on|off|da|ne|keep|discard", re.IGNORECASE)
_OUR_TABLE = re.compile(r"\[ ?(?:bonus|product|reroll|row\.[^\]]*) ?\]", re.IGNORECASE)
_DOTTED = re.compile(r"\w+(?:\.[a-z]\w+)+")
_COUNT_FIRST = re.compile(r"[1-6] (?:dice|rolls?|kockica|bacanja)", re.IGNORECASE)
_AMOUNT = re.compile(r"(?:(?:from|at|is|of|od|je|-) )?(?P<digits>[0-9]{1,3})(?![\w.:/-])", re.I)
_MOST_KEY_WORDS = 4
_MOST_ITEMS = 20


def parse_settings(lines: list[str]) -> dict[str, Any]:
    try:
        toml = "\n".join(_as_toml(lines)) + "\n"
        check_toml(toml)
        return tomllib.loads(toml)
    except BeyondLimit as error:
        line = error.line if len(lines) > 1 else None
        raise BadRules("", error.template, None, line, **error.details) from error
    except ValueError as error:
        raise _unreadable(lines, str(error)) from error


def looks_like_a_setting(line: str) -> bool:
    """In a rule file, such a line is read or refused, and never passed over as a title."""
    line = plain_punctuation(unnumbered(line))
    head, colon, tail = line.partition("#")[0].partition(":")
    if _SURELY_A_SETTING.match(line) or (colon and _key_set(head, tail)):
        return True
    is_one_word = colon and " " not in head.strip()
    return bool(is_one_word and _is_a_value(tail)) or names_a_house_rule(line)


def names_a_house_rule(line: str) -> bool:
    """It takes more than a setting's shape, which a record's title such as “Round: 3” has too."""
    line = plain_punctuation(line).partition("#")[0].strip()
    if _OUR_TABLE.match(line):
        return True
    # The rule may follow words of its own, as in “House rule: bonus at 60”.
    return _is_a_house_rule(line) or _is_a_house_rule(line.partition(":")[2].strip())


def _is_a_house_rule(text: str) -> bool:
    if not (setting := _SETTING.match(text)):
        words = text.split(" ", _MOST_KEY_WORDS)
        halves = ((" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(1, len(words)))
        return bool(_COUNT_FIRST.fullmatch(text)) or any(_sets(*pair) for pair in halves)
    head, value = setting["key"], setting["value"]
    if _key_set(head, value) not in (None, "name") or _DOTTED.fullmatch(head) or _sets(head, value):
        return True
    is_a_list = "," in value and not value[0].isdigit()
    is_assigned = text[len(head) :].lstrip().startswith("=")
    if is_assigned and known_key(head):
        return True
    if not _is_a_value(value):
        return False
    is_a_slip = misspelt_key(head) not in (None, "name") or misspelt(head.lower(), ["bonus"])
    return bool(is_a_list or is_assigned or is_a_slip)


def _key_set(head: str, value: str) -> str | None:
    """“Pairs: Red and Green” is a title."""
    key = known_key(head)
    return None if key == "pairs" and not _is_a_value(value) else key


def _sets(key: str, value: str) -> bool:
    if row_words().get(key) in COMBINATION_ROWS:
        # A row is worth tens of points, where “Yamb 2” is the evening's second game.
        return bool((amount := _AMOUNT.match(value)) and len(amount["digits"]) > 1)
    is_a_key = known_key(key) not in (None, "name") or key.lower() == "bonus"
    return is_a_key and bool(_AMOUNT.match(value) or _is_a_value(value))


def _is_a_value(typed: str) -> bool:
    first, *rest = re.split("[,;/]", typed.strip(" =-"), maxsplit=_MOST_ITEMS)
    if first.startswith(('"', "[")):
        return True
    if not rest:
        return _is_an_item(first) or all(map(_is_an_item, first.split()[:_MOST_ITEMS]))
    # One word that is no id, among several that are, is a slip in a list.
    items = [item.strip() for item in (first, *rest)]
    return 2 * sum(map(_is_an_item, items)) >= len(items)


def _is_an_item(typed: str) -> bool:
    if all(map(_PLAIN_VALUE.fullmatch, typed.split() or [""])):
        return True
    return any(words.get(typed) for words in (row_words(), column_words(), preset_words()))


def _as_toml(lines: list[str]) -> list[str]:
    """Line for line, so that an error's line is the typed one."""
    toml, depth, open_quotes = [], 0, ""
    for number, line in enumerate(lines, 1):
        if not line or (line.startswith("#") and not open_quotes):
            toml.append("")
            continue
        check_line(line, number)
        if open_quotes:
            open_quotes = "" if open_quotes in line else open_quotes
        else:
            line = _value(unnumbered(line)) if depth > 0 else _statement(unnumbered(line))
            bare = TOML_TEXT.sub("", line)
            depth += bare.count("[") - bare.count("]")
            open_quotes = _left_open(line)
        toml.append(line)
    return toml


def _left_open(line: str) -> str:
    """The triple quotes of a text that goes on below this line."""
    last = ["", *TOML_TEXT.findall(line)][-1]
    return last[:3] if last[:3] in ('"""', "'''") and last.count(last[:3]) == 1 else ""


def _statement(line: str) -> str:
    if table := _TABLE.fullmatch(line):
        return f"[{_key(table['key'])}]{table['rest']}"
    if not (setting := _SETTING.fullmatch(line)):
        return line
    key, value = setting["key"], setting["value"]
    if known_key(key) == "name":
        return f"name = {_name(value)}"
    listed = value.partition("#")[0].strip()
    last_word = (known_key(key) or key.lower()).rpartition(".")[2]
    is_a_list = last_word in _LISTS or (last_word == "points" and ", " in listed)
    if is_a_list and listed and not re.fullmatch(r"""[\[{].*|"[^"]*"|'[^']*'""", listed):
        value = f"[{listed}]"
    elif "," in listed and not re.search(r"""[\[{"']""", plain_punctuation(listed)):
        value = _quoted(listed)  # So that the key or the value is refused, and not the line's form.
    return f"{_key(key)} = {_value(value)}"


def _key(typed: str) -> str:
    parts = plain_punctuation(typed).lower().strip()
    if re.search("[\"']", parts):
        return parts
    return ".".join(_quoted(part.strip()) for part in parts.split("."))


def _name(typed: str) -> str:
    """Typeset punctuation matters only here."""
    if typeset := _TYPESET_NAME.fullmatch(typed):
        return _quoted(typeset["name"])
    return typed if re.match(r"""["'\[{]|$""", typed) else _quoted(typed.partition(" #")[0])


def _value(typed: str) -> str:
    """With quotes around words that lack them, as in `yamb` or `[down, full house]`."""

    def piece(found: re.Match[str]) -> str:
        bare = (found["bare"] or "").strip()
        if not bare:
            return found[0]
        if found["is_key"] is not None:
            return _key(bare) if " " not in bare else bare
        is_plain = bare.lower() in ("true", "false") or _NUMBER.fullmatch(bare.lower())
        return bare.lower() if is_plain else _quoted(bare)

    return _PIECE.sub(piece, plain_punctuation(typed))


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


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
