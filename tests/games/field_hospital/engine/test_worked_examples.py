"""The worked examples of the game's thesis, by its section numbers, with their dice."""

from dcw_print.games.field_hospital.engine.admission import admit
from dcw_print.games.field_hospital.engine.hospital import Hospital
from dcw_print.games.field_hospital.engine.players.careful import Careful
from dcw_print.games.field_hospital.engine.turn import play_steps
from tests.games.field_hospital.engine.table import card, engine, game, loads, mat, play, with_card
from tests.support import Scripted


def test_4_1_6_1_four_quarters_give_one_row_down():
    rules = engine().rules
    cards = ["supply-review", "filler-requests", "equipment-fielding", "medical-screening"]
    points = ["training", "morale"] * 2 + [
        "equipping",
        "equipping",
        "manning",
        "training",
        "morale",
    ]
    player = Careful(rules)
    player.spend = lambda *_: points.pop(0)
    hospital = Hospital(rules, player, Scripted([]))
    for quarter in range(4):
        hospital.begin(quarter)
        play_steps([hospital], hospital.turn.steps, lambda h: card(h, cards[h.clock]))
    tracks = [hospital.tracks[name] for name in ("training", "equipping", "manning", "morale")]
    assert (tracks, points) == ([4, 3, 1, 3], [])
    assert rules.readiness_of(hospital.tracks) == 1


def test_4_2_2_1_2_a_movement_roll_of_4_on_day_2():
    played = game()
    (hospital,) = played.table
    hospital.chance = Scripted([4])
    for clock in range(6):
        played.play_turn(clock)
    due = [sent for sent in hospital.on_the_road if played.rules.turns[sent.due].day == 4]
    assert sum(sent.equipment for sent in due) == 8
    assert sum(sent.personnel for sent in due) == 5


def test_4_6_1_2_each_or_die_rounds_up_to_even():
    hospital = mat(dice=[15, 3, 18, 13], body=with_card(casualties="{or_hours: 4d20}"))
    assert sum(loads(play(hospital, "draw", "admit").receiving.ors)) == 52


def test_4_8_3_1_5_icw_arrivals_without_a_bed():
    hospital = mat(dice=[2, 4], icu=[12] * 4, icw=[20] * 5)
    admit(hospital, icw=12)
    assert (hospital.score, hospital.receiving.overflow, hospital.chance.faces) == (1, 11, [])


def test_4_8_3_1_6_icu_arrivals_cascade_to_overflow():
    hospital = mat(dice=[1, 3, 2], icu=[12, 12, 12, 8], icw=[20, 20, 20, 20, 15])
    hospital.readiness = 1
    admit(hospital, icu=15)
    assert (hospital.score, hospital.receiving.overflow, hospital.chance.faces) == (3, 3, [])


def test_4_9_1_5_an_evacuation_of_40():
    hospital = mat(dice=[10, 10, 10, 10], icu=[8, 2, 4, 8], icw=[15, 10, 15, 13, 4])
    assert play(hospital, "evacuate").receiving.patients == 39


def test_4_7_3_2_two_mascals_divert_2d6_to_each_of_the_others():
    body = with_card("extra_casualties: {icw: 2d6}") + "      - {id: quiet, title: Quiet}"
    drawing = mat(dice=[6] * 99, body=body)
    declaring = mat(dice=[6] * 99, body=body, icu=[12] * 4, icw=[14] * 5)
    quiet, surged = mat(dice=[3, 4], body=body), mat(dice=[1, 2, 5, 6], body=body)
    table = [quiet, drawing, surged, declaring]
    cards = {drawing: "mascal", quiet: "quiet", surged: "probe"}
    steps = [step for step in quiet.turn.steps if step.do in ("declare", "draw", "admit")]
    play_steps(table, steps, lambda hospital: card(hospital, cards[hospital]))
    assert [hospital.today.mascal for hospital in table] == ["", "drawn", "", "declared"]
    assert sum(loads(quiet.receiving.icws)) == 3 + 4
    assert sum(loads(surged.receiving.icws)) == 1 + 2 + 5 + 6
    assert declaring.arrived == 48 + 70
