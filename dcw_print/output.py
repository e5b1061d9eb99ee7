"""A built folder: its PDFs, and the manifest that says which edition they belong to."""

import hashlib
import json
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from dcw_print import __version__, seal, writing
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


class Built(NamedTuple):
    """The files just written, and a line for each other file that was kept or removed."""

    files: list[Written]
    notes: list[str]


class _Manifest(NamedTuple):
    edition: str
    files: list[Written]


def render(document: Document, job: Job, progress: Callable[[int], None] | None = None) -> bytes:
    """The PDF. `progress` is told of each page."""
    from dcw_print.printing.pdf.writer import write_pdf

    if job.options.ink_saver and not document.for_screen:
        document = save_ink(document)
    return seal.sealed(write_pdf(document, job.kit.language, progress), document.name)


def publish(
    documents: Sequence[Document],
    job: Job,
    folder: Path,
    progress: Callable[[int], None] | None = None,
    force: bool = False,
) -> Built:
    """Bring a folder up to date. A part build leaves the other files of its edition there."""
    manifest = folder / MANIFEST
    last, killed = _read_manifest(manifest), _read_manifest(writing.draft(manifest))
    joins = last if last and job.options.only and last.edition == job.kit.edition else None
    if joins and holds_a_whole_kit(folder):
        documents = [replace(d, name=f"{d.name}-part") if d.excerpt else d for d in documents]
    files, written = {}, []
    for document in documents:
        path = folder / f"{document.name}.pdf"
        files[path] = pdf = render(document, job, progress)
        written.append(Written(path.name, len(document.pages), len(pdf), _sha256(pdf)))

    listed = [file for found in (last, killed) if found for file in found.files]
    # What was asked for may come to no file, as when `diff` finds no card to print.
    replaced = [document.name for document in documents] or job.options.only
    staying = list(_staying(joins, folder, replaced)) if joins else []
    others = sorted(
        {folder / f.name for f in listed} - {*files, *(folder / f.name for f in staying)}
    )
    ours = [path for path in (*files, *others) if _is_ours(path, listed)]
    files[manifest] = _manifest(job, [*written, *staying])
    notes = writing.write(files, ours=[*ours, manifest] if last else ours, force=force)
    for path in others:
        writing.discard_drafts(path)
        if path.exists():
            notes.append(f"Kept {path}, which you changed. It is not part of this build.")
        elif path in ours:
            notes.append(f"Removed {path}, which an earlier build wrote.")
    return Built(written, notes)


def holds_a_whole_kit(folder: Path) -> bool:
    return (folder / "start-here.pdf").exists()


def safe_name(name: str) -> str:
    """A name for a file or folder that Windows accepts too."""
    safe = re.sub(r'[<>:"/\\|?*\x00-\x1f]', "-", name).strip(". ") or "kit"
    return f"_{safe}" if _RESERVED.fullmatch(safe) else safe


def _staying(last: _Manifest, folder: Path, replaced: Collection[str]) -> Iterator[Written]:
    """The last build's files that a part build of the same edition leaves as they are."""
    for file in last.files:
        path = folder / file.name
        if path.is_file() and path.stem not in replaced:
            data = path.read_bytes()
            # A killed build of another edition may have put its own file there.
            if _sha256(data) == file.sha256 or not seal.is_sealed(data, path.stem):
                yield file


def _manifest(job: Job, files: Sequence[Written]) -> bytes:
    manifest = {
        "program": "dcw-print",
        "version": __version__,
        "title": job.kit.title,
        "edition": job.kit.edition,
        "stock": job.stock.id,
        "paper": job.paper,
        **({"tables": job.options.tables, "seed": job.options.seed} if job.options.tables else {}),
        "files": [file._asdict() for file in files],
    }
    return (json.dumps(manifest, indent=2) + "\n").encode()


def _read_manifest(path: Path) -> _Manifest | None:
    """None if there is no such file, or if no build wrote it."""
    try:
        manifest = json.loads(writing.contents(path) or b"")
        files = [Written(**file) for file in manifest["files"]]
        if manifest["program"] == "dcw-print" and all(_OUR_NAME.fullmatch(f.name) for f in files):
            return _Manifest(manifest["edition"], files)
    except (ValueError, KeyError, TypeError):
        pass
    return None


def _is_ours(path: Path, listed: Sequence[Written]) -> bool:
    """Its seal says so even if the manifest is lost. Files of release 0.1 have no seal."""
    data = writing.contents(path) or b""
    sums = [file.sha256 for file in listed if file.name == path.name]
    return _sha256(data) in sums or seal.is_sealed(data, path.stem)


def _sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
