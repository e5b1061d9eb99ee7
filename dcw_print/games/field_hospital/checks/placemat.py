"""Checks that the placemat shows each thing once."""

from collections.abc import Iterator

from dcw_print.diagnostics import Check, Diagnostic, Span
from dcw_print.games.field_hospital.effects.base import BASE_KIT
from dcw_print.games.field_hospital.in_play import items_in_play
from dcw_print.games.field_hospital.model.kit import HospitalKit
from dcw_print.games.field_hospital.model.placemat import HELPERS, Shown
from dcw_print.source.blame import age, blamed

_PANEL = "placemat:\n  panels:\n    change:\n      - id: deaths\n        shows: [{}]"
_WHOLE = "total-deaths, morale, fatigue, daily-fatigue"

NOT_ON_MAT = Check(
    "not-on-mat",
    "The rules use a track, table, detachment or deck that no panel of the placemat shows, so "
    "players would have nowhere to put its cubes or cards.",
    bad=_PANEL.format("total-deaths, fatigue, daily-fatigue"),
    good=_PANEL.format(_WHOLE),
    base=BASE_KIT,
    relies_on=("shows", "start"),
)
TWICE_ON_MAT = Check(
    "twice-on-mat",
    "The placemat shows one thing in two places, so players could not tell which one counts.",
    bad=_PANEL.format(_WHOLE + ", morale"),
    good=_PANEL.format(_WHOLE),
    base=BASE_KIT,
)


def placemat_faults(kit: HospitalKit) -> Iterator[Diagnostic]:
    placed: dict[str, Shown] = {}
    for shown in (shown for panel in kit.placemat.panels for shown in panel.shows if shown.name):
        if (first := placed.setdefault(shown.name, shown)) is not shown:
            message, hint = f"`{_typed(shown.name)}` is on the mat twice", "delete one of the two"
            fault = TWICE_ON_MAT.at(shown.at(), message, hint, (first.at(), "also shown"))
            yield blamed(fault, label="also shown")
    for name in items_in_play(kit):
        if name not in placed and name not in HELPERS:
            message = f"the game needs `{_typed(name)}`, but no panel of the placemat shows it"
            hint = f"under placemat: panels, add `- {_typed(name)}` to what one panel `shows`"
            yield NOT_ON_MAT.at(_cause(name, kit), message, hint)


def _typed(name: str) -> str:
    return name.replace(" ", ": ")


def _cause(name: str, kit: HospitalKit) -> Span:
    """Where a scenario brought in the thing, or else where it changed the panels."""
    kind, _, which = name.partition(" ")
    places = [kit.at("decks", which)] if kind == "deck" else []
    places += [found.at("id") for found in kit.detachments if name == f"detachment {found.id}"]
    panels = kit.placemat.at("panels")
    return min((*places, panels), key=age)
