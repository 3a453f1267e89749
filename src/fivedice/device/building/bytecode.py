"""Run by the browser's Python: `sources.zip` to `bytecode.zip`, without docstrings."""

import marshal
import zipfile
from importlib.util import MAGIC_NUMBER

_NO_SOURCE_TO_CHECK = bytes(12)


def _compiled(name: str, source: bytes) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    return MAGIC_NUMBER + _NO_SOURCE_TO_CHECK + marshal.dumps(code)


if __name__ == "__main__":
    with zipfile.ZipFile("sources.zip") as sources, zipfile.ZipFile("bytecode.zip", "w") as made:
        for name in sources.namelist():
            if name.endswith(".py"):
                made.writestr(f"{name}c", _compiled(name, sources.read(name)))
            else:
                made.writestr(name, sources.read(name))
