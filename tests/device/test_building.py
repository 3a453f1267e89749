"""The site's builder says what is wrong in one line. The browser's tests use what it builds."""

import subprocess
import sys

import pytest

from fivedice.device.building import CannotBuild, fetching, folder


def fivedice(*arguments, **options):
    command = [sys.executable, "-m", "fivedice", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


def test_a_missing_tool_is_named_in_one_line(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))

    done = fivedice("site", tmp_path / "site")

    assert done.returncode == 1
    assert done.stderr == "Building the site needs node, which comes with Node.js: nodejs.org.\n"
    assert not (tmp_path / "site").exists()


def test_a_folder_with_other_files_is_left_alone_and_is_not_served(tmp_path):
    (tmp_path / "index.html").write_text("Mine")

    built, served = fivedice("site", tmp_path), fivedice("serve", "--site", tmp_path, timeout=60)

    assert (built.returncode, served.returncode) == (1, 1)
    assert "has other files in it" in built.stderr
    assert "There is no site in" in served.stderr
    assert (tmp_path / "index.html").read_text() == "Mine"


def test_building_again_removes_its_own_old_files_and_no_others(tmp_path):
    folder.write_site(tmp_path, "", {"files/old/a.js": b"", "index.html": b"old"})
    (tmp_path / "CNAME").touch()

    folder.check_folder(tmp_path)
    folder.write_site(tmp_path, "", {"files/b.js": b"", "index.html": b"new"})

    names = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*")}
    assert names == {"CNAME", "files", "files/b.js", "fivedice-site.txt", "index.html"}


def test_a_download_that_is_not_the_pinned_one_is_refused(tmp_path):
    with pytest.raises(CannotBuild, match=r"pip: .*DO NOT MATCH THE HASHES"):
        fetching.wheel(fetching.THREADPOOLCTL._replace(sha256="0" * 64))
    with pytest.raises(CannotBuild, match="not the file that was pinned"):
        fetching.unpacked(fetching.PYODIDE._replace(sha512="AAAA"), tmp_path)

    assert list(tmp_path.iterdir()) == []
