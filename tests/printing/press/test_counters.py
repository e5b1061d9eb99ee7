"""Counter sheets, read back from their rendered pages."""

from dataclasses import replace

import pytest

from dcw_print import output
from dcw_print.diagnostics import UsageError
from dcw_print.model.stock import MM, PAPERS
from dcw_print.printing.layout.frame import Box, Frame, Glyphs, Paint, Path
from dcw_print.printing.layout.parts import Counter, CounterGroup, Counters, Side
from dcw_print.printing.layout.theme import channels
from dcw_print.printing.press.counters import BLEED, arrange, counter_files
from dcw_print.printing.press.document import Options
from tests.paper import ink, pages
from tests.support import checked

SIZE = 43.2
LONG = "A caption that is far too long for a single line of its narrow little block."


def side(red, number, ground="#FFFFFF"):
    """A side that is known by the color of a square in its top left corner."""
    corner = Box(0, 0, 10, 10, Paint(f"#{red:02X}{number:02X}00"))
    return Side(Frame(SIZE, SIZE, [corner]), ground)


def counters(numbers, grounds):
    return [Counter(side(1, n, grounds[n % len(grounds)]), side(2, n, grounds[0])) for n in numbers]


PART = Counters(
    "counters",
    "Counters",
    "",
    True,
    [
        CounterGroup("Touching", counters(range(13), ["#808080"])),
        CounterGroup(LONG, counters([13], ["#808080"])),
        CounterGroup("Apart", counters(range(14, 19), ["#404040", "#C0C0C0"])),
        CounterGroup("None", []),
        CounterGroup("Over several sheets", counters(range(19, 170), ["#808080"])),
    ],
)


def files(part=PART, **options):
    job = checked("emergency-department", Options(paper=options.get("paper"))).job
    job = replace(job, options=Options(**options))
    return counter_files(part, job), job


def rendered(which, **options):
    documents, job = files(**options)
    return output.render(documents[which], job)


def corners(page, red):
    """The middle of each side's corner square, by its counter's number."""
    found = {}
    for rect in (rect for rect in page.rects if rect["fill"]):
        color = [round(255 * part) for part in rect["non_stroking_color"]]
        if color[0] == red:
            found[color[1]] = ((rect["x0"] + rect["x1"]) / 2, (rect["top"] + rect["bottom"]) / 2)
    return found


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("way", ["long-edge", "short-edge", "fold"])
def test_each_back_is_behind_its_front_and_the_same_way_up(way, paper):
    (width, height), seen = PAPERS[paper], []
    if way == "fold":
        fronts = backs = pages(rendered(1, paper=paper, flip="short-edge", offset=(5, 5)))
    else:
        both = pages(rendered(0, paper=paper, flip=way))
        fronts, backs = both[::2], both[1::2]
    for front, back in zip(fronts, backs, strict=True):
        behind = corners(back, 2)
        assert behind.keys() == corners(front, 1).keys()
        for number, (x, y) in corners(front, 1).items():
            across, down = behind[number]
            through = (across, height - down) if way == "short-edge" else (width - across, down)
            # Seen through the sheet, an upright back has its corner at the top right.
            assert through == pytest.approx((x + SIZE - 10, y), abs=0.02)
            assert way != "fold" or x + SIZE - 5 + BLEED < width / 2
            seen.append(number)
    assert sorted(seen) == list(range(170))


def test_each_side_moves_by_its_own_offset():
    plain, moved = pages(rendered(0)), pages(rendered(0, offset=(4, 2), back_offset=(1, 3)))
    for page, red, shift in ((0, 1, (4, 2)), (1, 2, (1, 3))):
        (x, y), after = corners(plain[page], red)[0], corners(moved[page], red)[0]
        assert after == pytest.approx((x + shift[0], y + shift[1]), abs=0.02)


