import pytest
from PIL import Image

from dcw_print.games.field_hospital.in_play import items_in_play
from dcw_print.games.field_hospital.pages import mat
from dcw_print.printing.layout.frame import Box, Glyphs, Picture
from dcw_print.printing.layout.parts import BOARD_FOOT, PANEL, PANEL_INSET
from tests.games.field_hospital.pages.table_top import ESTABLISHED, SIXTH, cells, game_of, parts_of
from tests.paper import MM, items, overprints, pages, pdf_of, strays
from tests.support import words_on

FITTING = {
    "as it is": "title: Death Can Wait",
    "sixth detachment": SIXTH,
    "established": ESTABLISHED,
    "late start": "start: {day: 18, open: [field-hospital], tracks: {training: 3}}",
    "long title": "title: Operation Resolute Guardian of the Northern River Crossing, Rotation 2"
    "\nunit: {name: 531st Hospital Center and its attached medical detachments}",
    "long names": "phases: {change: [{id: deploy, name: Decontamination}]}\n"
    "tracks: {morale: {name: Staff endurance}}",
    "large loads": "tables: {movement: {rows: {1: {equipment: 1000}, 2: {equipment: 1000}}}}",
    "short title": "title: Go",
    "handover": "handover: {patients_per_death: 10}",
    "other wards": "capabilities: {change: [{id: icu, holds: 8, dow_from: 5}, {id: or, holds: 23},"
    " {id: icw, holds: 24}]}",
    "tiny wards": "capabilities: {change: [{id: icu, holds: 1}, {id: or, holds: 1}]}",
    "other tracks": "tracks: {fatigue: {max: 19}, morale: {max: 3}, declared_mascals: {max: 1},"
    " deaths: {max: 4}, manning: {max: 9}}",
    "long phase": "phases: {remove: [relocate, operate-forward],"
    " change: [{id: operate, days: 8-40}]}",
    "one-day dice": "phases: {change: [{id: operate, evacuation: [{turns: 1, dice: 10d20+10d12+10},"
    " {turns: 2+, dice: 4}]}]}",
    "fixed card": "decks: {operations: {change: [{id: windstorm, day: 9}]}}",
    "wider shift": "tables: {readiness: {limit: 2}}",
    "more partners": "partners: {add: [{id: a, name: County emergency management office},"
    " {id: b, name: Shelters}]}",
    "removed detachment": "detachments: {remove: [medical-augmentation]}",
}
TOO_LARGE = {
    "track name": "tracks: {deaths: {name: " + "long " * 30 + "}}",
    "ward": "capabilities: {change: [{id: icw, holds: 100}]}",
    "calendar": "phases: {change: [{id: operate-forward, days: 24-120}]}",
    "title": "title: " + "Very long " * 40,
    "partner": "partners: {add: [{id: a, name: " + "W" * 60 + "}]}",
    "hint": "placemat: {captions: {dow: {hint: " + "word " * 400 + "}}}",
}


def board(folder=None, body=""):
    return parts_of(folder, body)["placemat"]


def assert_sound(laid_out):
    assert len(laid_out.panels) == 8
    for n, panel in enumerate(laid_out.panels):
        foot = BOARD_FOOT if n >= 4 else PANEL_INSET
        area = (PANEL_INSET, PANEL_INSET, PANEL[0] - PANEL_INSET, PANEL[1] - foot)
        assert not [fault.as_text() for fault in panel.faults]
        assert not strays(panel, *area)
        assert not overprints(panel)
        assert all(min(cell.width, cell.height) >= 12 * MM for cell in cells(panel))
        assert all(text.style.size >= 11 for _, _, text in items(panel, Glyphs))


@pytest.mark.parametrize("name", FITTING)
def test_a_scenario_flows_into_sound_panels(name, tmp_path):
    laid_out = board(tmp_path, FITTING[name])
    assert len(cells(laid_out.whole())) > 200
    assert_sound(laid_out)


@pytest.mark.parametrize("name", TOO_LARGE)
def test_what_is_too_large_is_a_fault_at_the_scenarios_line(name, tmp_path):
    faults = board(tmp_path, TOO_LARGE[name]).whole().faults
    assert {fault.check.code for fault in faults} == {"no-fit"}
    assert {(fault.span.file.path.name, fault.span.line) for fault in faults} == {
        ("scenario.yaml", 3)
    }


