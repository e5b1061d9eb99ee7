"""Battle rhythm cards: each phase's steps in the engine's order, admitting, and the MASCALs."""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from dcw_print.diagnostics import Refused, Span
from dcw_print.games.field_hospital.facts import phase_facts
from dcw_print.games.field_hospital.in_play import live_steps
from dcw_print.games.field_hospital.model.calendar import Phase
from dcw_print.games.field_hospital.model.kit import HospitalKit
from dcw_print.games.field_hospital.model.rhythm import Reminder
from dcw_print.games.field_hospital.phrases import diversion_reminder, on_turns, phase_title
from dcw_print.model.faults import MISSING_KEY
from dcw_print.model.stock import Size
from dcw_print.model.template import Facts
from dcw_print.model.words import bold
from dcw_print.printing.layout.boxes import box, icon, limited, paginate, row, stack
from dcw_print.printing.layout.card import DeckLook
from dcw_print.printing.layout.frame import BOTTOM_LEFT, BOTTOM_RIGHT, LEFT, Frame, Paint
from dcw_print.printing.layout.parts import Face, Pile
from dcw_print.printing.layout.text import label, paragraph
from dcw_print.printing.layout.theme import (
    ALERT,
    BODY,
    GREY,
    HAIRLINE,
    INK,
    LABEL,
    NARROW,
    PAPER,
    Style,
    tint,
)
from dcw_print.printing.layout.widgets import numbered

PILE = "battle-rhythm"
_INDENT = 15.0
_GAP = 3.0


class Line(NamedTuple):
    """One step in words. `when` is empty for a step that every turn of its phase has."""

    mark: str
    title: str
    text: str
    when: str
    at: Span
    step: str = ""


def phase_lines(kit: HospitalKit, facts: Facts, phase: Phase) -> list[Line]:
    """What players do as a phase opens and on each of its turns, in order."""
    turns = kit.turns_in(phase)
    facts = {**facts, "phase": phase_facts(kit, phase)}
    lines = list(_opening(kit, phase)) if turns[0].number == 1 else []
    for number, (step, its_turns) in enumerate(live_steps(kit, phase), 1):
        key = "situation" if step.do == "draw" and not phase.days else step.do
        if key not in kit.rhythm.steps:
            message, hint = f"the step `{key}` has no words", "give it a title under rhythm: steps"
            raise Refused(MISSING_KEY.at(kit.rhythm.at("steps"), message, hint))
        when = [on_turns(kit, its_turns)] if len(its_turns) < len(turns) else []
        when += [kit.say("rhythm.until_established")] if step.until_established else []
        line = _line(number, kit.rhythm.steps[key], facts)
        lines.append(line._replace(when=", ".join(when), step=key))
    if turns[-1] is next((turn for turn in reversed(kit.turns) if turn.day is None), None):
        lines.append(_once(kit, phase, "last_quarter", kit.say("rhythm.mark_readiness")))
    return lines


def rhythm_pile(kit: HospitalKit, facts: Facts, size: Size, mark: str) -> Pile:
    rhythm = kit.rhythm
    look = DeckLook(rhythm.name, rhythm.color, rhythm.icon, size, mark, rhythm.at("name"))
    faces: list[Face] = []
    for phase in kit.played_phases:
        title, lines = phase_title(kit, phase), phase_lines(kit, facts, phase)
        faces += _cards(phase.id, title, lines, look, kit.decks[phase.deck].color, phase.at("name"))
    lines = [_line(n, step, facts) for n, step in enumerate(rhythm.admitting.steps, 1)]
    at = rhythm.admitting.at("title")
    faces += _cards("admitting", rhythm.admitting.title, lines, look, GREY, at)
    possible = {"drawn": facts["effects"]["mascal"], "declared": facts["has"]["declare"]}
    faces += [_mascal_card(kit, facts, kind, look) for kind in possible if possible[kind]]
    return Pile(PILE, rhythm.name, faces, look.back(kit), reference=True)


def mascal_steps(kit: HospitalKit, facts: Facts, kind: str, width: float, size: float) -> Frame:
    """A MASCAL's first steps, then those that repeat, with an arrow that leads back."""
    clearing, words = getattr(kit.tables.mascal, kind), getattr(kit.rhythm, f"{kind}_mascal")

    def step(number: int, text: str, room: float, at: Span) -> Frame:
        styles = (Style(BODY, size), Style(NARROW, size), Style(NARROW, max(7, size - 1)))
        ways = (paragraph(text, style, room - _INDENT - 3, at=at) for style in styles)
        said = min(ways, key=lambda way: round(way.height / size / 1.15))  # The fewest lines.
        frame = Frame(room, max(said.height, size + 3) + 2.4)
        frame.place(numbered(number, size + 3, ALERT), 3, (size + 5.4) / 2, LEFT)
        return frame.place(said, _INDENT + 3, 1.9)

    first = [_line(n, reminder, facts) for n, reminder in enumerate(words.steps, 1)]
    opening = [step(n, f"{bold(s.title)} {s.text}", width, s.at) for n, s in enumerate(first, 1)]
    start, aside = len(first) + 1, 60.0
    numbers = range(start, start + len(clearing.repeat))
    at = clearing.at("repeat")
    steps = stack(
        step(n, kit.say(f"rhythm.mascal.{name}", dice=clearing.evacuation), width - aside - 16, at)
        for n, name in zip(numbers, clearing.repeat, strict=True)
    )
    note = kit.say("rhythm.mascal.repeat", steps=kit.say.runs(numbers))
    until = paragraph(note, Style(NARROW, size, ALERT), aside - 8)
    loop = box(width, max(steps.height, until.height) + 4, Paint(tint(ALERT)), 2.5)
    loop.place(steps, 0, 2).place(until, width - aside + 6, loop.height / 2, LEFT)
    x, top, foot = width - aside, size / 2 + 4.7, loop.height - size / 2 - 4.7
    loop.line((x - 13, foot), (x, foot), (x, top), (x - 13, top), color=ALERT, width=1.1)
    loop.line((x - 10, top - 3), (x - 13.2, top), (x - 10, top + 3), color=ALERT, width=1.1)
    return stack([stack(opening), loop], 1.5)


