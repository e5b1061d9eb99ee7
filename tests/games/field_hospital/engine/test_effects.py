"""What each effect does when its card is played."""

import pytest

from dcw_print.play.chance import Extreme
from tests.games.field_hospital.engine.table import loads, mat, play, unit, with_card


def after(*effects, steps=("draw", "admit"), casualties=None, **state):
    return play(mat(body=with_card(*effects, casualties=casualties), **state), *steps)


def free(units):
    return [found.free for found in units]


def next_morning(hospital):
    hospital.begin(hospital.clock + 1)
    return play(hospital, "arrivals")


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


def test_a_closed_or_takes_no_hours_until_next_morning():
    hospital = after("close_or: 1", casualties="{or_hours: 54}")
    assert sorted(loads(hospital.receiving.ors)) == [0, 18, 18, 18]
    assert free(next_morning(hospital).receiving.ors) == [18] * 4


def test_only_free_beds_close_and_only_in_the_detachment_named():
    effect = "close_beds: {ward: icu, beds: 6, detachment: surgical-augmentation}"
    site = after(effect, icu=[0, 11, 10, 0]).receiving
    assert (free(site.icus), loads(site.icus)) == ([12, 0, 0, 12], [0, 11, 10, 0])


def test_closed_beds_do_not_make_a_ward_full():
    effect = "close_beds: {ward: icu, beds: 12, each: yes}"
    hospital = after(effect, icu=[5], fatigue=5, steps=("draw", "fatigue"))
    assert (free(hospital.receiving.icus), hospital.tracks["fatigue"]) == ([0] * 4, 3)


def test_a_closure_of_two_days_counts_today():
    hospital = after("close_beds: {ward: icw, beds: 30, days: 2}")
    assert sum(free(next_morning(hospital).receiving.icws)) == 70
    assert sum(free(next_morning(hospital).receiving.icws)) == 100


def test_a_ward_whose_staff_are_ill_stays_shut_as_it_empties():
    effect = "staff_ill: {ward: icu, days: 2, detachment: field-hospital}"
    hospital = after(effect, icu=[4], dice=[1] * 4, steps=("draw", "evacuate"))
    assert (unit(hospital.receiving, "icu").load, free(hospital.receiving.icus)[0]) == (0, 0)
    assert free(next_morning(hospital).receiving.icus) == [0, 12, 12, 12]
    assert free(next_morning(hospital).receiving.icus) == [12] * 4


def test_a_worsened_patient_goes_from_icw_to_icu():
    site = after("worsen: 3", icw=[2]).receiving
    assert (sum(loads(site.icus)), sum(loads(site.icws))) == (2, 0)


def test_an_extra_dow_roll_spares_overflow():
    site = after("roll_dow: yes", dice=[1], icu=[7], overflow=5).receiving
    assert (site.in_beds, site.overflow) == (5, 5)


@pytest.mark.parametrize(
    ("effects", "dice", "left"),
    [
        (["evacuation: none"], [], 30),
        (["evacuation: 1d6"], [6], 24),
        (["extra_evacuation: 12"], [1] * 4, 14),
        (["extra_evacuation: 12", "evacuation: none"], [], 18),
    ],
)
def test_a_card_changes_the_evacuation(effects, dice, left):
    hospital = after(*effects, dice=dice, overflow=30, steps=("draw", "evacuate"))
    assert hospital.receiving.overflow == left


def test_a_mascal_replaces_the_cards_dice_but_not_its_extra_casualties():
    branch = "{if: morale >= 1, then: [mascal: yes, extra_casualties: {expectant: 100}]}"
    hospital = mat(dice=[1], body=with_card(branch, casualties="{expectant: 1d6}"))
    hospital.chance = Extreme(highest=True)
    assert play(hospital, "draw", "admit").deaths["expectant"] == 8 + 100


def test_effects_with_nothing_to_act_on_do_nothing():
    effects = ("close_or: 2", "close_beds: {ward: icu, beds: 2}", "staff_ill: icw", "worsen: 1")
    hospital = after(*effects, "roll_dow: yes", site={})
    assert (hospital.closures, hospital.score, hospital.arrived) == ([], 0, 0)
