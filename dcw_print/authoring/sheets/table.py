"""A spreadsheet file in; the rows beneath each sheet's header out, by the names of columns."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from dcw_print import limits
from dcw_print.authoring.sheets.cells import Cell, Sheet, limit_size
from dcw_print.authoring.sheets.columns import heading
from dcw_print.diagnostics import Diagnostic, File, Refused, Span, UsageError, suggest
from dcw_print.model.faults import BAD_VALUE, MISSING_KEY, UNKNOWN_KEY
from dcw_print.source.parse import said_twice
from dcw_print.source.spelling import clipped
from dcw_print.source.tree import Text

NOTES = "notes"
"""The name of a sheet that is the author's own business."""
_NAMING = ("id", "title")


class Table(NamedTuple):
    """`header` is the cell that heads each column, and `body` the rows beneath."""

    sheet: Sheet
    header: dict[str, Cell]
    body: list[list[Cell]]

    def rows(self) -> Iterator[dict[str, Text]]:
        """Every column of every row. An empty cell is empty text, which still knows its place."""
        for cells in self.body:
            filled = {cell.column: cell for cell in cells}
            yield {
                name: self.sheet.text(filled.get(top.column) or Cell(cells[0].row, top.column, ""))
                for name, top in self.header.items()
            }

    def values(self, name: str) -> set[str]:
        """All that is written in one column."""
        column = self.header[name].column if name in self.header else None
        return {cell.value for cells in self.body for cell in cells if cell.column == column}

    def unknown_columns(self, known: Collection[str]) -> Iterator[Diagnostic]:
        for name, cell in self.header.items():
            if name not in known:
                hint = f"{suggest(name, known)} (your own notes can go on a sheet named Notes)"
                yield UNKNOWN_KEY.at(
                    self.sheet.span(cell), f"unknown column `{clipped(cell.value)}`", hint
                )


def read_tables(path: Path, notes: list[str]) -> list[Table]:
    faults: list[Diagnostic] = []
    sheets, tables = [sheet for sheet in _sheets(path) if sheet.rows], []
    for sheet in sheets:
        if len(sheets) > 1 and _is_prose(sheet):
            notes.append(f"Left out the sheet {sheet.name}, taking it for notes.")
        else:
            tables.append(_table(sheet, faults))
    if faults:
        raise Refused(*faults)
    if not any(table.body for table in tables):
        hint = "put a row for each card beneath the header"
        raise Refused(MISSING_KEY.at(Span(File(path)), "this spreadsheet has no cards", hint))
    return tables


def _sheets(path: Path) -> list[Sheet]:
    if not path.is_file():
        raise UsageError(f"there is no file {path}")
    limit_size(path, path.stat().st_size, "bytes in a spreadsheet", limits.SHEET_BYTES)
    if path.suffix.lower() in (".xlsx", ".xlsm"):
        from dcw_print.authoring.sheets import workbook

        return workbook.read(path, path.read_bytes())
    if path.suffix.lower() in (".csv", ".tsv", ".txt"):
        from dcw_print.authoring.sheets import csv_file

        return [csv_file.read(path, path.read_bytes(), _is_header)]
    raise UsageError(f"{path}: save it as .xlsx or .csv")


def _is_prose(sheet: Sheet) -> bool:
    rows = ([cell.value for cell in row] for row in sheet.rows)
    return sheet.name.lower() == NOTES or not any(len(row) > 2 or _is_header(row) for row in rows)


def _is_header(values: Sequence[str]) -> bool:
    names = [heading(value) for value in values if value.strip()]
    return len(names) > 1 and any(name in _NAMING for name in names)


def _table(sheet: Sheet, faults: list[Diagnostic]) -> Table:
    headers = [n for n, row in enumerate(sheet.rows) if _is_header([cell.value for cell in row])]
    if not headers:
        message = "no row is a header, with `id` or `title` and at least one more column"
        hint = "start from `dcw-print export`; a sheet named Notes is left alone"
        raise Refused(MISSING_KEY.at(sheet.span(sheet.rows[0][0]), message, hint))
    top, header = sheet.rows[headers[0]], dict[str, Cell]()
    for cell in top:
        if (first := header.setdefault(heading(cell.value), cell)) is not cell:
            limits.record(faults, said_twice(sheet.text(cell), sheet.text(first)))
    naming = {cell.column for name, cell in header.items() if name in (*_NAMING, "deck")}
    for row in sheet.rows[: headers[0]]:
        if len(row) > 2 and naming <= {cell.column for cell in row}:
            message, hint = "this row looks like a card", "move it beneath the header, or delete it"
            limits.record(faults, BAD_VALUE.at(sheet.span(row[0]), message, hint))
    repeat = _names(top)
    body = [row for row in sheet.rows[headers[0] :] if _names(row) != repeat]
    columns = {cell.column for cell in top}
    for cell in (cell for row in body for cell in row):
        if cell.column not in columns:
            hint = "head its column or empty it; in a CSV file, quote text that holds the separator"
            limits.record(
                faults, UNKNOWN_KEY.at(sheet.span(cell), "this cell has no heading", hint)
            )
        elif cell.trouble:
            hint = "make it a single cell, format it as Text, and type its value again"
            message = f"this cell is {cell.trouble}, where text belongs"
            limits.record(faults, BAD_VALUE.at(sheet.span(cell), message, hint))
    return Table(sheet, header, body)


def _names(row: Sequence[Cell]) -> list[tuple[int, str]]:
    return [(cell.column, cell.value.lower()) for cell in row]
