"""A translator's file: how it is made, checked, printed and brought up to date."""

from pathlib import Path

import pytest
import yaml

from dcw_print import pipeline
from tests.support import diagnostics, faults, run, said, scenario

pytestmark = pytest.mark.usefixtures("in_tmp_path")

QUIZ = """
advice: Deal the cards of {{ title }}.
supplies: {other: [a pen, a cup]}
decks:
  quiz:
    cards:
      - {id: sun, title: Sun, text: "Is it\\nhot?", fields: {Level: Easy}, back: 'Say "yes" #1'}
      - {id: moon, title: Moon, fields: {Level: Easy}, copies: 2}
"""
FRENCH = Path("fr.yaml")


def quiz(body=QUIZ):
    return scenario(Path(), body, extends=None, name="quiz.yaml")


def start(tag="fr"):
    assert run("new", FRENCH, "--translate", tag, "--extends", quiz()).status == 0


def entries():
    listed = yaml.safe_load(FRENCH.read_text(encoding="utf-8"))["translation"]
    return {entry["at"]: entry for entry in listed}


def translating(*pairs, language="de"):
    lines = "".join(f"\n  - {{at: '{at}', from: {old}, to: {new}}}" for at, old, new in pairs)
    return scenario(Path(), f"language: {language}\ntranslation:{lines}", "quiz.yaml", "fr.yaml")


def messages(code):
    return [found.message for found in diagnostics(FRENCH) if found.check.code == code]


def test_the_file_has_every_text_once_and_builds_as_it_is():
    start()
    assert {at: e["from"] for at, e in entries().items() if not at.startswith("words.")} == {
        "title": "Example",
        "advice": "Deal the cards of {{ title }}.",
        "supplies.other[1]": "a pen",
        "supplies.other[2]": "a cup",
        "decks.quiz.cards[sun].title": "Sun",
        "decks.quiz.cards[sun].text": "Is it\nhot?",
        "decks.quiz.cards[sun].fields.level.label": "Level",
        "decks.quiz.cards[sun].fields.level": "Easy",
        "decks.quiz.cards[sun].back": 'Say "yes" #1',
        "decks.quiz.cards[moon].title": "Moon",
    }
    assert entries()["words.press.files.players"]["to"] == {"one": "", "other": ""}
    assert {code for _, code in faults(FRENCH)} == {"untranslated"}
    assert run("build", FRENCH).status == 0
    assert run("check", FRENCH, "--strict").status == 1


def test_it_has_the_plural_forms_and_the_phrases_that_the_language_has():
    start("pl")
    assert list(entries()["words.press.files.players"]["to"]) == ["one", "few", "many", "other"]
    FRENCH.unlink()
    start("de_AT")
    assert entries()["words.press.cards.title"]["to"] == "Karten"
    assert not [message for message in messages("untranslated") if "words." in message]


def test_one_entry_serves_like_places_unless_another_names_its_own():
    quiz()
    translating(
        ("decks.quiz.cards[sun].fields.level.label", "Level", "Stufe"),
        ("decks.quiz.cards[sun].fields.level", "Easy", "Leicht"),
        ("decks.quiz.cards[moon].fields.level", "Easy", "Einfach"),
    )
    cards = pipeline.read(FRENCH).kit.decks["quiz"].cards
    assert [card.fields for card in cards] == [{"Stufe": "Leicht"}, {"Stufe": "Einfach"}]
    assert "4 texts still to translate: decks.quiz.cards[sun].title" in " ".join(
        messages("untranslated")
    )


def test_a_text_may_move_but_a_changed_one_is_printed_as_it_now_is():
    quiz(QUIZ.replace("a pen, a cup", "a die, a pen, two cups"))
    translating(("supplies.other[1]", "a pen", "Stift"), ("supplies.other[2]", "a cup", "Tasse"))
    assert pipeline.read(FRENCH).kit.supplies.other == ("a die", "Stift", "two cups")
    assert [line for line, code in faults(FRENCH) if code == "changed-original"] == [6]
    assert "supplies.other[1], supplies.other[3]" in " ".join(messages("untranslated"))


