"""Hashes of the source, which key every disk cache so that none outlives the code that filled it.

Each folder is read once. Ask on import, so that an upgrade under a running server can't put the
new stamp on the old code's work.
"""

import hashlib
from functools import cache
from pathlib import Path

_COACH = Path(__file__).parent
_PACKAGE = _COACH.parent
_CODE_AND_WEIGHTS = (".py", ".npz")


def kernel_stamp(source: Path) -> str:
    """For the machine code of a kernel in the file `source`.

    A kernel can contain the shared kernels, anything of its own coach, and limits from the rules.
    Whatever else it needs must reach it as an argument.
    """
    own = next((folder for folder in source.parents if folder.parent == _COACH), source.parent)
    return _stamp(_PACKAGE / "rules") + _stamp(_COACH / "kernels") + _stamp(own)


def results_stamp() -> str:
    """For whatever a coach works out: solved tables, practised weights and measurements."""
    return _stamp(_PACKAGE / "rules") + _stamp(_PACKAGE / "game") + _stamp(_COACH)


@cache
def _stamp(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in sorted(folder.rglob("*")):
        if path.suffix in _CODE_AND_WEIGHTS and path.is_file():
            digest.update(path.read_bytes())
    return digest.hexdigest()
