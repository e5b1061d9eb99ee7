"""Helpers that lay out a scenario's mat."""

from functools import cache

from dcw_print import pipeline
from dcw_print.games.field_hospital.pages.mat import placemat
from dcw_print.games.field_hospital.pages.mat.piles import BUSINESS_CARD
from dcw_print.printing.layout.frame import Box
from dcw_print.printing.press.document import Options
from tests.paper import items
from tests.support import checked, scenario

SIXTH = """
detachments:
  add:
    - {id: team, name: Forward Resuscitative Surgical Team, has: {or: 2, icu: 1}}
placemat:
  panels:
    change:
      - id: medical-augmentation
        shows: [{detachment: medical-augmentation}, {detachment: team}, {deck: operations}]
"""
ESTABLISHED = """
start: {day: 8, open: [all]}
phases:
  remove: [relocate, operate-forward]
"""


def game_of(folder=None, body=""):
    read = pipeline.read(scenario(folder, body) if folder else "death-can-wait")
    assert not read.diagnostics, [found.as_text() for found in read.diagnostics]
    return read.game


@cache
def board(folder=None, body=""):
    game = game_of(folder, body)
    return placemat(game.kit, game.facts, BUSINESS_CARD)


def on_paper(kit, paper):
    """A bundled kit laid out. Letter is its default, which other tests have laid out already."""
    return checked(kit) if paper == "letter" else checked(kit, Options(paper=paper))


def cells(frame):
    """The square-cornered boxes, which take cubes."""
    return [box for _, _, box in items(frame, Box) if not box.radius and box.paint.stroke]


BLOOD = """
tracks:
  blood: {name: Blood, max: 12, starts_at: 8, icon: drop}
rules:
  add:
    - {id: use, title: Surgery, after: admit, for_each: 10 or_hours, effects: [blood: -1]}
    - id: dry
      title: No blood
      after: dow
      phases: [operate]
      effects: [{if: blood = 0 and icu_patients >= 10, then: [deaths: +1]}]
    - {id: mail, title: Mail call, after: arrivals, effects: [morale: +1]}
decks:
  operations:
    cards:
      - id: heat
        title: Heat
        casualties: {icw: 1}
        effects: [{for_days: 3, effects: [fatigue: +1]}]
"""
