"""Why the coach advises a move, in brief and on a diagram."""

from contextlib import closing

import pytest

from fivedice import coach
from fivedice.coach.teaching import explanations, maxims, reasons
from fivedice.game import Game, Keep, Score
from fivedice.hosting.work.scheduler import Scheduler
from fivedice.locale import speaking
from fivedice.pages.rendering import environment
from fivedice.pages.shared.studying.diagram import Diagram, coached
from fivedice.rules import build_rules
from fivedice.services import Tables
from fivedice.services.insights import telling
from fivedice.web.host import Threads
from tests.endgames import last_turn
from tests.memory_store import memory_store
from tests.support import played
from tests.web.pages.markup import links, parsed

SIXES = "rules: yatzee\n12666"


def explained(game, goal="mean", given=None, rival=None, has_twin=True):
    adviser, twin = coach.coach_for(game.rules), has_twin and reasons.twin_of(game.rules)
    twin = coach.coach_for(twin) if twin else None
    return explanations.explained(
        adviser, twin, game, coach.hint(adviser, game, goal), given, rival
    )


def reason(game, goal="mean", language="en", **options):
    with speaking(language):
        return telling.worded(game, goal, explained(game, goal, **options), language)


@pytest.fixture
def rule_for(monkeypatch):
    def only(move):
        rules = [maxims.Maxim("mine", "", "Do so.", "", (), lambda _game: move)] if move else []
        monkeypatch.setattr(maxims, "for_sheet", lambda _rules: rules)

    only(None)
    return only


def test_a_hint_is_measured_by_the_next_best_and_the_tutor_by_the_players_move(rule_for):
    hinted, tutored = (reason(played(SIXES), rival=own) for own in (None, Score("chance")))

    assert hinted.verdict == "“Keep 6 6 6” beats “Keep 1 6 6 6”."
    assert tutored.verdict == "“Keep 6 6 6” beats “Write 21 in Chance”."
    assert (tutored.why, tutored.rule) == ("It goes for Sixes. It saves Chance for later.", None)


def test_a_hint_passes_over_a_move_that_is_just_as_good():
    game = played("rules: yamb\n555123 announce fives keep 555 555551")
    rated = coach.hint(coach.coach_for(game.rules), game)

    assert rated.cost(rated.moves[1].move) < 0.05 < rated.cost(explained(game).against)


def test_a_reason_is_in_the_readers_language_and_needs_no_twin(rule_for):
    game = played("rules: yatzee\n66666")

    told = reason(game, language="hr", rival=Score("ones"), has_twin=False)

    assert told.why == "Odmah donosi više: 50 umjesto 0."


def test_a_rule_is_cited_only_for_the_move_that_it_gives(rule_for):
    rule_for(Keep((6, 6, 6)))
    assert vars(reason(played(SIXES)).rule) == {"id": "mine", "text": "Do so."}

    rule_for(Score("chance"))
    assert reason(played(SIXES), rival=Score("chance")).rule is None


def test_no_rule_is_cited_against_a_move_that_follows_it_in_the_other_column(rule_for):
    filled = ["down:ones 3", *(f"up:{row} 0" for row in ("yamb", "poker", "full-house"))]
    filled += ["up:straight 0", "up:min 10", "up:max 20", "up:sixes 18", "up:fives 15"]
    turns = "".join(f"write {each}\n" for each in [*filled, "up:fours 12"])
    game = played(f"rules: yamb\n{turns}123456 keep none 123456 keep none 222334")
    rule_for(Score("down:twos"))

    assert reason(game, given=Score("down:twos"), rival=Score("free:yamb")).rule
    assert not reason(game, given=Score("down:twos"), rival=Score("up:threes")).rule


def test_a_move_that_is_better_only_for_winning_gives_its_chance_and_no_rule(rule_for):
    game = last_turn(27, (5, 5, 5, 5, 6))
    rule_for(explained(game, "win").move)

    told = reason(game, "win", rival=Score("chance"))

    assert told.verdict.startswith("Chance of winning: 7.7% (draw 15.9%) after “Keep")
    assert told.rule is None


def test_a_forced_move_has_no_reason():
    game = last_turn(27, (5, 5, 5, 5, 6))
    for _ in range(game.rolls_left):
        game = game.apply(game.roll((), faces=(1, 2, 3, 4, 6)))

    assert reason(game) is None


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("tried", "wanted"),
    [
        (Score("chance"), ["/lessons/mine?rules=yatzee", "/habits/stops-early?rules=yatzee"]),
        (Keep((6, 6, 6)), []),
        (None, ["/lessons/mine?rules=yatzee"]),
    ],
)
async def test_a_diagram_leads_a_mistake_to_its_lesson_and_its_habit(rule_for, tried, wanted):
    rule_for(Keep((6, 6, 6)))
    # Nobody has saved this sheet, so its own id would lead nowhere.
    unsaved = Game.new(build_rules({"extends": "yatzee", "name": "Ours"}))
    diagram = Diagram(unsaved.apply(played(SIXES).history[0]), tried=tried)

    with closing(Threads()) as threads:
        tables = Tables(memory_store(), Scheduler(threads))
        for rules in (unsaved.rules, reasons.twin_of(unsaved.rules)):
            await tables.worker.coach(rules)
        diagram = await coached(tables, diagram)

    macros = environment.get_template("shared/studying/diagram.html").make_module(
        {"language": "en"}
    )
    assert links(parsed(f"<div>{macros.advice(diagram)}</div>")) == wanted
