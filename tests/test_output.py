"""A build writes all of its files or none, and touches no others."""

import errno
import hashlib
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from dcw_print import output
from tests.support import run, scenario

DECKS = "decks:\n  alpha: {cards: [{id: a, title: Łódź}]}\n  bravo: {cards: [{id: b, title: B}]}"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def kit(tmp_path):
    return scenario(tmp_path, DECKS, extends=None)


@pytest.fixture
def out(kit, tmp_path):
    """A folder with an earlier build and a file of the user's, and a kit that has changed since."""
    assert run("build", kit, "--out", tmp_path / "out").status == 0
    (tmp_path / "out" / "notes.pdf").write_text("mine")
    kit.write_text(kit.read_text("utf-8").replace("title: B", "title: C"), "utf-8")
    return tmp_path / "out"


def test_the_manifest_describes_each_file(out):
    manifest = json.loads((out / "manifest.json").read_text())
    assert {f["name"]: f["pages"] for f in manifest["files"]} == {
        "cards.pdf": 1,
        "cards-duplex.pdf": 2,
        "start-here.pdf": 4,
    }
    for file in manifest["files"]:
        data = (out / file["name"]).read_bytes()
        assert (file["size"], file["sha256"]) == (len(data), hashlib.sha256(data).hexdigest())


def test_a_rebuild_removes_its_own_older_files_and_no_others(kit, out):
    assert run("build", kit, "--out", out, "--only", "cards").status == 0
    assert set(contents(out)) == {"cards.pdf", "manifest.json", "notes.pdf"}


def test_only_a_deck_writes_its_two_files_into_a_folder_of_their_own(kit, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run("build", kit, "--only", "bravo").status == 0
    built = contents(tmp_path / "build" / "scenario-part")
    assert set(built) == {"cards.pdf", "cards-duplex.pdf", "manifest.json"}
    assert b"(Bravo)" in built["cards.pdf"] and b"(Alpha)" not in built["cards.pdf"]
    assert "did you mean `bravo`" in run("build", kit, "--only", "brvao").err


def test_faulty_content_leaves_the_last_build(kit, out):
    before = contents(out)
    kit.write_text(kit.read_text("utf-8").replace("title: C", "titel: C"), "utf-8")
    assert run("build", kit, "--out", out).status == 1
    assert contents(out) == before


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("cards.pdf", "mine"),
        ("manifest.json", '{"name": "a web app"}'),
        ("manifest.json", '{"program": "dcw-print", "files": [{"name": "../scenario.yaml"}]}'),
    ],
)
def test_a_file_that_no_build_wrote_is_never_replaced(name, text, kit, tmp_path):
    (out := tmp_path / "out").mkdir()
    (out / name).write_text(text)
    result = run("build", kit, "--out", out)
    assert result.status == 2 and name in result.err
    assert contents(out) == {name: text.encode()} and kit.exists()


@pytest.mark.parametrize(
    ("method", "error", "said"),
    [
        ("write_bytes", OSError(errno.ENOSPC, "No space left on device"), "No space left"),
        ("write_bytes", KeyboardInterrupt(), "interrupted"),
        ("replace", PermissionError(errno.EACCES, "Permission denied"), "Permission denied"),
    ],
)
def test_a_failure_at_any_step_gives_one_line_and_changes_nothing(
    method, error, said, kit, out, monkeypatch
):
    before, real = contents(out), getattr(Path, method)
    for failing in range(4):
        calls = iter(range(99))

        def flaky(path, argument, calls=calls, failing=failing):
            if next(calls) == failing:
                raise error
            return real(path, argument)

        with monkeypatch.context() as patch:
            patch.setattr(Path, method, flaky)
            result = run("build", kit, "--out", out)
        assert result.status not in (0, 1) and said in result.err
        assert len(result.err.strip().splitlines()) == 1 and ".dcw-print" not in result.err
        assert contents(out) == before


def test_a_folder_that_cannot_be_made_gives_one_line(kit):
    result = run("build", kit, "--out", kit / "out")
    assert result.status == 3 and result.err.count("\n") == 1


def test_the_bytes_depend_on_nothing_but_the_content(tmp_path):
    settings = {
        "plain": {"PYTHONHASHSEED": "1", "TZ": "UTC"},
        "Mön dossier à Łódź": {
            "PYTHONHASHSEED": "2",
            "TZ": "Asia/Tokyo",
            "SOURCE_DATE_EPOCH": "1700000000",
            "LC_ALL": "C",
            "PYTHONCOERCECLOCALE": "0",
            "PYTHONUTF8": "0",
        },
    }
    built = []
    for name, environment in settings.items():
        (folder := tmp_path / name).mkdir()
        kit = scenario(folder, "title: Győr")
        command = [sys.executable, "-m", "dcw_print", "build", kit, "--out", folder / "out"]
        subprocess.run(command, env=os.environ | environment, cwd=folder, check=True)
        built.append(contents(folder / "out"))
    assert built[0] == built[1]


@pytest.mark.parametrize(
    ("name", "safe"), [("a:b?", "a-b-"), ("con", "_con"), ("NUL.x", "_NUL.x"), ("..", "kit")]
)
def test_names_are_safe_on_windows(name, safe):
    assert output.safe_name(name) == safe
