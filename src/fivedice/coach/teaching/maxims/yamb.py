"""The rules of thumb for Yamb sheets, in the order in which to learn them."""

from fivedice.coach.teaching.maxims import yamb_moves as moves
from fivedice.coach.teaching.maxims.maxim import Maxim
from fivedice.text import N_

MAXIMS: tuple[Maxim, ...] = (
    Maxim(
        "next-number",
        N_("Roll for Down and Up"),
        N_("If the number that you have most of is next in Down or Up, keep it and roll the rest."),
        N_("If the dice already make a straight, writing that is usually better."),
        ("wrong-number", "keeps-a-mix", "keeps-high-die", "keeps-too-many", "stops-early"),
        moves.keep_the_next_number,
        moves.writes_a_straight,
    ),
    Maxim(
        "down-and-up-first",
        N_("Down and Up before Free"),
        N_(
            "With no roll left, write three or four alike in Down or Up if their number is next "
            "there."
        ),
        N_(
            "If the dice also make the Full house or Poker that the other column is waiting for, "
            "that is often better."
        ),
        ("spends-free-column", "wrong-column"),
        moves.write_in_down_or_up,
        moves.writes_the_next_combination,
    ),
    Maxim(
        "straight-at-once",
        N_("Take a straight at once"),
        N_(
            "Write a straight at once: in Down or Up if it is next there, otherwise in the "
            "Announce column, and only then in Free."
        ),
        N_(
            "If only Free can take it, it can pay to roll for the number that is next in Down or "
            "Up instead."
        ),
        ("rolls-on", "spends-free-column", "wrong-column", "misses-combination"),
        moves.write_a_straight,
        moves.breaks_a_free_straight,
    ),
    Maxim(
        "high-and-low",
        N_("High for Max, low for Min"),
        N_(
            "When Max is announced or next in Down or Up, keep just your 5s and 6s if you have "
            "three or more; for Min, 1s and 2s."
        ),
        N_(
            "If you haven't announced and three or more dice are alike, keeping only those can be "
            "better, since they suit other cells too."
        ),
        ("keeps-too-few", "neglects-product", "keeps-too-many"),
        moves.keep_for_max_or_min,
        moves.keeps_only_the_set,
    ),
    Maxim(
        "announce-ones",
        N_("Announce your 1s"),
        N_(
            "Announce Ones when your first roll has three or more 1s, unless Ones is next in Down "
            "or Up."
        ),
        N_(
            "If Min or Yamb is next in Down or Up, it can be better to keep the 1s and roll "
            "without announcing."
        ),
        ("misses-announcement",),
        moves.announce_ones,
        moves.keeps_the_ones,
    ),
    Maxim(
        "poker-or-yamb-next",
        N_("When not to announce"),
        N_(
            "If Poker or Yamb is next in Down or Up, don't announce three 4s, 5s or 6s: keep them "
            "and roll the rest."
        ),
        N_("If a pair beside them makes a full house, announcing Full house can be better."),
        ("wrong-announcement",),
        moves.keep_for_poker_or_yamb,
        moves.announces_a_full_house,
    ),
    Maxim(
        "announce-small-sets",
        N_("Announce a small set"),
        N_(
            "Announce three 2s or 3s with no pair beside them, unless their number, Poker or Yamb "
            "is next in Down or Up."
        ),
        N_(
            "If they are 2s and Min is next in Down or Up, it can be better to keep your 1s and 2s "
            "and roll without announcing."
        ),
        ("misses-announcement",),
        moves.announce_three_alike,
        moves.keeps_for_min,
    ),
    Maxim(
        "three-ones-for-min",
        N_("Three 1s make a good Min"),
        N_(
            "With three 1s and no roll left, take a Min of 10 or less, unless Ones is next in Down "
            "or Up."
        ),
        N_(
            "If the dice also make a full house, and Full house is next in Down or Up, write that "
            "instead."
        ),
        ("neglects-product",),
        moves.write_a_low_min,
        moves.writes_the_next_full_house,
    ),
    Maxim(
        "free-bonus",
        N_("Build the bonus in Free"),
        N_(
            "If your last roll scores nothing in Down or Up, write your 3s or 4s in Free when you "
            "have three or four of them."
        ),
        N_("If the dice make a full house, Free's Full house can be the better place."),
        ("gives-up-bonus",),
        moves.write_for_the_free_bonus,
        moves.writes_a_free_full_house,
    ),
    Maxim(
        "bad-roll",
        N_("Where a bad roll goes"),
        N_(
            "If your last roll has no three alike and no straight, use up Twos or Threes when next "
            "in Down or Up, even for 0."
        ),
        N_(
            "If the dice make 25 or more in Max, or 10 or less in Min, that can be the better "
            "place."
        ),
        ("spends-free-column", "avoids-zero", "wrong-zero", "wrong-cell"),
        moves.write_a_bad_roll,
        moves.writes_max_or_min,
    ),
)
