"""Documents in; a folder of PDFs and their manifest out, either whole or not at all."""

import hashlib
import json
import re
import shutil
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from dcw_print import __version__
from dcw_print.diagnostics import UsageError
from dcw_print.play.interrupts import uninterrupted
from dcw_print.printing.press.document import Document, Job
from dcw_print.printing.press.ink import save_ink

MANIFEST = "manifest.json"
_OUR_NAME = re.compile(r"[a-z0-9][a-z0-9-]*\.pdf")
_RESERVED = re.compile(r"(con|prn|aux|nul|com[0-9]|lpt[0-9])(\..*)?", re.IGNORECASE)


class Written(NamedTuple):
    name: str
    pages: int
    size: int
    sha256: str


def render(document: Document, job: Job, progress: Callable[[int], None] | None = None) -> bytes:
    """The PDF. `progress` is told of each page."""
    from dcw_print.printing.pdf.writer import write_pdf

    if job.options.ink_saver:
        document = save_ink(document)
    return write_pdf(document, job.kit.language, progress)


def publish(
    documents: Sequence[Document],
    job: Job,
    folder: Path,
    progress: Callable[[int], None] | None = None,
) -> list[Written]:
    """Replace the files of the folder's last build with these, and touch nothing else."""
    previous = _previous_build(folder)
    for name in (f"{document.name}.pdf" for document in documents):
        if name not in previous and (folder / name).exists():
            raise UsageError(
                f"{folder / name} is not from a build; move it, or choose another --out"
            )
    files, written = {}, []
    for document in documents:
        name, pdf = f"{document.name}.pdf", render(document, job, progress)
        files[name] = pdf
        written.append(
            Written(name, len(document.pages), len(pdf), hashlib.sha256(pdf).hexdigest())
        )
    manifest = {
        "program": "dcw-print",
        "version": __version__,
        "title": job.kit.title,
        "edition": job.kit.edition,
        "stock": job.stock.id,
        "paper": job.paper,
        "files": [file._asdict() for file in written],
    }
    files[MANIFEST] = (json.dumps(manifest, indent=2) + "\n").encode()
    write_files(folder, files, previous)
    return written


def write_files(folder: Path, files: Mapping[str, bytes], remove: Sequence[str] = ()) -> None:
    """Write and remove files in one folder. If any step fails, the folder is left as it was."""
    folder.mkdir(parents=True, exist_ok=True)
    with _blaming(folder):
        staging = Path(tempfile.mkdtemp(prefix=".dcw-print-", dir=folder))
    moves = [(folder / name, staging / f"old-{n}") for n, name in enumerate({*remove, *files})]
    moves = [(old, aside) for old, aside in moves if old.is_file()]
    try:
        for n, (name, data) in enumerate(files.items()):
            moves.append((staging / f"new-{n}", folder / name))
            with _blaming(folder / name):
                moves[-1][0].write_bytes(data)
        with uninterrupted():
            _move_all(moves, folder)
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def safe_name(name: str) -> str:
    """A name for a file or folder that Windows accepts too."""
    safe = re.sub(r'[<>:"/\\|?*\x00-\x1f]', "-", name).strip(". ") or "kit"
    return f"_{safe}" if _RESERVED.fullmatch(safe) else safe


def _previous_build(folder: Path) -> list[str]:
    path = folder / MANIFEST
    if not path.exists():
        return []
    try:
        manifest = json.loads(path.read_bytes())
        names = [file["name"] for file in manifest["files"]]
        if manifest["program"] == "dcw-print" and all(map(_OUR_NAME.fullmatch, names)):
            return names
    except (ValueError, KeyError, TypeError):
        pass
    raise UsageError(f"{path} is not from a build; move it, or choose another --out")


def _move_all(moves: Sequence[tuple[Path, Path]], folder: Path) -> None:
    for done, (source, target) in enumerate(moves):
        try:
            with _blaming(source if source.parent == folder else target):
                source.replace(target)
        except OSError:
            for earlier_source, earlier_target in reversed(moves[:done]):
                earlier_target.replace(earlier_source)
            raise


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    """Name the user's file in an error, and not its stand-in in the staging folder."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
