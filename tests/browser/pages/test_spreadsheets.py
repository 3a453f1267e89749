import pytest

from tests.servers import new_game


@pytest.mark.parametrize(
    ("region", "language", "start"),
    [("de-DE", "en", '"Started";'), ("en-US", "hr", '"Početak",')],
)
def test_the_separator_goes_by_the_region_and_not_the_games_language(
    new_page, api_of, region, language, start
):
    page = new_page(locale=region)
    new_game(api_of(page))
    page.request.post(f"/language/{language}")
    page.goto("/history")

    with page.expect_download() as download:
        page.locator("a[href^='/history.csv']").click()

    assert start in download.value.path().read_text("utf-8-sig").splitlines()[0]
