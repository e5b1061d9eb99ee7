"""Phrases, their slots and their plural forms."""

from dcw_print.model.phrasebook import Phrasebook
from dcw_print.model.words import bold


def test_the_language_chooses_the_plural_form():
    days = {"one": "{n} день", "few": "{n} дня", "other": "{n} дней", "2": "пара дней"}
    say = Phrasebook("ru", {"emergency.cots": days}, {})
    said = [say("emergency.cots", n=n) for n in (1, 2, 3, 5, 21)]
    assert said == ["1 день", "пара дней", "3 дня", "5 дней", "21 день"]


def test_a_value_is_never_read_as_markup_or_as_a_slot():
    say = Phrasebook(
        "en", {"press.files.plain": {"other": "**{ward}** gains {paper}"}}, {"ward": "ICU"}
    )
    assert say("press.files.plain", paper="**{ward}**") == bold("ICU") + " gains **{ward}**"


def test_a_language_without_a_phrasebook_falls_back_on_english():
    assert Phrasebook("tlh", {}, {}).runs([16, 3, 4, 5, 9]) == "3–5, 9 and 16"
