"""Weights on disk: a NumPy `.npz` archive of plain arrays, read without pickle so it runs no code.

Beside the matrices it holds `about`, a JSON text with the format's version, the rules, and the
recipe that made it.
"""

import io
import json
import os
import zipfile
from collections.abc import Mapping
from dataclasses import asdict
from functools import cache
from pathlib import Path

import numpy as np

from fivedice.coach.learned.matrices import shapes
from fivedice.coach.learned.trained import Recipe, Trained
from fivedice.coach.learned.turn.network import NETWORK
from fivedice.errors import FivediceError
from fivedice.rules import Rules, build_rules
from fivedice.rules.settings import lasting_settings
from fivedice.text import N_

FORMAT = 1
SIZE_LIMIT = max(2**20, 2 * NETWORK.itemsize)  # Room for a sheet with every kind of column.
SHIPPED = Path(__file__).with_name("weights")


class BadWeights(FivediceError):
    code = "bad-weights"
    template = N_("This is not a file of weights, or it is damaged.")


class OtherSheet(BadWeights):
    template = N_("These weights are for another sheet.")


@cache
def shipped() -> Mapping[str, Trained]:
    """The weights that come with the package, by the names of their files."""
    return {path.stem: read(path) for path in sorted(SHIPPED.glob("*.npz"))}


def shipped_for(rules: Rules) -> Trained | None:
    alike = (each for each in shipped().values() if each.rules.fingerprint == rules.fingerprint)
    return next(alike, None)


def read(path: Path) -> Trained:
    with path.open("rb") as file:
        return from_bytes(file.read(SIZE_LIMIT))


def write(trained: Trained, path: Path) -> None:
    """Replace the file all at once, so that a running server never reads half of it."""
    draft = path.with_name(f"{path.name}.{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.write(to_bytes(trained))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def to_bytes(trained: Trained) -> bytes:
    """The same weights always give the same bytes."""
    about = {
        "format": FORMAT,
        "rules": lasting_settings(trained.rules) | {"name": ""},
        "recipe": asdict(trained.recipe),
    }
    text = np.frombuffer(json.dumps(about).encode(), np.uint8)
    arrays: dict[str, np.ndarray] = {"about": text, **trained.weights}
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, array in arrays.items():
            with archive.open(zipfile.ZipInfo(f"{name}.npy"), "w") as member:
                np.lib.format.write_array(member, array, allow_pickle=False)
    return content.getvalue()


def from_bytes(content: bytes) -> Trained:
    try:
        with np.load(io.BytesIO(content), allow_pickle=False) as archive:
            if sum(member.file_size for member in archive.zip.infolist()) > SIZE_LIMIT:
                raise BadWeights
            about = json.loads(archive["about"].tobytes())
            if about["format"] != FORMAT:
                raise BadWeights(N_("These weights are from another release of fivedice."))
            rules = build_rules(about["rules"])
            weights = {name: archive[name] for name in shapes(rules)}
            trained = Trained(rules, Recipe(**about["recipe"]), weights)
    except FivediceError:
        raise
    except Exception as error:  # Damage shows as any of a dozen errors of zip, NumPy and JSON.
        raise BadWeights from error
    for name, shape in shapes(rules).items():
        matrix = weights[name]
        if matrix.shape != shape or matrix.dtype != np.float32 or not np.isfinite(matrix).all():
            raise BadWeights
    return trained
