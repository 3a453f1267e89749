"""The pages about sheets: home, set-up, rules, the blank sheet and house rules."""

import json

import pytest

from fivedice.locale import speaking
from fivedice.rules import (
    COLUMN_KINDS,
    COMBINATION_ROWS,
    OPTIONS,
    PRESETS,
    column_label,
    layout,
    preset,
    row_options,
)
from tests.servers import quick_move, send
from tests.web.pages.games import play, save_sheet, start
from tests.web.pages.markup import faces, links, parsed, visit, with_class, with_id, words


def one_tap_starts(page):
    bodies = page.findall(".//button[@data-path='/api/games']")
    return [json.loads(button.get("data-body"))["rules"] for button in bodies]


def preview(client, **settings):
    return client.post("/api/sheets/preview", json={"settings": settings}).raise_for_status().json()


def test_yatzee_and_yamb_are_in_front_and_the_rest_one_step_away(red):
    home = visit(red, "/")

    assert one_tap_starts(home) == ["yatzee", "stud", "yamb", "yamb-5-dice"]
    assert "/rules" in links(home.find(".//main"))
    assert sorted(one_tap_starts(visit(red, "/rules"))) == sorted(PRESETS)


def test_a_sheet_for_pairs_is_set_up_and_never_started_alone(red):
    sheet = save_sheet(red, extends="yamb", pairs=True)

    for address in ("/", "/rules", f"/rules/{sheet}", f"/scores?rules={sheet}"):
        assert sheet not in one_tap_starts(visit(red, address))
        assert f"/new?rules={sheet}" in links(visit(red, address))
    assert "Yamb, in pairs" in words(visit(red, f"/study?rules={sheet}"))


def test_home_lists_only_my_unfinished_games(red, blue):
    play(red, "stud")
    start(blue)
    unfinished = start(red, "yamb")

    assert links(with_id(visit(red, "/"), "in-progress")) == [f"/games/{unfinished['id']}"]


def test_home_and_its_title_say_whose_turn_it_is(red, blue):
    game = start(red, players=[{"name": "Red"}, {"open": True}])
    assert "Waiting for players" in words(visit(red, "/"))

    game = blue.post(f"/api/games/{game['id']}/join", json={"name": "Blue"}).json()
    assert words(visit(red, "/").find(".//title")) == "Your turn in 1 game · fivedice"
    assert "Red's turn" in words(visit(blue, "/"))

    for _roll_then_score in range(2):
        game = send(red, game, quick_move(game)).json()
    assert "Your turn" not in words(visit(red, "/"))
    assert "Your turn" in words(with_id(visit(blue, "/"), "in-progress"))


def test_no_game_that_waits_for_me_is_folded_away(red, blue):
    for _game in range(3):
        game = start(red, players=[{"name": "Red"}, {"open": True}])
        blue.post(f"/api/games/{game['id']}/join", json={"name": "Blue"})
    solo = start(red)

    folded = with_id(visit(red, "/"), "in-progress").find(".//details")
    assert links(folded) == [f"/games/{solo['id']}"]


@pytest.mark.parametrize("preset_id", PRESETS)
def test_a_rules_page_scores_an_example_for_every_row(red, preset_id):
    rules = preset(preset_id)
    examples = with_class(visit(red, f"/rules/{preset_id}"), "example")

    for row, example in zip(rules.rows, examples, strict=True):
        points = rules.points(row.id, map(int, faces(example)))
        assert int(words(with_class(example, "points")[0])) == points > 0


def test_generalas_page_says_that_the_outright_win_is_not_played(red):
    assert "That is not played here" in words(visit(red, "/rules/generala"))


def test_a_house_sheet_has_its_own_rules_page_which_others_can_save(red, blue):
    sheet = save_sheet(red, extends="yamb", name="Ours", bonus={"at": 55, "points": 40})

    mine, theirs = (words(visit(client, f"/rules/{sheet}")) for client in (red, blue))

    assert "add up to 55 or more, they earn a bonus of 40" in mine
    assert "Save to my sheets" in theirs
    assert "Save to my sheets" not in mine


def test_a_blank_sheet_has_every_line_and_nothing_written(red):
    body = visit(red, "/rules/jamb-10/print").find(".//tbody")

    assert [line.get("data-sheet-row") for line in body] == [
        x.id for x in layout(preset("jamb-10"))
    ]
    assert {words(cell) for cell in body.iter("td")} == {""}


