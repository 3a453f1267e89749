"""Where fivedice keeps things. `FIVEDICE_HOME` moves both folders."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """For what must never be lost: the database and trained weights."""
    home = os.environ.get("FIVEDICE_HOME")
    return Path(home).expanduser() if home else platformdirs.user_data_path("fivedice", False)


def cache_folder() -> Path:
    """For what can be made again: compiled code and solved tables."""
    if os.environ.get("FIVEDICE_HOME"):
        return data_folder() / "cache"
    return platformdirs.user_cache_path("fivedice", False)
