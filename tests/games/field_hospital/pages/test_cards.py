import pytest
from PIL import Image

from dcw_print import bundled, pipeline
from dcw_print.printing.layout.frame import Glyphs
from dcw_print.printing.press.document import Options
from tests.support import checked, faults, scenario, words_on

STORY = "Rain closes the airfield, and the ambulances that were meant to meet the aircraft turn "
STORY += "back with every litter still full. The wards must take them in."


def words(card, kit=None):
    faces = (face for pile in (kit or checked()).piles for face in pile.faces)
    return words_on(next(face.frame for face in faces if face.id == card))


def probe(folder, *lines):
    head = "decks:\n  operations:\n    cards:\n      - id: probe\n        title: Probe\n"
    lines = ("casualties: {icu: 1d12}", *lines)
    return scenario(folder, head + "".join(f"        {line}\n" for line in lines))


@pytest.mark.parametrize(
    ("card", "expected"),
    [
        ("medical-screening", "Manning −1"),
        ("mobile-training-team", "3 points"),
        ("extra-training", "2 points"),
        ("sterilizer-fails", "How high is your Equipping ? 3–6 No effect 0–2 Close 1 OR today"),
        ("icu-staff-tired", "0–4 No effect 5–9 Close 4 beds in each ICU today"),
        ("generator-fails", "Close 10 ICW beds in ICW Augmentation today"),
        ("road-regrading", "Coordinated with Engineers ? YES Evacuate 12 more today NO Roll DOW"),
        ("living-space-1", "short of living space ? NO No effect YES Morale −1"),
        ("comms-down", "No evacuation today"),
        ("mascal", "Adjust fatigue. 5 Evacuate 5d20."),
        ("mascal", "shift for MASCAL training."),
        ("mascal", "Other players not in MASCAL each admit 1d6 ICW more."),
        ("prepare", "After the last quarter Once Mark your readiness shift"),
        ("deploy 1/2", "On day 1, send up to 16 pieces and 7 blocks."),
        ("deploy 1/2", "Mark short sections."),
        ("deploy 2/2", "None on days 3–5. Roll 2d20 on days 6–7."),
        ("deploy 2/2", "Draw from Deployment"),
        ("operate 2/2", "Draw from Operations"),
        ("operate-forward 2/2", "Draw from Operations"),
        ("relocate 2/2", "Main: 5d20 on days 16–19, 2d20 on days 20–23."),
        ("declared-mascal", "3 Evacuate 5d20. 4 Roll DOW"),
    ],
)
def test_rule_text_is_worded_from_the_content(card, expected):
    assert expected in words(card)


def test_rhythm_cards_follow_the_calendar(tmp_path):
    change = "phases:\n  change:\n    - {id: operate, evacuation: [{dice: 4d12}]}"
    assert "Roll 4d12" in words("operate 2/2", pipeline.check(scenario(tmp_path, change)))


@pytest.mark.parametrize("stock", ["5371", "8373", "c32011", "l7414", "poker"])
def test_a_card_holds_a_long_story_or_a_condition_with_an_effect(stock, tmp_path):
    assert len(STORY) >= 150
    both = "[morale: -1, {if: training >= 3, then: [morale: +1], else: [fatigue: +1]}]"
    for text, effects in ((STORY, "[fatigue: +1]"), (STORY[:50], both)):
        kit = probe(tmp_path, f"text: {text}", f"effects: {effects}")
        assert faults(kit, Options(stock=stock)) == []


@pytest.mark.parametrize("kit", bundled.kits())
@pytest.mark.parametrize("stock", ["c32011", "l7414", "poker"])
def test_bundled_cards_fit_the_other_stocks(kit, stock):
    assert faults(kit, Options(stock=stock, players=4)) == []


def test_too_many_effects_are_a_fault_at_the_effects(tmp_path):
    question = "{if: training >= 3, then: [morale: +1], else: [fatigue: +1]}"
    assert faults(probe(tmp_path, f"effects: [{question}, {question}, {question}]")) == [
        (9, "no-fit")
    ]


def test_a_picture_takes_its_room_from_the_story(tmp_path):
    Image.new("RGB", (400, 400)).save(tmp_path / "a.png")
    lines = [f"text: {STORY} {STORY} {STORY[:50]}", "effects: [fatigue: +1]"]
    assert faults(probe(tmp_path, *lines)) == []
    assert faults(probe(tmp_path, *lines, "image: a.png")) == [(9, "no-fit")]


def test_each_of_several_plain_effects_is_printed_large(tmp_path):
    kit = pipeline.check(probe(tmp_path, "effects: [fatigue: +1, evacuation: none]"))
    face = next(face for pile in kit.piles for face in pile.faces if face.id == "probe")
    sizes = {it.text: it.style.size for _, _, it in face.frame.walk() if isinstance(it, Glyphs)}
    assert sizes["Fatigue\N{NO-BREAK SPACE}+1"] >= 13 and sizes["No evacuation"] >= 13


def test_a_fixed_card_shows_its_day(tmp_path):
    assert "DAY 9" in words("probe", pipeline.check(probe(tmp_path, "day: 9")))
