"""Nine turns of Yamb on a blank sheet. The free column earns a product and the bonus."""

from fivedice.game import Announce, Score
from fivedice.table.guides.steps import Guide, Step, roll
from fivedice.text import N_

GUIDE = Guide(
    Step(
        N_(
            "In each turn you roll up to three times, then write in one cell. Your best five dice "
            "of the six count. Tap Roll."
        ),
        roll("626136"),
    ),
    Step(
        N_("Let's collect sixes. Tap the three sixes to keep them, and roll the rest."),
        roll("-4-61-"),
    ),
    Step(N_("Another six! Keep that too, and use your last roll."), roll("-2--3-")),
    Step(
        N_(
            "Four sixes make 24. The Free column (↕) fills in any order, so tap its cell for Sixes."
        ),
        Score("free:sixes"),
    ),
    Step(N_("That was a turn, and that cell is now full for good. Roll again."), roll("151412")),
    Step(
        N_(
            "The Down column (↓) fills from the top, so Ones come first. You have three ones, so "
            "write 3. No need to roll on."
        ),
        Score("down:ones"),
    ),
    Step(N_("Down now waits for Twos, then Threes, and so on. Roll."), roll("242615")),
    Step(
        N_(
            "The Up column (↑) fills from the bottom, from Yamb: five alike, for their sum + 50. "
            "Keep the twos and try!"
        ),
        roll("-6-243"),
    ),
    Step(N_("That's three. Keep the new two as well, and roll once more."), roll("-5--16")),
    Step(
        N_("No luck. Every turn must fill a cell, so sometimes you write a 0. Put it in Up, Yamb."),
        Score("up:yamb"),
    ),
    Step(
        N_(
            "Next in Up are Poker (4 alike, sum + 40), Full house (3 and a pair, sum + 30) and "
            "Straight (5 in a row, up to 66). Roll."
        ),
        roll("656154"),
    ),
    Step(
        N_(
            "Max is the sum of your five highest dice: the higher, the better. Write 26 in Free "
            "(↕), Max."
        ),
        Score("free:max"),
    ),
    Step(N_("Min is its opposite: the lower, the better. Roll."), roll("213612")),
    Step(N_("Your lowest five add up to just 9. Write that in Free, Min."), Score("free:min")),
    Step(
        N_("Max and Min score only as a product: their difference times the column's Ones. Roll."),
        roll("114131"),
        "free:product",
    ),
    Step(
        N_("Four ones! Write them in Free, and watch the product appear."),
        Score("free:ones"),
        "free:product",
    ),
    Step(
        N_("There it is: (26 − 9) × 4 = 68. That's why ones matter so much. Roll on."),
        roll("525543"),
        "free:product",
    ),
    Step(
        N_(
            "A column whose Ones to Sixes add up to more than 60 earns a bonus of 30. Keep the "
            "fives, and roll."
        ),
        roll("-5--16"),
        "free:upper",
    ),
    Step(N_("Four fives are a big step. Write them in Free."), Score("free:fives"), "free:upper"),
    Step(N_("Free has just 13 to go for its bonus. Roll."), roll("442414"), "free:upper"),
    Step(
        N_("Four fours make 16, and that's enough! Write them in Free."),
        Score("free:fours"),
        "free:upper",
    ),
    Step(
        N_("The bonus is yours! That leaves one column to meet: Announce (N). Roll."),
        roll("636352"),
        "free:upper",
    ),
    Step(
        N_(
            "To write in Announce, you call your cell right after the first roll. You have two "
            "pairs, so tap its Full house."
        ),
        Announce("full-house"),
    ),
    Step(
        N_("Now this turn must end in that cell, even with a 0. Keep both pairs, and roll."),
        roll("----64"),
    ),
    Step(
        N_("A Full house! It scores its five dice plus 30. Write it where you announced it."),
        Score("announce:full-house"),
    ),
    Step(
        N_(
            "Now you know how to play! In a real game the dice fall by chance, and you fill all 48 "
            "cells. The highest total wins."
        )
    ),
)
