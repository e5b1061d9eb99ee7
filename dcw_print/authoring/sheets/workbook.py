"""Rows of text to an Excel workbook and back. No cell is ever written as anything but text."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.comments import Comment
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils import get_column_letter
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import WorkSheetParser

from dcw_print import limits
from dcw_print.authoring.sheets.cells import Cell, Sheet, limit_size
from dcw_print.diagnostics import File, Refused, Span
from dcw_print.printing.layout.theme import INK, PAPER
from dcw_print.source.load import BAD_FORMAT

_AS_TEXT = "@"
_WIDEST = 48
_WRAPPED = Alignment(vertical="top", wrap_text=True)
_FILLED_ROW = re.compile(rb"</(?:\w+:)?(?:v|is)>.*?(?:row>|\Z)", re.DOTALL)
_LONG_TAG = re.compile(rb"<[^<]{1000,}")
_TROUBLES = {"f": "a formula", "e": "a formula's error", "d": "a date or time"}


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
    try:
        with warnings.catch_warnings(action="ignore"):
            return list(_sheets(path, _unzipped(path, data)))
    except Refused:
        raise
    except Exception:  # A damaged workbook can raise almost anything from inside openpyxl.
        hint = 'in Excel, choose Save As and "Excel Workbook (.xlsx)", without a password'
        fault = BAD_FORMAT.at(Span(File(path)), "this is not a whole .xlsx workbook", hint)
        raise Refused(fault) from None


def _unzipped(path: Path, data: bytes) -> dict[str, bytes]:
    """The workbook's parts. They are measured as bytes, since parsing them is slow."""
    archive, parts = zipfile.ZipFile(io.BytesIO(data)), {}
    size = sum(member.file_size for member in archive.infolist())
    limit_size(path, size, "bytes in an unzipped workbook", limits.SHEET_BYTES)
    for member in archive.infolist():
        # zipfile stops at a size only if it is given one, and only for Excel's own methods.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile
        parts[member.filename] = archive.open(member).read(member.file_size)
    elements = sum(part.count(b"<") - part.count(b"</") for part in parts.values())
    limit_size(path, elements, "XML elements in a workbook", limits.WORKBOOK_ELEMENTS)
    tags = (
        tag
        for name, part in parts.items()
        if "media/" not in name
        for tag in _LONG_TAG.finditer(part)
    )
    longest = max((len(tag[0]) for tag in tags), default=0)
    limit_size(path, longest, "bytes in one XML element of a workbook", limits.WORKBOOK_TAG_BYTES)
    rows = (row for part in parts.values() for row in _FILLED_ROW.finditer(part))
    filled = sum(1 for _ in islice(rows, limits.SHEET_ROWS + 1))
    limit_size(path, filled, "filled rows", limits.SHEET_ROWS)
    return parts


def _sheets(path: Path, parts: dict[str, bytes]) -> Iterator[Sheet]:
    """Only the cells that are stored: openpyxl's own rows fill every gap before a far cell."""
    with zipfile.ZipFile(measured := io.BytesIO(), "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    reader: Any = ExcelReader(measured, keep_links=False)
    reader.read_manifest()
    reader.read_strings()
    reader.read_workbook()
    apply_stylesheet(reader.archive, reader.wb)
    styled, characters = reader.wb.create_sheet(), 0
    for named, link in reader.parser.find_sheets():
        if "chartsheet" in link.Type:
            continue
        # Taking the part out stops any number of sheets from naming the same one.
        source, sheet = io.BytesIO(parts.pop(link.target)), Sheet(path, named.name, [])
        parser: Any = WorkSheetParser(
            source, reader.shared_strings, date_formats=reader.wb._date_formats
        )
        rows = [[c for c in row if c["value"] is not None] for _, row in parser.parse()]
        areas = parser.merged_cells.mergeCell if parser.merged_cells else ()
        merged = {(area.min_row, area.min_col) for area in areas}
        for row in filter(None, rows):
            characters += sum(len(str(cell["value"])) for cell in row)
            limit_size(path, characters, "characters in a workbook", limits.SHEET_BYTES)
            cells = (_cell(ReadOnlyCell(styled, **cell), sheet, merged) for cell in row)
            if filled := [cell for cell in cells if cell.value]:
                sheet.rows.append(filled)
        yield sheet


def _cell(cell: Any, sheet: Sheet, merged: set[tuple[int, int]]) -> Cell:
    """A cell as Excel shows it."""
    shown, trouble = str(cell.value), _TROUBLES.get(cell.data_type, "")
    sheet.limit_length(Cell(cell.row, cell.column, shown))
    if cell.data_type == "b":
        shown = shown.upper()
    elif cell.data_type == "n":
        shown, trouble = _number(cell.value, cell.number_format)
    else:
        shown = re.sub("\r\n|[\r\x85\u2028\u2029]", "\n", unescape(shown)).strip()
        shown = shown.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    if (cell.row, cell.column) in merged:
        trouble = "merged with others"
    return Cell(cell.row, cell.column, shown, trouble)


def _number(value: float, style: str) -> tuple[str, str]:
    if style in ("General", _AS_TEXT) and "e" not in (shown := f"{value:.11g}"):
        return shown, ""
    if fixed := re.fullmatch(r"(0+)(?:\.(0+))?", style):
        places = len(fixed[2] or "")
        if round(value, places) == value:
            return f"{value:0{len(style) + (value < 0)}.{places}f}", ""
    return str(value), f"a number in the format {style}"
