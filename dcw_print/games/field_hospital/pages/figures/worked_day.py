"""A kit in; one day of it, as the engine's careful player played it, out."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from dcw_print.games.field_hospital.engine.game import Game
from dcw_print.games.field_hospital.engine.hospital import Hospital
from dcw_print.games.field_hospital.engine.players.careful import Careful
from dcw_print.games.field_hospital.engine.rules import Rules
from dcw_print.games.field_hospital.model.calendar import Turn
from dcw_print.games.field_hospital.model.kit import HospitalKit
from dcw_print.games.field_hospital.pages.figures.calendar import phase_title
from dcw_print.games.field_hospital.pages.figures.pictures import card_picture
from dcw_print.games.field_hospital.pages.figures.tables import shift_words
from dcw_print.model.words import bold
from dcw_print.play.chance import Chance
from dcw_print.play.engine import Event, Unplayable
from dcw_print.printing.layout.booklet_flow import Piece
from dcw_print.printing.layout.booklet_galley import Galley
from dcw_print.printing.layout.parts import Pile

SEED = 1
_DAYS_TRIED = 12
_MOST_LINES = 30


class Day(NamedTuple):
    """`before` and `after` give what the mat shows, by the name of each track."""

    turn: Turn
    card: tuple[str, str]
    lines: list[str]
    before: dict[str, str]
    after: dict[str, str]
    is_plain: bool


def instructive_day(kit: HospitalKit) -> Day | None:
    """The early day on which most kinds of thing happen, for choice at one site with no MASCAL."""
    days = []
    with suppress(Unplayable):  # `verify` says why.
        days = [day for day in _days(kit) if len(day.lines) <= _MOST_LINES]
    return max(days, key=lambda day: (day.is_plain, _variety(day)), default=None)


def worked_day(
    kit: HospitalKit, day: Day | None, piles: Sequence[Pile], galley: Galley
) -> list[Piece]:
    if day is None:
        return []
    title = f"{day.turn.name.capitalize()}, in {phase_title(kit, day.turn.phase)}"
    rows = [["On the mat", "Morning", "Night"]]
    rows += [[name, day.before.get(name, "not open"), now] for name, now in day.after.items()]
    return [
        *card_picture(piles, *day.card, galley),
        *galley.table(rows, (0, 0.5, 0.5)),
        *galley.heading(title),
        *galley.sized(9).bullets(map(_led, day.lines)),
    ]


def _days(kit: HospitalKit) -> Iterator[Day]:
    rules, log = Rules(kit), list[Event]()
    game = Game(rules, [Careful(rules)], lambda stream: Chance(f"{SEED}/{stream}"), log)
    (hospital,), found = game.table, 0
    drawn = game.decks[hospital].drawn
    for clock, turn in enumerate(kit.turns):
        before, cards = _on_the_mat(hospital), len(drawn)
        log.clear()
        game.play_turn(clock)
        if turn.day and len(drawn) > cards:
            lines = [event.text for event in log if event.depth == 2]
            is_plain = not hospital.today.mascal and len(turn.sites) == 1
            yield Day(turn, drawn[cards], lines, before, _on_the_mat(hospital), is_plain)
            if (found := found + 1) == _DAYS_TRIED:
                return


def _on_the_mat(hospital: Hospital) -> dict[str, str]:
    site, kit = hospital.receiving, hospital.rules.kit
    shown: dict[str, object] = {ward.name: ward.load for ward in site.wards}
    shown["Overflow"] = site.overflow
    shown |= {kit.tracks[name].name: hospital.tracks[name] for name in ("morale", "fatigue")}
    shown |= {"Deaths in all": hospital.score, "DOW shift": shift_words(hospital.shift_at(site))}
    return {name: str(value) for name, value in shown.items()}


def _variety(day: Day) -> int:
    """Lines that begin alike tell of the same rule, but for the two causes of a DOW roll."""
    return len({(line.split()[0], "with no" in line) for line in day.lines})


def _led(line: str) -> str:
    first, space, rest = line.partition(" ")
    return bold(first) + space + rest
