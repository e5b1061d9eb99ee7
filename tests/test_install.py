"""Installed from a wheel or a git URL, the program builds kits far from the checkout."""

import json
import os
import subprocess
import sys
import venv
from pathlib import Path

import pytest
import yaml

from tests.support import checked, scenario

ROOT = Path(__file__).parent.parent
PINNED = {"PIP_CONSTRAINT": str(ROOT / "requirements" / "run.txt"), "PIP_COMPILE": "false"}


def fresh_environment(folder):
    """The variables of a shell in which an empty virtual environment is active."""
    venv.create(folder / "venv", with_pip=True)
    scripts = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    inherited = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    return inherited | PINNED | {"PATH": f"{scripts}{os.pathsep}{os.environ['PATH']}"}


def shell(command, folder, environment):
    subprocess.run(command, shell=True, cwd=folder, env=environment, check=True)


def test_the_wheel_builds_the_kit(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True)
    (wheel,), environment = tmp_path.glob("*.whl"), fresh_environment(tmp_path)
    shell(f"pip install --quiet {wheel.name}", tmp_path, environment)
    for command in (
        "build",
        "new mine.yaml",
        "check mine.yaml --strict",
        "export --to xlsx --out a.xlsx",
    ):
        shell(f"dcw-print {command}", tmp_path, environment)
    manifest = json.loads((tmp_path / "build/death-can-wait/manifest.json").read_text())
    assert manifest["edition"] == checked().game.kit.edition
    assert len(manifest["files"]) == len(checked().documents)


@pytest.mark.skipif(os.name == "nt" or not (ROOT / ".git").exists(), reason="needs git and sh")
def test_the_ci_recipes_install_from_a_git_url_and_build_a_scenario(tmp_path):
    page = (ROOT / "docs" / "ci.md").read_text("utf-8")
    github, gitlab = (yaml.safe_load(part.split("```")[0]) for part in page.split("```yaml")[1:])
    commands = [step["run"] for step in github["jobs"]["kit"]["steps"] if "run" in step]
    commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=ROOT, text=True).strip()
    variables = {"DCW_PRINT_REPOSITORY": ROOT.as_uri(), "DCW_PRINT_VERSION": commit}
    environment = fresh_environment(tmp_path) | variables
    scenario(tmp_path, "title: Our own")
    for command in dict.fromkeys(["git init --quiet", *commands, *gitlab["kit"]["script"]]):
        shell(command, tmp_path, environment)
    assert json.loads((tmp_path / "kit/manifest.json").read_text())["title"] == "Our own"
