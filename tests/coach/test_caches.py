import os
import subprocess
import sys
import threading
import time
from pathlib import Path

import numpy as np
import pytest
import webencodings

import fivedice
from fivedice.coach import coach_for, coaches, ready_coach
from fivedice.coach.coaches import Coaches, Made
from fivedice.coach.disk_cache import DiskCache
from fivedice.coach.exact.tables import exact_coach
from fivedice.coach.line import Line
from fivedice.coach.steps import finished
from fivedice.rules import build_rules, preset
from tests.coach.people import asked_by


@pytest.fixture
def home(tmp_path, monkeypatch):
    coach_for(preset("stud"))  # Compile in the usual home, so that it serves the next run too.
    monkeypatch.setenv("FIVEDICE_HOME", str(tmp_path))
    return tmp_path


def house(points):
    return build_rules({"extends": "generala", "bonus.points": points})


def eventually(ask):
    deadline = time.monotonic() + 120
    while not (answer := ask()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return answer


def damage(folder, how):
    for path in folder.iterdir():
        content = path.read_bytes()
        path.write_bytes(how(content))


def flip_a_bit(content):
    middle = len(content) // 2
    return content[:middle] + bytes([content[middle] ^ 1]) + content[middle + 1 :]


class Workshop:
    """Stands in for the solver, so that a test decides when each coach is finished."""

    def __init__(self):
        self.started, self.stale = [], set()
        self.open = threading.Event()
        self.coaches = Coaches(self.make, memory_limit=45, line=Line(longest=3, wanted_for=60))

    def make(self, rules):
        self.started.append(rules)
        self.stale.discard(rules)
        assert self.open.wait(60)
        yield 1.0
        if rules.name == "Broken":
            raise MemoryError
        return Made([rules], 10, lambda: rules not in self.stale)


@pytest.fixture
def workshop():
    workshop = Workshop()
    yield workshop
    workshop.open.set()


def test_the_real_coach_becomes_ready_in_the_background_and_serves_sheets_that_play_alike():
    assert ready_coach(house(17)) is None
    coach = eventually(lambda: ready_coach(house(17)))
    renamed = build_rules({"extends": "generala", "bonus.points": 17, "name": "Ours"})
    assert coach_for(renamed) is coach


def test_a_preset_does_not_wait_for_house_rules():
    entered, leave = threading.Event(), threading.Event()

    def one_endless_step():
        entered.set()
        leave.wait(120)
        yield 1.0

    coaches.coaches_of(house(18)).line.ask("in the way", one_endless_step())
    assert entered.wait(60)
    try:
        assert ready_coach(house(18)) is None
        assert eventually(lambda: ready_coach(preset("yacht"))).exact
        assert ready_coach(house(18)) is None
    finally:
        leave.set()
    assert eventually(lambda: ready_coach(house(18))).exact


def test_simultaneous_callers_share_one_coach(workshop):
    threads = [
        threading.Thread(target=workshop.coaches.get, args=[house(1)]) for _thread in range(4)
    ]
    for thread in threads:
        thread.start()
    eventually(lambda: workshop.started)
    workshop.open.set()
    for thread in threads:
        thread.join()
    assert workshop.started == [house(1)]


def test_the_coach_used_longest_ago_makes_room(workshop):
    workshop.open.set()
    for points in (1, 2, 3, 4, 1, 5, 1, 2):
        workshop.coaches.get(house(points))
    assert workshop.started == [house(points) for points in (1, 2, 3, 4, 5, 2)]


def test_one_persons_many_coaches_make_room_for_each_other_and_leave_anothers(workshop):
    workshop.open.set()
    shared = Coaches(workshop.make, memory_limit=65, line=Line(longest=3, wanted_for=60))
    blues = asked_by("blue", shared.get, house(1))
    for points in range(2, 20):
        asked_by("red", shared.get, house(points))
    assert shared.get_if_ready(house(1)) is blues


def test_whoever_waits_their_turn_for_a_coach_gets_it_or_its_failure(workshop):
    workshop.open.set()
    for _look in workshop.coaches.waiting(house(1)):
        time.sleep(0.01)
    assert workshop.coaches.get_if_ready(house(1))

    broken = workshop.coaches.waiting(build_rules({"extends": "generala", "name": "Broken"}))
    with pytest.raises(MemoryError):
        [time.sleep(0.01) for _look in broken]


def test_an_outdated_coach_serves_until_its_successor_is_ready(workshop):
    workshop.open.set()
    old = workshop.coaches.get(house(1))
    workshop.stale.add(house(1))
    assert workshop.coaches.get_if_ready(house(1)) is old
    assert eventually(lambda: workshop.coaches.get_if_ready(house(1)) is not old)


def test_a_coach_that_fails_is_logged_and_holds_up_no_other(workshop, caplog):
    workshop.coaches.get_if_ready(build_rules({"extends": "yacht", "rolls": 2, "name": "Broken"}))
    workshop.coaches.get_if_ready(house(1))
    workshop.open.set()
    assert eventually(lambda: workshop.coaches.get_if_ready(house(1))) == [house(1)]
    assert "could not be made ready" in caplog.text


@pytest.mark.parametrize("how", [flip_a_bit, lambda content: content[:-4], lambda content: b""])
def test_a_solved_table_is_read_back_and_a_damaged_one_is_solved_again(home, how):
    folder = home / "cache" / "tables"
    table = finished(exact_coach(house(5))).table
    (path,) = folder.iterdir()
    saved, inode = path.read_bytes(), path.stat().st_ino
    assert np.array_equal(finished(exact_coach(house(5))).table, table)
    assert path.stat().st_ino == inode

    damage(folder, how)
    assert np.array_equal(finished(exact_coach(house(5))).table, table)
    assert path.read_bytes() == saved


def test_a_cache_that_cannot_be_written_changes_no_answer(home):
    (home / "cache").write_text("A file is in the way.")
    assert np.array_equal(
        finished(exact_coach(preset("stud"))).table, coach_for(preset("stud")).table
    )


def test_a_full_disk_cache_drops_what_was_used_longest_ago(home):
    cache = DiskCache("small", limit=2500)
    cache.write("first", bytes(1000))
    cache.write("second", bytes(1000))
    for path in (home / "cache" / "small").iterdir():
        os.utime(path, (0, 0))
    cache.read("first")
    cache.write("third", bytes(1000))
    assert [key for key in ("first", "second", "third") if cache.read(key)] == ["first", "third"]


def test_machine_code_is_reused_until_it_is_damaged_or_what_it_calls_has_changed(home):
    source = home / "source"
    source.mkdir()
    inner = (
        "from fivedice.coach.kernels.compiling import step\n@step\ndef inner():\n    return {}\n"
    )
    (source / "inner.py").write_text(inner.format(1))
    (source / "outer.py").write_text(
        "from fivedice.coach.kernels.compiling import kernel\nfrom inner import inner\n"
        "@kernel\ndef outer():\n    return inner()\n"
        "print(outer(), 'loaded' if outer.stats.cache_hits else 'compiled')\n"
    )

    def run():
        command = [sys.executable, "-B", "-W", "error", source / "outer.py"]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()

    assert [run(), run()] == ["1 compiled", "1 loaded"]
    damage(home / "cache" / "code", flip_a_bit)
    assert run() == "1 compiled"
    (source / "inner.py").write_text(inner.format(2))
    assert run() == "2 compiled"
    assert {path.name for path in source.iterdir()} == {"inner.py", "outer.py"}


def test_the_front_door_opens_without_numba_or_numpy():
    check = "import sys, fivedice.coach; print({'numba', 'numpy'} & set(sys.modules))"
    result = subprocess.run([sys.executable, "-c", check], capture_output=True, check=True)
    assert result.stdout.strip() == b"set()"


def test_the_front_door_opens_with_no_library_but_the_engines(tmp_path):
    for package in (fivedice, webencodings):
        (tmp_path / package.__name__).symlink_to(Path(package.__file__).parent)
    subprocess.run([sys.executable, "-S", "-c", "import fivedice.coach"], cwd=tmp_path, check=True)
