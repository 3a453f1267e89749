"""Draws hints, reviews and simulations."""

import itertools
from collections import Counter
from collections.abc import Mapping, Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from fivedice.coach import Hint, PlayerReview, Review, Simulation, rounded
from fivedice.game.moves import digits
from fivedice.text import _, ngettext

_CHART_HEIGHT = 6
_CHART_WIDTH = 64
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_MOST_BARS = 30
_LONGEST_BAR = 40


def draw_hint(hint: Hint, limit: int = 5) -> RenderableType:
    """The best few moves, with what each is worth."""
    if not hint.moves:
        return Text(_("The game is over."))
    worth = _("Expected total") if hint.exact else _("Estimated total")
    table = _table(Column(_("Move")), _figures(worth), _figures(_("Cost")))
    for rank, (move, expected) in enumerate(hint.moves[:limit]):
        cost = _tenths(expected - hint.moves[0].expected) if rank else ""
        table.add_row(str(move), _tenths(expected), cost, style=None if rank else "bold")
    return table


def draw_review(review: Review, limit: int = 10) -> RenderableType:
    """Each player's par, luck and loss, the course of their game, and their worst mistakes."""
    parts: list[RenderableType] = []
    if not review.exact:
        parts += [Text(_("Every figure here is an estimate, not perfect play."), "italic"), ""]
    for player in review.players:
        parts += [Text(player.name, "bold"), Text(_verdict(player, review.exact))]
        if player.turns:
            title = (
                _("The expected total, turn by turn")
                if review.exact
                else _("The estimated total, turn by turn")
            )
            parts += ["", Text(title, "dim"), _chart(player.outlook)]
        parts += ["", _mistakes(player, review.exact, limit), ""]
    return Group(*parts[:-1])


def draw_simulation(simulation: Simulation) -> RenderableType:
    figures = Table.grid(Column(), Column(justify="right"), Column(), padding=(0, 1))
    figures.add_row(_("Games"), str(simulation.games))
    figures.add_row(_("Mean"), _signed(f"{simulation.mean:.2f}"), f"± {simulation.stderr:.2f}")
    figures.add_row(
        _("Mean without luck") if simulation.exact else _("Mean without luck (estimate)"),
        _signed(f"{simulation.luck_adjusted_mean:.2f}"),
        f"± {simulation.luck_adjusted_stderr:.2f}",
    )
    return Group(_histogram(simulation.totals), "", figures)


def _verdict(player: PlayerReview, exact: bool) -> str:
    whole = rounded(player)
    terms = [
        _("{total} = par {par}", total=_signed(str(whole.total)), par=whole.par),
        _("luck {points}", points=_change(whole.luck)),
        _("mistakes {points}", points=_change(-whole.lost)),
    ]
    if not exact:
        terms.append(_("drift {points}", points=_change(whole.drift)))
    if whole.ungraded:
        terms.append(_("without dice {points}", points=_change(whole.ungraded)))
    sentence = ", ".join(terms)
    if whole.total == player.total:
        return sentence
    return _("{total} so far, heading for {sum}", total=player.total, sum=sentence)


def _mistakes(player: PlayerReview, exact: bool, limit: int) -> RenderableType:
    mistakes = player.mistakes
    if not mistakes:
        return Text(_("No mistakes."))
    table = _table(
        _figures(_("Turn")),
        _figures(_("Roll")),
        Column(_("Dice")),
        Column(_("Played"), overflow="fold"),
        Column(_("Best move"), overflow="fold"),
        _figures(_("Cost")),
    )
    for mistake in mistakes[:limit]:
        game = mistake.position
        turn = mistake.turn // len(game.players) + 1
        shown = (turn, game.turn.roll, digits(game.dice), mistake.played, mistake.best)
        table.add_row(*map(str, shown), _tenths(-mistake.lost))
    title = _("Mistakes, worst first") if exact else _("Estimated mistakes, worst first")
    parts: list[RenderableType] = [Text(title, "dim"), table]
    if rest := len(mistakes[limit:]):
        parts.append(Text(ngettext("{count} smaller mistake", "{count} smaller mistakes", rest)))
    return Group(*parts)


def _chart(values: Sequence[float]) -> Text:
    """A bar for each value, on a scale from the lowest to the highest."""
    shown = min(len(values), _CHART_WIDTH)
    values = [values[round(at * (len(values) - 1) / (shown - 1))] for at in range(shown)]
    low, high = min(values), max(values)
    heights = [
        1 + round((each - low) / (high - low or 1) * (8 * _CHART_HEIGHT - 1)) for each in values
    ]
    labels = {_CHART_HEIGHT - 1: f"{high:.0f}", 0: f"{low:.0f}"}
    margin, thickness = max(map(len, labels.values())), min(_CHART_WIDTH // shown, 3)
    lines = []
    for line in reversed(range(_CHART_HEIGHT)):
        bars = "".join(_EIGHTHS[min(max(each - 8 * line, 0), 8)] * thickness for each in heights)
        lines.append(f"{_signed(labels.get(line, '')):>{margin}} │{bars}".rstrip())
    return Text("\n".join(lines), no_wrap=True)


def _histogram(totals: Mapping[int, int]) -> Table:
    low, high = min(totals), max(totals)
    round_widths = (digit * 10**power for power in itertools.count() for digit in (1, 2, 5))
    width = next(each for each in round_widths if high // each - low // each < _MOST_BARS)
    counts: Counter[int] = Counter()
    for total, games in totals.items():
        counts[total // width * width] += games
    table = _table(_figures(_("Total")), _figures(_("Games")), Column(no_wrap=True))
    for start in range(min(counts), high + 1, width):
        label = f"{start}–{start + width - 1}" if width > 1 else str(start)
        bar = "█" * round(_LONGEST_BAR * counts[start] / max(counts.values()))
        table.add_row(_signed(label), str(counts[start]), bar or ("▏" if counts[start] else ""))
    return table


def _table(*columns: Column) -> Table:
    return Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)


def _figures(heading: str) -> Column:
    return Column(heading, justify="right", no_wrap=True)


def _tenths(value: float) -> str:
    return _signed(f"{value:z.1f}")


def _change(points: int) -> str:
    return _signed(f"{points:+}") if points else "0"


def _signed(figure: str) -> str:
    return figure.replace("-", "−")
