from typing import Annotated, Literal

import pytest

from fivedice.game import Correct, WriteDice
from fivedice.locale import speaking
from fivedice.services import requests
from fivedice.services.checking import Within, checked, checked_parameters, parsed
from fivedice.services.errors import Malformed
from fivedice.services.requests import MoveBody, NewGameBody, SaltBody, TutorBody

ROLL = {"type": "roll"}


def test_a_request_gets_its_defaults_and_its_nested_parts():
    entry = {"type": "write-dice", "cell": "ones", "dice": [1, 1, 2]}
    sent = {"version": 3, "move": {"type": "correct", "turn": 0, "entry": entry}}

    assert checked(MoveBody, sent).move.move() == Correct(0, WriteDice("ones", (1, 1, 2), 1))
    (seat,) = checked(NewGameBody, {"rules": "yamb", "clock": None}).players
    assert vars(seat) == vars(requests.SeatBody())
    assert checked(TutorBody, {"version": 0, "move": ROLL, "threshold": 2}).threshold == 2


@pytest.mark.parametrize(
    ("kind", "sent", "told"),
    [
        (MoveBody, [], "body: It must be a JSON object."),
        (MoveBody, {"move": ROLL}, "version: It is missing."),
        (MoveBody, {"version": True, "move": ROLL}, "version: It must be a whole number."),
        (MoveBody, {"version": 1.0, "move": ROLL}, "version: It must be a whole number."),
        (MoveBody, {"version": 2**31, "move": ROLL}, "version: It must be at most 2147483647."),
        (MoveBody, {"version": 0, "move": {"type": []}}, "move.type: It must be one of: roll, "),
        (MoveBody, {"version": 0, "move": ROLL | {"dice": []}}, "move.dice: There is no such"),
        (MoveBody, {"version": 0, "move": ROLL | {"hold": [0, "1"]}}, "move.hold.1: It must be a"),
        (MoveBody, {"version": 0, "move": ROLL | {"hold": [None] * 21}}, "move.hold: Its length"),
        (NewGameBody, {"rules": None}, "rules: It must be text."),
        (NewGameBody, {"rules": "\ud800"}, "rules: It must be text."),
        (NewGameBody, {"rules": "y" * 201}, "rules: Its length must be at most 200."),
        (NewGameBody, {"rules": ["y"] * 201}, "rules: It must be text."),
        (NewGameBody, {"rules": "yamb", "hints": 1}, "hints: It must be true or false."),
        (NewGameBody, {"rules": "yamb", "mode": "practice"}, "mode: It must be one of: dice, pad."),
        (SaltBody, {"salt": "ab\n"}, "salt: It must match "),
        (TutorBody, {"version": 0, "move": {"type": "undo"}}, "move.type: It must be one of"),
        (TutorBody, {"version": 0, "move": ROLL, "threshold": float("nan")}, "threshold: It must"),
    ],
)
def test_a_refusal_names_the_field_and_the_cause(kind, sent, told):
    with pytest.raises(Malformed) as refused:
        checked(kind, sent)

    assert str(refused.value).startswith(f"The request can't be read. {told}")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"{", "not JSON"),
        (b"\xff", "save it as UTF-8"),
        (b"[" * 100_000, "16 deep"),
        (b"1" * 5000, "40 digits"),
    ],
    ids=len,
)
def test_what_is_not_json_or_beyond_a_limit_is_malformed(body, cause):
    with pytest.raises(Malformed, match=cause):
        parsed(body)


def test_the_cause_is_in_the_readers_language():
    with speaking("hr"):
        with pytest.raises(Malformed) as refused:
            checked(SaltBody, {})
        assert str(refused.value).endswith("salt: Nedostaje.")


def page(
    visit,
    *,
    seat: Annotated[int, Within(least=0)] | None = None,
    before: float | None = None,
    assisted: bool = False,
    period: Literal["day", "all"] = "all",
): ...


def test_an_addresses_parameters_are_read_from_text_and_others_ignored():
    sent = {"seat": "2", "before": "1.5", "assisted": "true", "visit": "x", "utm": "x"}

    assert checked_parameters(page, sent) == {"seat": 2, "before": 1.5, "assisted": True}


@pytest.mark.parametrize(
    "pair", ["seat=-1", "seat=two", "seat=", "before=inf", "assisted=yes", "period=year"]
)
def test_a_bad_parameter_is_refused_by_name(pair):
    name, text = pair.split("=")
    with pytest.raises(Malformed, match=f"{name}: "):
        checked_parameters(page, {name: text})
