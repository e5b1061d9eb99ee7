import json

import pdfplumber
import pytest

from dcw_print.play import batch
from tests.support import run, scenario

SHORT = "start: {day: 28, open: [all]}\ndeath_limit: 40"


def figures(*arguments):
    status, out, err = run("simulate", *arguments, "--format", "json")
    assert (status, err) == (0, "")
    return json.loads(out)


def test_the_figures_are_the_same_on_any_number_of_cores(tmp_path):
    games = 2 * batch.BATCHES_A_CORE * batch.BATCH + 1
    arguments = (scenario(tmp_path, SHORT), "--games", games, "--players", 3)
    one = figures(*arguments, "--jobs", 1)
    assert one == figures(*arguments, "--jobs", 2)
    assert one["games"] == games and 0 < one["win_rate"] < 1
    assert sum(one["deaths"]["by_cause"].values()) == pytest.approx(one["deaths"]["mean"])
    assert sum(one["deaths"]["histogram"].values()) == 3 * games


def test_the_first_game_is_the_one_that_play_shows(tmp_path):
    path = scenario(tmp_path, SHORT)
    deaths = figures(path, "--games", 1, "--seed", 9)["deaths"]["min"]
    assert f"\n{deaths} deaths\n" in run("play", path, "--seed", 9).out


def test_against_plays_the_same_seeds(tmp_path):
    easy = scenario(tmp_path, SHORT.replace("40", "999"), name="easy.yaml")
    found = figures(scenario(tmp_path, SHORT), "--against", easy, "--games", 30)
    assert found["difference"]["deaths_interval"] == [0, 0]
    assert found["difference"]["win_rate"] == pytest.approx(found["win_rate"] - 1)


@pytest.mark.parametrize("games", [1, 60])
def test_the_report_shows_the_figures_inside_its_pages(tmp_path, games):
    path, report = scenario(tmp_path, SHORT), tmp_path / "report.pdf"
    found = figures(path, "--games", games, "--against", path, "--report", report)
    with pdfplumber.open(report) as pdf:
        text = " ".join(page.extract_text() for page in pdf.pages)
        for page in pdf.pages:
            assert all(30 < c["x0"] < c["x1"] < page.width - 30 for c in page.chars)
    assert f"Win rate {found['win_rate']:.1%}" in text
    assert "Limit 40" in text and "Method" in text
    assert bool(found["cards"]) is (games > 1)
    assert all(f"{card['deck']}/{card['id']}" in text for card in found["cards"])


def test_a_game_that_cannot_be_finished_is_a_diagnostic_from_any_core(tmp_path):
    path = scenario(tmp_path, SHORT + "\ntables: {mascal: {drawn: {evacuation: 0}}}")
    status, out, _ = run("simulate", path, "--jobs", 2, "--format", "json")
    (fault,) = json.loads(out)["diagnostics"]
    assert (status, fault["code"], fault["line"]) == (1, "unresolvable", 5)
    assert "play --seed" in fault["message"]


@pytest.mark.parametrize(
    "wrong", [("--games", 0), ("--share", 70), ("--share", "nan"), ("--report", "notes.yaml")]
)
def test_a_wrong_option_is_refused(wrong):
    status, out, err = run("simulate", *wrong)
    assert (status, out) == (2, "") and wrong[0] in err
