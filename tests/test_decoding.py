"""Every reader takes UTF-8, or UTF-16 with its mark, and guesses at nothing else."""

import pytest

from fivedice import FivediceError, read_record, read_rules
from fivedice.services.checking import parsed

READERS = {
    "record": ("rules: yatzee\nplayers: Søren", lambda saved: read_record(saved).game.players[0]),
    "rule file": ('extends = "yamb"\nname = "Søren"', lambda saved: read_rules(saved).name),
    "JSON": ('{"name": "Søren"}', lambda saved: parsed(saved)["name"]),
}

pytestmark = pytest.mark.parametrize(("text", "name_in"), READERS.values(), ids=READERS)


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be")],
)
def test_a_name_is_read_as_it_was_saved(text, name_in, mark, encoding):
    assert name_in((mark + text).encode(encoding)) == "Søren"


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman", "utf-16-le", "utf-16-be", "utf-32"])
def test_any_other_encoding_is_refused_with_the_cure(text, name_in, encoding):
    with pytest.raises(FivediceError, match="save it as UTF-8"):
        name_in(text.encode(encoding))


def test_unmarked_utf_16_is_refused_even_where_its_bytes_would_pass_for_utf_8(text, name_in):
    with pytest.raises(FivediceError, match="save it as UTF-8"):
        name_in(text.replace("ø", "o").encode("utf-16-le"))
