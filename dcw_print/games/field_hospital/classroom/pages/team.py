"""What a table works from: its role cards, and its rolls to cross off."""

from collections.abc import Sequence
from math import ceil

from dcw_print.games.field_hospital.classroom.deal import Deal
from dcw_print.games.field_hospital.classroom.luck import Roll
from dcw_print.games.field_hospital.classroom.numbers import roll_name, turn_name
from dcw_print.games.field_hospital.engine.narration import facility_name
from dcw_print.games.field_hospital.kit import HospitalKit
from dcw_print.games.field_hospital.model.classroom import FEWEST_IN_A_TEAM, Role
from dcw_print.games.field_hospital.phrases import phrases_under
from dcw_print.model.template import Facts
from dcw_print.model.words import bold
from dcw_print.printing.layout.booklet_flow import GUTTER, Piece
from dcw_print.printing.layout.booklet_galley import Galley, together
from dcw_print.printing.layout.boxes import box, flowed, row, rows_of, stack, within
from dcw_print.printing.layout.frame import LEFT, Frame, Paint
from dcw_print.printing.layout.text import label, paragraph
from dcw_print.printing.layout.theme import GREY, HAIRLINE, LABEL, NAVY, STORY, TITLE, Style
from dcw_print.printing.layout.widgets import Cell, badge, track

_INSET = 8.0
_TURN_NAME = 52.0
_ROLL_CELLS = (24.0, 20.0, 14.5)
_ONE_PAGE = 560.0


def role_cards(
    kit: HospitalKit, roles: Sequence[Role], facts: Facts, galley: Galley
) -> list[Piece]:
    say, width, cards = phrases_under(kit, "class.role"), galley.width - 2 * _INSET, []
    inner, names = Galley(width, width, galley.at), {role.id: role.name for role in roles}
    for n, role in enumerate(roles):
        name = paragraph(role.name, Style(TITLE, 15), width - 28)
        parts = [row([badge(role.icon, 22, NAVY), name], 6)]
        lists = {
            "decides": [kit.say(f"class.decision.{kind}.text") for kind in _asked(kit, role)],
            "does": [duty.fill(facts) for duty in role.duties],
        }
        for heading, items in lists.items():
            if lines := [piece.frame for piece in inner.bullets(filter(str.strip, items))]:
                parts.append(stack([paragraph(say(heading), Style(LABEL, 9, NAVY), width), *lines]))
        if n >= FEWEST_IN_A_TEAM:
            note = say("joins", n=n, role=names[role.joins or roles[0].id])
            parts.append(paragraph(note, Style(STORY, 8.5, GREY), width))
        cards.append(stack(parts, 5))
    size = galley.width, max(card.height for card in cards) + 2 * _INSET
    cut_outs = [box(*size, Paint(None, GREY, 0.6, 3), 5).place(c, _INSET, _INSET) for c in cards]
    lines = rows_of(cut_outs, round(galley.page / galley.width), GUTTER)
    return together(
        [Piece(within(line, galley.page, size[1], LEFT), 10, at=galley.at) for line in lines]
    )


def role_list(kit: HospitalKit, roles: Sequence[Role], galley: Galley) -> list[Piece]:
    rows = [[kit.say("class.role.role"), kit.say("class.role.decides")]]
    for role in roles:
        kinds = [kit.say(f"class.decision.{kind}.name") for kind in _asked(kit, role)]
        rows.append([bold(role.name), " · ".join(kinds) or kit.say("class.role.none")])
    return galley.table(rows)


def _asked(kit: HospitalKit, role: Role) -> list[str]:
    """Those of a role's decisions that this kit can ask."""
    asked = {decision.kind for decision in kit.rules.decisions}
    return [kind for kind in dict.fromkeys(role.decides) if kind in asked]


def in_order(kit: HospitalKit, kinds: Sequence[str], galley: Galley) -> list[Piece]:
    """The order in which crowded wards take their rolls, and in which runs of numbers go."""
    pieces = []
    for kind in kinds:
        if names := [facility_name(kit, facility) for facility in kit.facilities_of(kind)]:
            said = {"kind": kit.say.names[f"{kind}s"], "names": kit.say.listed(names, "comma")}
            pieces += galley.small.text(kit.say("class.in_order", **said), 3)
    return pieces


def rolls(deal: Deal, galley: Galley) -> list[Piece]:
    """For each turn, its lists of numbers. A short game's are larger, to use the page."""
    for cell in _ROLL_CELLS:
        pieces = _rolls(deal, cell, galley)
        if sum(piece.space + piece.frame.height for piece in pieces) <= _ONE_PAGE:
            break
    return pieces


def _rolls(deal: Deal, cell: float, galley: Galley) -> list[Piece]:
    pieces, room = [], galley.page - _TURN_NAME
    for clock, turn in enumerate(deal.kit.turns):
        lists = [_list(deal, clock, roll, cell, room) for roll in deal.lists(clock)]
        name = paragraph(turn_name(deal.kit, turn), Style(TITLE, 11), _TURN_NAME - 4, 28, 7)
        for n, line in enumerate(flowed(lists, room, 10)):
            frame = Frame(galley.page, row(line).height + 3)
            if not n:
                frame.place(name, 0, 2).line((0, 0), (galley.page, 0), color=GREY)
            frame.place(row(line, 10, 0), _TURN_NAME, 3)
            pieces.append(
                Piece(frame, 0 if n else cell - 11, line[-1] is not lists[-1], at=galley.at)
            )
    return pieces


def _list(deal: Deal, clock: int, roll: Roll, cell: float, room: float) -> Frame:
    numbers, style = deal.luck.numbers(clock, roll), Style(LABEL, cell * 0.65)
    size = max(cell, label(str(roll.dice.highest), style).width + 10), cell
    cells = track([Cell(str(n)) for n in numbers], size, style, HAIRLINE, ceil(len(numbers) / 2))
    name = label(roll_name(deal.kit, roll), Style(LABEL, 5 + cell / 5, GREY), room, 6)
    return stack([name, cells], 2.5)
