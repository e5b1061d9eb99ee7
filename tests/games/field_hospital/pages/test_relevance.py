"""Each bundled kit prints the rules that it uses, and no others."""

import re

import pytest

from dcw_print import pipeline
from dcw_print.printing.layout.frame import Glyphs
from tests.games.field_hospital.pages.table_top import on_paper
from tests.support import checked, document, said, scenario

BASE, SHORT, DRILL = "death-can-wait", "short-course", "mascal-drill"
RELIEF, OUTBREAK, TEAM = "disaster-relief", "outbreak", "surgical-team"
KITS = (BASE, SHORT, DRILL, RELIEF, OUTBREAK, TEAM)
PRINTED = ("cards", "placemat", "tracker", "rulebook", "facilitator", "set-up")


@pytest.mark.parametrize(
    ("words", "kits"),
    [
        ("declared-mascal", {BASE, SHORT, DRILL, RELIEF, TEAM}),
        ("drawn-mascal|A MASCAL replaces", {BASE, SHORT, DRILL, OUTBREAK, TEAM}),
        ("Drawn ones do not count", {BASE, SHORT, DRILL, TEAM}),
        ("Do not declare|MASCAL on (that|those) day", {SHORT, DRILL, RELIEF, TEAM}),
        ("Diversion|Other players not in", {BASE, SHORT, DRILL, RELIEF, TEAM}),
        ("(both|each|any|every|main|forward|receiving) site", {BASE, TEAM}),
        ("short section|living space|established", {BASE, SHORT, RELIEF, TEAM}),
        ("Move step|Movement|tracker", {BASE, SHORT, RELIEF, TEAM}),
        ("bonus", {BASE}),
        ("cards will test", {BASE, SHORT, OUTBREAK}),
        ("Readiness shift for this game", {RELIEF, TEAM}),
        (r"\block\b", {BASE, SHORT, DRILL, OUTBREAK, TEAM}),
        ("A worked (declared )?MASCAL.*Morning.*MASCAL round 1", set(KITS)),
        (r"once a game", {SHORT, DRILL, RELIEF}),
    ],
)
def test_words_are_printed_only_where_they_apply(words, kits):
    assert {kit for kit in KITS if re.search(words, said(checked(kit), *PRINTED), re.I)} == kits


def test_the_mat_says_that_cards_ask_about_readiness_only_if_they_do(tmp_path):
    kit = pipeline.check(scenario(tmp_path, "phases: {remove: [prepare]}"))
    assert "Cards ask about these" in said(kit, "placemat")


def test_a_fixed_cards_day_is_not_one_on_which_to_declare():
    kit = checked(SHORT)
    assert "On days 5–10." in said(kit, "placemat")
    assert "yourself on days 5–10," in said(kit, "rulebook")
    assert "Declare a MASCAL? days 8–10" in said(kit, "cards")


def test_no_mascal_is_declared_if_every_day_for_it_has_a_fixed_card(tmp_path):
    steps = "[arrivals, {do: declare, turns: 4}, draw, admit, fatigue, dow, evacuate]"
    body = f"briefing: Hold.\nphases: {{change: [{{id: operate, steps: {steps}}}]}}"
    text = said(pipeline.check(scenario(tmp_path, body, DRILL)), *PRINTED)
    assert "Drawn MASCAL" in text and "declare" not in text.lower()


def test_steps_wait_for_the_move_that_needs_them():
    faces = {face.id: face.frame.words for pile in checked(TEAM).piles for face in pile.faces}
    assert not re.search("Move|Support|due today", faces["operate 1/2"] + faces["operate 2/2"])
    assert re.search("due today.*Move.*Support", faces["operate-forward 1/2"])


def test_the_worked_mascal_gives_no_fixed_card_away():
    example = said(checked(OUTBREAK), "rulebook").rpartition("A worked MASCAL")[2]
    assert "MASCAL roll" in example and not re.search("Chemical MASCAL|Day 14", example)


@pytest.mark.parametrize("kit", KITS)
def test_every_ruling_that_is_cited_is_listed(kit):
    rules, _, rulings = said(checked(kit), "rulebook").partition("These rulings are ours")
    cited = set(re.findall(r"\((R\d+)\)", rules))
    assert cited and cited <= set(re.findall(r"\bR\d+", rulings))


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("kit", KITS)
def test_what_is_meant_for_one_page_takes_one(kit, paper):
    laid_out = on_paper(kit, paper)
    book = document(laid_out, "rulebook")
    last = [mark for mark in book.bookmarks if mark.level == 0][-1]
    assert last[:2] == ("The rules on one page", len(book.pages) - 1)
    assert kit == BASE or len(document(laid_out, "set-up").pages) == 1


@pytest.mark.parametrize("kit", KITS)
def test_no_line_can_break_between_a_track_and_its_change(kit):
    pages = (page for name in ("cards", "rulebook") for page in document(checked(kit), name).pages)
    texts = [it.text for page in pages for _, _, it in page.walk() if isinstance(it, Glyphs)]
    assert any(re.search(r"Fatigue\N{NO-BREAK SPACE}[+−]", text) for text in texts)
    assert not [text for text in texts if re.match(r"[+−]\d+[.,]", text)]
    assert " " not in checked(kit).game.facts["declare_cost"].replace(", ", "")


def test_the_mats_ornament_is_the_kits_motif(tmp_path):
    kits = checked(), pipeline.check(scenario(tmp_path, "motif: pulse"))
    camp, bare = (len(list(document(kit, "placemat").pages[0].walk())) for kit in kits)
    assert camp > bare
