"""The calendar and the order of play, worded as the battle rhythm cards word them."""

from collections.abc import Iterable
from dataclasses import replace

from dcw_print.games.field_hospital.facts import on_days, phase_facts
from dcw_print.games.field_hospital.model.calendar import Phase
from dcw_print.games.field_hospital.model.kit import HospitalKit
from dcw_print.games.field_hospital.pages.rhythm import Line, mascal_steps, phase_lines
from dcw_print.model.template import Facts
from dcw_print.model.words import bold, count, glyph
from dcw_print.printing.layout.booklet_flow import Piece
from dcw_print.printing.layout.booklet_galley import CELL, GAP, Galley, together
from dcw_print.printing.layout.boxes import icon
from dcw_print.printing.layout.theme import GREY
from dcw_print.printing.layout.widgets import numbered


def phase_title(kit: HospitalKit, phase: Phase) -> str:
    return f"Phase {kit.numeral(phase)}: {phase.name}"


def phase_turns(kit: HospitalKit, phase: Phase) -> str:
    """`4 quarters` or `days 8–15`, as far as they are played."""
    turns = [turn for turn in kit.turns if turn.phase is phase]
    days = [turn.day for turn in turns if turn.day]
    return on_days(days) if days else count(len(turns), "quarter")


def calendar(kit: HospitalKit, galley: Galley) -> list[Piece]:
    rows = [["Phase", "Turns", "Deck", "Casualties arrive at", "Evacuation"]]
    for phase in kit.played_phases:
        facts, deck = phase_facts(kit, phase), kit.decks[phase.deck]
        days = [t.day or 0 for t in kit.turns if t.phase is phase and t.does("admit")]
        arrive = facts["receiving"].capitalize() if days else ""
        if days and days[0] != facts["first_day"]:
            arrive += f" ({on_days(days)})"
        name, turns = bold(f"{kit.numeral(phase)} {phase.name}"), phase_turns(kit, phase)
        evacuation = facts["evacuation"] if phase.days else ""
        rows.append([name, turns, f"{glyph(deck.icon)} {facts['deck']}", arrive, evacuation])
    return galley.wide.table(rows)


def phases(kit: HospitalKit, facts: Facts, galley: Galley) -> list[Piece]:
    """Each phase's steps. One that reads as it did in the phase before has only its title."""
    pieces, known = [], set[str]()
    for phase in kit.played_phases:
        title = f"{phase_title(kit, phase)}, {phase_turns(kit, phase)}"
        lines = phase_lines(kit, facts, phase)
        news = [line._replace(text="") if line.text in known else line for line in lines]
        known = {line.text for line in lines}
        heading = galley.heading(title, kit.decks[phase.deck].color)
        pieces += together([*heading, *_steps(news, galley)])
    return pieces


def day_in_brief(kit: HospitalKit, facts: Facts, galley: Galley) -> list[Piece]:
    """The steps' titles, once for each different order in which the days take them."""
    orders: dict[tuple[str, ...], list[int]] = {}
    for phase in kit.played_phases:
        turns = [turn for turn in kit.turns if turn.phase is phase and turn.day]
        order = tuple(step.do for step in phase.steps if any(step in t.steps for t in turns))
        if order:
            orders.setdefault(order, []).extend(turn.day or 0 for turn in turns)
            facts = {**facts, "phase": {**phase_facts(kit, phase), "deck": "the phase's deck"}}
    pieces, small = [], replace(galley, style=CELL)
    for order, days in orders.items():
        if len(orders) > 1:
            pieces += small.text(bold(on_days(days).capitalize()))
        pieces += small.steps(bold(kit.rhythm.steps[step].title.fill(facts)) for step in order)
    return pieces


def admitting(kit: HospitalKit, facts: Facts, galley: Galley) -> list[Piece]:
    return replace(galley, style=CELL).steps(
        f"{bold(step.title.fill(facts))}. {step.text.fill(facts) if step.text else ''}"
        for step in kit.rhythm.admitting.steps
    )


def mascal_loop(kind: str, kit: HospitalKit, facts: Facts, galley: Galley) -> list[Piece]:
    return [Piece(mascal_steps(kit, facts, kind, galley.width, 8.5), GAP, at=galley.at)]


def _steps(lines: Iterable[Line], galley: Galley) -> list[Piece]:
    return replace(galley, style=CELL).signed(
        (
            numbered(line.mark, 11) if line.mark else icon("flag", 10, GREY),
            bold(line.title)
            + (f" ({line.when.lower()})" if line.when and line.mark else "")
            + f"  {line.text}",
        )
        for line in lines
    )
