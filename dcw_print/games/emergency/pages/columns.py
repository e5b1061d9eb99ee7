"""The three patient tables, as columns for markers.

A marker hides its cell, so whatever a cell means is also printed above it.
"""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from dcw_print.diagnostics import Span
from dcw_print.games.emergency.model.patients import Arrest, Condition, Row, Severity, Specialty
from dcw_print.games.emergency.pages.look import CELL, GAP, NUMBER, SLOT, SMALL, WIDEST, Sheet, dice
from dcw_print.model.phrasebook import Phrasebook
from dcw_print.model.words import signed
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
    kit, say = sheet.kit, sheet.say
    conditions = [_condition(of, say) for of in kit.conditions]
    tables = {
        "emergency.specialty": [*map(_specialty, kit.specialties)],
        "emergency.severity": [_severity(of, say) for of in kit.severities],
        "emergency.condition": [*conditions, _arrest(kit.arrest, say)],
    }
    share = (sheet.width - SLOT - len(tables) * GAP) / sum(map(len, tables.values()))
    wide = min(WIDEST, max(CELL, share))
    return [_columns(say(title), table, wide, high) for title, table in tables.items()]


def _specialty(of: Specialty) -> _Column:
    return _Column(of, (), icon(of.icon, 16, of.color, tint(of.color)), tint(of.color), of.color)


def _severity(of: Severity, say: Phrasebook) -> _Column:
    lines = [say("emergency.displays.need", need=of.need)]
    lines += [say("emergency.fatigue_change", change=signed(of.fatigue))]
    return _Column(of, [*lines, say("emergency.points", n=of.points)], label(str(of.need), NUMBER))


def _condition(of: Condition, say: Phrasebook) -> _Column:
    lines = [say("emergency.displays.holds" if of.tending_holds else "emergency.displays.worsens")]
    lines += [say("emergency.displays.to_roll", change=signed(of.modifier))] if of.modifier else []
    return _Column(of, lines, fill=None if of.tending_holds else tint(ALERT, 0.12))


def _arrest(of: Arrest, say: Phrasebook) -> _Column:
    lines = say("emergency.displays.revive"), say("emergency.displays.need", need=of.need)
    fill = tint(ALERT, 0.26)
    return _Column(of, lines, icon("heart", 16, ALERT, fill), fill, ALERT)


def _columns(title: str, table: Iterable[_Column], wide: float, high: float) -> Columns:
    heads, cells = [], []
    for of, lines, sign, fill, color in table:
        line = partial(_line, wide=wide, at=of.at("name"))
        name = line(of.name, Style(LABEL, 9.5, color))
        notes = [line(words, SMALL.sized(7.75)) for said in lines for words in said.split("\n")]
        heads.append(stack([dice(of.roll, 13, wide - 2), name, *notes], 4, 0.5))
        cell = box(wide, high, Paint(fill, GREY, 0.9))
        cells.append(cell.align(sign or line(of.name, Style(LABEL, 8.5, GREY))))
    return Columns(stack([label(title, Style(TITLE, 10.5)), row(heads, 0, 0)], 6), row(cells))


def _line(words: str, style: Style, wide: float, at: Span) -> Frame:
    fitted = label(words, style, wide - 1.5, SMALLEST_ON_CARDS, at)
    return within(fitted, wide, style.size * 0.8, BOTTOM)
