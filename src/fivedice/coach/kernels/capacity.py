"""Stops a coach from loading if the rules have outgrown it, since no kernel checks an index."""


def require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise NotImplementedError(f"The rules allow more than the coach can play: {otherwise}.")
