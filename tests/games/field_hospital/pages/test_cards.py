import pytest
from PIL import Image

from dcw_print import bundled, pipeline
from dcw_print.printing.layout.frame import Glyphs
from dcw_print.printing.press.document import Options
from tests.paper import overprints, strays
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
        ("mascal", "Adjust Fatigue. ORs tire only once. 5 Evacuate 5d20."),
        ("mascal", "shift for MASCAL training."),
        ("mascal", "Other players not in MASCAL each admit 1d6 ICW more."),
        ("prepare", "After the last quarter once Mark your readiness shift"),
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
    assert "Roll 4d12" in words_on(face_of("operate 2/2", scenario(tmp_path, change)))


@pytest.mark.parametrize("stock", ["5371", "8373", "c32011", "l7414", "poker"])
def test_a_card_holds_a_long_story_or_a_condition_with_an_effect(stock, tmp_path):
    assert len(STORY) >= 150
    both = "[morale: -1, {if: training >= 3, then: [morale: +1], else: [fatigue: +1]}]"
    other = f"id: b, title: Probe, casualties: {{icu: 1d12}}, text: '{STORY[:50]}', effects: {both}"
    kit = probe(tmp_path, f"text: {STORY}", f"effects: [fatigue: +1]\n      - {{{other}}}")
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
    face = face_of("probe", probe(tmp_path, "effects: [fatigue: +1, evacuation: none]"))
    sizes = {it.text: it.style.size for _, _, it in face.walk() if isinstance(it, Glyphs)}
    assert sizes["Fatigue\N{NO-BREAK SPACE}+1"] >= 13 and sizes["No evacuation"] >= 13


def test_a_fixed_card_shows_its_day_on_both_sides_and_no_other_card_has_its_own_back(tmp_path):
    kit = pipeline.check(probe(tmp_path, "day: 9"))
    assert "DAY 9" in words("probe", kit)
    backs = {face.id: face.back.words for pile in kit.piles for face in pile.faces if face.back}
    assert list(backs) == ["probe"] and "DAY 9" in backs["probe"]


@pytest.mark.parametrize(
    ("effects", "expected"),
    [
        (
            "{choose: [{label: Ask, effects: [morale: +1d6, fatigue: +2]}, {label: Wait}]}",
            "Choose one: A Ask: Morale +1d6 Fatigue +2 B Wait: No effect",
        ),
        (
            "{roll: 1d6, rows: {1: [deaths: +2], 2: [], 3: [morale: -1], 4: [morale: +1],"
            " 5: [fatigue: +1], 6: [fatigue: -1]}}",
            "Roll 1d6: 1 2 deaths 2 No effect 3 Morale −1 4 Morale +1 5 Fatigue +1 6 Fatigue −1",
        ),
        (
            "{for_days: 3, effects: [fatigue: +1]}, by_hand: Brief your plan.",
            "3 days Fatigue +1 Your task: Brief your plan.",
        ),
        (
            "{if: morale < 3 and day > 9, then: [deaths: +1], else: [morale: +1]}",
            "NO Morale +1 YES 1 death",
        ),
        (
            "{choose: [{label: Risk it, effects: [{roll: 1d6, rows: {1-2: [deaths: +1],"
            " 3-6: [morale: +2]}}]}, {label: Stay, effects: [morale: -1]}]}",
            "A Risk it: Roll 1d6: 1–2 1 death 3–6 Morale +2 B Stay: Morale −1",
        ),
    ],
)
def test_each_branch_stands_behind_its_own_tab(effects, expected, tmp_path):
    face = face_of("probe", probe(tmp_path, "text: It begins.", f"effects: [{effects}]"))
    assert expected in words_on(face)
    assert not face.faults and not overprints(face) and not strays(face, 11, 11, 241, 133)


def face_of(card, kit):
    game = pipeline.read(kit).game
    piles = (*game.piles((252, 144), ""), *game.reference_piles((252, 144), ""))
    return next(face.frame for pile in piles for face in pile.faces if face.id == card)


def test_long_names_of_wards_and_tracks_still_fit_the_cards_and_the_mat(tmp_path):
    names = "[{id: or, short: Critical Surgery West}, {id: icu, short: Intensivstation}]"
    body = f"capabilities: {{change: {names}}}\n"
    body += "tracks: {fatigue: {name: Strain on all the staff}}"
    assert faults(scenario(tmp_path, body)) == []
