import pytest

from fivedice.locale import negotiate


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