def test_the_form_has_a_field_for_every_option(red):
    fields = list(with_id(visit(red, "/sheets/new"), "sheet").iter("input"))

    def offered(name):
        return {
            id_ for each in fields if each.get("name") == name for id_ in each.get("value").split()
        }

    row_keys = {option.key for row in COMBINATION_ROWS for option in row_options(row).values()}
    assert {field.get("name") for field in fields} == {"extends", *OPTIONS, *row_keys}
    assert offered("columns") == set(COLUMN_KINDS)
    assert offered("rows") == {"max", "min", *COMBINATION_ROWS}


def test_a_row_that_is_not_on_the_sheet_waits_with_the_presets_points(red):
    field = visit(red, "/sheets/new?rules=yamb").find(".//input[@name='row.two-pairs.points']")

    assert field.get("value") == "10"


def test_the_preview_draws_the_sheet_and_saves_nothing(red):
    answer = preview(red, extends="yamb", name="<b>", columns=["up", "hand"])
    sheet = parsed(f"<div>{answer['sheet']}</div>")

    assert words(sheet.find("h2")) == "<b>"
    assert [words(each) for each in sheet.findall(".//thead//small")] == ["Up", "Hand"]
    assert red.get("/api/sheets").json() == {"sheets": []}


@pytest.mark.parametrize(
    ("settings", "key", "problem"),
    [
        ({"columns": ["directed"]}, "columns", "Columns: The directed column needs the announce"),
        ({"row.poker.points": "x"}, "row.poker.points", "Poker: It must be a whole number"),
        ({"dise": 5}, "dise", "dise: There is no such option. Did you mean “dice”?"),
    ],
)
def test_the_preview_names_a_fault_in_the_forms_words(red, settings, key, problem):
    answer = preview(red, extends="yamb", **settings)

    assert answer["key"] == key
    assert answer["problem"].startswith(problem)


def test_a_preview_of_broken_text_is_refused_and_not_a_server_fault(red):
    body = rb'{"settings": {"extends": "yamb", "\ud800": 1}}'
    response = red.post(
        "/api/sheets/preview", content=body, headers={"content-type": "application/json"}
    )

    assert "no such option" in response.json()["problem"]


def test_saved_sheets_with_one_title_can_be_told_apart_when_setting_up(red):
    save_sheet(red, extends="yamb", rolls=4)
    save_sheet(red, extends="yamb", rolls=5)

    group = visit(red, "/new").find(".//div[@aria-label='House rules']")

    titles = [words(title) for title in group.iter("b")]
    assert titles == ["Yamb with house rules #19216", "Yamb with house rules #30672"]
    lines = [words(line) for line in group.iter("small")]
    assert lines == ["Yamb · Rolls in a turn: 4", "Yamb · Rolls in a turn: 5"]


@pytest.mark.parametrize(
    ("name", "file"), [('Đurđin "petak"/2', "djurdjin-petak-2"), ("Јамб", "yamb-house-rules")]
)
def test_a_sheets_file_is_named_after_it(red, name, file):
    answer = red.get(f"/api/sheets/{save_sheet(red, extends='yamb', name=name)}/file")

    assert answer.headers["content-disposition"] == f'attachment; filename="{file}.toml"'


def test_a_refusal_names_a_column_as_the_form_does(red):
    settings = {"extends": "yatzee", "columns": ["middle-out"]}

    answer = red.post(
        "/api/sheets/preview", json={"settings": settings}, headers={"accept-language": "hr"}
    )

    with speaking("hr"):
        assert column_label("middle-out") in answer.json()["problem"]


def test_a_sheet_that_was_played_and_then_changed_is_offered_as_it_is_now(red):
    old = save_sheet(red, extends="yamb", name="Sunday", rolls=4)
    start(red, old)
    start(red, old, set={"negative_product": False})
    settings = {"extends": "yamb", "name": "Sunday", "rolls": 2}
    new = red.post("/api/sheets", json={"settings": settings, "replaces": old}).json()["id"]

    choices = with_class(visit(red, "/new"), "choice")

    assert {each.get("value") for each in choices} == {new, *PRESETS}
    assert {each.get("value") for each in choices if each.get("aria-pressed") == "true"} == {new}

    renamed = {"settings": settings | {"name": "Monday"}, "replaces": new}
    red.post("/api/sheets", json=renamed).raise_for_status()
    assert "Sunday" not in words(visit(red, "/new"))


def test_the_form_keeps_the_usual_bonus_behind_a_rising_one(red):
    rising = {"extends": "yamb", "bonus.steps": [[10, 5], [20, 40]]}
    sheet = save_sheet(red, **rising)

    fields = visit(red, f"/sheets/{sheet}/edit").iter("input")
    values = {each.get("name"): each.get("value") for each in fields}

    assert (values["bonus.at"], values["bonus.points"]) == ("61", "30")
    assert save_sheet(red, **rising, **{"bonus.at": 61, "bonus.points": 30}) == sheet
