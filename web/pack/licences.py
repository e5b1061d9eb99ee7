"""The licence of everything that the page carries, as one text."""

import json
import re
from collections.abc import Iterable
from pathlib import Path

from web.pack.python import ROOT, WEB

_NAMED = re.compile(r"licen[cs]e|copying|notice|ofl", re.IGNORECASE)


def licences(libraries: Path, bundled_files: Iterable[str]) -> str:
    """`bundled_files` are what went into the front end. A package without a licence is an error."""
    found = {"dcw-print": [ROOT / "LICENSE"], "Fonts": _within(ROOT / "fonts")}
    found |= {file.stem.capitalize(): [file] for file in sorted((WEB / "licences").iterdir())}
    for folder in sorted(libraries.glob("*.dist-info")):
        found[folder.stem.replace("-", " ")] = _within(folder)
    found["Hyphenation dictionaries"] = sorted(libraries.glob("pyphen/dictionaries/README*"))
    for package in sorted(
        {*re.findall(r"node_modules/(?:@[^/]+/)?[^/]+", " ".join(bundled_files))}
    ):
        about = json.loads((WEB / package / "package.json").read_bytes())
        found[f"{about['name']} {about['version']}"] = _within(WEB / package)
    if lacking := [name for name, files in found.items() if not files]:
        raise SystemExit(f"found no licence for {', '.join(lacking)}")
    parts = []
    for name, files in found.items():
        parts += [f"{'=' * 72}\n{name}\n{'=' * 72}"]
        parts += [file.read_text("utf-8", errors="replace") for file in files]
    return "\n\n".join(parts)


def _within(folder: Path) -> list[Path]:
    files = (file for file in sorted(folder.rglob("*")) if file.is_file())
    return [file for file in files if _NAMED.search(str(file.relative_to(folder)))]
