"""Transcript lines say why a number is not the plain sum."""

import pytest

from dcw_print.games.field_hospital.engine.transcript import Notes
from tests.games.field_hospital.engine.table import mat, play, with_card


@pytest.mark.parametrize(
    ("before", "by", "line"),
    [
        (1, 2, "Fatigue +2: from 1 to 3."),
        (1, -2, "Fatigue −2: from 1 to 0, the end of its track."),
        (0, -2, "Fatigue −2: it stays at 0, the end of its track."),
        (5, 7, "Fatigue +7: from 5 to 12, which wraps to 2. Add 1 death to the total."),
        (1, 19, "Fatigue +19: from 1 to 20, which wraps 2 times to 0. Add 2 deaths to the total."),
    ],
)
def test_a_track_shows_where_it_was_and_why_it_stopped(before, by, line):
    hospital = mat(fatigue=before)
    hospital.change("fatigue", by)
    assert hospital.told == [line]


def test_each_dow_roll_shows_its_own_deaths():
    hospital = mat(dice=[1, 1])
    assert hospital.roll_dow(hospital.receiving, "icu", [6, 1]) == 3
    assert hospital.told == [
        "DOW for 7 ICU arrivals with no bed: roll 1 gives 2 deaths; "
        "roll 1 gives 1 death (its whole group). That makes 3."
    ]


def test_or_hours_say_when_they_were_rounded():
    hospital = mat(dice=[1, 1], body=with_card(casualties="{or_hours: 1d10, icu: 1d12}"))
    said = "Casualties: OR hours 1d10 (1) = 2 with odd numbers rounded up; ICU 1d12 = 1."
    assert said in play(hospital, "draw", "admit").told


@pytest.mark.parametrize(
    ("effects", "moves"),
    [
        ("morale: -2", ["Morale −6: from 5 to 0, the end of its track."]),
        ("fatigue: +4", ["Fatigue +12: from 0 to 12, which wraps to 2. Add 1 death to the total."]),
        ("morale: +1, morale: -1", ["Morale +1: from 5 to 6.", "Morale −1: from 6 to 5."] * 3),
    ],
)
def test_a_repeated_rule_shows_its_count_and_moves_the_cube_once(effects, moves):
    rule = f"id: a, title: Use, after: admit, for_each: 10 icw_patients, effects: [{effects}]"
    hospital, notes = mat(body=f"rules: {{add: [{{{rule}}}]}}", icw=[9, 9, 9, 8]), Notes()
    hospital.readers = [notes]
    play(hospital, "admit")
    told = [said.replace("\xa0", " ") for _, said in notes.take(hospital)]
    assert told == ["Standing rule: Use. ICW patients: 35, so 3 times.", *moves]
