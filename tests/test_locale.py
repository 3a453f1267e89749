from datetime import date

import pytest
from babel.dates import format_date
from babel.numbers import format_decimal

from fivedice.locale import LANGUAGES, compiled, language_tag, negotiate
from fivedice.locale.language import Compiled


@pytest.mark.parametrize(
    ("wanted", "language"),
    [
        (None, "en"),
        ("hr-HR,hr;q=0.9,en;q=0.8", "hr"),
        ("de,sr-Latn-RS;q=0.7,en;q=0.5", "sr"),
        ("en;q=0.4, hr;q=0.6", "hr"),
        ("hr;q=0", "en"),
        ("sr_RS.UTF-8@latin", "sr"),
        ("Croatian_Croatia", "hr"),
        ("de:hr:en", "hr"),
        ("C.UTF-8", "en"),
        (";;;q=,*", "en"),
    ],
)
def test_the_language_follows_the_browser_or_the_locale(wanted, language):
    assert negotiate(wanted) == language


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_compiled_language_writes_dates_and_numbers_as_babel_does(language):
    ours = Compiled.from_json(compiled(language).to_json())
    locale = language_tag(language).replace("-", "_")

    for day in (date(2027, month, 2 * month) for month in range(1, 13)):
        assert ours.date(day) == format_date(day, locale=locale)
    assert ours.decimal(1234.5, 2) == format_decimal(1234.5, "0.00", locale=locale)
    assert ours == compiled(language)
