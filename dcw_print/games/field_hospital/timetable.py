"""How long a session takes. The guide's timetable and the playing time both come from here."""

from collections import Counter
from collections.abc import Mapping
from itertools import groupby
from math import ceil
from statistics import fmean
from typing import NamedTuple

from dcw_print.games.field_hospital.kit import HospitalKit
from dcw_print.games.field_hospital.model.calendar import Turn
from dcw_print.games.field_hospital.model.facilitator import Activity
from dcw_print.games.field_hospital.phrases import on_turns, phase_title, phrases_under


class Slot(NamedTuple):
    """One row of the timetable. Only play has `turns`."""

    name: str
    minutes: int
    turns: tuple[Turn, ...] = ()


def timetable(kit: HospitalKit, rounds: Mapping[Turn, int]) -> list[Slot]:
    """The session for these turns, each with its number of MASCAL rounds.

    Breaks fall between turns, and part the session as evenly as they can.
    """
    plan, slots = kit.facilitator.timetable, list[Slot]()
    parts: list[Activity | Turn] = [*plan.opening, *rounds, *plan.closing]

    def minutes(part: Activity | Turn) -> int:
        if isinstance(part, Activity):
            return part.minutes
        usual = plan.minutes_per_day if part.day else plan.minutes_per_quarter
        return usual + rounds[part] * plan.minutes_per_mascal_round

    total, done = sum(map(minutes, parts)), 0
    count = ceil(total / plan.breaks.every) if plan.breaks else 1
    sittings: dict[int, list[Activity | Turn]] = {}
    for part in parts:
        sittings.setdefault(int((done + minutes(part) / 2) * count / total), []).append(part)
        done += minutes(part)
    for sitting in sittings.values():
        if slots and plan.breaks:
            slots.append(Slot(kit.say("lesson.timetable.break"), plan.breaks.minutes))
        for what, run in groupby(sitting, lambda p: p.phase if isinstance(p, Turn) else p):
            if isinstance(what, Activity):
                slots.append(Slot(what.name, what.minutes))
            else:
                turns = tuple(turn for turn in run if isinstance(turn, Turn))
                name = kit.say(
                    "lesson.timetable.play",
                    phase=phase_title(kit, turns[0].phase),
                    turns=on_turns(kit, turns),
                    n=sum(rounds[turn] for turn in turns),
                )
                slots.append(Slot(name, sum(map(minutes, turns)), turns))
    if spare := -sum(slot.minutes for slot in slots) % plan.round_up_to:
        last = max((n for n, slot in enumerate(slots) if slot.turns), default=-1)
        slots.insert(last + 1, Slot(kit.say("lesson.timetable.spare"), spare))
    return slots


def allowed_rounds(kit: HospitalKit) -> dict[Turn, int]:
    """Each turn's MASCAL rounds, where nobody knows the luck.

    It allows for every MASCAL that may be declared and for the cards' share, rounded up. They
    fall on evenly spaced days with average dice, and a drawn one finds half of the beds taken.
    """
    table, rounds = kit.tables.mascal, Counter[Turn]()

    def allow(times: int, turns: list[Turn], patients: float, seats: float) -> None:
        times = min(times, len(turns))
        for n in range(times):
            rounds[turns[int((n + 0.5) * len(turns) / times)]] += ceil(patients / max(1, seats))

    full = float(kit.beds * table.declared.beds_filled)
    turns = kit.rules.turns_with("declare")
    allow(kit.tracks.declared_mascals.max, turns, full, table.declared.evacuation.mean)
    arriving = fmean([row.icu + row.icw for row in kit.rules.mascal_arrivals] or [0])
    for name, deck in kit.played_decks.items():
        shuffled = [card for card in deck.distinct if not card.day]
        for cards in (shuffled, *([card] for card in deck.distinct if card.day)):
            if bringing := sum(card.copies for card in cards if card.may_bring_mascal):
                turns = kit.turns_drawing(name, cards[0])
                times = ceil(len(turns) * bringing / sum(card.copies for card in cards))
                allow(times, turns, arriving + kit.beds / 2, table.drawn.evacuation.mean)
    return {turn: rounds[turn] for turn in kit.turns}


def duration(kit: HospitalKit, minutes: int) -> str:
    say, (hours, rest) = phrases_under(kit, "lesson.time"), divmod(minutes, 60)
    parts = {"hours": say("hours", n=hours), "minutes": say("minutes", n=rest)}
    return say("both", **parts) if hours and rest else parts["hours" if hours else "minutes"]
