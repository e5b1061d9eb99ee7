import json
import random

import pdfplumber
import PIL.Image
import pytest

from dcw_print import pipeline
from dcw_print.printing.layout.frame import Glyphs
from dcw_print.printing.layout.theme import BODY, BODY_BOLD, STORY, STORY_BOLD
from dcw_print.printing.press.document import Options
from tests.paper import items, overprints, pages, pdf_of, strays, text_in
from tests.support import checked, diagnostics, faults, run, scenario, words_on


def test_a_tall_cards_picture_takes_the_room_that_its_text_leaves(tmp_path):
    PIL.Image.new("RGB", (600, 1200), "blue").save(tmp_path / "tall.png")
    texts = ["Who decides?", "Two patients need it. " * 18]
    cards = [f"{{id: c{n}, title: T, image: tall.png, text: {t}}}" for n, t in enumerate(texts)]
    kit = scenario(tmp_path, f"stock: poker\ndecks: {{a: {{cards: [{', '.join(cards)}]}}}}", None)
    assert run("build", kit, "--out", tmp_path / "out").status == 0
    with pdfplumber.open(tmp_path / "out/cards.pdf") as pdf:
        over_short, over_long = (image["height"] for image in pdf.pages[0].images)
    assert over_short > 170 and 60 < over_long < 75


def deck(folder, cards, keys="", head=""):
    return scenario(folder, f"{head}\ndecks: {{a: {{{keys} cards: [{cards}]}}}}", None)


def faces(kit, **options):
    return checked(kit, Options(**options)).piles[0].faces


def fonts_of(frame):
    return {item.text.strip(): item.style.font for _, _, item in items(frame, Glyphs)}


def test_a_card_needs_only_a_title_or_a_text_and_none_of_its_copies(tmp_path):
    kit = deck(
        tmp_path, "{id: t, title: Alone}, {id: x, text: Words}, {id: z, title: Z, copies: 0}"
    )
    assert [words_on(face.frame) for face in faces(kit)] == ["A t Alone", "A x Words"]


def test_a_faulty_title_is_not_also_a_missing_one(tmp_path):
    assert faults(deck(tmp_path, "{id: t, title: [Alone]}")) == [(3, "bad-value")]


def test_without_its_id_a_long_title_has_the_cards_width(tmp_path):
    title = "Generator fails during the night shift"
    (face,) = faces(deck(tmp_path, f"{{id: made-up, title: {title}, text: Go}}", "print_ids: no,"))
    sizes = {item.text: item.style.size for _, _, item in items(face.frame, Glyphs)}
    assert sizes[title] > 12 and "made-up" not in sizes


def test_fields_print_in_order_as_typed_and_empty_ones_not_at_all(tmp_path):
    (face,) = faces(deck(tmp_path, "{id: c, text: Go, fields: {pH: 7, To: '', Dose (mL): 05}}"))
    assert words_on(face.frame) == "A c Go pH 7 Dose (mL) 05"


@pytest.mark.parametrize("flip", ["long-edge", "short-edge"])
def test_each_answer_is_behind_its_own_question(flip, tmp_path):
    cards = ", ".join(f"{{id: c{n}, text: Q{n}, back: Z{n}}}" for n in range(3))
    front, back = pages(pdf_of("cards-duplex", deck(tmp_path, cards), flip=flip))
    for n, (x, y) in enumerate([(54, 36), (306, 36), (54, 180)]):
        behind = (612 - x - 252, y) if flip == "long-edge" else (x, 792 - y - 144)
        assert f"Q{n}" in text_in(front, x, y, 252, 144)
        assert f"Z{n}" in text_in(back, *behind, 252, 144)


@pytest.mark.parametrize(("other", "size"), [("Zinc", 18), ("Zinc is a metal. " * 5, 11)])
def test_a_decks_backs_share_one_size(other, size, tmp_path):
    cards = f"{{id: a, text: Q, back: Zero}}, {{id: b, text: Q, back: {other}}}"
    backs = [face.back for face in faces(deck(tmp_path, cards))]
    found = (item for back in backs for _, _, item in items(back, Glyphs))
    assert {item.style.size for item in found if item.text.startswith("Z")} == {size}


