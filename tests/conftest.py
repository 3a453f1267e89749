"""What holds for every test: a home folder of its own, English, and no quiet skips."""

import gc
import os
import shutil
import tempfile
from datetime import UTC

import pytest
from hypothesis import HealthCheck, settings

# The browser's are the longest, but they need the site, which is being built when a run starts.
ORDER = ("tests/test_", "tests/coach/", "tests/web/", "tests/cli/", "tests/browser/", "")

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_configure(config):
    # Set before any test module is imported, so that no test can reach a player's own games.
    home = os.environ.get("FIVEDICE_TEST_HOME")
    if not home:
        home = tempfile.mkdtemp(prefix="fivedice-tests-")
        config.add_cleanup(lambda: shutil.rmtree(home, ignore_errors=True))
    os.environ["FIVEDICE_HOME"] = home
    os.environ["FIVEDICE_LANG"] = "en"
    os.environ.pop("FIVEDICE_DB", None)
    from fivedice.table import zones

    zones.reader.set(UTC)  # Wherever the tests are run.
    # The cores are all in use, so idle threads that spin and frequent collections only cost time.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    gc.set_threshold(50_000)


def pytest_collection_modifyitems(items):
    """The long tests start early, so that no process is left to finish one alone."""

    def turn(item):
        return next(at for at, start in enumerate(ORDER) if item.nodeid.startswith(start))

    items.sort(key=turn)


def _fail_in_ci(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"CI allows no skipped test: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_in_ci((yield))


def pytest_terminal_summary(terminalreporter):
    if skipped := len(terminalreporter.stats.get("skipped", [])):
        warning = f"{skipped} SKIPPED: THIS RUN DID NOT TEST EVERYTHING"
        terminalreporter.write_sep("!", warning, red=True, bold=True)
