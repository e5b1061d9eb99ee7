"""A spreadsheet's cells as text. Each is a small file of its own, so that a fault names it."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from dcw_print import limits
from dcw_print.diagnostics import File, Refused, Span
from dcw_print.source.tree import KitFile, Text, text


class Cell(NamedTuple):
    """Rows and columns count from 1. `trouble` says what a cell is, if it cannot be read."""

    row: int
    column: int
    value: str
    trouble: str = ""

    @property
    def address(self) -> str:
        return f"{letters(self.column)}{self.row}"


class Sheet(NamedTuple):
    """Only the rows and cells that hold something. A CSV file's one sheet has no name."""

    path: Path
    name: str
    rows: list[list[Cell]]
    hidden_columns: frozenset[int] = frozenset()
    banners: frozenset[int] = frozenset()
    """The rows that are one cell, merged across several columns."""

    def text(self, cell: Cell) -> Text:
        return text(cell.value, self.span(cell))

    def span(self, cell: Cell) -> Span:
        return Span(CellFile(self, cell), length=len(cell.value))

    def limit_length(self, cell: Cell) -> None:
        if len(cell.value) > limits.TEXT_LENGTH:
            span = self.span(cell._replace(value=cell.value[: limits.TEXT_LENGTH]))
            raise Refused(limits.exceeded(span, "characters in a cell", limits.TEXT_LENGTH))


class CellFile(KitFile):
    """Newer than any file of the kit, so that it takes the blame for what it brings."""

    def __init__(self, sheet: Sheet, cell: Cell) -> None:
        self.sheet, self.cell, self.text, self.age = sheet, cell, cell.value, -1

    @cached_property
    def path(self) -> Path:  # type: ignore[override]
        """Faults are sorted by path, so this sorts as the cells do."""
        place = f"{self.cell.row:09}-{self.cell.column:06}"
        return self.sheet.path / self.sheet.name.replace("/", "") / place

    @property
    def name(self) -> str:
        sheet = f"{self.sheet.name}!" if self.sheet.name else ""
        return f"{File(self.sheet.path).name}[{sheet}{self.cell.address}]"


def limit_size(path: Path, found: int, what: str, limit: int) -> None:
    """Refuse a spreadsheet that has too many of `what`."""
    if found > limit:
        hint = "copy just the cards into a new spreadsheet, or into several"
        raise Refused(replace(limits.exceeded(Span(File(path)), what, limit), hint=hint))


def letters(column: int) -> str:
    return letters((column - 1) // 26) + chr(ord("A") + (column - 1) % 26) if column else ""
