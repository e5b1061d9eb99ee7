"""Booklets in any game: breaks, contents, conditions and faults."""

import random

import pytest

from dcw_print.diagnostics import Refused
from dcw_print.model.booklet import Booklet
from dcw_print.model.kit import Kit
from dcw_print.model.reading import Reading
from dcw_print.printing.layout.booklet import booklet
from dcw_print.printing.layout.booklet_flow import Piece
from dcw_print.printing.layout.fonts import width_of
from dcw_print.printing.layout.frame import Frame, Glyphs, Link
from dcw_print.source.load import find, load
from tests.support import scenario

FIRST_BLOCK = 9
FACTS = {"pace": 7, "has": {"rain": False}}
FIGURES = {
    "nothing": lambda galley: [],
    "tower": lambda galley: [Piece(Frame(50, 2000), at=galley.at)],
    "banner": lambda galley: galley.wide.picture(Frame(900, 300)),
}


class WithBook(Kit):
    book: Booklet


def chapter(name, *blocks, **keys):
    lines = [f"- id: {name}", f"  title: {name.upper()}"]
    lines += [f"  {key}: {value}" for key, value in keys.items()]
    return [*lines, "  blocks:", *(f"    - {block}" for block in blocks)]


def laid_out(folder, *chapters, paper="letter"):
    body = "".join(f"\n    {line}" for lines in chapters for line in lines)
    path = scenario(folder, f"book:\n  title: Book\n  chapters:{body}", extends=None)
    reading = Reading(load(find(str(path))))
    kit = reading.read(WithBook)
    if reading.faults:
        raise Refused(*reading.faults)
    book = booklet("book", "", kit.book, kit, FACTS, FIGURES, paper)
    if faults := [fault for page in book.pages for fault in page.faults]:
        raise Refused(*faults)
    return book


def texts(page):
    return [(x + it.x, y + it.y, it) for x, y, it in page.walk() if isinstance(it, Glyphs)]


def body_words(book):
    return " ".join(page.words for page in book.pages[1:]).split()


def points(count):
    return [f"list: [{', '.join(['word'] * min(40, count - n))}]" for n in range(0, count, 40)]


def test_a_few_lines_are_not_left_alone_on_a_last_page(tmp_path):
    book = laid_out(tmp_path, chapter("long", *points(92)))
    assert len(book.pages) == 3 and body_words(book).count("word") == 92
    assert max(y for _, y, _ in texts(book.pages[-1])) > book.pages[-1].height / 4


@pytest.mark.parametrize(("count", "pages", "size"), [(80, 1, 9.5), (92, 1, 9), (150, 2, 9.5)])
def test_a_chapter_on_its_own_page_shrinks_only_if_that_saves_a_page(count, pages, size, tmp_path):
    book = laid_out(tmp_path, chapter("summary", *points(count), own_page="yes"))
    assert len(book.pages) == 1 + pages
    assert {it.style.size for _, _, it in texts(book.pages[1]) if it.text == "word"} == {size}


def test_a_table_too_wide_for_a_column_crosses_the_page(tmp_path):
    book = laid_out(tmp_path, chapter("wide", f"table: [[{', '.join(['W' * 12] * 4)}], [a]]"))
    assert body_words(book).count("W" * 12) == 4
    assert max(x for x, _, _ in texts(book.pages[1])) > book.pages[1].width / 2


def random_chapters(seed):
    """Chapters whose words are numbered in reading order. Headings start with H."""
    chance, numbers = random.Random(seed), iter(range(10**6))

    def words(most, letter="w"):
        return " ".join(f"{letter}{next(numbers)}" for _ in range(chance.randint(1, most)))

    kinds = [
        lambda: [f"text: {words(400)}"],
        lambda: [f"heading: {words(2, 'H')}", f"text: {words(40)}"],
        lambda: [f"heading: {words(2, 'H')}", "figure: banner", f"note: {words(99)}"],
        lambda: [f"list: [{words(30)}, {words(30)}]"],
        lambda: [
            f"table: [[head]{''.join(f', [{words(9)}]' for _ in range(chance.randint(1, 60)))}]"
        ],
    ]
    return [
        chapter(
            f"c{n}", *(b for _ in range(6) for b in chance.choice(kinds)()), columns=1 + bool(n % 3)
        )
        for n in range(5)
    ]


