"""The calendar and the order of play, worded as the battle rhythm cards word them."""

from collections.abc import Iterable
from dataclasses import replace

from dcw_print.games.field_hospital.facts import phase_facts
from dcw_print.games.field_hospital.in_play import live_steps
from dcw_print.games.field_hospital.model.calendar import Phase
from dcw_print.games.field_hospital.model.kit import HospitalKit
from dcw_print.games.field_hospital.pages.rhythm import Line, mascal_steps, phase_lines
from dcw_print.games.field_hospital.phrases import (
    counted,
    on_days,
    on_turns,
    phase_title,
    phrases_under,
)
from dcw_print.model.template import Facts
from dcw_print.model.words import bold, glyph
from dcw_print.printing.layout.booklet_flow import Piece
from dcw_print.printing.layout.booklet_galley import CELL, GAP, Galley, together
from dcw_print.printing.layout.boxes import icon
from dcw_print.printing.layout.theme import GREY
from dcw_print.printing.layout.widgets import numbered


def phase_turns(kit: HospitalKit, phase: Phase) -> str:
    """`4 quarters` or `days 8–15`, as far as they are played."""
    turns = kit.turns_in(phase)
    return on_turns(kit, turns) if phase.days else counted(kit, len(turns), "quarter")


def calendar(kit: HospitalKit, galley: Galley) -> list[Piece]:
    say = phrases_under(kit, "booklets.calendar")
    rows = [list(map(say, ("phase", "turns", "deck", "arrivals", "evacuation")))]
    for phase in kit.played_phases:
        its, turns = phase_facts(kit, phase), kit.turns_in(phase)
        admitting = [turn for turn in turns if turn.does("admit")]
        arrive = on_turns(kit, admitting) if admitting else ""
        if arrive and kit.has_two_sites:
            key = "all_days" if admitting == turns else "some_days"
            arrive = say(key, site=its["receiving"], days=arrive)
        name = bold(f"{kit.numeral(phase)} {phase.name}")
        drawn = f"{glyph(kit.decks[phase.deck].icon)} {its['deck']}"
        seats = its["evacuation"] if phase.days else ""
        rows.append([name, phase_turns(kit, phase), drawn, arrive, seats])
    return galley.wide.table(rows)


def phases(kit: HospitalKit, facts: Facts, galley: Galley) -> list[Piece]:
    """Each phase's steps. One that was explained before has only its title, unless it has dice."""
    pieces = []
    known: set[str] = set()
    for phase in kit.played_phases:
        title = kit.say(
            "booklets.calendar.heading",
            phase=phase_title(kit, phase),
            turns=phase_turns(kit, phase),
        )
        lines = phase_lines(kit, facts, phase)
        news = [line._replace(text="") if line.text in known else line for line in lines]
        known |= {line.text for line in lines if line.step not in ("evacuate", "")}
        heading = galley.heading(title, kit.decks[phase.deck].color)
        pieces += together([*heading, *_steps(news, galley)])
    return pieces


def day_in_brief(kit: HospitalKit, facts: Facts, galley: Galley) -> list[Piece]:
    """The steps' titles, with their days. Phases share a list unless their orders disagree."""
    lists: list[dict[str, set[int]]] = []
    daily = [phase for phase in kit.played_phases if phase.days]
    for steps in sorted((live_steps(kit, phase) for phase in daily), key=len, reverse=True):
        order = list(dict.fromkeys(step.do for step, _ in steps))
        shared = next((known for known in lists if [s for s in known if s in order] == order), None)
        if shared is None:
            lists.append(shared := {name: set[int]() for name in order})
        for step, turns in steps:
            shared[step.do].update(turn.day or 0 for turn in turns)
    pieces, small = [], replace(galley, style=CELL)
    for phase in daily[-1:]:
        deck = (
            {"deck": kit.say("booklets.value.phase_deck")}
            if len({p.deck for p in daily}) > 1
            else {}
        )
        facts = {**facts, "phase": {**phase_facts(kit, phase), **deck}}
    for days_of in lists:
        every = set[int]().union(*days_of.values())
        if len(lists) > 1:
            pieces += small.text(bold(on_days(kit, sorted(every))))
        pieces += small.steps(
            bold(kit.rhythm.steps[step].title.fill(facts))
            + ("" if days == every else f"  ({on_days(kit, sorted(days))})")
            for step, days in days_of.items()
        )
    return pieces


def admitting(kit: HospitalKit, facts: Facts, galley: Galley) -> list[Piece]:
    return replace(galley, style=CELL).steps(
        f"{bold(step.title.fill(facts))}. {step.text.fill(facts) if step.text else ''}"
        for step in kit.rhythm.admitting.steps
    )


def mascal_loop(kind: str, kit: HospitalKit, facts: Facts, galley: Galley) -> list[Piece]:
    return [Piece(mascal_steps(kit, facts, kind, galley.width, 8.5), GAP, at=galley.at)]


def _steps(lines: Iterable[Line], galley: Galley) -> list[Piece]:
    items = []
    for line in lines:
        sign = numbered(line.mark, 11) if line.mark else icon("flag", 10, GREY)
        when = f" ({line.when})" if line.when and line.mark else ""
        items.append((sign, f"{bold(line.title)}{when}  {line.text}"))
    return replace(galley, style=CELL).marked(items)
