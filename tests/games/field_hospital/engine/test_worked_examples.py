"""The worked examples of the game's thesis, by its section numbers, with their dice."""

from dcw_print.games.field_hospital.engine.turn import play_steps
from dcw_print.games.field_hospital.state.decisions import DeclareMascal, SpendPoint
from dcw_print.games.field_hospital.steps.admit import admit
from tests.games.field_hospital.engine.table import Mat, loads, mat, pitch, play, stack, with_card


def test_4_1_6_1_four_quarters_give_one_row_down():
    cards = ["supply-review", "filler-requests", "equipment-fielding", "medical-screening"]
    points = ["training", "morale"] * 2 + [
        "equipping",
        "equipping",
        "manning",
        "training",
        "morale",
    ]
    hospital = Mat("", [])
    hospital.answers[SpendPoint] = lambda _: points.pop(0)
    for quarter, card in enumerate(cards):
        hospital.begin(quarter)
        play(hospital, "draw", "spend", draw=card)
    tracks = [hospital.tracks[name] for name in ("training", "equipping", "manning", "morale")]
    assert (tracks, points) == ([4, 3, 1, 3], [])
    assert hospital.kit.readiness_shift(hospital.tracks) == 1


def test_4_2_2_1_2_a_movement_roll_of_4_on_day_2():
    hospital = mat(2, [4], site={})
    pitch(hospital, hospital.places["home"])
    (sent,) = play(hospital, "move").on_the_road
    assert (sum(sent.equipment), sum(sent.personnel), hospital.kit.turns[sent.due].day) == (8, 5, 4)


def test_4_6_1_2_each_or_die_rounds_up_to_even():
    hospital = mat(dice=[15, 3, 18, 13], body=with_card(casualties="{or_hours: 4d20}"))
    assert sum(loads(play(hospital, "draw", "admit"), "or")) == 52


def test_4_8_3_1_5_icw_arrivals_without_a_bed():
    hospital = mat(dice=[2, 4], icu=[12] * 4, icw=[20] * 5)
    admit(hospital, {"icw": 12})
    assert (hospital.score, hospital.receiving.overflow, hospital.script.faces) == (1, 11, [])


def test_4_8_3_1_6_icu_arrivals_cascade_to_overflow():
    hospital = mat(dice=[1, 3, 2], icu=[12, 12, 12, 8], icw=[20, 20, 20, 20, 15])
    hospital.readiness = 1
    admit(hospital, {"icu": 15})
    assert (hospital.score, hospital.receiving.overflow, hospital.script.faces) == (3, 3, [])


def test_4_9_1_5_an_evacuation_of_40():
    hospital = mat(dice=[10, 10, 10, 10], icu=[8, 2, 4, 8], icw=[15, 10, 15, 13, 4])
    assert play(hospital, "evacuate").receiving.patients == 39


def test_4_7_3_2_two_mascals_divert_2d6_to_each_of_the_others():
    body = with_card("extra_casualties: {icw: 2d6}") + "      - {id: quiet, title: Quiet}"
    body += "\nphases: {change: [{id: operate, steps: [declare, draw, admit]}]}"
    drawing = mat(dice=[6] * 99, body=body)
    declaring = mat(dice=[6] * 99, body=body, icu=[12] * 4, icw=[14] * 5)
    declaring.answers[DeclareMascal] = lambda _: True
    quiet, surged = mat(dice=[3, 4], body=body), mat(dice=[1, 2, 5, 6], body=body)
    table = [quiet, drawing, surged, declaring]
    for hospital, card in {drawing: "mascal", quiet: "quiet", surged: "probe"}.items():
        stack(hospital, card)
    play_steps(quiet.rules, table)
    assert [hospital.today.mascal for hospital in table] == ["", "drawn", "", "declared"]
    assert sum(loads(quiet, "icw")) == 3 + 4
    assert sum(loads(surged, "icw")) == 1 + 2 + 5 + 6
    assert declaring.arrived == 48 + 70
