import json
import sys

import pytest

from fivedice.cli import main
from fivedice.game import read_record, write_record
from fivedice.rules import preset
from tests.endgames import last_turn
from tests.support import random_game

TWO_PLAYERS = """rules: yatzee
players: [red]Red, Blue

13346 keep 334 33445 score chance
66666 score ones
"""


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command in this process, where the coach is already compiled."""
    monkeypatch.chdir(tmp_path)

    def run(command, status=0, **files):
        for name, text in files.items():
            (tmp_path / name).write_text(text)
        monkeypatch.setattr(sys, "argv", ["fivedice", *command.split()])
        with pytest.raises(SystemExit) as ending:
            main()
        printed = capsys.readouterr()
        assert (ending.value.code or 0) == status, printed.err
        if "--json" in command:
            return [json.loads(line) for line in printed.out.splitlines()]
        return printed.err if status else printed.out

    return run


def test_hint_ranks_the_moves_of_each_record_and_goes_on_after_a_bad_one(run):
    files = {"a": "rules: yatzee\n13346", "b": "rules: yatzee\n1334", "c": "rules: yamb\n123356"}
    first, bad, estimated = run("hint a b c --json", status=1, **files)
    assert (set(first), first["exact"], estimated["exact"]) == ({"exact", "moves"}, True, False)
    assert first["moves"][0] == {"move": "keep 33", "expected": pytest.approx(250.79, abs=0.01)}
    assert bad["error"]["line"] == 2
    assert "announce straight" in [move["move"] for move in estimated["moves"]]


def test_hint_draws_the_best_few_and_doubts_an_estimate_once_at_the_end(run):
    heading, _rule, *moves = run("hint a --top 2", a="rules: yatzee\n13346").splitlines()
    assert "Expected total" in heading
    assert [move.split() for move in moves] == [
        ["keep", "33", "250.8"],
        ["keep", "334", "249.4", "−1.4"],
    ]
    assert "Estimated total" in run("hint a", a="rules: yamb\n123356")
    with_a_goal = run("hint a --goal 300", a="rules: yatzee\n13346").splitlines()[0].split()
    assert with_a_goal[1:5] == ["Estimated", "chance", "Expected", "total"]
    assert run("hint a", a=write_record(random_game(preset("stud")))) == "The game is over.\n"


def test_hint_with_a_goal_puts_the_best_chance_first_and_says_what_the_mean_prefers(run):
    record = write_record(last_turn(27, (5, 5, 5, 5, 6)))

    (rated,) = run("hint a --goal win --json", a=record)

    chances = [move["chance"] for move in rated["moves"]]
    assert rated["exact"]
    assert chances == sorted(chances, reverse=True)
    assert rated["moves"][-1] == {"move": "score chance", "expected": 212, "chance": 0}
    assert "Just for points, the best is “score chance”." in run("hint a --goal 213")
    assert "“lots” is no goal" in run("hint a --goal lots", status=1)


def test_simulate_with_a_goal_and_duel_give_their_chances(run, tmp_path):
    rules = 'extends = "generala"\nrows = ["poker"]'

    (alone,) = run("simulate a.toml --games 3 --goal 80 --json", **{"a.toml": rules})
    (met,) = run("duel a.toml --games 2 --seed 1 --records games --json")

    assert list(alone)[-3:] == ["reached", "chance", "chance_stderr"]
    assert list(met) == ["games", "wins", "draws", "win_rate", "stderr"]
    games = [read_record(path.read_text()).game for path in (tmp_path / "games").iterdir()]
    assert sum(game.winners == ("to-win",) for game in games) == met["wins"]
    assert "Chance without luck" in run("duel a.toml --games 1")
    assert "nobody to beat" in run("simulate a.toml --goal win", status=1)


def test_review_gives_each_players_figures_and_decisions(run):
    (graded,) = run("review a --json", a=write_record(random_game(preset("yatzee"))))
    (player,) = graded["players"]
    assert (set(graded), graded["exact"]) == ({"exact", "players"}, True)
    assert list(player) == ["name", "total", "par", "luck", "lost", "drift", "rough", "decisions"]
    assert player["par"] + player["luck"] - player["lost"] == pytest.approx(
        player["total"], abs=0.01
    )
    assert sum(each["lost"] for each in player["decisions"]) == pytest.approx(player["lost"])


def test_review_of_an_unfinished_record_says_where_the_total_is_heading(run):
    (graded,) = run("review a --json", a=TWO_PLAYERS)
    blue = graded["players"][1]
    (decision,) = blue["decisions"]
    lost = blue["lost"]
    assert decision.pop("chance") < blue["chances"][0]
    assert not decision.pop("for_chances")
    assert decision == {"line": 5, "played": "score ones", "best": "score yatzee", "lost": lost}
    assert blue["par"] + blue["luck"] - lost == pytest.approx(blue["expected"], abs=0.01)
    drawn = run("review a")
    assert "[red]Red\n19 so far, heading for " in drawn
    assert ["1", "1", "66666", "score", "ones", "score", "yatzee", f"−{lost:.1f}"] in [
        line.split() for line in drawn.splitlines()
    ]


def test_review_draws_the_sum_and_doubts_an_estimate_once_at_the_end(run):
    game = random_game(preset("yatzee"))
    drawn = run("review a", a=write_record(game))
    assert f"\n{game.totals[0]} = par 254, luck " in drawn
    assert "estimate" not in drawn.lower()
    drawn = run("review a", a=write_record(random_game(preset("yamb"))))
    assert drawn.count("the coach") == 1 + drawn.count("where 100 is the coach's play") == 2
    assert drawn.splitlines()[-1].endswith(("estimates.", "few games like it."))
    assert "drift" not in drawn


def test_review_says_that_a_score_pads_record_has_no_dice(run):
    (answer,) = run("review a --json", status=1, a="rules: yatzee\nwrite yatzee 50")
    assert answer["error"]["code"] == "nothing-to-review"


def test_solve_takes_a_preset_or_a_rule_file(run):
    assert run("solve stud") == "Perfect play averages 127.42.\n"
    answer = run("solve own.toml --json", **{"own.toml": 'extends = "yatzee"\nrolls = 1'})
    assert answer == [{"expected": pytest.approx(127.421478, abs=0.002)}]


def test_simulate_writes_records_that_replay_to_its_mean_and_replaces_no_file(run, tmp_path):
    command = "simulate yatzee --games 10 --seed 3 --bot easy --records new/games --json"
    (figures,) = run(command)
    folder = tmp_path / "new" / "games"
    totals = [read_record(path.read_text()).game.totals[0] for path in folder.iterdir()]
    assert list(figures) == [
        "games",
        "mean",
        "stderr",
        "luck_adjusted_mean",
        "luck_adjusted_stderr",
    ]
    assert (figures["games"], figures["mean"]) == (len(totals), pytest.approx(sum(totals) / 10))
    assert run(command) == [figures]
    assert len(list(folder.iterdir())) == 20


def test_simulate_draws_a_histogram_that_counts_every_game(run):
    lines = run("simulate yatzee --games 500 --seed 1").splitlines()
    assert sum(int(line.split()[1]) for line in lines if "–" in line) == 500
    assert lines[-1].split() == ["Mean", "without", "luck", "253.97", "±", "0.00"]
    assert "(estimate)" in run("simulate yamb --games 1")


@pytest.mark.parametrize(
    ("command", "status", "cause"),
    [
        ("solve yamb", 1, "one column"),
        ("solve yatze", 1, "yatzee"),
        ("solve stud --threads 0", 2, "--threads"),
        ("simulate stud --games 0", 2, "--games"),
        ("simulate stud --bot hard", 1, "novice, easy, fair, medium, strong, best"),
        ("simulate stud --records taken", 1, "cannot be written in taken"),
        ("hint missing", 1, "missing"),
    ],
)
def test_bad_input_gets_a_message_that_names_the_cause(run, command, status, cause):
    assert cause in run(command, status, taken="")
