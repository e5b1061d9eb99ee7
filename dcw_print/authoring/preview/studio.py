"""Checks a kit after each save, and keeps what the page should show.

Cards come first, as they are what authors mostly change. The whole check follows.
"""

import json
import secrets
from collections.abc import Sequence
from pathlib import Path
from threading import Condition, Event
from typing import Any

from dcw_print import pipeline
from dcw_print.authoring.pictures import Fingerprints
from dcw_print.authoring.preview.gallery import Gallery
from dcw_print.authoring.preview.watch import Watch
from dcw_print.diagnostics import Diagnostic, File, Refused, UsageError
from dcw_print.model.words import plain
from dcw_print.printing.layout.frame import Frame
from dcw_print.printing.layout.parts import Pile
from dcw_print.printing.press.document import Document, Job, Options

_DRAWN_AHEAD = 4
_SHOWN_AS_CHANGED = 12

Shown = dict[str, Any]


class Studio:
    def __init__(self, kit: Path, options: Options) -> None:
        self.kit, self.options, self.gallery = kit, options, Gallery()
        self._news, self._run = Condition(), secrets.token_hex(4)
        self._state: Shown = {"version": "", "title": File(kit).name, "note": "", "stale": False}
        self._state |= {"checking": True, "findings": [], "piles": [], "changed": [], "files": []}

    def state(self, seen: str | None, patience: float) -> bytes:
        """What to show, as JSON. If that version has been `seen`, first wait for another."""
        with self._news:
            self._news.wait_for(lambda: self._state["version"] != seen, patience)
            return json.dumps(self._state).encode()

    def follow(self, stop: Event) -> None:
        while not stop.is_set():
            watch = Watch(self.kit)
            self.refresh(watch)
            watch.wait(stop)

    def refresh(self, watch: Watch) -> None:
        try:
            self._check_cards(watch)
            if not watch.saved():
                self._show_all(pipeline.passed(pipeline.check(self.kit, self.options)))
        except Refused as refusal:
            self._show_errors(_findings(refusal.diagnostics))
        except Exception as error:  # Whatever stops this check, the next save gets another.
            expected = isinstance(error, UsageError | OSError)
            problem = str(error) if expected else f"dcw-print failed on this kit: {error!r}"
            problem = problem if self.kit.exists() else f"{File(self.kit).name} is missing"
            self._show_errors([{"severity": "error", "text": problem}])

    def _check_cards(self, watch: Watch) -> None:
        try:
            read = pipeline.read_whole(self.kit)
            watch.add(read.reading.images)
            self._show_cards(*pipeline.check_cards(read, self.options))
        except Refused as refusal:
            self._show_errors(_findings(refusal.diagnostics))

    def _show_errors(self, findings: list[Shown]) -> None:
        self._show(stale=True, checking=False, findings=findings)

    def _show_cards(self, job: Job, piles: Sequence[Pile]) -> None:
        prints, shown = Fingerprints(), []
        for pile in (pile for pile in piles if pile.faces):
            faces = [
                (f.id, plain(f.title) + (f" ×{f.copies}" if f.copies > 1 else ""), f.frame)
                for f in pile.faces
            ]
            pictures = []
            for key, caption, frame in (*faces, ("", "Back", pile.back)):
                self.gallery.hang(name := prints.of(frame), frame, job)
                pictures.append(_picture(f"{pile.id}/{key}", caption, name, frame))
            size = sum(face.copies for face in pile.faces)
            shown.append({"key": pile.id, "name": pile.name, "size": size, "pictures": pictures})
        before = {picture["name"] for picture in _pictures(self._state["piles"])}
        changed = [p for p in _pictures(shown) if before and p["name"] not in before]
        changed = changed or [p for p in _pictures(shown) if p in self._state["changed"]]
        for picture in changed[:_DRAWN_AHEAD]:
            self.gallery.png(picture["name"])
        self._show(
            title=job.kit.title,
            note=f"edition {job.kit.edition} · {job.stock.name}",
            piles=shown,
            findings=[] if self._state["stale"] else self._state["findings"],
            changed=changed[:_SHOWN_AS_CHANGED],
            stale=False,
            checking=True,
        )

    def _show_all(self, checked: pipeline.Checked) -> None:
        files = [self._file(document, checked.job) for document in checked.documents]
        findings = _findings(checked.diagnostics)
        self._show(files=files, findings=findings, stale=False, checking=False)
        self.gallery.keep({p["name"] for p in _pictures([*self._state["piles"], *files])})

    def _file(self, document: Document, job: Job) -> Shown:
        file, total, pictures = f"{document.name}.pdf", len(document.pages), []
        for n, page in enumerate(document.pages, 1):
            # Every page bears the edition, so that tells whether it changed, and costs nothing.
            name = f"{self._run}-{job.kit.edition}-{document.name}-{n}"
            self.gallery.hang(name, page, job, total)
            pictures.append(_picture(f"{file}/{n}", f"Page {n} of {total}", name, page))
        return {"key": file, "name": file, "size": total, "pictures": pictures}

    def _show(self, **news: object) -> None:
        with self._news:
            self._state = self._state | news | {"version": secrets.token_hex(8)}
            self._news.notify_all()


def _findings(diagnostics: Sequence[Diagnostic]) -> list[Shown]:
    return [{"severity": found.check.severity, "text": found.as_text()} for found in diagnostics]


def _picture(key: str, caption: str, name: str, frame: Frame) -> Shown:
    return {"key": key, "caption": caption, "name": name, "size": [frame.width, frame.height]}


def _pictures(groups: Sequence[Shown]) -> list[Shown]:
    return [picture for group in groups for picture in group["pictures"]]
