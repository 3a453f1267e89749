"""The rules of thumb for Yamb sheets, in the order in which to learn them."""

from fivedice.coach.teaching.maxims import yamb_moves as moves
from fivedice.coach.teaching.maxims.maxim import Maxim
from fivedice.text import N_

MAXIMS: tuple[Maxim, ...] = (
    Maxim(
        "next-number",
        N_("Roll for Down and Up"),
        N_(
            "If the number that you have most of, a pair at least, is next in Down or Up, keep "
            "those dice and roll the rest."
        ),
        N_(
            "If the other column is waiting for Max, Min or Full house, a mix that suits it can "
            "be worth more."
        ),
        ("keeps-a-mix", "keeps-high-die", "keeps-too-many", "stops-early", "chases-full-house"),
        moves.keep_the_next_number,
        moves.keeps_a_mix_for_the_other,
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
        ("spends-free-column", "gives-up-bonus"),
        moves.write_in_down_or_up,
        moves.writes_the_next_combination,
    ),
    Maxim(
        "straight-at-once",
        N_("Take a straight at once"),
        N_(
            "Write a straight at once: in Up or Down if it is next there, otherwise in N, and "
            "only then in Free."
        ),
        N_(
            "If only Free can take it, it can pay to roll for the number that is next in Down or "
            "Up instead."
        ),
        ("rolls-on", "wrong-column", "misses-combination"),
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
            "If three or more of the dice are alike, keeping only those can be better, since they "
            "suit other cells too."
        ),
        ("keeps-too-few", "keeps-too-many", "stops-early"),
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
            "If Down or Up is waiting for Min, Poker, Yamb or your other dice, rolling for that "
            "without announcing can be better."
        ),
        ("misses-announcement", "wrong-announcement"),
        moves.announce_ones,
        moves.rolls_for_a_next_cell,
    ),
    Maxim(
        "poker-or-yamb-next",
        N_("When not to announce"),
        N_(
            "When Poker or Yamb is next in Down or Up, keep three or four alike and roll the "
            "rest, without announcing."
        ),
        N_(
            "If you also have the number that the other column is waiting for, it can be better "
            "to keep that instead. And three 1s are usually still worth announcing."
        ),
        ("wrong-announcement", "wrong-number", "keeps-high-die", "keeps-too-many"),
        moves.keep_for_poker_or_yamb,
        moves.keeps_the_next,
    ),
    Maxim(
        "announce-small-sets",
        N_("Announce a small set"),
        N_(
            "Announce three alike from 1s to 4s with no pair beside them, unless their number, "
            "Min, Poker or Yamb is next in Down or Up."
        ),
        N_(
            "If Down or Up is waiting for Max, Straight or Full house, rolling for that without "
            "announcing can be better."
        ),
        ("misses-announcement",),
        moves.announce_three_alike,
        moves.rolls_for_another_row,
    ),
    Maxim(
        "three-ones-for-min",
        N_("Three 1s make a good Min"),
        N_(
            "If your last roll has three 1s and scores 10 or less in Min, write it there (Free's "
            "last), unless Ones is next in Down or Up."
        ),
        N_(
            "If the dice also suit the next cell of Down or Up, moving that column on can be "
            "worth more than a Min in Free."
        ),
        ("neglects-product", "chases-bonus", "spends-free-column"),
        moves.write_a_low_min,
        moves.writes_another_next_cell,
    ),
    Maxim(
        "free-bonus",
        N_("Build the bonus in Free"),
        N_(
            "With no roll left and no pair or combination for Down or Up, write three or four 3s "
            "or 4s in Free's Threes or Fours."
        ),
        N_("If the dice make a full house, Free's Full house can be the better place."),
        ("gives-up-bonus", "neglects-product"),
        moves.write_for_the_free_bonus,
        moves.writes_a_free_full_house,
    ),
    Maxim(
        "bad-roll",
        N_("Where a bad roll goes"),
        N_(
            "If your last roll has no three alike and no straight, use up Twos or Threes when "
            "next in Down or Up, even for 0."
        ),
        N_("If the dice are high or low enough for Max or Min, that can be the better place."),
        ("spends-free-column", "needless-zero", "wrong-zero"),
        moves.write_a_bad_roll,
        moves.writes_max_or_min,
    ),
)