def test_a_back_that_is_too_long_is_an_error(tmp_path):
    assert faults(deck(tmp_path, f"{{id: c, text: Q, back: {'word ' * 300}}}")) == [(3, "no-fit")]


def test_markup_is_read_only_when_asked_for(tmp_path):
    card = r"{id: c, text: '**b** *i* ***both*** 2 * 3 \* <b> [a](b)', fields: {F: _v_}}"
    found = fonts_of(faces(deck(tmp_path, card, "markup: markdown,"))[0].frame)
    assert [found[text] for text in ("b", "i", "both", "v")] == [
        BODY_BOLD,
        STORY,
        STORY_BOLD,
        STORY,
    ]
    assert found["2 * 3 * <b> [a](b)"] == BODY
    assert "**b** *i* ***both***" in words_on(faces(deck(tmp_path, card), players=2)[0].frame)


def test_a_bullets_lines_hang_from_its_first_word(tmp_path):
    card = '{id: c, text: "Do:\\n- first ' + "and " * 12 + 'last\\n2. next\\nThen"}'
    (face,) = faces(deck(tmp_path, card, "markup: markdown,"))
    left = {it.text.split()[0]: x + it.x for x, _, it in items(face.frame, Glyphs)}
    assert left["Do:"] == left["•"] == left["2."] == left["Then"] < left["first"] == left["and"]


@pytest.mark.parametrize("stock", ["avery-5371", "poker", "index", "large", "half-page"])
def test_whatever_passes_stays_inside_the_card_and_overprints_nothing(stock, tmp_path):
    luck = random.Random(stock)
    PIL.Image.new("RGB", (1650, 1200)).save(tmp_path / "a.jpg")

    def words(most):
        pool = ["a", "ward", "**bold**", "★", "responsibility", "night-shift", "\n- item"]
        return "So " + " ".join(luck.choices(pool, k=luck.randint(0, most)))

    def side():
        fields = {f"{n} Cost": words(luck.choice([1, 9])) for n in range(luck.choice([0, 2, 6]))}
        return {"text": words(luck.choice([3, 60])), "fields": fields}

    cards = [{"id": f"c{n}", **side(), "back": side()} for n in range(25)]
    for card in cards:
        card |= {"title": words(9).replace("\n", "")} if luck.random() < 0.7 else {}
        card |= {"image": "a.jpg"} if luck.random() < 0.3 else {}
    kit = deck(tmp_path, json.dumps(cards, ensure_ascii=False)[1:-1], "markup: markdown,")
    laid_out = pipeline.check(kit, Options(stock=stock))
    sides = [side for face in laid_out.piles[0].faces for side in face.sides if not side.faults]
    assert len(sides) > 20
    for frame in sides:
        assert not strays(frame, 11.3, 11.3, frame.width - 11.3, frame.height - 11.3)
        assert not overprints(frame)


@pytest.mark.parametrize(("cards", "words", "stock"), [(1, 120, "poker"), (30, 330, "large")])
def test_a_list_that_does_not_fit_is_told_once_which_stock_holds_it(cards, words, stock, tmp_path):
    listed = ",\n ".join(f"{{id: c{n}, text: {'word ' * (words + 30)}}}" for n in range(cards))
    found = diagnostics(deck(tmp_path, listed))
    assert [f"`stock: {stock}`" in fault.hint for fault in found] == [False] * (len(found) - 1) + [
        True
    ]
    assert len(found) == min(cards, 11)
    assert not faults(deck(tmp_path, listed, head=f"stock: {stock}"))


@pytest.mark.parametrize(("key", "name"), [("night-shift", "Night shift"), ("pH_mL", "pH mL")])
def test_a_decks_key_is_its_name_without_a_change_of_meaning(key, name, tmp_path):
    kit = scenario(tmp_path, f"decks: {{{key}: {{cards: [{{id: c, text: T}}]}}}}", None)
    assert checked(kit).piles[0].name == name
