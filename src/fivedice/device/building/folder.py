"""Writes a site into its folder, which a host may be serving meanwhile."""

from collections.abc import Mapping
from pathlib import Path

from fivedice.device.building.errors import CannotBuild
from fivedice.text import N_

HASHED = "files"
"""The folder of all that has its content in its name."""
_MARK = "fivedice-site.txt"


def is_a_site(folder: Path) -> bool:
    return (folder / _MARK).is_file()


def check_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        is_taken = any(not path.name.startswith(".") for path in folder.iterdir())
    except OSError as error:
        raise _cannot_write(folder, error) from error
    if is_taken and not is_a_site(folder):
        template = N_("{place} has other files in it. Choose an empty folder, or an earlier site.")
        raise CannotBuild(template, place=folder)


def write_site(folder: Path, about: str, files: Mapping[str, bytes]) -> None:
    """In order, each file at once, so that no page names a file that is not there yet."""
    try:
        for name, content in {_MARK: about.encode(), **files}.items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = path.with_name(f".{path.name}.part")
            draft.write_bytes(content)
            draft.replace(path)
        for path in sorted((folder / HASHED).rglob("*"), reverse=True):
            if path.is_dir() and not any(path.iterdir()):
                path.rmdir()
            elif path.is_file() and path.relative_to(folder).as_posix() not in files:
                path.unlink()
    except OSError as error:
        raise _cannot_write(folder, error) from error


def _cannot_write(folder: Path, error: OSError) -> CannotBuild:
    template = N_("Can't write the site in {place} ({cause}).")
    return CannotBuild(template, place=folder, cause=error.strerror)
