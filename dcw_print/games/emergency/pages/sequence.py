"""A kit in; its sequence of play out: every step and every table on one page."""

from collections.abc import Sequence

from dcw_print.games.emergency.model import EmergencyKit, Step
from dcw_print.games.emergency.pages import tables
from dcw_print.games.emergency.pages.look import GAP, Sheet
from dcw_print.printing.layout.boxes import limited, row, stack, within
from dcw_print.printing.layout.frame import TOP_LEFT, Frame
from dcw_print.printing.layout.parts import Handout
from dcw_print.printing.layout.text import paragraph
from dcw_print.printing.layout.theme import NARROW, TITLE, Style
from dcw_print.printing.layout.widgets import heading, numbered, table

_NAME = 104.0
_CELLS = Style(NARROW, 9)


def steps_of(kit: EmergencyKit) -> list[Step]:
    return [step for _, step in kit.sequence]


def sequence_of_play(sheet: Sheet) -> Handout:
    kit, half = sheet.kit, (sheet.width - 2 * GAP) / 2
    steps = stack(_step(sheet, number, step) for number, step in enumerate(steps_of(kit), 1))
    patient = [
        _table(sheet, tables.specialty_rows(kit), [32, 70]),
        _table(sheet, tables.severity_rows(kit), [32, 52, 32, 38, 36]),
        _table(sheet, tables.condition_rows(kit), [32, 58, 44, 46]),
    ]
    spread = (sheet.width - sum(frame.width for frame in patient)) / 2
    bands = [44, *[(half - 44) / len(kit.fatigue)] * len(kit.fatigue)]
    operation = [
        heading("Operation", half, 15, symbol="scalpel"),
        sheet.note(kit.notes.operation, half),
    ]
    resuscitation = [
        heading("Resuscitation", half, 15, symbol="heart"),
        sheet.note(kit.notes.resuscitation, half),
    ]
    fatigue = table(
        tables.fatigue_rows(kit),
        bands,
        _CELLS,
        [0, *[0.5] * len(kit.fatigue)],
        2,
        at=kit.at("fatigue"),
    )
    page = stack(
        [
            sheet.head("Sequence of play"),
            steps,
            stack(
                [heading("A patient", sheet.width, 15, symbol="litter"), row(patient, spread, 0)], 3
            ),
            row([stack(operation, 3), stack([*resuscitation, fatigue], 3)], 2 * GAP, 0),
        ],
        GAP,
    )
    hint = "shorten the steps, or the notes on operation and resuscitation"
    limited(page, sheet.width, sheet.height, "the sequence of play", kit.at("sequence"), hint)
    return Handout(
        "sequence", "Sequence of play", "Every step and table, on one page", True, [page]
    )


def _step(sheet: Sheet, number: int, step: Step) -> Frame:
    name = row([numbered(number, 16), paragraph(step.title, Style(TITLE, 12), _NAME - 25)], 5)
    words = sheet.note(step.text, sheet.width - _NAME)
    line = row([within(name, _NAME, name.height, TOP_LEFT), words], 0, 0)
    frame = Frame(sheet.width, line.height + 9).place(line, 0, 5)
    return frame.line((0, 0), (sheet.width, 0))


def _table(sheet: Sheet, rows: tables.Rows, widths: Sequence[float]) -> Frame:
    scale = sheet.width / 500
    aligns = [0.5, 0, *[0.5] * (len(widths) - 2)]
    return table(
        rows, [w * scale for w in widths], _CELLS, aligns, 2, at=sheet.kit.at("specialties")
    )
