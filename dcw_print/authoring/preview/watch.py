"""Tells when a kit's files are saved, by looking at them many times a second."""

from collections.abc import Iterable
from pathlib import Path
from threading import Event

from dcw_print.authoring.files import files_named

_EVERY = 0.025


class Watch:
    """Made before the kit is read, so that a save during the reading is not missed."""

    def __init__(self, kit: Path) -> None:
        self._stamps = {path: _stamp(path) for path in files_named(kit)}

    def add(self, paths: Iterable[Path]) -> None:
        self._stamps = {path: _stamp(path) for path in paths} | self._stamps

    def saved(self) -> bool:
        return self._now() != self._stamps

    def wait(self, stop: Event) -> None:
        """Until the files have changed and then held still, as editors save in several steps."""
        last = self._now()
        while not stop.wait(_EVERY):
            now = self._now()
            if now == last != self._stamps:
                return
            last = now

    def _now(self) -> dict[Path, object]:
        return {path: _stamp(path) for path in self._stamps}


def _stamp(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
