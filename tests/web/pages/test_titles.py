"""A sheet has one title on every page of either host, and links keep the set-up's switches."""

import json
import re

import pytest

from fivedice.rules import build_rules, read_rules, sheet_title
from tests.device.local import LocalDevice
from tests.web.pages.games import play, save_sheet, start
from tests.web.pages.markup import links, parsed, words


@pytest.fixture(params=["server", "device"])
def me(request):
    if request.param == "server":
        yield request.getfixturevalue("red")
    else:
        with LocalDevice() as local:
            yield local.client


def page_at(client, path):
    return parsed(client.get(path).raise_for_status().text)


def titles_of(client, game):
    """What each page calls the sheet of a game."""
    sheet, pickers = game["rules"], ("/new", "/scores", "/statistics", "/drills")
    shown = [
        page_at(client, f"{path}?rules={sheet}").find(".//summary/span[2]") for path in pickers
    ]
    shown += [
        page_at(client, f"/{path}").find(".//h1")
        for path in (f"rules/{sheet}", f"games/{game['id']}")
    ]
    shown.append(page_at(client, "/history").find(f".//a[@href='/games/{game['id']}']"))
    listed = client.get("/api/games").json()["games"]
    return {*map(words, shown), *(each["title"] for each in listed if each["id"] == game["id"])}


def test_two_unnamed_sheets_keep_their_titles_whichever_comes_first_on_a_page(me):
    four, five = (start(me, save_sheet(me, extends="yamb", rolls=rolls)) for rolls in (4, 5))

    assert titles_of(me, four) == {"Yamb with house rules #19216"}
    assert titles_of(me, five) == {"Yamb with house rules #30672"}


def test_an_edited_sheet_keeps_its_name_and_its_old_form_is_told_apart(me):
    old = play(me, save_sheet(me, extends="stud", name="Friday"))
    assert titles_of(me, old) == {"Friday"}
    edit = {"settings": {"extends": "stud", "name": "Friday", "rolls": 2}, "replaces": old["rules"]}
    new = start(me, me.post("/api/sheets", json=edit).json()["id"])

    assert titles_of(me, new) == {"Friday"}
    (title,) = titles_of(me, old)
    assert re.fullmatch(r"Friday #\d{5}", title)


def test_sheets_that_were_given_one_name_or_a_presets_are_told_apart(me):
    for rolls, name in [(2, "Friday"), (4, "friday"), (5, "Yamb")]:
        save_sheet(me, extends="yamb", rolls=rolls, name=name)

    titles = [words(each) for each in page_at(me, "/sheets").findall(".//li/span[1]/a")]

    assert [title.partition(" #")[0] for title in titles] == ["Friday", "friday", "Yamb"]
    assert len({title.partition(" #")[2] for title in titles}) == 3


@pytest.mark.parametrize(
    ("changes", "title"),
    [
        ({"bonus.at": 60}, "Yamb, bonus from 60"),
        ({"negative_product": False}, "Yamb, no negatives"),
        ({"bonus.at": 60, "negative_product": False}, "Yamb, bonus from 60, no negatives"),
        ({"bonus.at": 60, "pairs": True}, "Yamb, bonus from 60, in pairs"),
    ],
)
def test_a_title_says_what_the_switches_changed(changes, title):
    assert sheet_title(build_rules({"extends": "yamb", **changes})) == title


def test_the_rules_page_and_every_way_on_from_it_keep_the_switches(me):
    switches, changes = (
        "bonus_at=60&negative_product=false",
        {"bonus.at": 60, "negative_product": False},
    )
    wanted = build_rules({"extends": "yamb", **changes})

    main = page_at(me, f"/rules/yamb?{switches}").find(".//main")

    assert words(main.find(".//h1")) == sheet_title(wanted)
    set_up, blank, form, file = links(main)
    assert (set_up, form) == (f"/new?rules=yamb&{switches}", f"/sheets/new?rules=yamb&{switches}")
    assert read_rules(me.get(file).content) == wanted
    assert words(page_at(me, blank).find(".//main//h2")) == sheet_title(wanted)
    assert links(page_at(me, blank).find(".//main")) == [f"/rules/yamb?{switches}"]
    played, saved = (
        me.post(button.get("data-path"), json=json.loads(button.get("data-body"))).json()
        for button in main.findall(".//button[@data-path]")
    )
    assert played["rules"] == saved["id"]
    assert f"/scores?rules={saved['id']}" in links(page_at(me, f"/rules/yamb?{switches}"))
