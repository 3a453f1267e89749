"""What the routes that read text answer to doubtful and costly requests."""

import pytest

from fivedice.locale import LANGUAGES
from tests.web.pages.markup import parsed


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_sample_is_in_the_readers_language_and_opens(red, language):
    page = parsed(red.get("/import", headers={"Accept-Language": language}).text)
    sample = page.find(".//textarea").get("placeholder")

    assert ("score" in sample) == (language == "en")
    assert "game_id" in red.post("/api/import", content=sample).json()


def test_a_refused_record_comes_back_as_text_with_the_line_to_mend(red):
    saved = "rules: yatzee\r\nplayers: Žuti, Mum and Dad".encode("utf-16")
    refused = red.post("/api/import", content=saved).json()

    assert (refused["line"], refused["text"]) == (2, "rules: yatzee\nplayers: Žuti, Mum and Dad")
    assert "“Mum and Dad” could be one player or several" in refused["message"]
    assert red.get("/api/games").json()["games"] == []


COSTLY = {
    "dots": ("/api/sheets/import", "a." * 30_000 + "a = 1", "bad-rules", "1000 characters"),
    "digits": ("/api/sheets/import", "rolls=0x" + "f" * 4_000, "bad-rules", "1000 characters"),
    "returns": ("/api/records", "\r" * 64_000, "unreadable", "naming its rules"),
    "lines": ("/api/records", "#\n" * 10_001, "beyond-limit", "10000 lines"),
    **{
        f"{name} to {path}": (path, f'{{"settings":{{"rolls":{value}}}}}', "malformed", cause)
        for path in ("/api/sheets", "/api/sheets/preview")
        for name, value, cause in [
            ("950 lists", "[" * 950 + "]" * 950, "16 deep"),
            ("15 lists in 2 objects", "[" * 15 + "]" * 15, "16 deep"),
            ("41 digits", "9" * 41, "40 digits"),
        ]
    },
}


@pytest.mark.parametrize(("path", "body", "code", "cause"), COSTLY.values(), ids=COSTLY)
def test_a_small_request_that_would_cost_much_is_refused(red, path, body, code, cause):
    answer = red.post(path, content=body)

    assert (answer.status_code, cause in answer.text) == (422, True)
    assert answer.json()["code"] == code


def test_brackets_and_digits_in_a_name_count_towards_no_limit(red):
    settings = {"extends": "yamb", "name": '"' + "[" * 20 + "." * 19}
    assert red.post("/api/sheets", json={"settings": settings}).json()["name"] == settings["name"]
