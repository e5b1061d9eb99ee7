"""Decides what each column of a table is, from its owner's own headings."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from dcw_print import limits
from dcw_print.authoring.sheets.cells import Cell, letters
from dcw_print.authoring.sheets.columns import BACK, DECK, ORIGIN, heading
from dcw_print.authoring.sheets.table import Table
from dcw_print.diagnostics import UsageError
from dcw_print.model.fields import ID_PATTERN
from dcw_print.source.spelling import keyword

FIELD, SKIP = "field", "skip"
LABELLED = re.compile(rf"({FIELD}|{BACK}) ?: ?(\S.*)", re.IGNORECASE)
"""A heading such as `field: Cost`, which is how an export names a field."""
WHOLE_NUMBER = re.compile(r"([0-9]+)(?:[.,]0{1,2})?(?:e\+0+)?", re.IGNORECASE)
"""As programs write one: `2`, `2.0` or `2.00E+00`."""

_USUAL_NAMES = {
    "title": "name card card_name card_title heading headline term word",
    "text": "description question card_text rules_text prompt front body message inject",
    BACK: "answer correct_answer definition back_text solution",
    "copies": "qty quantity count number_of_copies",
}
_GERMAN_NAMES = {
    "title": "titel karte begriff",
    "text": "beschreibung frage vorderseite",
    BACK: "antwort rückseite lösung",
    "copies": "anzahl menge",
}
_IN_A_GAME = {name: key for key, names in _USUAL_NAMES.items() for name in names.split()}
_IN_A_LIST = _IN_A_GAME | {n: key for key, names in _GERMAN_NAMES.items() for n in names.split()}
_KNOWN = {"id", DECK, ORIGIN, *_USUAL_NAMES, *_IN_A_LIST}
_LONGEST_TITLE = 40


class Choice(NamedTuple):
    """One `--column`: a heading or a column's letter, and what it is to be."""

    name: str
    target: str

    def cells(self, table: Table) -> list[Cell]:
        headed = [cell for cell in table.header if heading(cell.value) == heading(self.name)]
        return headed or [cell for cell in table.tops if letters(cell.column) == self.name.upper()]


def choices(options: Iterable[str]) -> list[Choice]:
    found = [Choice(*map(str.strip, option.rpartition("=")[::2])) for option in options]
    if not all(choice.name for choice in found):
        raise UsageError('--column takes a heading and a key, as in --column "Full Name=title"')
    return found


def is_known(chosen: Sequence[Choice], text: str) -> bool:
    """Whether a cell's text suggests that its row is the header."""
    name = heading(text) if len(text) <= limits.KEY_LENGTH else ""
    return name in _KNOWN or (len(name) > 1 and any(name == heading(c.name) for c in chosen))


@dataclass(frozen=True)
class Headings:
    """`keys` name the kit's own columns, and `ids` the cards that it has."""

    keys: Collection[str]
    ids: Collection[str]
    chosen: Sequence[Choice]
    has_header: bool

    @property
    def is_plain(self) -> bool:
        return BACK in self.keys

    def targets(self, table: Table) -> dict[Cell, str]:
        """By its heading, what a column is: as chosen, by our name, a usual name, or a guess."""
        found = {cell: heading(c.target) for c in self.chosen for cell in c.cells(table)}
        chosen, header = set(found.values()) - {BACK}, table.header if self.has_header else []
        for cell in header:
            name, labelled = heading(cell.value), LABELLED.fullmatch(cell.value)
            if labelled and self.is_plain:
                found.setdefault(cell, labelled[1].lower())
            elif name in self.keys and name not in chosen and self._are_ids(table, cell):
                found.setdefault(cell, name)
        shown = [cell for cell in table.header if cell.column not in table.sheet.hidden_columns]
        for cell in (cell for cell in shown if cell not in found):
            key = (_IN_A_LIST if self.is_plain else _IN_A_GAME).get(heading(cell.value), "")
            is_open = key not in found.values() or (key == BACK and bool(self.chosen))
            if key in self.keys and is_open and _suits(key, table.values[cell.column]):
                found[cell] = key
        naming = {"title", "text", "id"} if self.ids else {"title", "text"}
        free = {cell: table.values[cell.column] for cell in shown if cell not in found}
        if self.is_plain and free and naming.isdisjoint(found.values()):
            cell = max(free, key=lambda cell: (len(free[cell]), _are_words(free[cell])))
            is_short = all(len(v) <= _LONGEST_TITLE and "\n" not in v for v in free[cell])
            found[cell] = "title" if is_short else "text"
        if self.is_plain and not self.has_header and len(table.header) == 2:
            found.setdefault(table.header[1], BACK)  # As programs for flashcards write them.
        return found

    def _are_ids(self, table: Table, cell: Cell) -> bool:
        """False only for a plain list's `ID` column that holds such things as `1.1` or `A 7`."""
        if heading(cell.value) != "id" or not self.is_plain:
            return True
        ids = list(map(keyword, table.values[cell.column]))
        return all(map(ID_PATTERN.fullmatch, ids)) or any(name in self.ids for name in ids)


def _suits(key: str, values: list[str]) -> bool:
    """Whether a column holds what its heading suggests: `Count` may be no number of copies."""
    if key == "copies":
        return 2 * sum(bool(WHOLE_NUMBER.fullmatch(value)) for value in values) > len(values)
    return not all(map(str.isdecimal, values)) if key == "title" else bool(values)


def _are_words(values: list[str]) -> bool:
    return 2 * sum(any(map(str.isalpha, value)) for value in values) > len(values)