def test_updating_keeps_the_translators_work():
    start()
    typed = FRENCH.read_text(encoding="utf-8").replace("language: fr", "language: fr\nstock: a4")
    for old, new in (("Sun", '"Soleil"  # pas sûr'), ("Moon", "Lune"), ("a cup", "une tasse")):
        typed = typed.replace(f'"{old}"\n    to: ""', f'"{old}"\n    to: {new}')
    FRENCH.write_text(typed, encoding="utf-8")
    quiz(QUIZ.replace("Moon", "Full moon").replace(", a cup", "") + "credit: By us")
    assert run("new", FRENCH, "--translate", "fr").status == 2
    assert run("new", FRENCH, "--translate", "es", "--force").status == 2
    assert FRENCH.read_text(encoding="utf-8") == typed
    for _ in range(2):
        assert run("new", FRENCH, "--translate", "fr", "--force").status == 0
        moon, now = entries()["decks.quiz.cards[moon].title"], FRENCH.read_text(encoding="utf-8")
        assert (moon["from"], moon["to"], moon["was"]) == ("Full moon", "", "Lune")
        assert '"Soleil"  # pas sûr' in now and "stock: a4" in now and "tasse" not in now
        assert entries()["credit"]["from"] == "By us" and not messages("changed-original")
    assert Path("fr.old-1.yaml").read_text(encoding="utf-8") == typed


def test_an_earlier_translation_follows_its_text_when_that_moves_and_changes():
    quiz(QUIZ.replace("a pen, a cup", "a die, two sharp pencils, R9, rules.pdf"))
    translating(("supplies.other[1]", "a sharp pencil", "Stift"))
    updated = run("new", FRENCH, "--translate", "de", "--force")
    assert "Left to translate: 10 of 10" in updated.out + updated.err
    was = {e["from"]: e.get("was") for at, e in entries().items() if at.startswith("supplies")}
    assert was == {"a die": None, "two sharp pencils": "Stift"}


@pytest.mark.parametrize(
    ("entry", "code"),
    [
        (("advice", '"Deal the cards of {{ title }}."', "Teile aus."), "lost-slot"),
        (("words.press.files.plain", '"Plain {paper}"', "Papier"), "lost-slot"),
        (("words.press.files.plain", '"Plain {paper}"', '"{paper} {Papier}"'), "unknown-name"),
        (("words.press.cards.title", "Cards", "{one: Karte, other: Karten}"), "unknown-key"),
        (("title", "Example", "[Beispiel]"), "bad-edit"),
        (("title", "Example", "Beispiel, too: x"), "bad-edit"),
        (("decks.quiz.cards[sun].title", "Sun", "W" * 90), "no-fit"),
        (("title", "Example", "橋"), "no-glyph"),
    ],
)
def test_a_faulty_entry_is_refused_at_its_line(entry, code):
    quiz()
    translating(entry)
    errors = {
        (d.span.file.name, d.span.line, d.check.code) for d in diagnostics(FRENCH) if d.is_error
    }
    assert errors == {("fr.yaml", 5, code)}


def test_two_labels_of_a_card_cannot_become_one():
    quiz(QUIZ.replace("{Level: Easy}", "{Level: Easy, Grade: Low}"))
    at = "decks.quiz.cards[sun].fields.{}.label"
    translating((at.format("level"), "Level", "Stufe"), (at.format("grade"), "Grade", "Stufe"))
    assert (6, "bad-edit") in faults(FRENCH)


def test_a_scenario_can_extend_a_translation():
    quiz()
    translating(("title", "Example", "Beispiel"), ("words.press.start.kicker", "START HERE", "LOS"))
    mine = pipeline.check(scenario(Path(), "credit: Von uns", "fr.yaml"))
    assert mine.diagnostics == [] and "LOS Beispiel" in said(mine, "start-here")


def test_language_de_is_enough_for_a_plain_deck():
    kit = pipeline.check(quiz("language: de\nstock: avery-c32011" + QUIZ))
    assert kit.diagnostics == []
    assert "3 Karten mit Rückseiten Avery C32011, beidseitig" in said(kit, "start-here")
    assert "an der langen Kante wenden" in said(kit, "cards-duplex")


def test_words_replace_single_phrases():
    words = (
        'words:\n  press.start.kicker: HELLO\n  press.files.players: {1: Solo, other: "{n} teams"}'
    )
    assert "Print on Solo 2 teams" in said(pipeline.check(quiz(words + QUIZ)), "start-here")
    (found,) = diagnostics(quiz("words: {press.start.kiker: HELLO}" + QUIZ))
    assert (found.span.line, found.hint) == (3, "did you mean `press.start.kicker`?")


@pytest.mark.parametrize(
    ("to", "found"),
    [("{{ 'Teile aus.' if title | upper }}", []), ("Teile {{ 'title' }} aus.", ["lost-slot"])],
)
def test_a_translation_may_reword_a_condition_but_not_lose_it(to, found):
    advice = "\"{% if title and not title == 'x' %}Deal.{% else %}Wait.{% endif %}\""
    quiz(QUIZ.replace("Deal the cards of {{ title }}.", advice))
    translating(("advice", advice, f'"{to}"'))
    assert [d.check.code for d in diagnostics(FRENCH) if d.is_error] == found
