"""A kit in; its three patient tables out, as columns for markers.

A marker hides its cell, so whatever a cell means is also printed above it.
"""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from dcw_print.diagnostics import Span
from dcw_print.games.emergency.model.patients import Arrest, Condition, Row, Severity, Specialty
from dcw_print.games.emergency.pages.look import CELL, GAP, NUMBER, SLOT, SMALL, WIDEST, Sheet, dice
from dcw_print.model.words import bold, count, signed
from dcw_print.printing.layout.boxes import box, icon, row, stack, within
from dcw_print.printing.layout.frame import BOTTOM, Frame, Paint
from dcw_print.printing.layout.text import label
from dcw_print.printing.layout.theme import (
    ALERT,
    GREY,
    INK,
    LABEL,
    SMALLEST_ON_CARDS,
    TITLE,
    Style,
    tint,
)


class Columns(NamedTuple):
    """A table's headings, and one patient's row of cells."""

    head: Frame
    cells: Frame


class _Column(NamedTuple):
    row: Row | Arrest
    lines: Sequence[str] = ()
    sign: Frame | None = None
    fill: str | None = None
    color: str = INK


def patient_columns(sheet: Sheet, high: float) -> list[Columns]:
    """Specialty, severity and condition. Together they fill a page beside a patient's counter."""
    kit = sheet.kit
    tables = {
        "Specialty": [*map(_specialty, kit.specialties)],
        "Severity": [*map(_severity, kit.severities)],
        "Condition": [*map(_condition, kit.conditions), _arrest(kit.arrest)],
    }
    share = (sheet.width - SLOT - len(tables) * GAP) / sum(map(len, tables.values()))
    wide = min(WIDEST, max(CELL, share))
    return [_columns(title, table, wide, high) for title, table in tables.items()]


def _specialty(of: Specialty) -> _Column:
    return _Column(of, (), icon(of.icon, 16, of.color, tint(of.color)), tint(of.color), of.color)


def _severity(of: Severity) -> _Column:
    lines = (f"Need {bold(of.need)}", f"Fatigue {signed(of.fatigue)}", count(of.points, "point"))
    return _Column(of, lines, label(str(of.need), NUMBER))


def _condition(of: Condition) -> _Column:
    lines = ["Holds if", "tended"] if of.tending_holds else ["Always", "worsens"]
    lines += [f"{bold(signed(of.modifier))} to roll"] if of.modifier else []
    return _Column(of, lines, fill=None if of.tending_holds else tint(ALERT, 0.12))


def _arrest(of: Arrest) -> _Column:
    fill, lines = tint(ALERT, 0.26), ("Roll to", "revive", f"Need {bold(of.need)}")
    return _Column(of, lines, icon("heart", 16, ALERT, fill), fill, ALERT)


def _columns(title: str, table: Iterable[_Column], wide: float, high: float) -> Columns:
    heads, cells = [], []
    for of, lines, sign, fill, color in table:
        line = partial(_line, wide=wide, at=of.at("name"))
        name = line(of.name, Style(LABEL, 9.5, color))
        notes = [line(words, SMALL.sized(7.75)) for words in lines]
        heads.append(stack([dice(of.roll, 13, wide - 2), name, *notes], 4, 0.5))
        cell = box(wide, high, Paint(fill, GREY, 0.9))
        cells.append(cell.align(sign or line(of.name, Style(LABEL, 8.5, GREY))))
    return Columns(stack([label(title, Style(TITLE, 10.5)), row(heads, 0, 0)], 6), row(cells))


def _line(words: str, style: Style, wide: float, at: Span) -> Frame:
    fitted = label(words, style, wide - 1.5, SMALLEST_ON_CARDS, at)
    return within(fitted, wide, style.size * 0.8, BOTTOM)