def phase_chips(kit: HospitalKit, lit: Collection[str], look: DeckLook) -> Frame:
    """For a back: every phase's numeral, solid where the deck is drawn."""
    chips = [label(kit.say("rhythm.back") + " ", Style(LABEL, 7, GREY, 0.35))]
    for phase in kit.played_phases:
        numeral, is_lit = kit.numeral(phase), phase.id in lit
        style = Style(LABEL, 8, PAPER) if is_lit else Style(NARROW, 8, GREY)
        paint = Paint(look.color) if is_lit else Paint(stroke=HAIRLINE)
        chips.append(box(16, 13, paint, 2.5).align(label(numeral, style)))
    return row(chips, 2)


def _line(number: int, reminder: Reminder, facts: Facts) -> Line:
    text = reminder.text.fill(facts) if reminder.text else ""
    return Line(str(number), reminder.title.fill(facts), text, "", reminder.at())


def _opening(kit: HospitalKit, phase: Phase) -> Iterator[Line]:
    tasks = [kit.say("rhythm.reshuffle", deck=kit.deck_name(phase.deck))] if phase.reshuffle else []
    tasks += [kit.say(f"rhythm.resets.{name}") for name in phase.resets]
    if tasks:
        yield _once(kit, phase, "opens", " ".join(tasks))


def _once(kit: HospitalKit, phase: Phase, title: str, text: str) -> Line:
    return Line("", kit.say(f"rhythm.{title}"), text, kit.say("rhythm.once"), phase.at())


def _cards(
    name: str, title: str, lines: Sequence[Line], look: DeckLook, color: str, at: Span
) -> list[Face]:
    """Steps on the fewest cards, in the largest type that needs no more, evenly shared."""
    top = look.header(title, f"{name} 9/9", at).height + _GAP
    room = look.height - top
    choices = [[_step(line, look.width, size, color) for line in lines] for size in (8, 7.5, 7)]
    steps = min(choices, key=lambda steps: len(paginate(steps, room)))
    groups, faces = _balanced(steps, len(paginate(steps, room))), []
    for number, group in enumerate(groups, 1):
        many = len(groups) > 1
        card_id = f"{name} {number}/{len(groups)}" if many else name
        spare = min(8, max(0, room - sum(step.height for step in group)) / len(group))
        body = Frame(look.width, 0)
        for step in group:
            body.line((0, body.height), (look.width, body.height), width=0.4)
            body.place(step, 0, body.height + spare / 2)
            body.height += step.height + spare
        limited(body, look.width, room, "this step", at, "shorten its words")
        header = look.header(title, card_id, at)
        faces.append(Face(card_id, title, look.card((header, 0), (body, top))))
    return faces


def _balanced(steps: Sequence[Frame], cards: int) -> list[Sequence[Frame]]:
    """The split into so many runs whose tallest run is least."""
    splits = (
        [steps[a:b] for a, b in pairwise((0, *cuts, len(steps)))]
        for cuts in combinations(range(1, len(steps)), max(0, cards - 1))
    )
    best = min(splits, key=lambda groups: max(sum(s.height for s in group) for group in groups))
    return best if steps else []


def _step(line: Line, width: float, size: float, color: str) -> Frame:
    when = label(line.when, Style(LABEL, max(7, size - 0.5), color))
    room = width - _INDENT
    beside = room - when.width - 3
    title = paragraph(bold(line.title), Style(BODY, size), beside, leading=1.1, at=line.at)
    text = paragraph(line.text, Style(NARROW, size, INK), room, leading=1.12, at=line.at)
    frame = Frame(width, title.height + text.height + 2.6)
    mark = numbered(line.mark, 11.5) if line.mark else icon("flag", 10, GREY)
    frame.place(mark, 0.4, frame.height / 2, LEFT).place(title, _INDENT, 1.3)
    frame.place(when, width, 1.3 + size * 0.895, BOTTOM_RIGHT)
    return frame.place(text, _INDENT, frame.height - 1.3, BOTTOM_LEFT)


def _mascal_card(kit: HospitalKit, facts: Facts, kind: str, look: DeckLook) -> Face:
    words = getattr(kit.rhythm, f"{kind}_mascal")
    said = [kit.say("rhythm.mascal.other_site")] if kit.has_two_sites else []
    note = " ".join([*said, diversion_reminder(kit)] if facts["has"]["diversion"] else said)
    header = look.header(words.title, f"{kind}-mascal", words.at("title"), ALERT)
    top = header.height + _GAP
    room = look.height - top
    for size in (8, 7.5, 7):
        steps = mascal_steps(kit, facts, kind, look.width, size)
        notes = paragraph(note, Style(NARROW, size, GREY), look.width, leading=1.12)
        body = stack([steps, notes], 2.5)
        if body.height <= room:
            break
    limited(body, look.width, room, "this card", words.at("steps"), "shorten its words")
    return Face(f"{kind}-mascal", words.title, look.card((header, 0), (body, top)))
