"""Rows of text to an Excel workbook and back. No cell is ever written as anything but text."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import IO, Any

import openpyxl
from openpyxl.comments import Comment
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter, range_boundaries
from openpyxl.utils.escape import unescape

from dcw_print import limits
from dcw_print.authoring.sheets.cells import MOST_BYTES, MOST_CELLS, Cell, Sheet
from dcw_print.diagnostics import File, Refused, Span
from dcw_print.printing.layout.theme import INK, PAPER
from dcw_print.source.load import BAD_FORMAT

_AS_TEXT = "@"
_WIDEST = 48
_READINGS = 3
"""Each sheet is opened for its size, its merged cells and its rows."""
_WRAPPED = Alignment(vertical="top", wrap_text=True)
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell\s+ref="([A-Z]{1,3}[0-9]{1,7}:[A-Z]{1,3}[0-9]{1,7})"')


def write(rows: Sequence[Sequence[str]], notes: Sequence[str]) -> bytes:
    """The first row is the header, and each of its cells carries a note."""
    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Cards", "C2"
    for n, (values, note) in enumerate(zip(zip(*rows, strict=True), notes, strict=True), 1):
        # The whole column is text, so that what is typed into new rows is left alone too.
        column: Any = sheet.column_dimensions[get_column_letter(n)]
        column.number_format, column.alignment = _AS_TEXT, _WRAPPED
        column.width = min(_WIDEST, 3 + max(len(line) for v in values for line in v.split("\n")))
        for row, value in enumerate(values, 1):
            cell: Any = sheet.cell(
                row, n, re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", value) or None
            )
            cell.number_format, cell.alignment = _AS_TEXT, _WRAPPED
            if value:
                cell.data_type, cell.quotePrefix = "s", value[0] in "=+-@'"
        top = sheet.cell(1, n)
        top.font, top.fill = Font(bold=True, color=PAPER[1:]), PatternFill("solid", INK[1:])
        top.comment = Comment(note, "dcw-print", height=80, width=260)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def read(path: Path, data: bytes) -> list[Sheet]:
    start = Span(File(path))
    try:
        with warnings.catch_warnings(action="ignore"):
            reader = ExcelReader(io.BytesIO(data), read_only=True, keep_links=False)
            reader.archive = _Archive(data, start)
            reader.read()
            return list(_sheets(path, reader.wb, reader.archive))
    except Refused:
        raise
    except Exception:  # A damaged workbook can raise almost anything from inside openpyxl.
        hint = 'in Excel, choose Save As and "Excel Workbook (.xlsx)", without a password'
        raise Refused(BAD_FORMAT.at(start, "this is not a whole .xlsx workbook", hint)) from None


class _Archive(zipfile.ZipFile):
    """Refuses to unzip too much. No member yields more than the size that it declares."""

    def __init__(self, data: bytes, start: Span) -> None:
        super().__init__(io.BytesIO(data))
        self._refusal = Refused(limits.exceeded(start, "bytes in an unzipped workbook", MOST_BYTES))
        self._left = _READINGS * MOST_BYTES
        if sum(member.file_size for member in self.infolist()) > MOST_BYTES:
            raise self._refusal

    def open(self, name: Any, *arguments: Any, **options: Any) -> IO[bytes]:
        # Any number of sheets can name the same member, so each reading of it counts.
        self._left -= self.getinfo(name).file_size
        if self._left < 0:
            raise self._refusal
        return super().open(name, *arguments, **options)


def _sheets(path: Path, book: Any, archive: zipfile.ZipFile) -> Iterator[Sheet]:
    start, cells, characters = Span(File(path)), 0, 0
    for sheet in book.worksheets:
        # A read-only sheet does not list its merged cells.
        merged = {_corner(area) for area in _MERGED.findall(archive.read(sheet._worksheet_path))}
        sheet.reset_dimensions()
        rows = []
        for row in sheet.iter_rows():
            cells += len(row) + 1
            characters += sum(len(cell.value) for cell in row if isinstance(cell.value, str))
            if cells > MOST_CELLS:
                raise Refused(limits.exceeded(start, "cells", MOST_CELLS))
            if characters > MOST_BYTES:
                raise Refused(limits.exceeded(start, "characters in a workbook", MOST_BYTES))
            if filled := [shown for cell in row if (shown := _cell(cell, merged))]:
                rows.append(filled)
        yield Sheet(path, sheet.title, rows)


def _corner(area: bytes) -> tuple[int | None, int | None]:
    column, row, *_ = range_boundaries(area.decode())
    return row, column


def _cell(cell: Any, merged: set[tuple[int | None, int | None]]) -> Cell | None:
    """A cell as Excel shows it."""
    if cell.value is None:
        return None
    shown, trouble = str(cell.value), ""
    if cell.data_type in "fed":
        trouble = {"f": "a formula", "e": "a formula's error", "d": "a date or time"}[
            cell.data_type
        ]
    elif cell.data_type == "b":
        shown = shown.upper()
    elif cell.data_type == "n":
        shown, trouble = _number(cell.value, cell.number_format)
    else:
        shown = re.sub("\r\n|[\r\x85\u2028\u2029]", "\n", unescape(shown)).strip()
        shown = shown.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    if (cell.row, cell.column) in merged:
        trouble = "merged with others"
    return Cell(cell.row, cell.column, shown, trouble) if shown else None


def _number(value: float, style: str) -> tuple[str, str]:
    if style in ("General", _AS_TEXT) and "e" not in (shown := f"{value:.11g}"):
        return shown, ""
    if fixed := re.fullmatch(r"(0+)(?:\.(0+))?", style):
        places = len(fixed[2] or "")
        if round(value, places) == value:
            return f"{value:0{len(style) + (value < 0)}.{places}f}", ""
    return str(value), f"a number in the format {style}"
