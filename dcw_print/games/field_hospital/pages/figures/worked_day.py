"""A kit in; two instructive days of it, as the engine's careful player played them, out."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from dcw_print.games.field_hospital.engine.game import Game
from dcw_print.games.field_hospital.engine.hospital import Hospital
from dcw_print.games.field_hospital.engine.mascal import ROUND
from dcw_print.games.field_hospital.engine.players.careful import Careful
from dcw_print.games.field_hospital.engine.rules import Rules
from dcw_print.games.field_hospital.engine.site import Unit
from dcw_print.games.field_hospital.engine.turn import PLAY_FIXED
from dcw_print.games.field_hospital.model.calendar import Turn
from dcw_print.games.field_hospital.model.hospital import WARDS
from dcw_print.games.field_hospital.model.kit import HospitalKit
from dcw_print.games.field_hospital.pages.figures.pictures import card_picture
from dcw_print.games.field_hospital.wording import phase_title, shift_words
from dcw_print.model.words import bold, count
from dcw_print.play.chance import luck_of
from dcw_print.play.engine import Event, Unplayable
from dcw_print.printing.layout.booklet_flow import Piece
from dcw_print.printing.layout.booklet_galley import CELL, Galley, together
from dcw_print.printing.layout.boxes import box
from dcw_print.printing.layout.frame import LEFT, Paint
from dcw_print.printing.layout.parts import Pile
from dcw_print.printing.layout.text import label
from dcw_print.printing.layout.theme import ALERT, TITLE, Style, tint

SEED = 1
_TURNS_PLAYED = 24
_MOST_LINES = 45
_BEFORE_A_SIGN = re.compile(r" (?=[+−]\d)")


class Day(NamedTuple):
    """`before` and `after` are the mat's tracks by name. `standing` is what else is in force."""

    turn: Turn
    card: tuple[str, str] | None
    lines: list[str]
    before: dict[str, str]
    after: dict[str, str]
    standing: list[str]
    mascal: str


class Examples(NamedTuple):
    day: Day | None
    mascal: Day | None


def examples(kit: HospitalKit) -> Examples:
    """The ordinary day, and the MASCAL, on which most kinds of thing happen."""
    days = []
    with suppress(Unplayable):  # `verify` says why.
        days = [day for day in _days(kit) if len(day.lines) <= _MOST_LINES]
    return Examples(
        max((day for day in days if not day.mascal), key=_worth, default=None),
        max((day for day in days if day.mascal), key=_worth, default=None),
    )


def worked_day(
    kit: HospitalKit, day: Day | None, piles: Sequence[Pile], galley: Galley
) -> list[Piece]:
    if day is None:
        return []
    turn = day.turn
    when = f"{turn.name.capitalize()}, in {phase_title(kit, turn.phase)}."
    if turn.day in kit.fixed_cards:  # The players are not to know what that day holds.
        when = "A day on which a MASCAL card comes up."
    where = f"At the {turn.receiving} site" if len(turn.sites) > 1 else "On the mat"
    rows = [[where, "Morning", "Night"]]
    rows += [[name, day.before[name], now] for name, now in day.after.items()]
    said = " ".join([bold(when), *day.standing])
    return [
        *together([*galley.text(said), *galley.table(rows, (0, 0.5, 0.5))]),
        *(card_picture(piles, *day.card, galley) if day.card and not day.mascal else ()),
        *_transcript(day.lines, replace(galley, style=CELL)),
    ]


def _transcript(lines: Sequence[str], galley: Galley) -> list[Piece]:
    """A point for each line, and a bar above each round of a MASCAL."""
    pieces: list[Piece] = []
    for line in lines:
        if line.startswith(ROUND):
            name = label(line.rstrip("."), Style(TITLE, 9.5, ALERT))
            bar = box(galley.width, 13, Paint(tint(ALERT)), 2.5).align(name, LEFT, 4)
            pieces.append(Piece(bar, 4, keep=True, at=galley.at))
        elif not line.startswith(PLAY_FIXED):
            first, *rest = galley.bullets([_BEFORE_A_SIGN.sub("\N{NO-BREAK SPACE}", line)])
            pieces += [first._replace(space=1 if pieces else 6), *rest]
    return pieces


def _days(kit: HospitalKit) -> Iterator[Day]:
    """The early days with a drawn card or a MASCAL, played one by one to see the mat between."""
    rules, log = Rules(kit), list[Event]()
    game = Game(rules, [Careful(rules)], luck_of(SEED), log)
    (hospital,) = game.table
    drawn = game.decks[hospital].drawn
    for clock, turn in enumerate(kit.turns[:_TURNS_PLAYED]):
        before, cards = _on_the_mat(hospital, turn), len(drawn)
        closed = [_closed(*closure[1:]) for closure in hospital.closures if closure[0] > clock]
        log.clear()
        game.play_turn(clock)
        card, mascal = drawn[cards] if len(drawn) > cards else None, hospital.today.mascal
        if turn.day and (card or mascal):
            lines = [event.text for event in log if event.depth == 2]
            after = _on_the_mat(hospital, turn)
            if mascal != "drawn":
                after.pop(kit.tracks.mascal_training.name)
            yield Day(turn, card, lines, before, after, [_shift(hospital), *closed], mascal)


def _shift(hospital: Hospital) -> str:
    site, said = hospital.receiving, f"Readiness: {shift_words(hospital.readiness or 0)}."
    if site.established or not site.short_sections():
        return said
    short = count(len(site.short_sections()), "short section")
    return f"{said} With {short}, that comes to {shift_words(hospital.shift_at(site))}."


def _closed(unit: Unit, size: int) -> str:
    if size == unit.size:
        return f"{unit} still takes no one new."
    return f"{unit} still has {count(size, 'bed')} closed."


def _on_the_mat(hospital: Hospital, turn: Turn) -> dict[str, str]:
    site, kit = hospital.places[turn.receiving], hospital.rules.kit
    kinds = (kind for kind in WARDS if any(unit.kind == kind for unit in site.units))
    shown: dict[str, object] = {f"Each {kind.upper()}": site.loads(kind) for kind in kinds}
    shown["Overflow"] = site.overflow
    for name in ("mascal_training", "morale", "fatigue"):
        shown[kit.tracks[name].name] = hospital.tracks[name]
    shown["Deaths so far"] = hospital.score
    return {name: str(value) for name, value in shown.items()}


def _worth(day: Day) -> tuple[bool, int, int, int]:
    """A drawn MASCAL has more to show than a declared one, and one site is easier than two.

    Lines that begin alike tell of the same rule.
    """
    rules = {(line.split()[0], " with no " in line) for line in day.lines}
    return day.mascal == "drawn", -len(day.turn.sites), len(rules), -len(day.lines)