def test_each_ground_bleeds_all_round_and_onto_no_unlike_neighbor():
    pdf, every = rendered(0), [counter for group in PART.groups for counter in group.counters]
    for number, red in ((0, 1), (1, 2)):
        image, found = ink(pdf, 144, [number])[0], corners(pages(pdf)[number], red)
        for counter in (0, 12, 13, 14, 15, 18):
            x, y = (n - 5 for n in found[counter])
            ground = every[counter][red - 1].ground
            near, far = 1.5 - BLEED, SIZE + BLEED - 1.5
            for across, down in ((near, 20), (far, 20), (20, near), (20, far), (30, 30)):
                shade = image.getpixel((round((x + across) * 2), round((y + down) * 2)))
                assert abs(255 - shade - channels(ground)[0]) <= 1, (counter, across, down)


def test_every_cut_has_a_tick_and_backs_have_none():
    documents, _ = files()
    front, back = documents[0].pages[:2]
    ticks = [item.points for _, _, item in front.walk() if isinstance(item, Path)]
    ups = {round(a[0], 1) for a, b in ticks if a[0] == b[0]}
    overs = {round(a[1], 1) for a, b in ticks if a[1] == b[1]}
    for x, y in corners(pages(rendered(0))[0], 1).values():
        for edge in (-5, SIZE - 5):
            assert min(abs(x + edge - tick) for tick in ups) < 0.11
            assert min(abs(y + edge - tick) for tick in overs) < 0.11
    assert not any(isinstance(item, Path) for _, _, item in back.walk())


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("shift", [-16.9, 16.9])
def test_no_ink_is_within_a_quarter_inch_of_the_edge(paper, shift):
    width, height = PAPERS[paper]
    for which in (0, 1):
        for image in ink(rendered(which, paper=paper, flip="short-edge", offset=(shift, shift))):
            left, top, right, bottom = image.getbbox()
            assert min(left, top, width - right, height - bottom) >= 17.5


def test_an_offset_that_would_leave_the_page_is_refused():
    with pytest.raises(UsageError, match="at most"):
        files(back_offset=(7 * MM, 0))


@pytest.mark.parametrize("which", [0, 1])
def test_a_long_caption_wraps_clear_of_every_counter(which):
    page = pages(rendered(which))[0]
    lines = [i.text for _, _, i in files()[0][which].pages[0].walk() if isinstance(i, Glyphs)]
    assert LONG not in lines
    assert LONG in " ".join(lines)
    for c in page.chars:
        for r in page.rects:
            assert (
                c["x1"] < r["x0"]
                or c["x0"] > r["x1"]
                or c["bottom"] < r["top"]
                or c["top"] > r["bottom"]
            )


def test_counters_without_backs_make_one_one_sided_file():
    plain = replace(PART, groups=[CounterGroup("Cubes", [Counter(side(1, 0), copies=5)])])
    (document,), _ = files(plain)
    assert (len(document.pages), document.flip) == (1, None)


def test_one_counter_with_a_back_makes_the_sheet_two_sided():
    mixed = CounterGroup("Mixed", [Counter(side(1, 0)), Counter(side(1, 1), side(2, 1))])
    documents, _ = files(replace(PART, groups=[mixed]))
    assert [len(document.pages) for document in documents] == [2, 1]


@pytest.mark.parametrize(
    ("filled", "rows", "sheet"), [(10, 4, 0), (11, 4, 1), (11, 2, 0), (11, 3, 1), (10, 3, 0)]
)
def test_a_group_begins_at_the_foot_only_with_room_for_three_rows_or_all_of_it(filled, rows, sheet):
    """Each counter is a row, and the sheet has room for thirteen under two captions."""
    groups = [CounterGroup("G", [Counter(side(1, 0), copies=n)]) for n in (filled, rows)]
    sheets = arrange(groups, 80, 792)
    assert len(sheets[0]) == 2 - sheet


@pytest.mark.parametrize(("width", "rows"), [(246, 1), (245, 2)])
def test_groups_stand_side_by_side_where_they_just_fit(width, rows):
    (sheet,) = arrange([CounterGroup("G", [Counter(side(1, 0))])] * 2, width, 792)
    assert len({block.at[1] for block in sheet}) == rows
