import os
import subprocess
import sys

import pytest


@pytest.fixture
def fivedice(tmp_path):
    """Runs the real command through pipes, in a folder and with a database of its own."""

    def run(*arguments, typed="", **variables):
        environment = os.environ | {"FIVEDICE_DB": f"sqlite:///{tmp_path / 'games.db'}"}
        result = subprocess.run(
            [sys.executable, "-m", "fivedice", *map(str, arguments)],
            input=typed,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env=environment | {"COLUMNS": "80", "PYTHONIOENCODING": "utf-8"} | variables,
            timeout=180,
            check=False,
        )
        assert "Traceback" not in result.stderr, result.stderr
        return result

    return run
