"""The marks that people cut, join and calibrate by, measured against what they stand for."""

from itertools import product
from math import dist

import pytest

from dcw_print.printing.layout.frame import Box, Glyphs, Path
from dcw_print.printing.press.document import Options
from dcw_print.printing.press.pages import MARGIN_NOTE
from dcw_print.printing.press.stocks import bundled_stocks
from tests.paper import MM, bounds, items
from tests.support import checked, document, said, scenario

SIZES = {"letter": (612, 792), "a4": (210 * MM, 297 * MM)}


@pytest.fixture(scope="module")
def deck(tmp_path_factory):
    cards = "decks: {alpha: {cards: [{id: c, title: Card, copies: 19}]}}"
    return scenario(tmp_path_factory.mktemp("deck"), cards, extends=None)


def pages_of(name, kit, **options):
    return document(checked(kit, Options(**options)), name).pages


def shapes(page, kind):
    return [(bounds(*placed), placed[2]) for placed in items(page, kind)]


def middle(box):
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


@pytest.mark.parametrize("stock", ["5371", "plain-letter"])
def test_cut_marks_move_with_their_side(stock, deck):
    shifts = {"offset": (2 * MM, -1 * MM), "back_offset": (-3 * MM, 1.5 * MM)}
    sides = pages_of("cards-duplex", deck, stock=stock, **shifts)
    for page, (dx, dy) in zip(sides, shifts.values(), strict=False):
        lines = [
            at
            for at, _ in shapes(page.items[0].frame, Path)
            if min(at[2] - at[0], at[3] - at[1]) == 0
        ]
        assert sorted({a for a, _, c, _ in lines if a == c}) == pytest.approx(
            [54 + 252 * n + dx for n in range(3)], abs=0.01
        )
        assert sorted({b for _, b, _, d in lines if b == d}) == pytest.approx(
            [36 + 144 * n + dy for n in range(6)], abs=0.01
        )


@pytest.mark.parametrize("paper", SIZES)
def test_a_tiles_trim_line_lies_just_outside_its_panel(paper):
    left, top = (SIZES[paper][0] - 540) / 2, (SIZES[paper][1] - 720) / 2
    for tile in pages_of("placemat-tiled", "death-can-wait", paper=paper):
        (line,) = (bounds(0, 0, item) for item in tile.items if isinstance(item, Box))
        gaps = (left - line[0], top - line[1], line[2] - left - 540, line[3] - top - 720)
        assert all(0.25 < gap < 0.3 * MM for gap in gaps)


@pytest.mark.parametrize("paper", SIZES)
@pytest.mark.parametrize("flip", ["long-edge", "short-edge"])
def test_the_calibration_sheet_shows_a_wrong_flip(flip, paper, deck):
    (width, height), (front, back) = (
        SIZES[paper],
        pages_of("start-here", deck, paper=paper, flip=flip)[-2:],
    )
    ((x, y),) = (middle(at) for at, path in shapes(front, Path) if path.paint.line > 1)
    through = {"long-edge": (width - x, y), "short-edge": (x, height - y)}
    marks = {bool(box.radius): at for at, box in shapes(back, Box) if box.paint.stroke}
    assert middle(marks[True]) == pytest.approx(through.pop(flip))
    assert middle(marks[False]) == pytest.approx(*through.values())
    assert marks[True][2] - marks[True][0] == pytest.approx(6 * MM)
    square = marks[False]
    assert dist(middle(square), middle(marks[True])) > 50 * MM
    beneath = [
        words.text
        for at, words in shapes(back, Glyphs)
        if 0 < at[1] - square[3] < 30 and abs(middle(at)[0] - middle(square)[0]) < 85
    ]
    advice = " ".join(" ".join(beneath).split())
    assert "Wrong flip" in advice and f"Flip on {flip.replace('-', ' ')}" in advice


@pytest.mark.parametrize(
    ("players", "start_at", "sheets"),
    [(1, 1, "2 4 6 8"), (1, 3, "3 6 9 12"), (3, 2, "2 4 6 8"), (3, 3, "3 5 7 9")],
)
def test_start_here_counts_the_sheets_that_the_file_has(players, start_at, sheets, deck):
    kit = checked(deck, Options(players=players, start_at=start_at))
    assert f"19 cards, with backs Avery 5371, two-sided {sheets}" in said(kit, "start-here")
    assert int(sheets.split()[players - 1]) == len(document(kit, "cards").pages)


def test_only_the_first_set_is_shifted_by_a_part_used_sheet():
    kit = checked("short-course", Options(players=3, start_at=2))
    counts = said(kit, "start-here").split("Avery 5371, two-sided ")[1].split()
    assert int(counts[2]) == len(document(kit, "cards").pages)


@pytest.mark.parametrize("stock", [stock.id for stock in bundled_stocks()])
def test_no_tick_strikes_a_note_and_each_cut_keeps_one(stock, deck):
    kit = checked(deck, Options(stock=stock))
    for page in document(kit, "cards-duplex").pages[:2]:
        ticks = [at for at, path in shapes(page.items[0].frame, Path) if len(path.points) == 2]
        notes = [at for at, words in shapes(page, Glyphs) if words.style == MARGIN_NOTE]
        assert len(notes) >= 4
        for tick, note in product(ticks, notes):
            assert any(tick[n + 2] < note[n] or tick[n] > note[n + 2] for n in (0, 1))
        cuts = {
            round(x + end, 1) for x, _ in kit.job.stock.slots for end in (0, kit.job.stock.card[0])
        }
        assert len({a for a, _, c, _ in ticks if a == c}) == len(cuts)
