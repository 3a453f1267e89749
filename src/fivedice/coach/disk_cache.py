"""Files that can be made again, kept in the user's cache folder within a size limit.

A cache never causes an error: a missing, damaged or unreadable entry is a miss, and one that
can't be written is simply made again next time.
"""

import hashlib
import os
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from fivedice.folders import cache_folder

_CHECKSUM_BYTES = hashlib.sha256().digest_size


@dataclass(frozen=True)
class DiskCache:
    name: str
    """Its folder, inside the cache folder."""
    limit: int
    """In bytes. Beyond it, the entries that were used longest ago go first."""

    def read(self, key: str) -> memoryview | None:
        path = self._path(key)
        try:
            stored = memoryview(path.read_bytes())
        except OSError:
            return None
        content = stored[_CHECKSUM_BYTES:]
        if stored[:_CHECKSUM_BYTES] != _checksum(key, content):
            return None
        with suppress(OSError):
            os.utime(path)
        return content

    def write(self, key: str, content: bytes | memoryview) -> None:
        path = self._path(key)
        with suppress(OSError):
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            descriptor, name = tempfile.mkstemp(dir=path.parent)
            draft = Path(name)
            try:
                with os.fdopen(descriptor, "wb") as file:
                    file.write(_checksum(key, content))
                    file.write(content)
                draft.replace(path)
            finally:
                draft.unlink(missing_ok=True)
            self._trim(path.parent)

    def _path(self, key: str) -> Path:
        return cache_folder() / self.name / hashlib.sha256(key.encode()).hexdigest()[:32]

    def _trim(self, folder: Path) -> None:
        entries = []
        for path in folder.iterdir():
            with suppress(OSError):  # Another process may be trimming too.
                status = path.stat()
                entries.append((status.st_mtime_ns, status.st_size, path))
        kept = 0
        for _used, size, path in sorted(entries, reverse=True):
            kept += size
            if kept > self.limit:
                path.unlink(missing_ok=True)


def _checksum(key: str, content: bytes | memoryview) -> bytes:
    digest = hashlib.sha256(key.encode())
    digest.update(content)
    return digest.digest()
