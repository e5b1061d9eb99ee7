"""What a facilitator works from: the briefing, a timetable, the questions and a record sheet."""

from dcw_print.games.field_hospital.model.kit import HospitalKit
from dcw_print.games.field_hospital.pages.figures.calendar import phase_turns
from dcw_print.games.field_hospital.phrases import care_names, phase_title, phrases_under
from dcw_print.model.words import bold
from dcw_print.printing.layout.booklet_flow import Piece
from dcw_print.printing.layout.booklet_galley import Galley, Row
from dcw_print.printing.layout.frame import Frame
from dcw_print.source.tree import span_of, text

_WRITING_HEIGHT = 13.0
_EVENT_WIDTH = 150.0


def briefing(kit: HospitalKit, galley: Galley) -> list[Piece]:
    lines = (text(line, span_of(kit.briefing.text)) for line in kit.briefing.text.split("\n"))
    return [piece for line in lines for piece in galley.text(line)]


def timetable(kit: HospitalKit, galley: Galley) -> list[Piece]:
    plan = kit.facilitator.timetable
    parts = [(activity.name, activity.minutes) for activity in plan.opening]
    for phase in kit.played_phases:
        each = plan.minutes_per_day if phase.days else plan.minutes_per_quarter
        turns = len(kit.turns_in(phase))
        parts.append((f"{bold(phase_title(kit, phase))}, {phase_turns(kit, phase)}", each * turns))
    parts += [(activity.name, activity.minutes) for activity in plan.closing]
    rows, clock = (
        [[kit.say(f"booklets.timetable.{name}") for name in ("start", "what", "minutes")]],
        0,
    )
    for name, minutes in parts:
        rows.append([_clock(clock), name, str(minutes)])
        clock += minutes
    return galley.table(
        [*rows, [bold(_clock(clock)), bold(kit.say("booklets.timetable.end")), ""]], (0, 0, 1)
    )


def questions(kit: HospitalKit, galley: Galley) -> list[Piece]:
    """Each deck's questions, by the card's title. Cards that ask the same share an entry."""
    pieces = []
    for name, deck in kit.played_decks.items():
        asked = dict.fromkeys((card.title, card.discuss) for card in deck.cards if card.discuss)
        if asked:
            pieces += galley.heading(kit.deck_name(name), deck.color)
        for title, question in sorted(asked, key=lambda entry: entry[0].casefold()):
            pieces += galley.term(title, question)
    return pieces


def record_sheet(kit: HospitalKit, galley: Galley) -> list[Piece]:
    say, tracks = phrases_under(kit, "booklets.record"), kit.tracks
    counts = [say("in_beds"), care_names(kit)["overflow"], tracks.morale.name, tracks.fatigue.name]
    rows: list[Row] = [[say("turn"), say("event"), *counts, say("deaths")]]
    blank = Frame(_EVENT_WIDTH, _WRITING_HEIGHT)
    rows += [
        [say("day" if turn.day else "quarter", number=turn.day or turn.number), blank]
        for turn in kit.turns
    ]
    return galley.wide.table(rows, grid=True)


def _clock(minutes: int) -> str:
    return f"{minutes // 60}:{minutes % 60:02}"
