"""The snapshot that this process serves, and those of the processes before and beside it.

Each is archived in the data folder. A page that was opened before an upgrade, or drawn by
another worker during one, then still gets the files that belong to it.
"""

import logging
import os
import sys
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from django.conf import settings

from games.pages.assets.snapshot import Snapshot, sources

logger = logging.getLogger(__name__)

KEPT_VERSIONS = 5


def follows_edits() -> bool:
    """Whether this is a developer's server, which shows the files as they are now."""
    return settings.DEBUG or sys.argv[1:2] == ["runserver"]


class Versions:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._others: dict[str, Snapshot] = {}
        self._stamps = _stamps() if follows_edits() else None
        self.current = Snapshot.take()
        if not follows_edits():
            try:
                self._archive()
            except OSError as error:
                logger.warning("Open pages may need a reload after the next upgrade: %s", error)

    def notice_edits(self) -> None:
        if follows_edits() and (stamps := _stamps()) != self._stamps:
            self.current, self._stamps = Snapshot.take(), stamps

    def find(self, version: str) -> Snapshot | None:
        if version == self.current.version:
            return self.current
        if version not in self._others:
            with suppress(OSError, BadZipFile), ZipFile(self._folder / f"{version}.zip") as archive:
                files = {name: archive.read(name) for name in archive.namelist()}
                self._others[version] = Snapshot(files)
        return self._others.get(version)

    def _archive(self) -> None:
        self._folder.mkdir(exist_ok=True)
        path = self._folder / f"{self.current.version}.zip"
        if path.exists():
            path.touch()
            return
        unfinished = path.with_suffix(f".{os.getpid()}")
        try:
            with ZipFile(unfinished, "w") as archive:
                for name, body in self.current.files.items():
                    archive.writestr(name, body)
            unfinished.replace(path)
        finally:
            unfinished.unlink(missing_ok=True)
        for old in sorted(self._folder.glob("*.zip"), key=os.path.getmtime)[:-KEPT_VERSIONS]:
            old.unlink(missing_ok=True)


def _stamps() -> dict[Path, tuple[int, int]]:
    stats = {path: path.stat() for _name, path in sources()}
    return {path: (stat.st_mtime_ns, stat.st_size) for path, stat in stats.items()}
