"""What each card was when it was exported, so that an import can tell who changed it since."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations, islice
from typing import Any, NamedTuple, Self

from dcw_print.authoring.sheets.columns import Column, fields_of, value_in
from dcw_print.authoring.yaml_edit import comparable
from dcw_print.source.spelling import keyword

_TYPED = re.compile(r"v1-([0-9a-f]{6})([0-9a-f]{12})-([0-9]{1,6})of([0-9]{1,6})-([0-9a-f]{12})")
_SUMS = 16**12
_ADDITIONS = 2_000_000


class Stamp(NamedTuple):
    """`owner` tells a card's own row from a copy that was made to start another card.

    A deleted row takes its stamp with it. So each also has its deck's `size`, and the `total` of
    its fingerprints, from which the missing ones can be found.
    """

    owner: int
    fingerprint: int
    place: int
    size: int
    total: int

    def __str__(self) -> str:
        card = f"{self.owner:06x}{self.fingerprint:012x}"
        return f"v1-{card}-{self.place}of{self.size}-{self.total:012x}"

    @classmethod
    def read(cls, typed: str, deck: str, card: str) -> Self | None:
        """The stamp in a row, if it is that card's own."""
        found = _TYPED.fullmatch(keyword(typed))
        if not found or int(found[1], 16) != _owner(deck, card):
            return None
        return cls(*map(int, found.groups(), (16, 16, 10, 10, 16)))


def stamps(deck: str, cards: Mapping[str, Any], columns: Sequence[Column]) -> list[Stamp]:
    prints = {name: fingerprint(card, columns) for name, card in cards.items()}
    total = sum(prints.values()) % _SUMS
    numbered = enumerate(prints.items(), 1)
    return [Stamp(_owner(deck, name), own, n, len(prints), total) for n, (name, own) in numbered]


def fingerprint(card: Mapping[str, Any], columns: Sequence[Column]) -> int:
    return hash_of(card, [*columns, *fields_of(card)])


def hash_of(card: Mapping[str, Any], columns: Sequence[Column]) -> int:
    """Of what a card has in these columns. Empty ones do not count, so a new one changes none."""
    values = {".".join(c.path): comparable(value_in(card, c)) for c in columns if c.path}
    values["id"] = keyword(card["id"])
    return _hash({path: value for path, value in values.items() if value}) % _SUMS


def deleted(present: Sequence[Stamp], absent: Mapping[str, int]) -> tuple[str, ...] | None:
    """Which of the cards without a row were exported as they are now, given their fingerprints.

    None if that cannot be told: then a card whose row was deleted has also changed in its file.
    """
    ((size, total), _), *_ = Counter((s.size, s.total) for s in present).most_common()
    rows = [stamp.fingerprint for stamp in present if (stamp.size, stamp.total) == (size, total)]
    gone, lacking = max(0, size - len(rows)), (total - sum(rows)) % _SUMS
    for names in islice(combinations(absent, gone), _ADDITIONS // (gone + 1)):
        if sum(absent[name] for name in names) % _SUMS == lacking:
            return names
    return None if absent else ()


def _owner(deck: str, card: str) -> int:
    return _hash([deck, card]) % 16**6


def _hash(value: Any) -> int:
    return int.from_bytes(hashlib.sha256(json.dumps(value, sort_keys=True).encode()).digest())
