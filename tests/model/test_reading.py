"""A fault in one value leaves the rest of a kit to be checked, and has no echo."""

from fractions import Fraction

import pytest

from dcw_print.model.fields import Range
from tests.support import faults, kit_of, scenario

DECLARED = "tables: {mascal: {declared: {beds_filled: %s}}}"


@pytest.mark.parametrize("typed", ["1/2", "2 / 4", "½"])
def test_shares(typed, tmp_path):
    kit = kit_of(scenario(tmp_path, DECLARED % typed))
    assert kit.tables.mascal.declared.beds_filled == Fraction(1, 2)


@pytest.mark.parametrize("typed", ["8-15", "8 – 15", "8 to 15"])
def test_ranges(typed, tmp_path):
    kit = kit_of(scenario(tmp_path, f"phases: {{change: [{{id: operate, days: {typed}}}]}}"))
    assert kit.phases[2].days == Range(8, 15)


@pytest.mark.parametrize(
    "body",
    [
        DECLARED % "0.5",
        DECLARED % "1¼",
        DECLARED % "1/0",
        "phases: {change: [{id: operate, days: 15-8}]}",
        "phases: {change: [{id: operate, steps: [arrivals, drwa, admit]}]}",
        "phases: {change: [{id: deploy, move_to: home}]}",
        "tables: {fatigue: {full_ward: 3}}",
        "tables: {readiness: {rows: [{when: 0-2, shift: sideways}]}}",
        "tables: {dow: {rows: {3: {icu: many}}}}",
        "tracks: {morale: {max: eleven}}",
        "tracks: {morale: 11}",
        "decks: {situation: {kind: quarter}}",
        "start: {day: 8, open: all, patients: {field-hospital/icu: 2}}",
        "supplies: {cubes: {change: [{id: red, count: 0}]}}",
        "decks: {operations: {cards: [{id: a, title: A, casualties: 3d6}]}}",
        "decks: {operations: {remove: all, cards: [{id: a, title: A, copies: x, casualties: {}}]}}",
    ],
)
def test_one_bad_value_is_one_fault(body, tmp_path):
    assert faults(scenario(tmp_path, body)) == [(3, "bad-value")]


def test_a_faulty_required_value_does_not_hide_the_rule_checks(tmp_path):
    body = """
        death_limit: lots
        tables: {movement: {travel_days: 0}}
        phases: {change: [{id: operate, days: 8-16}]}
        capabilities: {change: [{id: or, holds: 17}]}
    """
    assert faults(scenario(tmp_path, body)) == [
        (3, "bad-value"),
        (4, "bad-value"),
        (5, "bad-calendar"),
        (6, "bad-hospital"),
    ]
