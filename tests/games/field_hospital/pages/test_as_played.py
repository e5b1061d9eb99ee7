"""The rhythm cards and the rulebook teach a scenario's rules as they are played, and no others."""

import re

import pytest

from dcw_print import pipeline
from tests.support import checked, document, said, scenario

EVENING = "fatigue, dow, evacuate"
OWN_MECHANICS = """
    tracks:
      blood: {name: Blood, max: 12, starts_at: 8, icon: drop}
    tables: {mascal: {rests: no}}
    rules:
      add:
        - id: uses
          title: Surgery uses blood
          after: admit
          for_each: 10 or_hours
          effects: [blood: -1]
        - id: none
          title: No blood
          after: dow
          phases: [operate]
          effects: [{if: blood = 0, then: [deaths: +1]}]
    decks:
      operations:
        cards:
          - id: donors
            title: Donors
            casualties: {icw: 2d20}
            effects:
              - choose:
                  - {label: Call, effects: [blood: +1d6, fatigue: +2]}
                  - {label: Ration, effects: [morale: -1]}
          - id: flight
            title: Flight
            casualties: {icw: 2d20}
            effects: [{roll: 1d6, rows: {1-2: [evacuation: none], 3-6: [extra_evacuation: 10]}}]
          - id: heat
            title: Heat
            casualties: {icw: 3d20}
            effects: [{for_days: 3, effects: [fatigue: +1]}, {by_hand: Brief your plan.}]
"""
VOCABULARY = (
    "Blood 0–12 8 It stops.",
    "Surgery uses blood After admitting. For each full 10 OR hours: Blood −1.",
    "No blood After the evening's DOW rolls, in Phase III: Operate.",
    "do the rule once after the last round",
    "A change by dice.",
    "Choose one.",
    "Roll for a row.",
    "A lasting card.",
    "Take a cube off each lasting card",
    "Deaths. Book them on the Hospital Center",
    "Your task.",
    "Nobody rests in a MASCAL",
    "no minus lines",
)


def laid_out(folder, body):
    return pipeline.passed(pipeline.check(scenario(folder, body)))


def tidy(words):
    return re.sub(r" ([.,:;)])", r"\1", " ".join(words.split()))


def taught(kit):
    return tidy(said(kit, "rulebook", "facilitator")) + " " + rhythm(kit)


def rhythm(kit, name=""):
    (pile,) = (pile for pile in kit.piles if pile.reference)
    faces = (face for face in pile.faces if name in ("", face.id.split()[0]))
    return tidy(" ".join(face.frame.words for face in faces))


def steps(phase, listed):
    return f"phases: {{change: [{{id: {phase}, steps: [{listed}]}}]}}"


@pytest.fixture(scope="module")
def base():
    return taught(checked())


