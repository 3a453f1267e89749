"""One game's level, as the terminal says it."""

from fivedice.text import _


def level_in_words(level: float, exact: bool) -> str:
    figure = f"{level:z.1f}".replace("-", "−")
    if exact:
        return _("Level {level}, where 100 is perfect play.", level=figure)
    return _("Level about {level}, where 100 is the coach's play.", level=figure)
