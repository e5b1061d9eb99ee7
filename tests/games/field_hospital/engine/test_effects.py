"""What each effect does when its card is played."""

import pytest

from tests.games.field_hospital.engine.table import (
    free,
    loads,
    mat,
    pitch,
    play,
    tomorrow,
    with_card,
)


def after(*effects, steps=("draw", "admit"), casualties=None, **state):
    return play(mat(body=with_card(*effects, casualties=casualties), **state), *steps)


@pytest.mark.parametrize(("training", "morale"), [(3, 6), (2, 4)])
def test_a_condition_takes_one_branch(training, morale):
    effect = "{if: training >= 3, then: [morale: +1], else: [morale: -1]}"
    assert after(effect, training=training).tracks["morale"] == morale


def test_a_condition_sees_the_effects_before_it():
    asked = "{if: coordinated with blood, then: [morale: +1]}"
    assert after("coordinate: blood", asked).tracks["morale"] == 6
    assert after(asked, "coordinate: blood").tracks["morale"] == 5


def test_short_of_living_space():
    effect = "{if: short of living space, then: [morale: -1]}"
    assert after(effect, site={"cp": 1}).tracks["morale"] == 4
    assert after(effect, site={"cp": 1, "lsa": 1}).tracks["morale"] == 5


def test_coordinating_runs_out_of_partners_quietly():
    hospital = mat(body=with_card(*["coordinate: any"] * 5))
    assert len(play(hospital, "draw").partners) == 5
    assert len(play(hospital, "draw").partners) == 8


def test_a_closed_or_takes_no_hours_until_tomorrow():
    hospital = after("close_or: 1", casualties="{or_hours: 54}")
    assert sorted(loads(hospital, "or")) == [0, 18, 18, 18]
    assert free(tomorrow(hospital), "or") == [18] * 4


def test_only_free_beds_close_and_only_in_the_detachment_named():
    effect = "close_beds: {ward: icu, beds: 6, detachment: surgical-augmentation}"
    hospital = after(effect, icu=[0, 11, 10, 0])
    assert (free(hospital, "icu"), loads(hospital, "icu")) == ([12, 0, 0, 12], [0, 11, 10, 0])


def test_closed_beds_do_not_make_a_ward_full():
    effect = "close_beds: {ward: icu, beds: 12, each: yes}"
    hospital = after(effect, icu=[5], fatigue=5, steps=("draw", "fatigue"))
    assert (free(hospital, "icu"), hospital.tracks["fatigue"]) == ([0] * 4, 3)


def test_a_closure_of_two_days_counts_today():
    hospital = after("close_beds: {ward: icw, beds: 30, days: 2}")
    assert sum(free(tomorrow(hospital), "icw")) == 70
    assert sum(free(tomorrow(hospital), "icw")) == 100


def test_a_ward_whose_staff_are_ill_stays_shut_as_it_empties():
    effect = "staff_ill: {ward: icu, days: 2, detachment: field-hospital}"
    hospital = after(effect, icu=[4], dice=[1] * 4, steps=("draw", "evacuate"))
    assert (loads(hospital, "icu")[0], free(hospital, "icu")[0]) == (0, 0)
    assert free(tomorrow(hospital), "icu") == [0, 12, 12, 12]
    assert free(tomorrow(hospital), "icu") == [12] * 4


def test_a_worsened_patient_goes_from_icw_to_icu():
    site = after("worsen: 3", icw=[2]).receiving
    assert (site.held("icu"), site.held("icw")) == (2, 0)


def test_an_extra_dow_roll_spares_overflow():
    site = after("roll_dow: yes", dice=[1], icu=[7], overflow=5).receiving
    assert (site.in_beds, site.overflow) == (5, 5)


@pytest.mark.parametrize(
    ("effects", "dice", "left"),
    [
        (["evacuation: none"], [], 30),
        (["evacuation: 1d6"], [6], 24),
        (["extra_evacuation: 12"], [1] * 4, 14),
        (["extra_evacuation: 12", "evacuation: none"], [], 30),
        (["evacuation: none", "extra_evacuation: 12", "evacuation: 5"], [], 30),
        (["extra_evacuation: 12", "evacuation: 5"], [], 13),
    ],
)
def test_a_card_changes_the_evacuation(effects, dice, left):
    hospital = after(*effects, dice=dice, overflow=30, steps=("draw", "evacuate"))
    assert play(hospital, end=True).receiving.overflow == left


def test_a_mascal_replaces_the_cards_dice_but_not_its_extra_casualties():
    branch = "{if: morale >= 1, then: [mascal: yes, extra_casualties: {expectant: 100}]}"
    at_once = "tables: {mascal: {drawn: {repeat: [evacuate], evacuation: 900}}}"
    hospital = mat(dice=[6], body=with_card(branch, casualties="{expectant: 1d6}") + at_once)
    assert play(hospital, "draw", "admit").deaths["expectant"] == 5 + 100


def test_effects_with_nothing_to_act_on_do_nothing():
    effects = ("close_or: 2", "close_beds: {ward: icu, beds: 2}", "staff_ill: icw", "worsen: 1")
    hospital = after(*effects, "roll_dow: yes", site={})
    assert (hospital.closures, hospital.score, hospital.arrived) == ((), 0, 0)


def test_a_closure_follows_its_ward_to_the_forward_site():
    effect = "staff_ill: {ward: icw, detachment: field-hospital, days: 9}"
    hospital = after(effect, day=15)
    for _ in range(16, 24):
        tomorrow(hospital)
    pitch(hospital, hospital.receiving)
    assert (hospital.receiving.name, free(hospital, "icw")[0]) == ("forward", 0)
    assert free(tomorrow(hospital), "icw")[0] == 20


@pytest.mark.parametrize("steps", ["", ", {do: evacuate, until_established: yes}"])
def test_seats_are_used_even_on_a_day_with_no_evacuation(steps):
    phases = f"phases: {{change: [{{id: operate, steps: [arrivals, draw, admit{steps}]}}]}}"
    hospital = mat(body=with_card("extra_evacuation: 12") + phases, overflow=30)
    assert play(hospital, "draw", "admit", "evacuate", end=True).receiving.overflow == 18


def test_only_a_bonus_point_is_spent_in_a_quarter_without_that_step():
    body = "phases: {change: [{id: prepare, steps: [draw, {do: spend, turns: 2+}]}]}"
    hospital = mat(None, body=body, site={}, morale=0)
    play(hospital, "draw", "spend", draw="equipment-fielding", end=True)
    assert sum(hospital.tracks.values()) == 1 + 1
