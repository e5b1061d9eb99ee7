import pytest

from dcw_print.games.field_hospital.checks.placemat import placemat_faults
from tests.games.field_hospital.pages.table_top import game_of
from tests.support import faults, scenario


def showing(panel, shows):
    return f"placemat:\n  panels:\n    change:\n      - id: {panel}\n        shows: [{shows}]\n"


def found(folder, body):
    every = placemat_faults(game_of(folder, body).kit)
    return [(f.span.file.path.name, f.span.line, f.check.code) for f in every]


@pytest.mark.parametrize("again", ["title", "overflow"])
def test_a_second_showing_is_blamed_on_the_scenario(again, tmp_path):
    body = showing("tables", f"dow, mascal, declared-mascal, movement, {again}")
    assert found(tmp_path, body) == [("scenario.yaml", 7, "twice-on-mat")]


@pytest.mark.parametrize(
    ("item", "code"),
    [
        ("movment", "bad-value"),
        ("{deck: operatoins}", "unknown-name"),
        ("{deck: operations, detachment: field-hospital}", "bad-value"),
        ("{}", "bad-value"),
    ],
)
def test_a_faulty_item_is_one_fault(item, code, tmp_path):
    body = showing("tables", f"dow, mascal, declared-mascal, {item}")
    assert faults(scenario(tmp_path, body)) == [(7, code)]


@pytest.mark.parametrize(("count", "expected"), [(27, [(3, "too-few-cubes")]), (28, [])])
def test_the_forward_site_takes_28_cubes_with_the_one_for_short_sections(count, expected, tmp_path):
    body = f"supplies: {{cubes: {{change: [{{id: forward, count: {count}}}]}}}}"
    assert faults(scenario(tmp_path, body)) == expected
    assert game_of(tmp_path, body).kit.cubes[-1].count == 28


def test_cubes_of_ones_own_need_a_count(tmp_path):
    body = "supplies: {cubes: {add: [{id: green, name: green}]}}"
    assert faults(scenario(tmp_path, body)) == [(3, "missing-key")]


def test_the_dice_to_bring_follow_from_the_rolls(tmp_path):
    card = "{id: a, title: A, casualties: {icw: 7d20}, effects: [morale: +1d4]}"
    kit = game_of(tmp_path, f"decks: {{operations: {{cards: [{card}]}}}}").kit
    assert str(kit.dice) == "1d4+4d6+2d8+1d10+4d12+7d20"


def test_a_game_with_no_turns_is_refused_for_its_calendar(tmp_path):
    assert (3, "bad-calendar") in faults(scenario(tmp_path, "start: {day: 50}"))
