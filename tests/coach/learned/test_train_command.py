import json

import pytest

from fivedice.cli import main
from fivedice.coach.learned import library, weights_file
from fivedice.rules import load_rules


@pytest.fixture
def train(monkeypatch, capsys):
    """Runs the command in this process, whose kernels are compiled already."""

    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["fivedice", "train", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def rule_file(tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text('extends = "yatzee"\ncolumns = ["free", "up"]\nrolls = 1\n')
    yield path
    library.own_path(load_rules(path)).unlink(missing_ok=True)


def test_stronger_weights_are_saved_where_the_coach_finds_them(train, rule_file):
    status, out, _err = train(rule_file, "--games", 2500, "--json")

    result, path = json.loads(out), library.own_path(load_rules(rule_file))
    assert (status, result["file"]) == (0, str(path))
    assert result["after"] > result["before"]
    assert weights_file.read(path).recipe.games == 2500


def test_weaker_weights_do_not_displace_those_in_use(train):
    status, out, _err = train("yamb-5-dice", "--games", 10)

    assert status == 0
    assert "no stronger" in out
    assert not library.own_path(load_rules("yamb-5-dice")).exists()


def test_output_gets_the_weights_and_their_seed_and_the_coach_is_left_alone(train, rule_file):
    output = rule_file.with_name("new") / "weights.npz"

    status, out, _err = train(rule_file, "--games", 10, "--seed", -4, "--output", output)

    assert (status, weights_file.read(output).recipe.seed) == (0, -4)
    assert str(output) in out
    assert not library.own_path(load_rules(rule_file)).exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["yatzee"], "solved exactly"),
        (["jamb-8"], "no preset"),
        (["yamb", "--games", 0], "--games"),
        (["yamb", "--output", "."], "Is a directory"),
        (["yamb", "--output", f"{__file__}/weights.npz"], "cannot be saved"),
    ],
)
def test_bad_input_is_refused_before_any_training(train, arguments, cause):
    status, out, err = train(*arguments)

    assert status in (1, 2)
    assert (out, cause in err) == ("", True)
