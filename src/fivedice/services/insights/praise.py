"""One kind and true sentence about how a player played a finished game."""

from fivedice.coach import PlayerReview
from fivedice.text import _, ngettext

# As shares of par.
_FEW_MISTAKES = 0.03
_MUCH_LUCK = 0.05


def praise(player: PlayerReview) -> str | None:
    """The best that can be said of their choices, if anything can."""
    moves, mistakes, par = len(player.decisions), player.mistakes, abs(player.par)
    right = moves - len(mistakes)
    if not moves:
        return None
    if not mistakes:
        return _("The coach would not change one of your moves.")
    if player.wasted <= _FEW_MISTAKES * par:
        if player.luck <= -_MUCH_LUCK * par:
            return _("You played very well, and deserved better dice.")
        if player.luck >= _MUCH_LUCK * par:
            return _("You played very well, and the dice joined in.")
        return _("You played very well.")
    if player.wasted - mistakes[0].lost <= _FEW_MISTAKES * par:
        return _("Apart from one move, you played very well.")
    if -player.luck > player.wasted:
        return _("The dice cost you more than all your choices did.")
    if 2 * right < moves:
        return None
    return ngettext(
        "You found the best move {count} time out of {moves}.",
        "You found the best move {count} times out of {moves}.",
        right,
        moves=moves,
    )
