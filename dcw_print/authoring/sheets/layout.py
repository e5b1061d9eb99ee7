"""Gives each column of a table its place on a card, finds the header's faults, and says how."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from dcw_print import limits
from dcw_print.authoring.sheets.cells import Cell, letters
from dcw_print.authoring.sheets.columns import BACK, ORIGIN, STAMP, Column, heading, labelled
from dcw_print.authoring.sheets.headings import FIELD, LABELLED, SKIP, Headings, is_known
from dcw_print.authoring.sheets.table import Table
from dcw_print.diagnostics import Diagnostic, UsageError, closest, refuse_errors, suggest
from dcw_print.model.faults import MISSING_KEY, UNKNOWN_KEY
from dcw_print.model.words import count
from dcw_print.source.parse import said_twice
from dcw_print.source.spelling import clipped, keyword


@dataclass
class Layout:
    """`known` are the kit's own columns, by name."""

    known: Mapping[str, Column]
    headings: Headings
    notes: list[str]
    _faults: list[Diagnostic] = field(default_factory=list)

    def of(self, tables: Sequence[Table]) -> list[dict[int, Column]]:
        """For each table, the columns to read, by their numbers."""
        targets = [name for name in self.known if name not in (ORIGIN, STAMP)]
        targets += [FIELD, SKIP] if self.headings.is_plain else [SKIP]
        for choice in self.headings.chosen:
            names = dict.fromkeys(keyword(cell.value) for table in tables for cell in table.header)
            if heading(choice.target) not in targets:
                raise UsageError(f"--column {'='.join(choice)}: {suggest(choice.target, targets)}")
            if not any(map(choice.cells, tables)):
                raise UsageError(
                    f"no column is headed {choice.name}; {suggest(choice.name, names)}"
                )
        found = [self._columns(table) for table in tables]
        refuse_errors(self._faults)
        return found

    def _columns(self, table: Table) -> dict[int, Column]:
        targets, sheet = self.headings.targets(table), table.sheet
        has_backs = list(targets.values()).count(BACK) > 1
        found, said, firsts = dict[int, Column](), dict[Cell, str](), dict[object, Cell]()
        for cell in table.tops:
            target = targets.get(cell) or self._other(cell, table)
            label = " ".join(cell.value.split()) or letters(cell.column)
            stated, on_back = LABELLED.fullmatch(label), target == BACK
            if target == FIELD or (on_back and (stated or (has_backs and heading(label) != BACK))):
                key = sheet.text(cell._replace(value=stated[2] if stated else label))
                column = labelled(key, on_back=on_back)
                said[cell] = "a field on the back" if on_back else "a field"
            elif target in self.known:
                column, said[cell] = self.known[target], target
            else:
                said[cell] = "left out" if target == SKIP else f"left out: {target}"
                continue
            found[cell.column] = column
            if (first := firsts.setdefault(column.path or column.name, cell)) is not cell:
                twice = said_twice(sheet.text(cell._replace(value=column.name)), sheet.text(first))
                hint = f"rename one, or leave it out with --column {letters(cell.column)}=skip"
                limits.record(self._faults, replace(twice, hint=hint))
        if {"id", "title", "text"}.isdisjoint(targets.values()) and not self._faults:
            message = "no column is a card's `id`, `title` or `text`"
            hint = 'say which is the title, as in --column "Full Name=title"'
            self._faults.append(MISSING_KEY.at(sheet.span(table.header[0]), message, hint))
        self.notes += self._account(table, said)
        return found

    def _other(self, cell: Cell, table: Table) -> str:
        """For a column that is none of a card's keys: `field`, or why it is left out."""
        sheet, name = table.sheet, heading(cell.value)
        if not cell.value:
            if not sheet.name and cell.column > table.header[-1].column:
                stray = next(c for row in table.body for c in row if c.column == cell.column)
                hint = "head its column or empty it; quote text that holds the separator"
                fault = UNKNOWN_KEY.at(sheet.span(stray), "this cell has no heading", hint)
                limits.record(self._faults, fault)
            return "it has no heading"
        if cell.column in sheet.hidden_columns:
            return "it is hidden"
        if self.headings.is_plain:
            return FIELD
        if name not in self.known and (meant := closest(name, self.known)):
            hint = f"did you mean `{meant}`? If not, add --column {letters(cell.column)}=skip"
            fault = UNKNOWN_KEY.at(sheet.span(cell), f"unknown column `{clipped(name)}`", hint)
            limits.record(self._faults, fault)
        return "a game's card has no place for it"

    def _account(self, table: Table, said: Mapping[Cell, str]) -> Iterator[str]:
        """A line for each column, unless each has one of our own names."""
        sheet = f"the sheet {table.sheet.name}" if table.sheet.name else table.sheet.path.name
        opening = f"Read {count(len(table.body), 'row')} of {sheet}"
        if all(
            heading(c.value) == words or LABELLED.fullmatch(c.value) for c, words in said.items()
        ):
            yield f"{opening}, each column as its heading says."
            return
        yield f"{opening}:"
        has_header = self.headings.has_header
        names = {cell: clipped(" ".join(cell.value.split())) if has_header else "" for cell in said}
        width = max(map(len, names.values()))
        for cell, words in said.items():
            yield f"  {letters(cell.column):<2} {names[cell]:<{width}}  {words}"
        others = "text, back, field or skip" if self.headings.is_plain else "another key, or skip"
        yield f'  To read one otherwise: --column "HEADING=title", or {others}.'
        if has_header and not any(is_known(self.headings.chosen, c.value) for c in table.header):
            yield f"  If row {table.header[0].row} is a card too, add --no-header."
