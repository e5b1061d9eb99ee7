"""A kit in; two instructive days of it, as the engine's careful player played them, out."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from dcw_print.games.field_hospital.engine.game import Game
from dcw_print.games.field_hospital.engine.hospital import Hospital
from dcw_print.games.field_hospital.engine.players.careful import Careful
from dcw_print.games.field_hospital.engine.rules import Rules
from dcw_print.games.field_hospital.model.calendar import Turn
from dcw_print.games.field_hospital.model.kit import HospitalKit
from dcw_print.games.field_hospital.pages.figures.calendar import phase_title
from dcw_print.games.field_hospital.pages.figures.pictures import card_picture
from dcw_print.games.field_hospital.pages.wording import shift_words
from dcw_print.model.words import bold
from dcw_print.play.chance import Chance
from dcw_print.play.engine import Event, Unplayable
from dcw_print.printing.layout.booklet_flow import Piece
from dcw_print.printing.layout.booklet_galley import CELL, Galley, together
from dcw_print.printing.layout.parts import Pile

SEED = 1
_TURNS_PLAYED = 24
_MOST_LINES = 45


class Day(NamedTuple):
    """`before` and `after` give what the mat shows, by the name of each track."""

    turn: Turn
    card: tuple[str, str]
    lines: list[str]
    before: dict[str, str]
    after: dict[str, str]
    shift: int
    is_mascal: bool


class Examples(NamedTuple):
    day: Day | None
    mascal: Day | None


def examples(kit: HospitalKit) -> Examples:
    """The ordinary day, and the drawn MASCAL, on which most kinds of thing happen."""
    days = []
    with suppress(Unplayable):  # `verify` says why.
        days = [day for day in _days(kit) if len(day.lines) <= _MOST_LINES]
    return Examples(
        max((day for day in days if not day.is_mascal), key=_worth, default=None),
        max((day for day in days if day.is_mascal), key=_worth, default=None),
    )


def worked_day(
    kit: HospitalKit, day: Day | None, piles: Sequence[Pile], galley: Galley
) -> list[Piece]:
    if day is None:
        return []
    rows = [["On the mat", "Morning", "Night"]]
    rows += [[name, day.before.get(name, "not open"), now] for name, now in day.after.items()]
    return [
        *transcript(kit, day, galley),
        *card_picture(piles, *day.card, galley),
        *together(galley.table(rows, (0, 0.5, 0.5))),
    ]


def transcript(kit: HospitalKit, day: Day | None, galley: Galley) -> list[Piece]:
    if day is None:
        return []
    lines = replace(galley, style=CELL).bullets(day.lines)
    when = bold(f"{day.turn.name.capitalize()}, in {phase_title(kit, day.turn.phase)}.")
    return [
        *galley.text(f"{when} DOW rolls today: {shift_words(day.shift)}."),
        *(piece._replace(space=min(piece.space, 0.5)) for piece in lines),
    ]


def _days(kit: HospitalKit) -> Iterator[Day]:
    """The early days that draw a card, from a game played turn by turn to see the mat between."""
    rules, log = Rules(kit), list[Event]()
    game = Game(rules, [Careful(rules)], lambda stream: Chance(f"{SEED}/{stream}"), log)
    (hospital,) = game.table
    drawn = game.decks[hospital].drawn
    for clock, turn in enumerate(kit.turns[:_TURNS_PLAYED]):
        before, cards = _on_the_mat(hospital), len(drawn)
        log.clear()
        game.play_turn(clock)
        if turn.day and len(drawn) > cards:
            lines = [event.text for event in log if event.depth == 2]
            shift, is_mascal = hospital.shift_at(hospital.receiving), bool(hospital.today.mascal)
            yield Day(turn, drawn[cards], lines, before, _on_the_mat(hospital), shift, is_mascal)


def _on_the_mat(hospital: Hospital) -> dict[str, str]:
    site, kit = hospital.receiving, hospital.rules.kit
    shown: dict[str, object] = {ward.name: ward.load for ward in site.wards}
    shown["Overflow"] = site.overflow
    shown |= {kit.tracks[name].name: hospital.tracks[name] for name in ("morale", "fatigue")}
    shown |= {"Deaths so far": hospital.score}
    return {name: str(value) for name, value in shown.items()}


def _worth(day: Day) -> tuple[int, int, int]:
    """One site is easier to follow than two. Lines that begin alike tell of the same rule."""
    rules = {(line.split()[0], " with no " in line) for line in day.lines}
    return -len(day.turn.sites), len(rules), -len(day.lines)
