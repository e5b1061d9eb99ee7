"""Finds the tables in a spreadsheet: which sheets hold cards, and each one's header and rows."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from statistics import median_high

from dcw_print import limits
from dcw_print.authoring.sheets.cells import Cell, Sheet, letters, limit_size
from dcw_print.diagnostics import File, Refused, Span, UsageError
from dcw_print.model.faults import BAD_VALUE, MISSING_KEY
from dcw_print.model.words import some
from dcw_print.source.spelling import clipped, keyword

NOTES = "notes"
"""The name of a sheet that is the author's own business."""
_TOP_ROWS = 100
_TOTAL = re.compile(r"(?:grand |sub)?totals?(?: cards)?:?|summe|gesamt")

IsKnown = Callable[[str], bool]
"""Whether a cell's text is a heading that we know."""


@dataclass(frozen=True)
class Table:
    """`header` has the cell that heads each column, and `body` the rows beneath."""

    sheet: Sheet
    header: list[Cell]
    body: list[list[Cell]]

    @cached_property
    def values(self) -> dict[int, list[str]]:
        """All that is written in each column."""
        found: dict[int, list[str]] = {cell.column: [] for cell in self.header}
        for cell in (cell for row in self.body for cell in row):
            found.setdefault(cell.column, []).append(cell.value)
        return found

    @cached_property
    def tops(self) -> list[Cell]:
        """The header, with an empty cell above each column that has values and no heading."""
        headed = {cell.column: cell for cell in self.header}
        return [headed.get(n) or Cell(self.header[0].row, n, "") for n in sorted(self.values)]


def read_tables(
    path: Path, is_known: IsKnown, notes: list[str], *, has_header: bool
) -> list[Table]:
    sheets = [sheet for sheet in _sheets(path, is_known, notes) if sheet.rows]
    chosen = [sheet for sheet in sheets if sheet.name.lower() != NOTES] or sheets
    chosen = [sheet for sheet in chosen if len(sheet.rows) > 1] or chosen
    if has_header:
        chosen = [s for s in chosen if _known(s.rows[_header(s, is_known)], is_known)] or chosen
    tables = []
    for sheet in sheets:
        if not any(sheet is other for other in chosen):
            notes.append(f"Left out the sheet {sheet.name}, taking it for notes.")
        else:
            tables.append(_table(sheet, is_known, notes) if has_header else _lettered(sheet))
    limit_size(path, max((len(t.tops) for t in tables), default=0), "columns", limits.SHEET_COLUMNS)
    limit_size(path, sum(len(t.tops) * len(t.body) for t in tables), "cells", limits.SHEET_CELLS)
    if not any(table.body for table in tables):
        hint = "put a row for each card beneath the header; if it has none, add --no-header"
        raise Refused(MISSING_KEY.at(Span(File(path)), "this spreadsheet has no cards", hint))
    return tables


def _sheets(path: Path, is_known: IsKnown, notes: list[str]) -> list[Sheet]:
    if not path.is_file():
        raise UsageError(f"there is no file {path}")
    limit_size(path, path.stat().st_size, "bytes in a spreadsheet", limits.SHEET_BYTES)
    if path.suffix.lower() in (".xlsx", ".xlsm"):
        from dcw_print.authoring.sheets import xlsx_reader

        return xlsx_reader.read(path, path.read_bytes(), notes)
    if path.suffix.lower() in (".csv", ".tsv", ".txt"):
        from dcw_print.authoring.sheets import csv_file

        return [csv_file.read(path, path.read_bytes(), is_known)]
    raise UsageError(f"{path}: save it as .xlsx or .csv")


def _known(row: list[Cell], is_known: IsKnown) -> int:
    return len({keyword(cell.value) for cell in row if is_known(cell.value)})


def _header(sheet: Sheet, is_known: IsKnown) -> int:
    """The first row that reads as a header, or else the first as wide as most rows."""
    top, widest = sheet.rows[:_TOP_ROWS], 0
    usual = median_high(map(len, top))
    for n, row in enumerate(top):
        known = _known(row, is_known)
        if known > 1 or (known and len(row) > widest and len(row) >= usual):
            return n
        widest = max(widest, len(row))
    return next(n for n, row in enumerate(top) if len(row) >= usual)


def _table(sheet: Sheet, is_known: IsKnown, notes: list[str]) -> Table:
    start = _header(sheet, is_known)
    header, left_out = sheet.rows[start], sheet.rows[:start]
    for row in left_out:
        if len(row) > 2 and (_columns(row) == _columns(header) or not _known(header, is_known)):
            message = "this row looks like a card"
            hint = "move it beneath the header or delete it; if there is no header, add --no-header"
            raise Refused(BAD_VALUE.at(sheet.span(row[0]), message, hint))
    repeat, body = _words(header), []
    for row in sheet.rows[start + 1 :]:
        if row[0].row in sheet.banners or (row is sheet.rows[-1] and _is_total(row)):
            left_out.append(row)
        elif len(row) != len(header) or _words(row) != repeat:
            body.append(row)
    if left_out:
        rows = some(
            [f"{row[0].row} ({clipped(' '.join(row[0].value.split()))})" for row in left_out]
        )
        where = f" of {sheet.name}" if sheet.name else ""
        notes.append(f"Left out as a heading or total: row {rows}{where}.")
    return Table(sheet, header, body)


def _lettered(sheet: Sheet) -> Table:
    """A table without a header, whose columns go by their letters."""
    columns = sorted({cell.column for row in sheet.rows for cell in row})
    return Table(sheet, [Cell(sheet.rows[0][0].row, n, letters(n)) for n in columns], sheet.rows)


def _is_total(row: list[Cell]) -> bool:
    is_sum = not any(letter.isalpha() for cell in row[1:] for letter in cell.value)
    return len(row) > 1 and is_sum and bool(_TOTAL.fullmatch(keyword(row[0].value)))


def _columns(row: list[Cell]) -> list[int]:
    return [cell.column for cell in row]


def _words(row: list[Cell]) -> list[tuple[int, str]]:
    return [(cell.column, cell.value.lower()) for cell in row]
