"""Three turns of YAtzee, on a sheet that is three sixes short of the bonus."""

from fivedice.game import Score
from fivedice.table.guides.steps import Guide, Step, roll
from fivedice.text import N_

GUIDE = Guide(
    Step(
        N_(
            "We've begun this sheet for you. In each turn you roll up to three times, and then "
            "write in one cell. Tap Roll."
        ),
        roll("62631"),
    ),
    Step(
        N_(
            "Let's collect sixes. In YAtzee a tap discards a die, so tap the three that aren't "
            "sixes, and roll."
        ),
        roll("-4-62"),
    ),
    Step(N_("Another six! Discard the 4 and the 2, and use your last roll."), roll("-1--5")),
    Step(
        N_(
            "Three sixes make 18. That brings the left side to 63, which earns a bonus of 35. Tap "
            "the cell for Sixes."
        ),
        Score("sixes"),
        "free:bonus",
    ),
    Step(
        N_("The bonus is yours! The right side is for combinations. Roll."),
        roll("23461"),
        "free:bonus",
    ),
    Step(
        N_("Four in a row is a Small straight already, for 30. Discard the 6, and try for five."),
        roll("---5-"),
    ),
    Step(
        N_("Five in a row! No need to roll on: write 40 in Large straight."),
        Score("large-straight"),
    ),
    Step(
        N_("Each cell is filled only once. The big prize is YAtzee: five alike, for 50. Roll."),
        roll("65256"),
    ),
    Step(
        N_(
            "A Full house is three alike and a pair, for 25. You're close! Discard the 2, and roll."
        ),
        roll("--1--"),
    ),
    Step(N_("Not yet. Discard the 1, and roll once more."), roll("--3--")),
    Step(
        N_(
            "No luck, but every turn must fill a cell, even with a 0. Chance takes any dice, so "
            "write 25 there."
        ),
        Score("chance"),
    ),
    Step(
        N_(
            "Now you know how to play! In a real game the dice fall by chance, and you fill all 13 "
            "cells. The highest total wins."
        )
    ),
    written=(
        ("11146", "ones"),
        ("22235", "twos"),
        ("33316", "threes"),
        ("44412", "fours"),
        ("55523", "fives"),
    ),
)
