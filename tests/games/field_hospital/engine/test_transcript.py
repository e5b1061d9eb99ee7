"""Transcript lines say why a number is not the plain sum."""

import pytest

from dcw_print.games.field_hospital.engine.admission import roll_casualties
from dcw_print.games.field_hospital.engine.hospital import Hospital
from dcw_print.games.field_hospital.engine.players.careful import Careful
from dcw_print.games.field_hospital.engine.rules import Rules
from dcw_print.play.chance import Extreme
from tests.support import checked


@pytest.fixture
def hospital():
    """One whose dice all show 1."""
    rules = Rules(checked().game.kit)
    return Hospital(rules, Careful(rules), Extreme(highest=False), [])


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
def test_a_track_shows_where_it_was_and_why_it_stopped(before, by, line, hospital):
    hospital.tracks["fatigue"] = before
    hospital.change("fatigue", by)
    assert hospital.notes == [line]


def test_each_dow_roll_shows_its_own_deaths(hospital):
    assert hospital.roll_dow(hospital.receiving, "icu", [6, 1], "7") == 3
    assert hospital.notes == [
        "DOW for 7: roll 1 gives 2 deaths; roll 1 gives 1 death (its whole group). That makes 3."
    ]


def test_or_hours_say_when_they_were_rounded(hospital):
    card = hospital.rules.kit.decks["deployment"].cards[0]
    roll_casualties(hospital, "Casualties", card.casualties)
    assert "OR hours 1d10 (1) = 2 with odd numbers rounded up; ICU 1d12 = 1;" in hospital.notes[0]
