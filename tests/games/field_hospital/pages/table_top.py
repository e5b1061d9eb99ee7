"""Helpers that lay out a scenario's mat and tracker, and measure what is on them."""

from functools import cache
from itertools import combinations

from dcw_print import pipeline
from dcw_print.games.field_hospital.pages.boards import boards
from dcw_print.printing.layout.fonts import width_of
from dcw_print.printing.layout.frame import Box, Glyphs, Icon, Path, Picture
from dcw_print.printing.layout.theme import CAP_HEIGHT
from tests.support import scenario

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
def parts_of(folder=None, body="", paper="letter"):
    game = game_of(folder, body)
    return {part.name: part for part in boards(game.kit, game.facts, paper)}


def items(frame, kind):
    return [(x, y, item) for x, y, item in frame.walk() if isinstance(item, kind)]


def bounds(x, y, item):
    """Left, top, right and bottom."""
    if isinstance(item, Path):
        xs, ys = zip(*item.points, strict=True)
        return x + min(xs), y + min(ys), x + max(xs), y + max(ys)
    x, y = x + item.x, y + item.y
    if isinstance(item, Glyphs):
        return x, y - item.style.size * CAP_HEIGHT, x + width_of(item.text, item.style), y
    wide, high = (item.size, item.size) if isinstance(item, Icon) else (item.width, item.height)
    return x, y, x + wide, y + high


def strays(frame, left, top, right, bottom):
    """Whatever reaches outside a rectangle."""
    found = []
    for placed in items(frame, Box | Glyphs | Icon | Path | Picture):
        a, b, c, d = bounds(*placed)
        if min(a - left, b - top, right - c, bottom - d) < -0.05:
            found.append(placed[2])
    return found


def overprints(frame):
    """Words and icons that touch each other, or that a box's edge runs through."""

    def shared(one, other):
        return [min(one[n + 2], other[n + 2]) - max(one[n], other[n]) for n in (0, 1)]

    marks = [(bounds(*placed), placed[2]) for placed in items(frame, Glyphs | Icon | Picture)]
    found = [(a, b) for (p, a), (q, b) in combinations(marks, 2) if min(shared(p, q)) > 0.1]
    for placed in items(frame, Box):
        around = bounds(*placed)
        for at, mark in marks:
            wide, high = shared(at, around)
            is_inside = wide > at[2] - at[0] - 0.1 and high > at[3] - at[1] - 0.1
            if min(wide, high) > 0.1 and not is_inside:
                found.append((mark, placed[2]))
    return found


def cells(frame):
    """The square-cornered boxes, which take cubes."""
    return [box for _, _, box in items(frame, Box) if not box.radius and box.paint.stroke]
