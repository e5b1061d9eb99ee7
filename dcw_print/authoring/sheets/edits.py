"""Works out what a scenario's deck must state to have the cards that are wanted."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from dcw_print import output
from dcw_print.authoring.sheets.columns import Column
from dcw_print.authoring.yaml_edit import comparable
from dcw_print.model.image import Image
from dcw_print.model.words import count
from dcw_print.source.paths import as_typed, file_beside
from dcw_print.source.tree import Map, Merged, Text, id_of


@dataclass
class Edits:
    """`pictures` gathers those that must be copied beside the file that names them."""

    columns: Sequence[Column]
    notes: list[str]
    pictures: dict[Path, bytes] = field(default_factory=dict)

    def deck(
        self,
        key: str,
        stated: Mapping[str, Any],
        old: dict[str, Map],
        new: dict[str, Map],
        folder: Path,
    ) -> dict[str, Any]:
        """What a file in `folder` states of a deck, changed so that it gives the new cards."""
        own, changes = (
            {id_of(c): c for c in stated.get(verb) or ()} for verb in ("cards", "change")
        )
        kept, removed = _in_step((name for name in old if name not in own), new)
        if moved := sum(name in new for name in removed):
            self.notes.append(
                f"To keep the order of the rows, {count(moved, 'card')} of {key} had to be "
                "removed and stated again. New rows at the end of their deck avoid that."
            )
        for name in (name for name in new if name in kept and new[name] is not old[name]):
            was = old[name]
            inherited = was.inherited if name in changes and isinstance(was, Merged) else was
            edits = self._in_reach(_key_edits(inherited, new[name]), folder)
            changes[name] = {"id": name} | edits if edits else None
        earlier = stated.get("remove") or []
        earlier = earlier if isinstance(earlier, list) else [earlier]
        cards = {name: card for name, card in new.items() if name not in kept}
        remove = [*earlier, *removed] if kept else "all"
        verbs = {
            "remove": remove if removed else stated.get("remove"),
            "change": [change for name, change in changes.items() if change and name in kept],
            "cards": [self._in_reach(card, folder) for card in cards.values()],
        }
        gone = {verb for verb, items in verbs.items() if not items and stated.get(verb) != []}
        return {k: value for k, value in {**stated, **verbs}.items() if k not in gone}

    def _in_reach(self, card: Mapping[str, Any], folder: Path) -> dict[str, Any]:
        """The card, with its picture named from the folder."""
        pictures = {column.path[0] for column in self.columns if column.shape is Image}
        return {k: self._picture(v, folder) if k in pictures else v for k, v in card.items()}

    def _picture(self, name: Text, folder: Path) -> str:
        if name.span.file.path.parent == folder:
            return name
        if (path := file_beside(name)).is_relative_to(folder):
            return as_typed(path.relative_to(folder))
        data, copy = path.read_bytes(), folder / output.safe_name(path.name)
        is_same = copy.is_file() and not copy.is_symlink() and copy.read_bytes() == data
        if (copy.exists() and not is_same) or self.pictures.get(copy, data) != data:
            copy = folder / f"{hashlib.sha256(data).hexdigest()[:16]}-{copy.name}"
        if not copy.exists() and copy not in self.pictures:
            self.pictures[copy] = data
            self.notes.append(f"Copied the picture {copy.name} beside it.")
        return as_typed(copy.name)


def _in_step(old: Iterable[str], new: Iterable[str]) -> tuple[set[str], list[str]]:
    """Which names can be inherited, and which must be removed.

    What is added follows what is inherited, so all after the first name out of step is added.
    """
    places, kept, last = {name: n for n, name in enumerate(old)}, set[str](), -1
    for name in new:
        if places.get(name, -1) <= last:
            break
        kept.add(name)
        last = places[name]
    return kept, [name for name in places if name not in kept]


def _key_edits(old: Map, new: Map) -> dict[str, Any]:
    """The keys that make one mapping the same as another, once merged over it."""
    edits: dict[str, Any] = {}
    for key, value in new.items():
        before = old.get(key)
        if key != "id" and (before is None or comparable(before) != comparable(value)):
            if isinstance(before, Map) and isinstance(value, Map):
                edits[key] = _key_edits(before, value)
            else:
                edits[key] = value
    if gone := [key for key in old if key not in new]:
        edits["remove"] = gone
    return edits
