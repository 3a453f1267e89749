"""Styles, scripts and markup use nothing that a browser which is let in lacks, by MDN's data."""

import json
import re
from pathlib import Path

import pytest

import fivedice
from fivedice.device.building import fetching

OLDEST = {"safari_ios": (16, 4), "chrome_android": (111,), "firefox_android": (121,)}
"""What `base.css` lets in on a server, and `shell/needs.js` on the site."""

MDN = fetching.NpmPackage(
    "@mdn/browser-compat-data",
    "8.1.9",
    "7d8D9yzVS4ugLbt4clzc5DKU8dq85K0lRebjzpP43GxSr7vYKmczgfuEU+0beimjl5YmnHkcErtolg5t5ttb0A==",
)
HARMLESS = {
    # Without these, a page is only a little plainer.
    *("@page", "cursor", "field-sizing", "font-variant-emoji", "forced-color-adjust", "resize"),
    *("scrollbar-color", "scrollbar-width", "text-wrap"),
    *("grid-template-columns: subgrid", "grid-template-rows: subgrid"),
    # These are written with -webkit- too.
    *("print-color-adjust", "user-select"),
    # The scripts do without these.
    *(".saveData", ".wakeLock", "on appinstalled", "on beforeinstallprompt"),
    # An iPhone follows an alert's `navigate` instead, or else opens the installed game.
    "on notificationclick",
    # Other interfaces have this name too. All three have `Notification`'s.
    ".requestPermission",
    # Our own word.
    ".mediaType",
}
PACKAGE = Path(fivedice.__file__).parent
COMMENTS = re.compile(r"/\*.*?\*/|\{#.*?#\}|^ *//[^\n]*", re.DOTALL | re.MULTILINE)
NOT_ATTRIBUTES = re.compile(r'\{[%{#].*?[%}#]\}|="[^"]*"', re.DOTALL)


def features(tree, path=()):
    """Each one's path, and whether all of the oldest browsers have it."""
    for name, branch in tree.items():
        if name == "__compat":
            yield path, all(has(branch["support"].get(each, []), each) for each in OLDEST)
        else:
            yield from features(branch, (*path, name))


def has(support, browser):
    def number(version):
        return tuple(map(int, re.findall(r"\d+", version or ""))) or (10**6,)

    return any(
        number(each["version_added"]) <= OLDEST[browser] < number(each.get("version_removed"))
        for each in (support if isinstance(support, list) else [support])
        if not {"prefix", "alternative_name", "flags"} & each.keys()
    )


def spelling(path):
    """The kind of file that would use a feature, and the word of `words_in` that shows it."""
    match path:
        case ("css", "properties", name):
            return ".css", f"{name}:"
        case ("css", "properties", name, value):
            return ".css", f"{name}: {value}"
        case ("css", "types", "length", unit):
            return ".css", f"1{unit}"
        case ("css", "types", *_, name):
            return ".css", f"{name}()"
        case ("css", "selectors", name):
            return ".css", f":{name}"
        case ("css", "at-rules", name):
            return ".css", f"@{name}"
        case ("css", "at-rules", "media", name):
            return ".css", f"{name}:"
        case ("html", "elements", name):
            return ".html", f"<{name}"
        case ("html", "elements", element, name):
            return ".html", f"<{element} {name}"
        case ("html", "global_attributes", name):
            return ".html", name
        case ("api", name) | ("javascript", "builtins", name):
            return ".js", name
        case ("api", _, name) if name.endswith("_event"):
            return ".js", f"on {name.removesuffix('_event')}"
        case ("api", owner, name) if name.endswith("_static"):
            return ".js", f"{owner}.{name.removesuffix('_static')}"
        case ("api", _, name) | ("javascript", "builtins", _, name):
            return ".js", f".{name}"
    return None


def words_in(kind, text):
    def each(pattern, shape="{}", within=COMMENTS.sub("", text)):  # noqa: B008
        return {shape.format(*found.groups()) for found in re.finditer(pattern, within)}

    if kind == ".css":
        words = each(r"[{;(]\s*([a-z][\w-]*): ", "{}:") | each(r"\d([a-z]+)\b", "1{}")
        words |= each(r"(?<![:\w-])([\w-]+)\(", "{}()") | each(r":([a-z][\w-]*)", ":{}")
        words |= each(r"(@[\w-]+)") | each(r"(&|[;{][^@{}]*;[^{};]*\{)", ":nesting")
        for name, value in re.findall(r"([\w-]+): ([^;{]*);", text):
            words |= each(r"([\w-]+)", name + ": {}", value)
    elif kind == ".html":
        words = each(r"(<\w+)")
        for element, rest in re.findall(r"(<\w+)([^>]*)", NOT_ATTRIBUTES.sub("", text)):
            words |= each(r"([\w-]+)", "{}", rest) | each(r"([\w-]+)", element + " {}", rest)
    else:
        # A member of one word is mostly our own. `tsc` holds the language's own to ES2023.
        words = each(r"(?<!\bURL)(\.[a-z]+[A-Z]\w*)") | each(r"\b([A-Z]\w+\.\w+)")
        words |= each(r"(?<![.\w])(request[A-Z]\w+)\(", ".{}")
        words |= each(r"(?:new|instanceof) (\w+)") | each(r"\b([A-Z]\w+)\.\w")
        words |= each(r'addEventListener\(\s*"(\w+)"', "on {}")
    return words


@pytest.fixture(scope="module")
def too_new(tmp_path_factory):
    folder = fetching.unpacked(MDN, tmp_path_factory.mktemp("mdn"))
    known = json.loads((folder / "data.json").read_bytes())
    found = list(features({area: known[area] for area in ("css", "html", "api", "javascript")}))
    lacking = {spelling(path) for path, is_old in found if not is_old}
    lacking -= {spelling(path) for path, is_old in found if is_old}
    return lambda kind, text: {word for word in words_in(kind, text) if (kind, word) in lacking}


def test_nothing_is_newer_than_the_oldest_browsers(too_new):
    paths = (path for path in PACKAGE.rglob("*") if path.suffix in (".css", ".js", ".html"))
    used = {
        (word, path.name)
        for path in paths
        for word in too_new(path.suffix, path.read_text("utf-8"))
        if not {word, word.partition(":")[0]} & HARMLESS
    }

    assert sorted(used) == []


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        (".css", "a { color: light-dark(red, blue); }"),
        (".css", "a { color: red; b { color: blue; } }"),
        (".css", "a { field-sizing: content; }"),
        (".css", "a:popover-open { color: red; }"),
        (".html", "<div popover>"),
        (".js", "AbortSignal.any([])"),
        (".js", "Promise.withResolvers()"),
        (".js", "cell.checkVisibility()"),
    ],
)
def test_what_is_newer_is_noticed(too_new, kind, text):
    assert too_new(kind, text)
