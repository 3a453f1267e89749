"""Where fivedice keeps things. `FIVEDICE_HOME` moves both folders."""

import os
from pathlib import Path


def data_folder() -> Path:
    """For what must never be lost: the database and trained weights."""
    if home := os.environ.get("FIVEDICE_HOME"):
        return Path(home).expanduser()
    import platformdirs  # Only here, so that importing the coach needs the standard library alone.

    return platformdirs.user_data_path("fivedice", False)


def cache_folder() -> Path:
    """For what can be made again: compiled code and solved tables."""
    if os.environ.get("FIVEDICE_HOME"):
        return data_folder() / "cache"
    import platformdirs

    return platformdirs.user_cache_path("fivedice", False)