@pytest.mark.parametrize("seed", range(8))
def test_all_is_printed_once_in_order_on_the_page_and_clear_of_the_rest(seed, tmp_path):
    chapters = random_chapters(seed)
    book = laid_out(tmp_path, *chapters, paper=("letter", "a4")[seed % 2])
    printed = [int(word[1:]) for word in body_words(book) if word[0] in "wH"]
    assert printed == list(range(len(printed)))
    assert f"w{printed[-1]}" in chapters[-1][-1]
    for page in book.pages[1:]:
        lines = texts(page)
        assert lines
        for n, (x, y, line) in enumerate(lines):
            right = x + width_of(line.text, line.style)
            assert x >= 0 and right <= page.width + 0.1 and 0 < y <= page.height
            for left, below, other in lines[n + 1 :]:
                apart = left >= right or left + width_of(other.text, other.style) <= x
                assert apart or abs(below - y) >= 9


@pytest.mark.parametrize("seed", range(8))
def test_no_title_or_heading_is_stranded(seed, tmp_path):
    book, headings = laid_out(tmp_path, *random_chapters(seed)), 0
    for page in book.pages[1:]:
        placed = [item for item in page.items if isinstance(item, Glyphs) or item.frame.height]
        for item, after in zip(placed, [*placed[1:], None], strict=True):
            if (item.text if isinstance(item, Glyphs) else item.frame.words)[:1] in ("H", "C"):
                headings += 1
                assert after and after.x == item.x and after.y > item.y
    assert headings


def test_a_split_table_repeats_its_headings(tmp_path):
    rows = "".join(f", [row{n}]" for n in range(150))
    book = laid_out(tmp_path, chapter("one", f"table: [[head]{rows}]"))
    columns = {
        (n, x)
        for n, page in enumerate(book.pages[1:])
        for x, _, it in texts(page)
        if "row" in it.text
    }
    assert body_words(book).count("head") == len(columns) > 2


def test_contents_links_and_bookmarks_lead_to_their_pages(tmp_path):
    book = laid_out(tmp_path, *random_chapters(1))
    for mark in book.bookmarks:
        assert mark.title in [line.text for _, _, line in texts(book.pages[mark.page])]
    chapters = [mark for mark in book.bookmarks if mark.level == 0]
    assert len(chapters) == 5 < len(book.bookmarks)
    assert " ".join(f"{mark.title} {mark.page + 1}" for mark in chapters) in book.pages[0].words
    links = [item.page for _, _, item in book.pages[0].walk() if isinstance(item, Link)]
    assert links == [mark.page for mark in chapters]


def test_what_does_not_apply_leaves_no_trace(tmp_path):
    book = laid_out(
        tmp_path,
        chapter("wet", "text: soaked", **{"if": "has.rain"}),
        chapter("empty", "heading: Bare", "figure: nothing"),
        chapter(
            "dry",
            "heading: Gone",
            "{text: umbrella, if: has.rain}",
            "heading: Kept",
            "{text: 'pace {{ pace }}', if: pace > 6 and not has.rain}",
            "steps: ['{% if has.rain %}shelter{% endif %}', march]",
        ),
    )
    assert " ".join(body_words(book)) == "DRY Kept pace 7 1 march"


def test_chapters_take_their_places_and_their_own_pages(tmp_path):
    book = laid_out(
        tmp_path,
        chapter("a", "text: x"),
        chapter("b", "text: x", own_page="yes"),
        chapter("c", "text: x"),
        chapter("d", "text: x", before="b"),
    )
    assert [mark[:2] for mark in book.bookmarks] == [("A", 1), ("D", 1), ("B", 2), ("C", 3)]


@pytest.mark.parametrize(
    ("block", "code"),
    [
        ("text: '{{ pase }}'", "bad-template"),
        ("{text: x, if: has.snow}", "bad-template"),
        ("{text: x, if: pace +}", "bad-template"),
        ("{text: x, if: '{{ pace }}'}", "bad-template"),
        ("figure: baner", "unknown-name"),
        ("figure: tower", "no-fit"),
        ("text: " + "W" * 60, "no-fit"),
        (f"table: [[{'W' * 40}, {'W' * 40}]]", "no-fit"),
        (f"table: [[a, b, c], [{'tall ' * 700}, {'tall ' * 700}, {'tall ' * 700}]]", "no-fit"),
        ("txet: x", "unknown-key"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_block_is_a_fault_at_its_line(block, code, tmp_path):
    with pytest.raises(Refused) as refusal:
        laid_out(tmp_path, chapter("one", block))
    assert {(f.span.line, f.check.code) for f in refusal.value.diagnostics} == {(FIRST_BLOCK, code)}


@pytest.mark.parametrize("other", ["one", "nowhere"])
def test_a_chapter_goes_before_another_that_exists(other, tmp_path):
    with pytest.raises(Refused) as refusal:
        laid_out(tmp_path, chapter("one", "text: x", before=other))
    assert [(f.span.line, f.check.code) for f in refusal.value.diagnostics] == [(8, "unknown-name")]
