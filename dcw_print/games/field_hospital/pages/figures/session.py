"""What a facilitator works from: the briefing, a timetable, the questions and a record sheet."""

from collections.abc import Sequence

from dcw_print.games.field_hospital.kit import HospitalKit
from dcw_print.games.field_hospital.mechanics.cards import HospitalCard
from dcw_print.games.field_hospital.pages.figures.lesson import unless_outdated
from dcw_print.games.field_hospital.phrases import phrases_under
from dcw_print.games.field_hospital.timetable import Slot
from dcw_print.model.template import Facts
from dcw_print.model.words import alphabetical, bold
from dcw_print.printing.layout.booklet_flow import Piece
from dcw_print.printing.layout.booklet_galley import Galley, Row, together
from dcw_print.printing.layout.frame import Frame
from dcw_print.source.tree import span_of, text

_EVENT_WIDTH, _TRACKS_RECORDED = 120.0, 4
_RECORD_HEIGHT, _LEAST_ROW, _ROW_PADDING = 600.0, 12.0, 5.2


def briefing(kit: HospitalKit, facts: Facts, galley: Galley) -> list[Piece]:
    told = kit.briefing.fill(facts)
    return [p for line in told.split("\n") for p in galley.text(text(line.strip(), span_of(told)))]


def objectives(kit: HospitalKit, facts: Facts, galley: Galley) -> list[Piece]:
    return galley.steps(objective.fill(facts) for objective in kit.objectives)


def timetable(kit: HospitalKit, slots: Sequence[Slot], galley: Galley) -> list[Piece]:
    say = phrases_under(kit, "lesson.timetable")
    rows, clock = [[say("start"), say("what"), say("minutes")]], 0
    for slot in slots:
        rows.append([_clock(clock), slot.name, str(slot.minutes)])
        clock += slot.minutes
    return together(galley.table([*rows, [bold(_clock(clock)), bold(say("end"))]], (0, 0, 1)))


def questions(kit: HospitalKit, galley: Galley) -> list[Piece]:
    """Each deck's questions, by the card's title. Cards that ask the same share an entry."""
    pieces, small = [], galley.small.sized(8.5)
    for name, deck in kit.played_decks.items():
        asked = {(card.title, card.discuss): card for card in deck.cards if card.discuss}
        if asked:
            pieces += galley.heading(kit.deck_name(name), deck.color)
        for card in sorted(asked.values(), key=lambda card: alphabetical(card.title)):
            first, *rest = galley.term(card.title, card.discuss)
            points = [piece._replace(space=0) for piece in small.bullets(talking_points(card))]
            pieces += together([first._replace(space=6), *rest, *points])
    return pieces


def talking_points(card: HospitalCard) -> list[str]:
    points = unless_outdated(card.talking_points, card.at("discuss"))
    return [text(line, span_of(points)) for line in points.split("\n") if line]


def record_sheet(kit: HospitalKit, galley: Galley) -> list[Piece]:
    """A row for each turn. A short game's rows are deeper, to use the page."""
    say = phrases_under(kit, "booklets.record")
    moving = [name for name in ("morale", "fatigue", *kit.tracks.own) if name in kit.table.marked]
    tracks = (kit.tracks[name].name for name in moving[:_TRACKS_RECORDED])
    counts = [say("in_beds"), kit.care_name("overflow"), *tracks]
    rows: list[Row] = [[say("turn"), say("event"), *counts, say("expectant"), say("deaths")]]
    blank = Frame(_EVENT_WIDTH, max(_LEAST_ROW, _RECORD_HEIGHT / len(kit.turns) - _ROW_PADDING))
    for turn in kit.turns:
        rows.append([say("day" if turn.day else "quarter", number=turn.day or turn.number), blank])
    return galley.wide.table(rows, grid=True)


def _clock(minutes: int) -> str:
    return f"{minutes // 60}:{minutes % 60:02}"
