"""Every static file as it was at one moment, under one version."""

import gzip
import hashlib
import logging
import mimetypes
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.contrib.staticfiles import finders

from games.pages.assets import linker
from games.pages.languages import script_catalogue

logger = logging.getLogger(__name__)

VERSION_LENGTH = 12
# Named here because `mimetypes` follows the machine, and a browser runs no mislabelled module.
TYPES = {".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8"}


class Asset(NamedTuple):
    content_type: str
    body: bytes
    gzipped: bytes

    @classmethod
    def of(cls, name: str, body: bytes) -> "Asset":
        kind = TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0]
        return cls(kind or "application/octet-stream", body, gzip.compress(body, mtime=0))


class Snapshot:
    """Assets are made when first asked for, which keeps a server's start quick."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = files
        self._assets: dict[tuple[str, bool], Asset] = {}

    @classmethod
    def take(cls) -> "Snapshot":
        files: dict[str, bytes] = {}
        for name, path in sources():
            files.setdefault(name, path.read_bytes())
        for code, _name in settings.LANGUAGES:
            files[f"language/{code}.js"] = script_catalogue(code).encode()
        return cls(files)

    @cached_property
    def version(self) -> str:
        digest = hashlib.sha256(Path(linker.__file__).read_bytes())
        for name, body in sorted(self.files.items()):
            digest.update(f"{name} {len(body)} ".encode() + body)
        return digest.hexdigest()[:VERSION_LENGTH]

    def asset(self, name: str, *, packed: bool) -> Asset:
        if (name, packed) not in self._assets:
            body = self._pack(name) if packed else self.files[name]
            self._assets[name, packed] = Asset.of(name, body)
        return self._assets[name, packed]

    def _pack(self, name: str) -> bytes:
        if name.startswith("css/") and name.endswith(".css"):
            return linker.trim(self.files[name].decode()).encode()
        if name.startswith("js/") and name.endswith(".js"):
            try:
                return linker.link(name, self.files).encode()
            except linker.Unlinkable as reason:
                logger.warning("%s is served module by module, slowly: %s", name, reason)
                return f'export * from "{settings.STATIC_URL}{name}";'.encode()
        return self.files[name]


def sources() -> Iterator[tuple[str, Path]]:
    for finder in finders.get_finders():
        for name, storage in finder.list([".*", "*~"]):
            yield Path(name).as_posix(), Path(storage.path(name))
