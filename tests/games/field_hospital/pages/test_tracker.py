import pytest

from dcw_print.games.field_hospital.pages.tracker import tracker
from dcw_print.printing.layout.frame import Box, Icon
from dcw_print.printing.layout.parts import live_area
from dcw_print.printing.layout.theme import GREY
from tests.games.field_hospital.pages.table_top import ESTABLISHED, SIXTH, game_of
from tests.paper import MM, items, overprints, pages, pdf_of, strays

LARGE = "detachments: {add: [{id: more, name: More, has: {or: 8, icw: 8}}]}"
HEAVY = "capabilities: {change: [{id: cp, equipment: 12, personnel: 12}, {id: or, equipment: 9}]}"
THIRD = "phases: {change: [{id: operate-forward, move_to: main}]}"


def tracker_of(folder, body, paper="letter"):
    game = game_of(folder, body)
    return tracker(game.kit, game.facts, paper)


def blocks(page):
    """The squares and the rings on a page."""
    boxes = [box for _, _, box in items(page, Box) if box.paint.stroke == GREY]
    assert all(min(box.width, box.height) >= 6 * MM for box in boxes)
    return sum(not box.radius for box in boxes), sum(bool(box.radius) for box in boxes)


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(
    ("body", "sheets", "equipment", "personnel"),
    [
        ("title: As it is", 1, 2 * 51, 2 * 32),
        (SIXTH, 1, 2 * 60, 2 * 37),
        ("phases: {remove: [relocate, operate-forward]}", 1, 51, 32),
        ("start: {day: 8, open: [all]}", 1, 2 * 51, 2 * 32),
        ("start: {day: 8, open: [field-hospital]}", 1, 2 * 51, 2 * 32),
        (LARGE, 2, 2 * 91, 2 * 56),
        (HEAVY, None, 2 * 79, 2 * 39),
        (THIRD, 2, 3 * 51, 3 * 32),
    ],
)
def test_every_block_of_every_move_has_its_box(body, sheets, equipment, personnel, paper, tmp_path):
    laid_out = tracker_of(tmp_path, body, paper).pages
    assert sheets in (None, len(laid_out))
    assert [sum(each) for each in zip(*map(blocks, laid_out), strict=True)] == [
        equipment,
        personnel,
    ]
    for page in laid_out:
        assert not page.faults
        assert not strays(page, 0, 0, *live_area(paper))
        assert not overprints(page)


@pytest.mark.parametrize(("there", "ticks"), [("all", 51 + 32 + 13), ("field-hospital", 16 + 4)])
def test_what_is_there_at_the_start_is_ticked_so_that_its_people_can_be_counted(
    there, ticks, tmp_path
):
    (page,) = tracker_of(tmp_path, f"start: {{day: 8, open: [{there}]}}").pages
    assert [icon.name for _, _, icon in items(page, Icon)].count("tick") == ticks


def test_with_nothing_to_move_there_is_no_tracker(tmp_path):
    assert tracker_of(tmp_path, ESTABLISHED) is None


def test_the_pdf_is_one_letter_page():
    (page,) = pages(pdf_of("tracker"))
    assert (page.width, page.height) == (612, 792)
    assert "51 pieces and 32 blocks" in page.extract_text()
