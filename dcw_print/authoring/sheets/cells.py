"""A spreadsheet's cells as text, each a small file of its own, so that a fault names its cell."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from dcw_print import limits
from dcw_print.diagnostics import File, Refused, Span
from dcw_print.source.tree import KitFile, Text, text


@dataclass(eq=False)
class CellFile(KitFile):
    """Newer than any file of the kit, so that it takes the blame for what it brings."""

    age: int = -1
    label: str = ""

    @property
    def name(self) -> str:
        return self.label


class Cell(NamedTuple):
    """Rows and columns count from 1. `trouble` says what a cell is, if it is not text."""

    row: int
    column: int
    value: str
    trouble: str = ""


class Sheet(NamedTuple):
    """Only the rows and cells that hold something. A CSV file's one sheet has no name."""

    path: Path
    name: str
    rows: list[list[Cell]]

    def text(self, cell: Cell) -> Text:
        return text(cell.value, self.span(cell))

    def span(self, cell: Cell) -> Span:
        address = f"{self.name}{'!' * bool(self.name)}{_letters(cell.column)}{cell.row}"
        # Faults are sorted by path, so the path sorts as the cells do.
        path = self.path / self.name.replace("/", "") / f"{cell.row:09}-{cell.column:06}"
        file = CellFile(path, cell.value, label=f"{File(self.path).name}[{address}]")
        return Span(file, length=len(cell.value))

    def limit_length(self, cell: Cell) -> None:
        if len(cell.value) > limits.TEXT_LENGTH:
            span = self.span(cell._replace(value=cell.value[: limits.TEXT_LENGTH]))
            raise Refused(limits.exceeded(span, "characters in a cell", limits.TEXT_LENGTH))


def limit_size(path: Path, found: int, what: str, limit: int) -> None:
    """Refuse a spreadsheet that has too many of `what`."""
    if found > limit:
        hint = "copy just the cards into a new spreadsheet, or into several"
        raise Refused(replace(limits.exceeded(Span(File(path)), what, limit), hint=hint))


def _letters(column: int) -> str:
    return _letters((column - 1) // 26) + chr(ord("A") + (column - 1) % 26) if column else ""
