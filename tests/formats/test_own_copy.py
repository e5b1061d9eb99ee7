"""A user's own copy of the first release's folder builds whole, with every value that it may name.

`1/death-can-wait/` is that folder, frozen. The names below are those of that release's manual.
"""

import re
import shutil
from pathlib import Path

import pytest

from dcw_print import pipeline
from tests.support import checked, run, said, scenario

COPY = Path(__file__).parent / "1" / "death-can-wait"

VALUES = {
    "title": "Death Can Wait",
    "death_limit": "150",
    "tracks.morale.name": "Morale",
    "tracks.fatigue.max": "9",
    "tables.movement.travel_days": "2",
    "capabilities.icu.holds": "12",
    "partners.military_police.name": "Military police",
    "reminder": "red",
    "first_day": "1",
    "last_day": "30",
    "headquarters": "Hospital Center",
    "site": "receiving site",
    "crowded": "ICU with 7+ or ICW with 15+",
    "no_living_space": "Morale −1, Fatigue +1",
    "declare_cost": "Morale −1, Fatigue +1",
    "declare_needs": "3 pieces and 3 blocks of Command Post",
    "first_turn": "quarter 1",
    "first_phase": "Phase I: Prepare",
    "first_site": "main",
    "readiness_limit": "1 row",
    "starting_shift": "1 row up",
    "support_shift": "1 row up",
    "travel_time": "2 days",
    "sleepers": "80 for each Life Support Area piece there",
    "death_lap": "10",
    "fatigue_lap": "10",
    "death_fatigue": "Fatigue +1",
    "declare_days": "days 5–30",
    "declare_times": "up to 4 times",
    "declare_patients": "111 of 148",
    "diverted": "1d6 ICW",
}
TRUE = """
    has.quarters has.reshuffle has.move has.first_move has.two_sites has.support has.closures
    has.locks has.partners has.readiness_cards has.questions has.declare has.mascal has.diversion
    has.worked_day effects.points effects.coordinate effects.close_or effects.close_beds
    effects.extra_casualties effects.worsen effects.roll_dow effects.evacuation effects.mascal
    has.no_evacuation effects.extra_evacuation
"""
FALSE = """
    handover has.handover has.start has.fixed_cards has.set_up_page has.everything_open
    has.long_closures effects.staff_ill
"""
PHASE = "name numeral deck points first_day last_day receiving evacuation"


@pytest.fixture(scope="module")
def naming_all(tmp_path_factory):
    """The words of a scenario on that copy which prints every value."""
    folder = tmp_path_factory.mktemp("copy")
    shutil.copytree(COPY, folder / "old")
    texts = [f"{name}={{{{ {name} }}}};" for name in VALUES]
    texts += [f"{name}={{{{ 'yes' if {name} else 'no' }}}};" for name in (TRUE + FALSE).split()]
    phase = "/".join(f"{{{{ phase.{name} }}}}" for name in PHASE.split())
    phase += "{% if phase.loads and phase.mascal and not phase.moves %}/yes{% endif %}"
    blocks = ", ".join(f'{{text: "{text}"}}' for text in texts)
    body = f"""
        rulebook: {{chapters: {{add: [{{id: values, title: Values, blocks: [{blocks}]}}]}}}}
        rhythm: {{steps: {{admit: {{text: "{phase}"}}}}}}
    """
    words = said(pipeline.passed(pipeline.check(scenario(folder, body, "old"))), "rulebook")
    return re.sub(" ([.,;])", r"\1", words)


def test_it_builds_every_file_without_a_warning(tmp_path):
    result = run("build", COPY, "--out", tmp_path / "kit")
    assert (result.status, checked(COPY).diagnostics) == (0, [])
    built = {path.stem for path in (tmp_path / "kit").glob("*.pdf")}
    assert built >= {"cards", "placemat", "tracker", "tokens", "rulebook", "facilitator"}


def test_every_chapter_and_figure_is_still_printed():
    text = said(checked(COPY), "rulebook", "facilitator")
    chapters = re.findall(
        r"^      title: (\w.*)", (COPY / "rulebook.yaml").read_text("utf-8"), re.M
    )
    assert len(chapters) == 15
    assert [title for title in chapters if text.count(title) < 2] == []
    for words in ("Surgical Augmentation 2 OR", "78 45 80 8", "4:02 End", "When the front moves"):
        assert words in text


def test_every_value_means_what_it_did(naming_all):
    meant = VALUES | dict.fromkeys(TRUE.split(), "yes") | dict.fromkeys(FALSE.split(), "no")
    assert {name: re.search(f" {name}= ?(.*?);", naming_all)[1] for name in meant} == meant
    assert "Operate/III/Operations/0/8/15/main" in naming_all and "3d20+1d12./yes" in naming_all


def test_its_set_up_page_prints_for_a_scenario(tmp_path):
    shutil.copytree(COPY, tmp_path / "old")
    body = """
        start: {day: 28, open: [all], tracks: {morale: 5}, patients: {field-hospital/icu: 9}}
        decks: {operations: {change: [{id: windstorm, day: 29}]}}
    """
    page = said(pipeline.passed(pipeline.check(scenario(tmp_path, body, "old"))), "set-up")
    assert all(words in page for words in ("Morale 5", "ICU 9 patients", "29 Operations"))
