"""The kit that is extended and the kit that is wanted in; the `decks` of a scenario out."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from dcw_print import output
from dcw_print.authoring.sheets.columns import Column, written_cards, written_decks
from dcw_print.model.image import Image
from dcw_print.model.words import count
from dcw_print.pipeline import Read
from dcw_print.source.load import as_typed, file_beside
from dcw_print.source.tree import Map, Text


class _Stated(NamedTuple):
    """Something as it was typed, and what it means: each value in one spelling, defaults out."""

    typed: Mapping[str, Any]
    meant: Mapping[str, Any]


class _Deck(NamedTuple):
    look: _Stated
    cards: dict[str, _Stated]


class Differences:
    """For a file in `folder`. `pictures` gathers those that must be copied beside it."""

    def __init__(self, columns: Sequence[Column], folder: Path, notes: list[str]) -> None:
        self._columns = [column for column in columns if column.path]
        self.folder, self.notes = folder, notes
        self.pictures: dict[str, bytes] = {}

    def between(self, parent: Read, wanted: Read) -> dict[str, Any]:
        old, new = _decks(parent), _decks(wanted)
        kept, removed = _in_step(old, new)
        decks: dict[str, Any] = {"remove": removed} if removed else {}
        for name, deck in new.items():
            before = old[name] if name in kept else _Deck(_Stated({}, {}), {})
            edits = _key_edits(before.look, deck.look) | self._cards(name, before.cards, deck.cards)
            if edits or name not in kept:
                decks[name] = edits
        return decks

    def _cards(self, deck: str, old: dict[str, _Stated], new: dict[str, _Stated]) -> dict[str, Any]:
        kept, removed = _in_step(old, new)
        if moved := sum(name in new for name in removed):
            self.notes.append(
                f"To keep the order of the rows, {count(moved, 'card')} of {deck} had to be "
                "removed and stated again. New rows at the end of their deck avoid that."
            )
        changed = [name for name in new if name in kept and old[name].meant != new[name].meant]
        edits = {
            "remove": "all" if removed and not kept else removed,
            "change": [self._card({"id": n} | _key_edits(old[n], new[n])) for n in changed],
            "cards": [self._card(card.typed) for name, card in new.items() if name not in kept],
        }
        return {verb: items for verb, items in edits.items() if items}

    def _card(self, card: Mapping[str, Any]) -> dict[str, Any]:
        """With its keys in the order of the columns, and its pictures in reach."""
        order = [column.path[0] for column in self._columns]
        pictures = {column.path[0] for column in self._columns if column.shape is Image}
        keys = [key for key in dict.fromkeys([*order, *card]) if key in card]
        return {key: self._picture(card[key]) if key in pictures else card[key] for key in keys}

    def _picture(self, name: Text) -> str:
        path = file_beside(name)
        if path.is_relative_to(self.folder):
            return as_typed(path.relative_to(self.folder))
        data, copy = path.read_bytes(), output.safe_name(path.name)
        taken = (self.folder / copy).exists() or self.pictures.get(copy, data) != data
        if taken and not self._holds(copy, data):
            copy = f"{hashlib.sha256(data).hexdigest()[:16]}-{copy}"
        if not (self.folder / copy).exists() and copy not in self.pictures:
            self.pictures[copy] = data
            self.notes.append(f"Copied the picture {copy} beside it.")
        return as_typed(copy)

    def _holds(self, name: str, data: bytes) -> bool:
        path = self.folder / name
        return path.is_file() and not path.is_symlink() and path.read_bytes() == data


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


def _key_edits(old: _Stated, new: _Stated) -> dict[str, Any]:
    """The keys that make one mapping mean the same as another, once merged over it."""
    edits: dict[str, Any] = {}
    for key, value in new.typed.items():
        was, now, before = old.meant.get(key), new.meant.get(key), old.typed.get(key)
        if was != now and isinstance(value, Map) and isinstance(before, Map):
            edits[key] = _key_edits(_Stated(before, was or {}), _Stated(value, now or {}))
        elif was != now:
            edits[key] = value
    if gone := [key for key in old.typed if key not in new.typed and key in old.meant]:
        edits["remove"] = gone
    return edits


def _decks(read: Read) -> dict[str, _Deck]:
    tree, decks = read.reading.source.tree, {}
    cards, meanings = written_cards(tree), read.kit.as_data().get("decks", {}).values()
    for (name, typed), meant in zip(written_decks(tree).items(), meanings, strict=True):
        look = _Stated({key: value for key, value in typed.items() if key != "cards"}, meant)
        stated = map(_Stated, cards[name].values(), meant.get("cards", ()))
        decks[name] = _Deck(look, dict(zip(cards[name], stated, strict=True)))
    return decks