@pytest.mark.parametrize(
    ("body", "now", "no_longer"),
    [
        pytest.param(
            """
            tables: {movement: {own_trucks: {personnel: 1}}}
            phases: {change: [{id: prepare, points: 1}, {id: relocate, remove: [resets]}]}
            """,
            ["Spend 1 point,", "16 pieces and 1 block."],
            ["R13 ", "Lose all partners"],
            id="one of each, and no resets",
        ),
        pytest.param(
            "capabilities: {change: [{id: icu, remove: dow_from}, {id: icw, remove: dow_from}]}",
            ["Roll DOW Each 10 in Overflow", "Roll DOW for Overflow."],
            ["for every crowded ward", "Only crowded wards roll", "A die means"],
            id="no crowding",
        ),
        pytest.param(
            """
            tables:
              fatigue:
                icu:
                  at_least:
                    - {wards: 3, share: 1/2, fatigue: +4}
                    - {wards: 2, share: 3/4, fatigue: 0}
            """,
            ["½ full +4 or instead, 2+ ICUs at least ¾ full 0"],
            [],
            id="a row of 0 that replaces another",
        ),
        pytest.param(
            "capabilities: {change: [{id: or, holds: 10}]}",
            ["Adjust Fatigue. 5 Evacuate"],
            ["12+ hours", "Long surgery", "tire only once"],
            id="ORs that close before they tire",
        ),
        pytest.param(
            "tables: {mascal: {drawn: {repeat: [evacuate]}, declared: {repeat: [evacuate]}}}",
            ["3 Evacuate 5d20."],
            ["tire only once", "counts in each round", "three different orders", "surgery once"],
            id="MASCALs without fatigue",
        ),
        pytest.param(
            steps(
                "operate",
                f"arrivals, {{do: declare, until_established: yes}}, draw, admit, {EVENING}",
            ),
            ["yourself on days 5–7 and 16–30; until established on days 8–15,"],
            ["yourself on days 5–30"],
            id="declaring until established",
        ),
        pytest.param(
            steps("prepare", "draw, {do: spend, turns: 1-2}"),
            ["and any bonus on the card (quarters 1–2)"],
            [],
            id="spending in two quarters",
        ),
        pytest.param(
            "tables: {dow: {hours_per_casualty: 1, one_roll_per: {or: 1, overflow: 1}}}",
            ["every hour is one casualty", "Roll DOW per hour", "for every patient there"],
            ["every 2 hours"],
            id="groups of one",
        ),
        pytest.param(
            """
            phases:
              remove: [relocate, operate-forward]
              change:
                - {id: deploy, steps: [arrivals, move, support, draw, admit, evacuate]}
                - {id: operate, steps: [arrivals, move, support, draw, admit, evacuate]}
            decks: {operations: {remove: [mascal, maintenance-day, road-regrading]}}
            partners: {remove: [engineers]}
            """,
            ["Evacuate, Overflow first"],
            ["Daily Fatigue", "Adjust Fatigue", "in the Overflow column", "Mass casualties", "R42"],
            id="dropped steps",
        ),
    ],
)
def test_the_words_follow_a_changed_rule(body, now, no_longer, base, tmp_path):
    text = taught(laid_out(tmp_path, body))
    assert [words for words in now if words not in text] == []
    assert [words for words in no_longer if words in text or words not in base] == []
    assert not re.search(r"(?<![\d–/] )\b1 (points|blocks|pieces|hours|patients|deaths)", text)


def test_a_mascal_replaces_only_the_steps_that_give_way(tmp_path):
    kit = laid_out(tmp_path, steps("operate", f"arrivals, declare, draw, move, admit, {EVENING}"))
    card = rhythm(kit, "operate")
    assert "A MASCAL replaces steps 5–8." in card and "replaces steps 3 and 5–8." in card
    assert "A MASCAL replaces steps 6–9." in rhythm(checked(), "operate")


def test_a_renamed_track_or_ward_has_only_its_new_name(tmp_path):
    body = """
        tracks: {fatigue: {name: Erschöpfung}, morale: {name: Stimmung}}
        capabilities:
          change:
            - {id: icu, name: Intensivstation, short: ITS}
            - {id: or, name: Operationssaal, short: OP}
    """
    kit = laid_out(tmp_path, body)
    guide = tidy(said(kit, "facilitator")).rpartition("Discussion questions")[0]
    text = " ".join([said(kit, "rulebook"), guide, rhythm(kit)])
    assert re.findall(r".{20}(?:[Ff]atigue|[Mm]orale|\bICU|\bORs?\b).{20}", text) == []
    assert all(name in text for name in ("Erschöpfung", "Stimmung", "ITSs", "OP hours"))


def test_exactly_the_vocabulary_in_use_is_taught(base, tmp_path):
    kit = laid_out(tmp_path, OWN_MECHANICS)
    text = taught(kit)
    assert [words for words in VOCABULARY if words not in text or words in base] == []
    assert re.search("Admit .* Surgery uses blood .* Adjust Fatigue", rhythm(kit, "operate"))
    assert "No blood" in rhythm(kit, "operate") and "No blood" not in rhythm(kit, "relocate")
    assert "starred rules" in rhythm(kit, "drawn-mascal")
    book = document(kit, "rulebook")
    assert book.pages[-1].words.count("The rules on one page") == 1
    assert "Surgery uses blood" in book.pages[-1].words


def test_the_last_page_has_relocation_diversion_and_the_rule_on_ors():
    page = tidy(document(checked(), "rulebook").pages[-1].words)
    assert "Only an empty ward may leave" in page and "admit 1d6 ICW more" in page
    assert page.count("ORs tire only once") == 2


def test_the_three_orders_stand_side_by_side(base):
    assert "three different orders" in base
    assert (
        "An ordinary day Fatigue DOW Evacuate Drawn MASCAL DOW Fatigue Evacuate "
        "Declared MASCAL Evacuate DOW Fatigue"
    ) in base
