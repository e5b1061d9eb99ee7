"""The sequence of play: every step and every table on one page."""

from collections.abc import Sequence

from dcw_print.games.emergency.model.kit import EmergencyKit
from dcw_print.games.emergency.model.paper import Step
from dcw_print.games.emergency.pages import tables
from dcw_print.games.emergency.pages.look import GAP, TEXT, Sheet
from dcw_print.printing.layout.boxes import limited, row, stack, within
from dcw_print.printing.layout.frame import TOP_LEFT, Frame
from dcw_print.printing.layout.parts import Handout
from dcw_print.printing.layout.text import paragraph
from dcw_print.printing.layout.theme import NARROW, TITLE, Style
from dcw_print.printing.layout.widgets import heading, numbered, table

_NAME = 74.0
_STEP = TEXT.sized(10)
_CELLS = Style(NARROW, 9)
_COLUMNS = ((6.5, 14), (6.5, 10.5, 6.5, 7.5, 7), (6.5, 11.5, 9, 9.5))
"""The widths of the patient tables' columns, in hundredths of the page."""


def steps_of(kit: EmergencyKit) -> list[Step]:
    return [step for _, step in kit.sequence]


def sequence_of_play(sheet: Sheet) -> Handout:
    kit, title = sheet.kit, sheet.say("emergency.sequence.title")
    steps = stack(_step(sheet, number, step) for number, step in enumerate(steps_of(kit), 1))
    page = stack([sheet.head(title), steps, _patient(sheet), _rolls(sheet)], 8)
    hint = "shorten the steps, or the notes on operation and resuscitation"
    limited(page, sheet.width, sheet.height, "the sequence of play", kit.at("sequence"), hint)
    return Handout("sequence", title, kit.say("emergency.sequence.advice"), True, [page])


def _step(sheet: Sheet, number: int, step: Step) -> Frame:
    title = paragraph(step.title, Style(TITLE, 12), _NAME - 24, leading=1.1)
    name = row([numbered(number, 15), title], 5, 0)
    words = stack((paragraph(line, _STEP, sheet.width - _NAME) for line in sheet.lines(step)), 1.5)
    line = row([within(name, _NAME, name.height, TOP_LEFT), words], 0, 0)
    frame = Frame(sheet.width, line.height + 10).place(line, 0, 5)
    return frame.line((0, 0), (sheet.width, 0))


def _patient(sheet: Sheet) -> Frame:
    kit = sheet.kit
    every = (tables.specialty_rows(kit), tables.severity_rows(kit), tables.condition_rows(kit))
    shown = [
        _table(sheet, rows, [share * sheet.width / 100 for share in shares], [0.5, 0])
        for rows, shares in zip(every, _COLUMNS, strict=True)
    ]
    gap = (sheet.width - sum(frame.width for frame in shown)) / 2
    title = heading(kit.say("emergency.sequence.patient"), sheet.width, 14, symbol="litter")
    return stack([title, row(shown, gap, 0)], 2)


def _rolls(sheet: Sheet) -> Frame:
    kit, half = sheet.kit, sheet.width / 2 - GAP
    bands = [40, *[(half - 40) / len(kit.fatigue)] * len(kit.fatigue)]

    def head(key: str, symbol: str) -> Frame:
        return heading(kit.say(key), half, 14, symbol=symbol)

    left = [head("emergency.sequence.operation", "scalpel"), sheet.note(kit.notes.operation, half)]
    right = [
        head("emergency.sequence.resuscitation", "heart"),
        sheet.note(kit.notes.resuscitation, half),
        Frame(0, 4),
        head("emergency.fatigue", "battery"),
        _table(sheet, tables.fatigue_rows(kit), bands, [0]),
    ]
    return row([stack(left, 2), stack(right, 2)], 2 * GAP, 0)


def _table(sheet: Sheet, rows: tables.Rows, widths: list[float], first: Sequence[float]) -> Frame:
    aligns = [*first, *[0.5] * (len(widths) - len(first))]
    return table(rows, widths, _CELLS, aligns, 2, at=sheet.kit.at("sequence"))
