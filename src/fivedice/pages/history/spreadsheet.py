"""A player's games as a spreadsheet."""

from collections.abc import Iterable, Iterator

from fivedice.pages.shared.spreadsheets import as_text, csv_of
from fivedice.services.games.history import ListedGame
from fivedice.table import zones
from fivedice.table.rivalry import days
from fivedice.text import N_, _

_STATUSES = {
    "finished": N_("Finished"),
    "playing": N_("In progress"),
    "waiting": N_("Waiting for players"),
    "abandoned": N_("Abandoned"),
}
_HEADINGS = (
    N_("Started"),
    N_("Sheet"),
    N_("Kind"),
    N_("Status"),
    N_("Player"),
    N_("Total"),
    N_("Place"),
    N_("Mine"),
    N_("Bot"),
    N_("Assisted"),
    N_("Address"),
    N_("Turns by a bot"),
    N_("Left early"),
)


def status_label(game: ListedGame) -> str:
    if game.status == "abandoned" and game.kind.dice == "record":
        return _("Unfinished")  # Nobody abandoned a record that stops early.
    return _("Rematch?") if game.invited and game.status == "playing" else _(_STATUSES[game.status])


def write_csv(games: Iterable[ListedGame], site: str, mark: str) -> bytes:
    """One row for each player in each game. `site` is the address that links start with."""
    return csv_of(_HEADINGS, _rows(games, site), mark)


def _started(game: ListedGame) -> str:
    """A score pad or a record that was given a date has no time of day."""
    given = None if game.kind.daily else days.given_day(game.source.date)
    return given or f"{zones.clock_at(game.created_at):%Y-%m-%d %H:%M:%S}"


def _rows(games: Iterable[ListedGame], site: str) -> Iterator[list[object]]:
    for game in games:
        started = _started(game)
        about = [as_text(game.title), game.kind.label, status_label(game)]
        for player in game.players:
            if player.open:
                continue
            result = [as_text(player.label), player.total, player.place or ""]
            seat = [int(player.mine), player.bot or "", int(player.assisted)]
            absence = [player.bot_turns, int(player.left)]
            yield [started, *about, *result, *seat, f"{site}games/{game.id}", *absence]
