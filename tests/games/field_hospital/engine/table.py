"""Mats laid out by hand, and turns played on them with scripted dice."""

import tempfile
from functools import cache
from pathlib import Path

from dcw_print.games.field_hospital.engine import HospitalEngine
from dcw_print.games.field_hospital.engine.game import Game
from dcw_print.games.field_hospital.engine.hospital import Hospital
from dcw_print.games.field_hospital.engine.players.careful import Careful
from dcw_print.games.field_hospital.engine.turn import play_steps
from dcw_print.play.chance import luck_of
from tests.support import Scripted, kit_of, scenario


@cache
def engine(body=""):
    with tempfile.TemporaryDirectory() as folder:
        return HospitalEngine(kit_of(scenario(Path(folder), body)))


def with_card(*effects, casualties=None):
    """A scenario whose operations deck has a card `probe`, on line 6."""
    card = f"id: probe, title: Probe, effects: [{', '.join(effects)}]"
    card += f", casualties: {casualties}" if casualties else ""
    return f"decks:\n  operations:\n    cards:\n      - {{{card}}}\n"


def mat(day=8, dice=(), body="", site="all", icu=(), icw=(), overflow=0, **tracks):
    """A hospital on a day, with no readiness shift, and with morale where it changes nothing."""
    rules = engine(body).rules
    hospital = Hospital(rules, Careful(rules), Scripted(dice), notes=[])
    hospital.begin([turn.day for turn in rules.turns].index(day))
    hospital.readiness = 0
    hospital.tracks |= {"morale": 5, **tracks}
    pitch(hospital, hospital.receiving, site, icu, icw, overflow)
    return hospital


def pitch(hospital, site, what="all", icu=(), icw=(), overflow=0):
    """Open `all`, or so many of each capability, and put patients in its wards."""
    left = None if what == "all" else dict(what)
    for unit in site.units:
        name = unit.facility.capability.id
        if left is None or left.get(name, 0) > 0:
            unit.fill()
            left = left and left | {name: left[name] - 1}
    site.survey()
    for wards, patients in ((site.icus, icu), (site.icws, icw)):
        for ward, load in zip(wards, patients, strict=False):
            ward.load = load
    site.overflow = overflow
    hospital.arrived += site.patients


def unit(site, capability):
    return next(found for found in site.units if found.facility.capability.id == capability)


def card(hospital, name):
    decks = hospital.rules.kit.decks.values()
    return next(found for deck in decks for found in deck.cards if found.id == name)


def play(hospital, *steps, draw="probe"):
    """Play these of today's steps, and see that they used just the dice in the script."""
    chosen = [step for step in hospital.turn.steps if step.do in steps]
    play_steps([hospital], chosen, lambda _: card(hospital, draw))
    assert hospital.casualty_chance.faces == []
    return hospital


def loads(units):
    return [found.load for found in units]


def game(body="", seed=0, players=1, log=None):
    rules = engine(body).rules
    return Game(rules, [Careful(rules)] * players, luck_of(seed), log)
