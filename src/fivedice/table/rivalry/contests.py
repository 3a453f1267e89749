"""Sending a solo game as a challenge, and meeting rivals in it."""

import operator
import zlib
from collections.abc import Callable
from dataclasses import replace

from fivedice.errors import FivediceError
from fivedice.game import fairness
from fivedice.table import errors, records
from fivedice.table.rivalry import days, rounds
from fivedice.table.rivalry.choices import choices_in
from fivedice.table.rivalry.codes import MARKS, Challenge, rival_from
from fivedice.table.table import Contest, Facts, Rival, Seed, Table, origin_of
from fivedice.text import N_

MOST_RIVALS = 30

_OTHER_DICE = N_(
    "This game can't be a challenge: it was practice, or was restored from a backup in mid-play, "
    "so a link can't carry its dice."
)


def refusal(table: Table, person: str) -> FivediceError | None:
    """Why the person can't send this game."""
    if len(table.seats) > 1 or table.kind.dice != "app":
        return errors.CannotChallenge(
            N_("Only a solo game with the app's dice can be a challenge.")
        )
    if person not in table.people:
        return errors.NotSeated()
    if table.status != "finished":
        return errors.NotFinished()
    return None if table.seed.is_sealed else errors.CannotChallenge(_OTHER_DICE)


def challenge_from(table: Table, person: str) -> Challenge:
    if error := refusal(table, person):
        raise error
    seat, seed = table.seats[0], same_dice(table)
    is_sound = records.verified(table)
    if not is_sound or (choices := choices_in(table.game, seed)) is None:
        raise errors.CannotChallenge(_OTHER_DICE)
    place = rounds.round_of(table)
    challenger = None if place else table.contest.challenger
    claim = Rival(
        *(seat.name if seat.named else None, mark_of(table), choices, ()),
        answers=challenger is not None,
        assisted=seat.assisted,
        finished_at=table.finished_at,
        answers_to=challenger.mark if challenger else None,
    )
    day = days.day_of(table) if table.kind.daily else None
    return Challenge(table.rules, seed, day, rival_from(table.rules, seed, claim), place)


def same_dice(table: Table) -> Seed:
    """The seed that gives others this game's dice."""
    if table.seed.rival_rolls is not None:
        return table.seed
    return replace(table.seed, rival_rolls=fairness.rolls_of(table.game))


def marked(table: Table, person: str, *, sent: bool) -> Table:
    if error := refusal(table, person):
        raise error
    return _with(table, person, replace(table.contest, sent=sent))


def put_away(table: Table, person: str, *, away: bool) -> Table:
    return _with(table, person, replace(table.contest, put_away=away))


def with_rival(table: Table, person: str, rival: Rival) -> Table:
    """Each person is a rival once, whichever of their links come and in whatever order."""
    contest = table.contest
    rivals = _met(contest.rivals, rival, operator.le)
    if len(rivals) > MOST_RIVALS:
        raise errors.CannotChallenge(N_("A game can have up to {most} rivals."), most=MOST_RIVALS)
    is_news = len(rivals) > len(contest.rivals)
    return _with(table, person, Contest(contest.sent, rivals, contest.put_away and not is_news))


def with_more(table: Table, person: str, more: Contest) -> Table:
    more = replace(more, sent=more.sent and table.status == "finished")
    return _with(table, person, joined(table.contest, more))


def joined(own: Contest, more: Contest) -> Contest:
    """What two copies of a game know. A name that has been withdrawn here stays so."""
    rivals = own.rivals
    for rival in more.rivals:
        rivals = _met(rivals, rival, operator.lt)
    return Contest(own.sent or more.sent, rivals[:MOST_RIVALS], own.put_away or more.put_away)


def is_from(table: Table, rival: Rival) -> bool:
    """Whether a link was made from this very game, and not from a copy that was played on apart."""
    if rival.mark != mark_of(table):
        return False
    has_its_end = rival.finished_at in (None, int(table.finished_at or 0))
    return has_its_end or rival.choices == choices_in(table.game, same_dice(table))


def answers_it(game: Facts, rival: Rival) -> bool:
    """Rather than somebody else's challenge on the same dice."""
    if rival.answers_to is None:
        return rival.answers and (game.contest.sent or not game.kind.on_trust)
    return rival.answers_to == mark_of(game)


def unnamed(table: Table, mark: int) -> Table:
    rivals = tuple(replace(r, name=None) if r.mark == mark else r for r in table.contest.rivals)
    if rivals == table.contest.rivals:
        return table
    return replace(table, contest=replace(table.contest, rivals=rivals))


def mark_of(table: Facts) -> int:
    """It is the same in a restored copy. Daily games on two phones can share an id, but no time."""
    return zlib.crc32(f"{origin_of(table.id)} {table.created_at:.3f}".encode()) % MARKS


def _met(rivals: tuple[Rival, ...], new: Rival, replaces: Callable[..., bool]) -> tuple[Rival, ...]:
    """With one more, or with the new one in place of the same person's earlier link."""
    for at, old in enumerate(rivals):
        if _is_the_same(old, new):
            counted = new if replaces(_precedence(new), _precedence(old)) else old
            return (*rivals[:at], counted, *rivals[at + 1 :])
    return (*rivals, new)


def _is_the_same(one: Rival, other: Rival) -> bool:
    """The same person, or else the same game. A link of the first format tells only that."""
    if one.who and one.who == other.who:
        return True
    ends = {one.finished_at, other.finished_at} - {None}
    return one.mark == other.mark and len(ends) < 2


def _precedence(rival: Rival) -> float:
    """Somebody's first try at the dice counts, and any link before one of the first format."""
    return rival.finished_at or float("inf")


def _with(table: Table, person: str, contest: Contest) -> Table:
    if person not in table.people:
        raise errors.NotSeated
    return table if contest == table.contest else replace(table, contest=contest)
