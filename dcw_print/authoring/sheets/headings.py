"""Decides what each column of a table is, from its owner's own headings, and says so."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from dcw_print import limits
from dcw_print.authoring.sheets.cells import Cell, letters
from dcw_print.authoring.sheets.columns import BACK, DECK, ORIGIN, STAMP, Column, heading, labelled
from dcw_print.authoring.sheets.options import ImportOptions
from dcw_print.authoring.sheets.table import Table
from dcw_print.diagnostics import Diagnostic, Refused, UsageError, closest, suggest
from dcw_print.model.faults import MISSING_KEY, UNKNOWN_KEY
from dcw_print.source.parse import said_twice
from dcw_print.source.spelling import clipped, keyword

FIELD, SKIP = "field", "skip"
USUAL_NAMES = {
    "title": "name card_name card_title card heading headline term word",
    "text": "description question card_text rules_text prompt front body message inject",
    BACK: "answer definition back_text correct_answer solution",
    "copies": "qty quantity count number_of_copies",
}
_GERMAN_NAMES = {
    "title": "titel karte begriff",
    "text": "beschreibung frage vorderseite",
    BACK: "antwort rückseite lösung",
    "copies": "anzahl menge",
}
_KEYS = {"id", DECK, ORIGIN, *USUAL_NAMES}
_LABELLED = re.compile(rf"({FIELD}|{BACK}) ?: ?(\S.*)", re.IGNORECASE)
_AN_ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")
_A_COUNT = re.compile(r"[0-9]+(?:[.,]0+)?")
_LONGEST_TITLE = 40


class Choice(NamedTuple):
    """One `--column`: a heading or a column's letter, and what it is to be."""

    name: str
    target: str

    def names(self, cell: Cell, header: Iterable[Cell]) -> bool:
        is_heading = any(heading(other.value) == heading(self.name) for other in header)
        return heading(self.name) == heading(cell.value if is_heading else letters(cell.column))


def choices(options: Iterable[str]) -> list[Choice]:
    found = [Choice(*(part.strip() for part in option.rpartition("=")[::2])) for option in options]
    if not all(choice.name for choice in found):
        raise UsageError(
            '--column takes a heading and what it is, as in --column "Full Name=title"'
        )
    return found


def is_known(chosen: Sequence[Choice], text: str) -> bool:
    """Whether a cell's text suggests that its row is the header."""
    name = heading(text) if len(text) <= limits.KEY_LENGTH else ""
    is_chosen = len(name) > 1 and any(name == heading(choice.name) for choice in chosen)
    return name in _KEYS or is_chosen or bool(_usual(name, is_plain=True))


