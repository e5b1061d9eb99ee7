"""The proof: each card's branches are played, and content that cannot be played fails."""

import pytest

from dcw_print.games.field_hospital.engine.turn import count_patients
from dcw_print.play.engine import Unplayable
from dcw_print.play.proof import prove
from tests.games.field_hospital.engine.table import engine, mat, with_card
from tests.support import faults, run, scenario


def proof_of(body=""):
    return prove(engine(body), engine(body).rules.kit.at("title"))


def alone(*effects):
    """One probe card, fixed to the only day that is played."""
    return with_card(*effects).replace("id:", "day: 30, id:") + "start: {day: 30, open: [all]}"


def test_all_64_cards_resolve_down_every_branch():
    proof = proof_of()
    assert (proof.diagnostics, sum(card.copies for card in proof.verdicts)) == ([], 64)
    assert all(card.resolvable and card.branches == card.branches_played for card in proof.verdicts)


@pytest.mark.parametrize(
    ("effects", "branches", "played"),
    [
        (["{if: morale >= 11, then: [fatigue: +1]}"], 2, 1),
        (["{if: morale = 4, then: [fatigue: +1]}"], 2, 2),
        (["morale: -3", "{if: morale = 4, then: [fatigue: +1]}"], 2, 2),
        (["{if: morale > 2, then: [{if: morale < 4, then: [mascal: yes]}]}"], 3, 3),
        (["{if: morale > 5, then: [{if: morale < 4, then: [mascal: yes]}]}"], 3, 2),
        (["{if: short of living space, else: [{if: coordinated with blood}]}"], 3, 3),
        (["{if: training > 1}", "{if: manning > 1}"], 4, 4),
    ],
)
def test_a_state_is_built_for_each_branch_that_can_be_reached(effects, branches, played):
    (probe,) = [card for card in proof_of(alone(*effects)).verdicts if card.id == "probe"]
    assert (probe.resolvable, probe.branches, probe.branches_played) == (True, branches, played)


def test_cards_that_differ_only_in_their_words_are_alike():
    likeness = {subject.id: subject.likeness for subject in engine().subjects()}
    assert likeness["liaison-6"] == likeness["liaison-7"] != likeness["liaison-8"]


def test_a_mascal_that_never_ends_passes_check_and_fails_verify_at_its_cards(tmp_path):
    hidden = "{if: fatigue = 7, then: [mascal: yes]}"
    body = with_card(hidden, casualties="{icw: 1d6}") + "tables: {mascal: {drawn: {evacuation: 0}}}"
    path = scenario(tmp_path, body)
    assert faults(path) == []
    status, out, _ = run("verify", path)
    assert status == 1
    assert "scenario.yaml:6:9: error[unresolvable]: `probe` does not resolve" in out
    assert "fatigue at 7, with the lowest dice" in out
    assert [card.id for card in proof_of(body).verdicts if not card.resolvable] == [
        "mascal",
        "probe",
    ]


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("tables: {mascal: {declared: {evacuation: 0}}}", "has not emptied the site"),
        ("tables: {mascal: {drawn: {repeat: [dow]}}}", "has not emptied the site"),
        (
            "tables: {fatigue: {morale: [{when: 0-9, fatigue: 0}]}}",
            "morale table has no row for 10",
        ),
        ("tables: {readiness: {rows: []}}", "readiness table has no row for 0"),
        ("phases: {change: [{id: operate, steps: [admit, draw]}]}", "still waiting"),
        ("phases: {change: [{id: prepare, quarters: 11}]}", "situation deck has run out"),
        ("start: {day: 8, patients: {field-hospital/icu: 1}}", "not an open ward"),
        ("start: {tracks: {morale: 11}}", "no cell 11"),
        ("start: {day: 31}", "no turn to play"),
    ],
)
def test_content_that_cannot_be_played_is_a_diagnostic(body, reason):
    assert reason in proof_of(body).diagnostics[0].message


def test_a_lost_patient_is_noticed():
    hospital = mat(icu=[3])
    hospital.receiving.icus[0].load -= 1
    with pytest.raises(Unplayable, match="3 patients have arrived, but 2"):
        count_patients(hospital)
