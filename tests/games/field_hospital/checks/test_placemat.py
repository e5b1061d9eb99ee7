import pytest

from dcw_print.games.field_hospital.checks.placemat import placemat_faults
from tests.games.field_hospital.pages.table_top import ESTABLISHED, SIXTH, game_of
from tests.support import faults, scenario


def showing(panel, shows):
    return f"placemat:\n  panels:\n    change:\n      - id: {panel}\n        shows: [{shows}]\n"


def found(folder, body):
    every = placemat_faults(game_of(folder, body).kit)
    return [(f.span.file.path.name, f.span.line, f.check.code) for f in every]


@pytest.mark.parametrize(
    "body",
    [
        SIXTH,
        ESTABLISHED + showing("tables", "dow, mascal, declared-mascal"),
        ESTABLISHED + showing("field-hospital", "{detachment: field-hospital}, closures"),
        "phases: {remove: [prepare]}\ndecks: {remove: [situation]}",
    ],
)
def test_only_what_is_used_is_required(body, tmp_path):
    assert found(tmp_path, body) == []


@pytest.mark.parametrize(
    ("body", "line"),
    [
        (showing("tables", "dow, mascal, declared-mascal"), 4),
        (showing("field-hospital", "{detachment: field-hospital}, closures"), 4),
        ("detachments:\n  add:\n    - {id: team, name: Team, has: {or: 1}}", 5),
        ("phases: {change: [{id: operate, deck: flood}]}\ndecks:\n  flood: {name: Flood}", 5),
    ],
)
def test_what_the_mat_lacks_is_blamed_on_the_scenario(body, line, tmp_path):
    assert found(tmp_path, body) == [("scenario.yaml", line, "not-on-mat")]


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
