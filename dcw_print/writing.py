"""Every file that the program writes is written here, under one rule.

We replace or delete only bytes that we wrote and that are unchanged. Any other file stops the
writing, unless it is forced: then a copy of that file is kept beside it.
"""

import itertools
import os
import shutil
import zlib
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from dcw_print.diagnostics import UsageError
from dcw_print.interrupts import uninterrupted


def write(
    files: Mapping[Path, bytes], *, ours: Collection[Path] = (), force: bool = False
) -> list[str]:
    """Write all the files or none, and return a line for each backup that was kept.

    `ours` are files known to be as we wrote them. Those that `files` lacks are deleted.
    Each file changes in one step, in the order given, so a killed run leaves none half written.
    """
    changed = {path: data for path, data in files.items() if contents(path) != data}
    refuse_to_replace(changed, ours=ours, force=force)
    stale = [path for path in ours if path not in files and not path.is_symlink()]
    notes: list[str] = []
    try:
        for path in (*files, *ours):
            discard_drafts(path)
        for path, data in reversed(changed.items()):
            with _blaming(path):
                _stage(path, data)
        with uninterrupted(), ExitStack() as undo:
            for path in stale:
                with _blaming(path):
                    undo.callback(path.replace(draft(path, "old")).replace, path)
            for path in changed:
                with _blaming(path):
                    notes += _swap(path, undo, back_up=path not in ours)
            undo.pop_all()
    finally:
        for path in (*files, *ours):
            discard_drafts(path)
    return notes


def refuse_to_replace(
    paths: Iterable[Path], *, ours: Collection[Path] = (), force: bool = False
) -> None:
    """Apply the rule without writing, so that a command can refuse before its slow work."""
    for path in paths:
        if path.exists() and not path.is_file():
            raise UsageError(f"{path} is a folder or a device; give the name of a file")
        if os.path.lexists(path) and path not in ours and not force:
            raise UsageError(
                f"{path} exists and may hold your own work, so it was kept and nothing was "
                f"written; move it, or add --force to keep it as {_backup(_real(path)).name}"
            )


def contents(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def draft(path: Path, ending: str = "new") -> Path:
    """Where a file waits for its turn. The name is fixed, so the next run clears a killed one's.

    It is not made by `tempfile`, whose files only their owner can read on Windows.
    """
    real = _real(path)
    return real.with_name(f".dcw-print-{zlib.crc32(os.fsencode(real.name)):08x}.{ending}")


def discard_drafts(path: Path) -> None:
    for ending in ("new", "old"):
        with suppress(OSError):
            draft(path, ending).unlink()


def _stage(path: Path, data: bytes) -> None:
    _real(path).parent.mkdir(parents=True, exist_ok=True)
    draft(path).write_bytes(data)
    with suppress(OSError):  # The file may be new, or on a shared drive that has no modes.
        shutil.copymode(path, draft(path))


def _swap(path: Path, undo: ExitStack, *, back_up: bool) -> Iterator[str]:
    """Put a file's draft in its place, and tell `undo` how to take that back."""
    real, new, old = _real(path), draft(path), draft(path, "old")
    if not real.exists():
        new.replace(real)
        undo.callback(real.unlink)
        return
    shutil.copyfile(real, old)
    with suppress(OSError):
        shutil.copystat(real, old)
    if back_up:
        old = old.replace(_backup(real))
        yield f"The earlier {path.name} is kept as {old}."
    try:
        new.replace(real)
    except OSError:
        old.unlink()
        raise
    undo.callback(old.replace, real)


def _backup(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}.old-{n}") for n in itertools.count(1))
    return next(name for name in names if not os.path.lexists(name))


def _real(path: Path) -> Path:
    """A link stays a link: the file that it leads to is the one that changes."""
    return Path(os.path.realpath(path)) if path.is_symlink() else path


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    """Name the user's file in an error, and not its draft."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
