"""Starts an author off with a short, commented file that passes its checks, and its schema."""

import json
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from string import Template

from dcw_print import bundled, pipeline, writing
from dcw_print.authoring import yaml_text
from dcw_print.authoring.files import is_part_of, reference
from dcw_print.diagnostics import Diagnostic, Refused, UsageError, has_errors
from dcw_print.games import game_named
from dcw_print.source.load import find, load
from dcw_print.source.paths import as_typed, is_yaml

STARTERS = bundled.CONTENT / "starters"
_ANY_TITLE = "My Kit"


def start(path: Path, extends: str | None, force: bool) -> tuple[Path, list[str]]:
    """Write a scenario, or a plain kit if it extends none. A path without .yaml is a folder."""
    from dcw_print.authoring.schema import json_schema

    if not is_yaml(path):
        if path.is_file() or path.suffix[1:].isalpha():
            raise UsageError(f"{path}: give a name that ends in .yaml, or a folder's name")
        path /= "kit.yaml"
    writing.refuse_to_replace([path], force=force)
    game, starters, values, inherited = None, ["plain"], {}, 0
    if extends is not None:
        if is_part_of(path, find(extends)):
            raise UsageError(f"{path} is part of {extends}, so it cannot extend it")
        base = pipeline.passed(pipeline.check(extends))
        game, inherited = base.game.kit.game, len(base.diagnostics)
        starters = [
            name for name in (game or "any", "any") if (STARTERS / f"{name}.yaml").is_file()
        ]
        values["extends"] = yaml_text.scalar(reference(find(extends), path.parent))
    schema = f"{game or 'plain'}.schema.json"
    # A game's starter suits its bundled kit, and perhaps not a kit that changed the decks.
    for draft in _drafts(path, starters, values):
        data = f"# yaml-language-server: $schema={schema}\n{draft}".encode()
        faults = _faults(data, path)
        if len(faults) <= inherited and not has_errors(faults):
            break
    else:
        raise Refused(*faults)
    files = {path: data}
    if force or not (path.parent / schema).exists():
        described = json.dumps(json_schema(game_named(game)), indent=1) + "\n"
        files[path.parent / schema] = described.encode()
    return path, writing.write(files, force=force)


def title_for(path: Path) -> str:
    """`river-crossing.yaml` is River Crossing."""
    name = path.resolve().parent.name if path.name == "kit.yaml" else path.stem
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", as_typed(name)))
    return " ".join(word[0].upper() + word[1:] for word in words) or _ANY_TITLE


def _drafts(path: Path, starters: list[str], values: dict[str, str]) -> Iterator[str]:
    for name in starters:
        template = Template((STARTERS / f"{name}.yaml").read_text(encoding="utf-8"))
        # A file's name may be too long for a title, or hold letters that the fonts lack.
        for title in (title_for(path), _ANY_TITLE):
            yield template.substitute(values, title=yaml_text.scalar(title))


def _faults(data: bytes, path: Path) -> list[Diagnostic]:
    """What `check` would say of this text, were it saved at that path."""
    try:
        return pipeline.check(load(path, data)).diagnostics
    except Refused as refusal:
        return refusal.diagnostics
