"""The instructor's figures: each turn to read out, the school solution, and what it shows."""

from dcw_print.games.field_hospital.classroom.deal import Deal
from dcw_print.games.field_hospital.classroom.numbers import call, heading, turn_name
from dcw_print.games.field_hospital.classroom.pages.turn import event, numbers
from dcw_print.games.field_hospital.classroom.school import School, causes
from dcw_print.games.field_hospital.engine.transcript import cause_name
from dcw_print.games.field_hospital.model.hospital import WARDS
from dcw_print.games.field_hospital.pages.figures.session import talking_points
from dcw_print.games.field_hospital.phrases import phrases_under
from dcw_print.model.words import bold
from dcw_print.printing.layout.booklet_flow import Piece
from dcw_print.printing.layout.booklet_galley import CELL, Galley, together
from dcw_print.printing.layout.boxes import box, flowed, row, scaled
from dcw_print.printing.layout.charts import Scale, shortened
from dcw_print.printing.layout.frame import CENTER, LEFT, TOP, Box, Frame, Paint
from dcw_print.printing.layout.text import label, paragraph
from dcw_print.printing.layout.theme import ALERT, GREY, LABEL, NAVY, TITLE, Style, tint

_BAR, _SMALLER = 8.0, 0.85
_PAINTS = {"school": Paint(NAVY), "careless": Paint(tint(ALERT, 0.2), ALERT, 0.6, 1.5)}


def _heading(deal: Deal, clock: int, galley: Galley) -> list[Piece]:
    kit = deal.kit
    return galley.heading(heading(deal, clock), kit.decks[kit.turns[clock].phase.deck].color)


def turns(deal: Deal, first_slide: int, galley: Galley) -> list[Piece]:
    pieces, small = [], galley.small
    for clock, card in enumerate(deal.cards):
        slide = deal.kit.say("class.turn.slide", n=first_slide + clock)
        cue = small.note(f"{call(deal, clock)} {slide}".strip())
        its = [*_heading(deal, clock, galley), cue[0]._replace(space=2), *cue[1:]]
        for draw in (event, numbers):
            frame = scaled(draw(deal, clock, galley.width / _SMALLER), _SMALLER)
            its.append(Piece(frame, 5, at=galley.at))
        if card and card.discuss:
            its += small.text(deal.kit.say("class.turn.ask", question=card.discuss))
            its += [p._replace(space=0) for p in small.sized(8.5).bullets(talking_points(card))]
        pieces += together(its)
    return pieces


def solution(school: School, galley: Galley) -> list[Piece]:
    kit, pieces, say = school.kit, [], phrases_under(school.kit, "class.told")
    head = [say("after.head"), *map(kit.care_name, (*WARDS, "overflow"))]
    for clock, told in enumerate(school.turns):
        its = _heading(school.deal, clock, galley)
        its += galley.text(" ".join(told.sentences) or say("nothing"), 3)
        its += [piece for load in told.loads for piece in galley.small.text(load, 3)]
        two_sites = len(kit.turns[clock].sites) > 1
        rows = [
            [say(f"after.{site}", what=after) if two_sites else after, *cells]
            for after, site, cells in told.positions
        ]
        its += galley.table([head, *rows], (0, 0.5, 0.5, 0.5)) if rows else []
        pieces += together([*its, *galley.small.text(told.night, 3)])
    end = galley.text(" ".join([*school.ending, say("end", n=school.score)]), 10)
    return [*pieces[:-1], *together([pieces[-1], *end])]


def scores(school: School, galley: Galley) -> list[Piece]:
    """The school solution between its floor and careless play."""
    marks = {
        "unpreventable": (school.unpreventable, GREY),
        "school": (school.score, NAVY),
        "careless": (sum(school.careless.values()), ALERT),
    }
    wide, tiles = (galley.width - 12) / 3, []
    for name, (deaths, color) in marks.items():
        words = school.kit.say(f"class.score.{name}")
        caption = paragraph(words, Style(LABEL, 9.5, color), wide - 6, 24, 7, 0.5, 1.1, galley.at)
        tile = box(wide, 62, Paint(tint(color)), 3)
        tile.place(label(str(deaths), Style(TITLE, 32, color)), wide / 2, 8, TOP)
        tiles.append(tile.place(caption, wide / 2, 47, CENTER))
    return [Piece(row(tiles, 6), 7, at=galley.at)]


def chart(school: School, galley: Galley) -> list[Piece]:
    """Two bars for each cause that killed anyone."""
    kit, width = school.kit, galley.width
    sets = {"school": school.deaths, "careless": school.careless}
    most = max(n for one in sets.values() for n in (1, *one.values()))
    keys = (
        row([box(12, _BAR - 1, paint), label(kit.say(f"class.score.{name}"), CELL)], 3)
        for name, paint in _PAINTS.items()
    )
    x = Scale(0, most, width * 0.27, width - 20)
    lines = [row(line, 12) for line in flowed(keys, width, 12)]
    for cause in (cause for cause in causes(kit) if any(one.get(cause) for one in sets.values())):
        line = Frame(width, 2 * _BAR)
        line.place(shortened(cause_name(kit, cause), CELL, x.start - 4), 0, _BAR, LEFT)
        for n, (name, deaths) in enumerate(sets.items()):
            end = x.at(deaths.get(cause, 0))
            line.add(Box(x.start, n * _BAR + 0.5, end - x.start, _BAR - 1, _PAINTS[name]))
            number = label(str(deaths.get(cause, 0)), Style(LABEL, 8.5))
            line.place(number, end + 3, (n + 0.5) * _BAR, LEFT)
        lines.append(line)
    return together([Piece(line, 4 if n else 8, at=galley.at) for n, line in enumerate(lines)])


def savings(school: School, galley: Galley) -> list[Piece]:
    kit, say = school.kit, phrases_under(school.kit, "class.saved")
    rows = [[say("when"), say("what"), say("lives")]]
    for clock, kind, deaths in school.savings:
        what = school.turns[clock].gist.get(kind) or kit.say(f"class.decision.{kind}.name")
        rows.append([turn_name(kit, kit.turns[clock]), what, bold(deaths)])
    return galley.table(rows, (0, 0, 0.5)) if school.savings else galley.text(say("none"))
