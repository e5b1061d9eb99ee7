"""The turns that are played, as rows of cells with each day's deck and evacuation dice."""

from collections.abc import Iterator, Sequence

from dcw_print.games.field_hospital.model.calendar import Phase, Turn
from dcw_print.games.field_hospital.pages.mat.furniture import (
    NUMBER,
    SMALL,
    TEXT,
    WIDTH,
    Bar,
    Mat,
    bars,
)
from dcw_print.model.words import bold, count, glyph
from dcw_print.printing.layout.boxes import box, icon, row, stack, within
from dcw_print.printing.layout.frame import LEFT, RIGHT, Frame, Paint
from dcw_print.printing.layout.text import label, paragraph
from dcw_print.printing.layout.theme import CUBE_CELL, GREY, LABEL, TITLE, Style, tint
from dcw_print.printing.layout.widgets import Cell, ink_on, track

MARGIN = 114.0
_ROOM = WIDTH - MARGIN
_FEWEST_ACROSS = 8
_FIXED = "FIXED"


def calendar(mat: Mat) -> Frame:
    kit = mat.kit
    phases = [kit.turns_in(phase) for phase in kit.played_phases]
    across = min(max([_FEWEST_ACROSS, *map(len, phases)]), int(_ROOM / CUBE_CELL))
    body = [stack((_phase(mat, turns, across) for turns in phases), mat.size(3, 8))]
    if any(turn.day in kit.fixed_cards for turn in kit.turns):
        fixed = f"{bold(_FIXED)}: play the card set aside for that day."
        body.append(mat.note(fixed + " Do not declare a MASCAL." * mat.facts["has"]["declare"]))
    return mat.section("calendar", body)


def _phase(mat: Mat, turns: Sequence[Turn], across: int) -> Frame:
    phase, wide, rows = turns[0].phase, _ROOM / across, []
    color = mat.kit.decks[phase.deck].color
    for start in range(0, len(turns), across):
        some = turns[start : start + across]
        cells = track([_cell(mat, turn) for turn in some], (wide, mat.cell), NUMBER, color)
        name = Frame(MARGIN, 0) if start else _name(mat, phase, color)
        rows.append(row([name, cells, _aside(mat, some[0], _ROOM - cells.width, mat.cell)]))
        for title, meanings in _lines(some, turns, tint(color, 0.13)):
            margin = within(label(title, Style(LABEL, 12, GREY)), MARGIN - 5, 12, RIGHT)
            rows.append(row([margin, bars(meanings, wide)], 5))
    return stack(rows, 2)


def _name(mat: Mat, phase: Phase, color: str) -> Frame:
    numeral = label(mat.kit.numeral(phase), Style(TITLE, 17, ink_on(color)), 26, SMALL)
    name = paragraph(phase.name, Style(TITLE, 17, color), MARGIN - 34, mat.cell, SMALL, leading=1)
    badge = box(28, 28, Paint(color), 6).align(numeral)
    return within(row([badge, name], 4), MARGIN, mat.cell, LEFT)


def _cell(mat: Mat, turn: Turn) -> Cell:
    deck, value = mat.kit.decks[turn.phase.deck], str(turn.day or f"Q{turn.number}")
    if not turn.does("draw"):
        return Cell(value, None, Frame(0, 0))
    if turn.day in mat.kit.fixed_cards:
        return Cell(value, tint(deck.color, 0.2), label(_FIXED, Style(TITLE, SMALL, deck.color)))
    return Cell(value, None, icon(deck.icon, 14, deck.color))


def _aside(mat: Mat, turn: Turn, width: float, height: float) -> Frame:
    """What a quarter is for, if its row has the room."""
    points = bold(count(turn.phase.points, "point"))
    bonus = " and any bonus" if mat.facts["effects"]["points"] else ""
    words = f"Each quarter: draw a card, then spend {points}{bonus}."
    aside = paragraph(words, TEXT._replace(color=GREY), min(width - 8, 180), height)
    if aside.faults or not (turn.does("draw") and turn.does("spend")):
        return Frame(0, 0)
    return row([Frame(8, 0), aside])


def _lines(
    some: Sequence[Turn], phase: Sequence[Turn], fill: str
) -> Iterator[tuple[str, list[Bar | None]]]:
    """The bars beneath some of a phase's turns: each site's evacuation, and where patients go."""
    sites = phase[-1].sites
    for site in sites:
        seats = [_seats(turn, site, fill) for turn in some]
        if any(seats):
            yield f"{site.capitalize()} site" if len(sites) > 1 else "Evacuate", seats
    if len({turn.receiving for turn in phase}) > 1:
        goes = [(f"the {bold(turn.receiving)} site", bold(turn.receiving)) for turn in some]
        yield "Casualties go to", [Bar(words, tint(GREY, 0.1)) for words in goes]


def _seats(turn: Turn, site: str, fill: str) -> Bar | None:
    dice = turn.evacuation.get(site)
    if not dice or not turn.does("evacuate"):
        return None
    flown = f"{glyph('aircraft')} {bold(dice)}"
    left_behind = site != turn.receiving and site == turn.sites[0]
    fullest = (f"{flown} until it is empty",) if left_behind else ()
    return Bar((*fullest, flown, bold(dice), bold(str(dice).replace("+", " +"))), fill)
