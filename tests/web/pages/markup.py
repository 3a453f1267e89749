"""Reads a page as a tree, so that tests can ask what it says rather than how it is spelt."""

from html.parser import HTMLParser
from xml.etree.ElementTree import Element, TreeBuilder

import httpx

_NEVER_CLOSED = {"br", "img", "input", "link", "meta"}


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tree = TreeBuilder()
        self._open: list[str] = []

    def handle_starttag(self, tag, attrs):
        self.tree.start(tag, {name: value or "" for name, value in attrs})
        self._open.append(tag)
        if tag in _NEVER_CLOSED:
            self.handle_endtag(tag)

    def handle_endtag(self, tag):
        assert self._open.pop() == tag, f"</{tag}> closes something else"
        self.tree.end(tag)

    def handle_data(self, data):
        self.tree.data(data)


def parsed(html: str) -> Element:
    parser = _Parser()
    parser.feed(html)
    return parser.tree.close()


def visit(client: httpx.Client, path: str, status: int = 200) -> Element:
    response = client.get(path)
    assert response.status_code == status, response.text
    assert response.headers["content-type"] == "text/html; charset=utf-8"
    return parsed(response.text)


def words(element: Element) -> str:
    return " ".join("".join(element.itertext()).split())


def with_class(within: Element, name: str) -> list[Element]:
    return [each for each in within.iter() if name in each.get("class", "").split()]


def with_id(within: Element, name: str) -> Element:
    (element,) = within.findall(f".//*[@id='{name}']")
    return element


def links(within: Element) -> list[str]:
    return [link.get("href") for link in within.iter("a")]


def faces(within: Element) -> str:
    return "".join(die.get("data-face") for die in with_class(within, "die"))
