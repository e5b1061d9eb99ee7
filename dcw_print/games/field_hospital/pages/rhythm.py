"""Battle rhythm cards: each phase's steps as they are played, admitting, and the MASCALs."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from dcw_print.diagnostics import Refused, Span
from dcw_print.games.field_hospital.facts import phase_facts
from dcw_print.games.field_hospital.kit import HospitalKit
from dcw_print.games.field_hospital.mechanics.standing import StandingRule
from dcw_print.games.field_hospital.model.calendar import Phase
from dcw_print.games.field_hospital.model.rhythm import Reminder
from dcw_print.games.field_hospital.phrases import diversion_reminder, phase_title, phrases_under
from dcw_print.games.field_hospital.schedule import when_played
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
    """One step in words. `mark` is its number, or the icon of a task between the steps."""

    mark: int | str
    title: str
    text: str
    at: Span
    when: str = ""
    """Empty if every turn of its phase has it."""
    step: str = ""

    def sign(self, size: float) -> Frame:
        mark = self.mark
        return numbered(mark, size) if isinstance(mark, int) else icon(mark, 10, GREY)


def phase_lines(kit: HospitalKit, facts: Facts, phase: Phase) -> Iterator[Line]:
    """What players do as a phase opens and on each of its turns, in order."""
    say, turns = phrases_under(kit, "rhythm"), kit.turns_in(phase)
    facts = {**facts, "phase": phase_facts(kit, phase)}
    tasks = [say("reshuffle", deck=kit.deck_name(phase.deck))] if turns[0].reshuffles else []
    if tasks := tasks + [say(f"resets.{name}") for name in kit.rules.resets(phase)]:
        yield Line("flag", say("opens"), " ".join(tasks), phase.at(), say("once"))
    for number, (step, its_turns, standing) in enumerate(kit.rules.steps_in(phase), 1):
        key = "situation" if step.do == "draw" and not phase.days else step.do
        if key not in kit.rhythm.steps:
            message, hint = f"the step `{key}` has no words", "give it a title under rhythm: steps"
            raise Refused(MISSING_KEY.at(kit.rhythm.at("steps"), message, hint))
        when = when_played(kit, step.do, its_turns, always=its_turns != turns)
        yield line_of(number, kit.rhythm.steps[key], facts)._replace(when=when, step=key)
        for rule in standing:
            yield standing_line(kit, rule, when)
    if kit.rules.earns_readiness and turns[-1:] == [t for t in kit.turns if not t.day][-1:]:
        yield Line("flag", say("last_quarter"), say("mark_readiness"), phase.at(), say("once"))


def line_of(number: int, reminder: Reminder, facts: Facts) -> Line:
    text = reminder.text.fill(facts) if reminder.text else ""
    return Line(number, reminder.title.fill(facts), text, reminder.at())


def lines_of(reminders: Sequence[Reminder], facts: Facts) -> list[Line]:
    return [line_of(n, reminder, facts) for n, reminder in enumerate(reminders, 1)]


def standing_line(kit: HospitalKit, rule: StandingRule, when: str) -> Line:
    return Line("star", rule.title, rule.clause(kit), rule.at(), when)


def rhythm_pile(kit: HospitalKit, facts: Facts, size: Size, mark: str) -> Pile:
    rhythm, admitting = kit.rhythm, kit.rhythm.admitting
    look = DeckLook(rhythm.name, rhythm.color, rhythm.icon, size, mark, rhythm.at("name"))
    faces: list[Face] = []
    for phase in kit.played_phases:
        steps = _steps(list(phase_lines(kit, facts, phase)), look, kit.decks[phase.deck].color)
        faces += _cards(phase.id, phase_title(kit, phase), steps, look, phase.at("name"))
    steps = _steps(lines_of(admitting.steps, facts), look)
    faces += _cards("admitting", admitting.title, steps, look, admitting.at("title"))
    for kind in kit.rules.mascals:
        faces += _mascal_cards(kit, facts, kind, look)
    return Pile(PILE, rhythm.name, faces, look.back(kit), reference=True)


def mascal_steps(kit: HospitalKit, facts: Facts, kind: str, width: float, size: float) -> Frame:
    """A MASCAL's first steps, then those that repeat, with an arrow that leads back."""
    clearing, words = getattr(kit.tables.mascal, kind), getattr(kit.rhythm, f"{kind}_mascal")
    say = phrases_under(kit, "rhythm.mascal")
    tiring = "once" if facts["has"]["or_fatigue"] else "plain"
    repeated = {
        "dow": say("dow"),
        "fatigue": say(f"fatigue.{tiring}" if kit.tables.mascal.rests else f"no_rest.{tiring}"),
        "evacuate": say("evacuate", dice=clearing.evacuation),
    }

    def step(number: int, text: str, room: float, at: Span) -> Frame:
        styles = (Style(BODY, size), Style(NARROW, size), Style(NARROW, max(7, size - 1)))
        ways = (paragraph(text, style, room - _INDENT - 3, at=at) for style in styles)
        said = min(ways, key=lambda way: round(way.height / size / 1.15))  # The fewest lines.
        frame = Frame(room, max(said.height, size + 3) + 2.4)
        frame.place(numbered(number, size + 3, ALERT), 3, (size + 5.4) / 2, LEFT)
        return frame.place(said, _INDENT + 3, frame.height / 2, LEFT)

    first = lines_of(words.steps, facts)
    opening = [step(n, f"{bold(s.title)} {s.text}", width, s.at) for n, s in enumerate(first, 1)]
    start, aside = len(first) + 1, 60.0
    numbers = range(start, start + len(clearing.repeat))
    steps = stack(
        step(n, repeated[name], width - aside - 16, clearing.at("repeat"))
        for n, name in zip(numbers, clearing.repeat, strict=True)
    )
    note = say("repeat", steps=kit.say.runs(numbers))
    until = paragraph(note, Style(NARROW, size, ALERT), aside - 8)
    loop = box(width, max(steps.height, until.height) + 4, Paint(tint(ALERT)), 2.5)
    loop.place(steps, 0, 2).place(until, width - aside + 6, loop.height / 2, LEFT)
    x, top, foot = width - aside, size / 2 + 4.7, loop.height - size / 2 - 4.7
    loop.line((x - 13, foot), (x, foot), (x, top), (x - 13, top), color=ALERT, width=1.1)
    loop.line((x - 10, top - 3), (x - 13.2, top), (x - 10, top + 3), color=ALERT, width=1.1)
    return stack([stack(opening), loop], 1.5)