@dataclass
class Headings:
    """`columns` are those of the kit, and `has_cards` says whether it has any to alter."""

    columns: Sequence[Column]
    options: ImportOptions
    has_cards: bool
    notes: list[str]

    def __post_init__(self) -> None:
        self.chosen, self.has_header = choices(self.options.columns), self.options.has_header
        self._known = {column.name: column for column in self.columns}
        self._is_plain = BACK in self._known

    def read(self, tables: Sequence[Table]) -> list[dict[int, Column]]:
        """For each table, the columns to read, by their numbers."""
        targets = [
            *(n for n in self._known if n not in (ORIGIN, STAMP)),
            *[FIELD] * self._is_plain,
            SKIP,
        ]
        for choice in self.chosen:
            if heading(choice.target) not in targets:
                raise UsageError(f"--column {'='.join(choice)}: {suggest(choice.target, targets)}")
            if not any(choice.names(cell, t.header) for t in tables for cell in t.tops):
                names = dict.fromkeys(keyword(cell.value) for t in tables for cell in t.header)
                raise UsageError(
                    f"no column is headed {choice.name}; {suggest(choice.name, names)}"
                )
        faults: list[Diagnostic] = []
        found = [self._table(table, faults) for table in tables]
        if faults:
            raise Refused(*faults)
        return found

    def _table(self, table: Table, faults: list[Diagnostic]) -> dict[int, Column]:
        targets, sheet = self._targets(table), table.sheet
        backs = list(targets.values()).count(BACK)
        found, firsts, said = dict[int, Column](), dict[object, Cell](), []
        for cell in table.tops:
            target, label = targets.get(cell), " ".join(cell.value.split())
            if target is None:
                target = self._other(cell, table, set(targets.values()), faults)
            if stated := _LABELLED.fullmatch(label):
                label = stated[2]
            is_labelled = target == BACK and (stated or (backs > 1 and heading(label) != BACK))
            if target == FIELD or is_labelled:
                key = sheet.text(cell._replace(value=label or letters(cell.column)))
                column, words = labelled(key, on_back=target == BACK), "a field"
                words += " on the back" * (target == BACK)
            elif target in self._known:
                column, words = self._known[target], target
            else:
                said.append((cell, "left out" if target == SKIP else f"left out: {target}"))
                continue
            if (first := firsts.setdefault(column.path or column.name, cell)) is not cell:
                fault = said_twice(sheet.text(cell._replace(value=label)), sheet.text(first))
                hint = f"rename one, or leave it out with --column {letters(cell.column)}=skip"
                message = (
                    fault.message
                    if heading(label) == heading(first.value)
                    else f"two columns are the {words}"
                )
                limits.record(faults, fault.check.at(fault.span, message, hint, *fault.also))
            found[cell.column] = column
            said.append((cell, words))
        if not {"id", "title", "text"} & set(targets.values()) and not faults:
            hint = 'say which is the title, as in --column "Full Name=title"'
            message = "no column is a card's `id`, `title` or `text`"
            faults.append(MISSING_KEY.at(sheet.span(table.header[0]), message, hint))
        self._say(table, said)
        return found

    def _targets(self, table: Table) -> dict[Cell, str]:
        """What is chosen comes first, then our own names, then the usual ones, then a guess."""
        targets: dict[Cell, str] = {}
        for cell in table.tops:
            for choice in self.chosen:
                if choice.names(cell, table.header):
                    targets[cell] = heading(choice.target)
        taken = set(targets.values()) - {BACK}
        is_export = any(heading(cell.value) == ORIGIN for cell in table.header)
        free = [cell for cell in table.header if cell not in targets and self.has_header]
        for cell in free:
            name, stated = heading(cell.value), _LABELLED.fullmatch(cell.value)
            if stated and self._is_plain:
                targets[cell] = stated[1].lower()
            elif (
                name in self._known
                and name not in taken
                and (is_export or self._suits(name, table, cell))
            ):
                targets[cell] = name
        free = [
            cell
            for cell in free
            if cell not in targets and cell.column not in table.sheet.hidden_columns
        ]
        for cell in free:
            target = _usual(heading(cell.value), self._is_plain)
            is_open = target not in targets.values() or (target == BACK and bool(self.chosen))
            if target in self._known and is_open and self._suits(target, table, cell):
                targets[cell] = target
        named = {"title", "text", *["id"] * self.has_cards} & set(targets.values())
        if self._is_plain and not named:
            self._guess(table, targets)
        if not self.has_header and len(table.header) == 2 and self._is_plain:
            targets.setdefault(table.header[1], BACK)
        return targets

    def _suits(self, target: str, table: Table, cell: Cell) -> bool:
        """Whether a column holds what its heading suggests: `Count` may be no number of copies."""
        values, is_own_name = table.values[cell.column], heading(cell.value) == target
        if target == "id":
            is_new_list = self._is_plain and not self.has_cards
            return not is_new_list or all(_AN_ID.fullmatch(keyword(value)) for value in values)
        if is_own_name:
            return True
        if target == "copies":
            return 2 * sum(bool(_A_COUNT.fullmatch(value)) for value in values) > len(values)
        return bool(values) and (target != "title" or not all(map(str.isdecimal, values)))

    def _guess(self, table: Table, targets: dict[Cell, str]) -> None:
        """The first full column of words is the title, or the text if they are many."""
        hidden = table.sheet.hidden_columns
        free = {
            c: table.values[c.column]
            for c in table.header
            if c not in targets and c.column not in hidden
        }
        if free:
            cell = max(
                free,
                key=lambda cell: (
                    len(free[cell]),
                    2 * sum(map(_has_words, free[cell])) > len(free[cell]),
                ),
            )
            is_short = all(
                len(value) <= _LONGEST_TITLE and "\n" not in value for value in free[cell]
            )
            targets[cell] = "title" if is_short else "text"

    def _other(self, cell: Cell, table: Table, taken: set[str], faults: list[Diagnostic]) -> str:
        """For a column that is none of a card's keys: `field`, or why it is left out."""
        sheet, name = table.sheet, heading(cell.value)
        if not cell.value:
            if not sheet.name and cell.column > table.header[-1].column:
                stray = next(c for row in table.body for c in row if c.column == cell.column)
                hint = "head its column or empty it; quote text that holds the separator"
                limits.record(
                    faults, UNKNOWN_KEY.at(sheet.span(stray), "this cell has no heading", hint)
                )
            return "it has no heading"
        if cell.column in sheet.hidden_columns:
            return "it is hidden"
        if self._is_plain:
            return FIELD
        if meant := closest(name, self._known.keys() - (taken & {name})):
            hint = f"did you mean `{meant}`? Or skip it: --column {letters(cell.column)}=skip"
            message = f"unknown column `{clipped(cell.value)}`"
            limits.record(faults, UNKNOWN_KEY.at(sheet.span(cell), message, hint))
        return "a game's card has no such key"

    def _say(self, table: Table, said: list[tuple[Cell, str]]) -> None:
        """A line for each column, unless each has one of our own names."""
        sheet = f"the sheet {table.sheet.name}" if table.sheet.name else table.sheet.path.name
        rows = f"{len(table.body):,} row{'s' * (len(table.body) != 1)}"
        if all(
            heading(cell.value) == words or _LABELLED.fullmatch(cell.value) for cell, words in said
        ):
            self.notes.append(f"Read {rows} of {sheet}, each column as its heading says.")
            return
        self.notes.append(f"Read {rows} of {sheet}:")
        names = [clipped(" ".join(cell.value.split())) * self.has_header for cell, _ in said]
        for name, (cell, words) in zip(names, said, strict=True):
            self.notes.append(
                f"  {letters(cell.column):<2} {name:<{max(map(len, names))}}  {words}"
            )
        self.notes.append(
            '  To read one otherwise: --column "HEADING=title", or text, back, field or skip.'
        )
        if self.has_header and not any(is_known(self.chosen, cell.value) for cell in table.header):
            self.notes.append(f"  If row {table.header[0].row} is a card too, add --no-header.")


def _usual(name: str, is_plain: bool) -> str | None:
    for names in (USUAL_NAMES, _GERMAN_NAMES) if is_plain else (USUAL_NAMES,):
        for target, words in names.items():
            if name in words.split():
                return target
    return None


def _has_words(value: str) -> bool:
    return any(letter.isalpha() for letter in value)