def test_the_pdf_is_one_page_of_30_by_20_inches_in_legible_type():
    (page,) = pages(pdf_of("placemat"))
    assert (page.width, page.height) == (30 * 72, 20 * 72)
    assert min(round(character["size"], 2) for character in page.chars) >= 11


@pytest.mark.parametrize(
    ("body", "before", "after"),
    [
        ("tables: {dow: {rows: {1: {overflow: 7}}}}", "2 2 2 3 2 1 1 2", "2 2 2 7 2 1 1 2"),
        ("tables: {mascal: {drawn: {rows: {2: {icu: 41}}}}}", "70 40 70 7", "70 41 70 7"),
        ("tables: {movement: {rows: {6: {equipment: 13}}}}", "16 5 6 7 8 9 10", "16 5 6 7 8 9 13"),
        ("tables: {fatigue: {long_surgery: {over_hours: 30}}}", "over 28 h", "over 30 h"),
        ("tables: {mascal: {diversion: {dice: 2d8}}}", "1d6 ICW", "2d8 ICW"),
        ("tables: {support: {people_per_block: 20}}", "people (8 blocks)", "people (4 blocks)"),
        ("death_limit: 161", "fewer than 150", "fewer than 161"),
        ("capabilities: {change: [{id: icu, dow_from: 9}]}", " 7+ patients", " 9+ patients"),
    ],
)
def test_a_changed_value_changes_the_mat(body, before, after, tmp_path):
    old, new = (words_on(b.whole()) for b in (board(), board(tmp_path, body)))
    assert (before in old, after in old) == (True, False)
    assert (before in new, after in new) == (False, True)


def test_what_a_scenario_never_uses_is_not_drawn(tmp_path):
    whole, short = board().whole().words, board(tmp_path, ESTABLISHED).whole().words
    for words in ("Movement", "Q1", "SITUATION", "DEPLOYMENT", "Forward site", "Two sites"):
        assert words in whole
        assert words not in short
    assert "Short sections" in whole and "Short sections" not in short
    assert "OPERATIONS" in short


def test_without_quarters_the_readiness_shift_follows_from_the_start(tmp_path):
    body = "start: {day: 1, tracks: {training: 4, equipping: 3, manning: 1}}"
    words = board(tmp_path, body).panels[2].words
    assert "Fixed for this game 1 row down" in words


def test_a_handover_and_a_fixed_card_are_explained(tmp_path):
    words = board(tmp_path, FITTING["handover"] + "\n" + FITTING["fixed card"]).whole().words
    assert "1 for each full 10" in words
    assert "9 FIXED" in words


def test_a_unit_has_its_name_and_crest_on_the_mat(tmp_path):
    Image.new("RGB", (400, 500), "navy").save(tmp_path / "crest.png")
    laid_out = board(tmp_path, "unit: {name: 10th Field Hospital, crest: crest.png}")
    assert_sound(laid_out)
    assert "10th Field Hospital" in laid_out.panels[0].words
    assert len(items(laid_out.panels[0], Picture)) == 1


def test_each_draw_pile_has_room_for_any_business_card():
    places = [box for _, _, box in items(board().whole(), Box) if box.radius and box.height > 100]
    piles = [box for box in places if box.paint.fill]
    assert len(piles) == 3
    assert all(box.width >= 90 * MM and box.height >= 54 * MM for box in piles)


def test_any_item_can_be_drawn_alone():
    game = game_of()
    names = [*items_in_play(game.kit), "field-hospital/icu", "field-hospital/or-1"]
    assert len(names) > 20
    for name in names:
        picture = mat.picture_of(name, game.kit, game.facts, 300)
        assert picture.width == pytest.approx(300)
        assert picture.height > 10
        assert not picture.faults


def test_the_declared_cubes_are_enough(tmp_path):
    for game in (game_of(), game_of(tmp_path, SIXTH)):
        kit, overflow, total = game.kit, 3, 3
        kinds = [facility.capability for facility in kit.facilities]
        short_sections = 1
        site = (
            overflow
            + short_sections
            + sum(1 if k.kind in ("or", "icu", "icw") else 1 + bool(k.personnel) for k in kinds)
        )
        turn_and_shift, tracks = 2, len(type(kit.tracks).model_fields) - 1
        have = {cubes.id: cubes.count for cubes in kit.supplies.cubes}
        assert have["forward"] >= site
        assert have["main"] >= site + turn_and_shift + tracks + len(kit.partners)
        assert have["black"] >= len(kit.detachments) + total
        reminders = 3
        assert have["red"] >= sum(k.kind == "icu" for k in kinds) + reminders