def defers_rules(kit: HospitalKit, kind: str) -> bool:
    """Whether any standing rule waits for the end of this kind of MASCAL."""
    gone = {step for phase in kit.played_phases for step in kit.rules.replaced(phase, kind)}
    return any(rule.after in gone for rule in kit.rules.standing)


def phase_chips(kit: HospitalKit, lit: Collection[str], look: DeckLook) -> Frame:
    """For a back: every phase's numeral, solid where the deck is drawn."""
    chips = [label(kit.say("rhythm.back") + " ", Style(LABEL, 7, GREY, 0.35))]
    for phase in kit.played_phases:
        numeral, is_lit = kit.numeral(phase), phase.id in lit
        style = Style(LABEL, 8, PAPER) if is_lit else Style(NARROW, 8, GREY)
        paint = Paint(look.color) if is_lit else Paint(stroke=HAIRLINE)
        chips.append(box(16, 13, paint, 2.5).align(label(numeral, style)))
    return row(chips, 2)


Parts = Callable[[float], list[Frame]]
"""What a card holds, in type of a size."""


def _cards(
    name: str, title: str, parts: Parts, look: DeckLook, at: Span, color: str = INK
) -> Iterator[Face]:
    """Parts on the fewest cards, in the largest type that needs no more, evenly shared."""
    top = look.header(title, f"{name} 9/9", at).height + _GAP
    room = look.height - top

    def cost(frames: Sequence[Frame]) -> tuple[bool, int]:
        return any(frame.height > room for frame in frames), len(paginate(frames, room))

    frames = parts(8)
    if cost(frames) > (False, 1):
        frames = min(frames, parts(7.5), parts(7), key=cost)
    cards = len(paginate(frames, room))
    least = bisect_left(range(ceil(room)), True, key=lambda n: len(paginate(frames, n)) <= cards)
    for number, group in enumerate(paginate(frames, min(least, room)), 1):
        card_id = f"{name} {number}/{cards}" if cards > 1 else name
        spare = min(8, max(0, room - sum(frame.height for frame in group)) / len(group))
        body = Frame(look.width, 0)
        for frame in group:
            if color == INK:
                body.line((0, body.height), (look.width, body.height), width=0.4)
            body.place(frame, 0, body.height + spare / 2)
            body.height += frame.height + spare
        limited(body, look.width, room, "this step", at, "shorten its words")
        header = look.header(title, card_id, at, color)
        yield Face(card_id, title, look.card((header, 0), (body, top)))


def _steps(lines: Sequence[Line], look: DeckLook, color: str = GREY) -> Parts:
    return lambda size: [_step(line, look.width, size, color) for line in lines]


def _step(line: Line, width: float, size: float, color: str) -> Frame:
    when = label(line.when, Style(LABEL, max(7, size - 0.5), color))
    room, words = width - _INDENT, line.text
    if when.width > room / 2:
        when, words = Frame(0, 0), f"{bold(line.when)}  {words}"
    beside = room - when.width - 3
    title = paragraph(bold(line.title), Style(BODY, size), beside, leading=1.1, at=line.at)
    text = paragraph(words, Style(NARROW, size, INK), room, leading=1.12, at=line.at)
    frame = Frame(width, title.height + text.height + 2.6)
    frame.place(line.sign(11.5), 0.4, frame.height / 2, LEFT).place(title, _INDENT, 1.3)
    frame.place(when, width, 1.3 + size * 0.895, BOTTOM_RIGHT)
    return frame.place(text, _INDENT, frame.height - 1.3, BOTTOM_LEFT)


def _mascal_cards(kit: HospitalKit, facts: Facts, kind: str, look: DeckLook) -> Iterator[Face]:
    words, rules = getattr(kit.rhythm, f"{kind}_mascal"), kit.rules
    notes = {
        kit.say("rhythm.mascal.other_site"): kit.has_two_sites,
        kit.say("rhythm.mascal.standing"): defers_rules(kit, kind),
        diversion_reminder(kit): rules.diverts,
    }
    note = " ".join(text for text, applies in notes.items() if applies)

    def parts(size: float) -> list[Frame]:
        said = paragraph(note, Style(NARROW, size, GREY), look.width, leading=1.12)
        steps = mascal_steps(kit, facts, kind, look.width, size)
        return [steps, stack([Frame(0, 2), said])] if note else [steps]

    return _cards(f"{kind}-mascal", words.title, parts, look, words.at("title"), ALERT)
