import random

import pytest

from dcw_print.model.words import bold, plain
from dcw_print.printing.layout.fonts import width_of
from dcw_print.printing.layout.frame import Glyphs
from dcw_print.printing.layout.text import label, paragraph, wrap
from dcw_print.printing.layout.theme import BODY, BODY_BOLD, Style
from tests.paper import pdf_of, text_of
from tests.support import scenario

STYLE = Style(BODY, 10)


def test_a_paragraph_keeps_every_word_inside_its_box_or_has_a_fault():
    luck, fitted = random.Random(1), 0
    for _ in range(300):
        words = ["".join(luck.choices("aiWm-é", k=luck.randint(1, 12))) for _ in range(20)]
        text = " ".join(bold(word) if luck.random() < 0.2 else word for word in words)
        width, height = luck.uniform(40, 250), luck.uniform(10, 120)
        frame = paragraph(text, STYLE, width, height, smallest=7, align=luck.choice([0, 0.5, 1]))
        assert "".join(frame.words.split()).replace("-", "") == "".join(words).replace("-", "")
        if not frame.faults:
            fitted += 1
            for item in frame.items:
                assert item.style.size >= 7 and item.y <= height
                assert -0.02 <= item.x <= width + 0.02 - width_of(item.text, item.style)
    assert 50 < fitted < 250


def test_emphasis_carries_over_a_line_break():
    frame = paragraph(f"one {bold('two three')} four", STYLE, 45)
    fonts = {w: i.style.font for i in frame.items if isinstance(i, Glyphs) for w in i.text.split()}
    assert fonts == {"one": BODY, "two": BODY_BOLD, "three": BODY_BOLD, "four": BODY}


def test_typed_line_breaks_and_spaces_stay():
    assert [plain(line) for line in wrap("a  b\n\nc", STYLE, 200)] == ["a  b", "", "c"]


@pytest.mark.parametrize(
    "lay_out",
    [lambda text: label(text, STYLE, 120, 7), lambda text: paragraph(text, STYLE, 120, 30, 7)],
)
def test_cutting_as_much_as_the_hint_says_makes_text_fit(lay_out):
    text = "The convoy is late again. " * 12
    (fault,) = lay_out(text).faults
    cut = int(fault.hint.split()[2])
    assert not lay_out(text[: -cut - 2]).faults
    assert lay_out(text[: -cut + 15]).faults


@pytest.mark.parametrize(
    "typed",
    ["R&D if <b>fuel</b> <2 **now** {{ x }} (a) \\n", "Đặng Thị Mỹ, Ωμέγα, Ярослава, Győr", "0600"],
)
def test_text_is_printed_as_typed(typed, tmp_path):
    card = f"decks:\n  a:\n    cards:\n      - {{id: a, title: A, text: '{typed}'}}"
    assert typed in text_of(pdf_of("cards", scenario(tmp_path, card, extends=None)))
