"""An effect that only its own class knows of is checked, printed, counted for cubes and played."""

import subprocess
import sys
from pathlib import Path

import pypdfium2

from tests.support import scenario

PROGRAM = Path(__file__).with_name("throwaway.py")
CARD = "{id: dark, title: Dark, day: 12, casualties: {or_hours: 8}, effects: [blackout: DAYS]}"


def run(command, folder, days, *options, more=""):
    body = f"decks: {{operations: {{cards: [{CARD.replace('DAYS', str(days))}]}}}}\n{more}"
    arguments = [sys.executable, PROGRAM, command, scenario(folder, body), *options]
    return subprocess.run(arguments, capture_output=True, encoding="utf-8", check=False).stdout


def test_it_is_checked(tmp_path):
    assert "error[misplaced-effect]: no blackout lasts so long" in run("play", tmp_path, 10)


def test_it_is_printed_and_its_cubes_are_counted(tmp_path):
    few = "supplies: {cubes: {change: [{id: red, count: 30}]}}"
    said = run("build", tmp_path, 9, "--only", "cards", "--out", tmp_path / "out", more=few)
    assert "too-few-cubes" in said and "`red`" in said
    pages = pypdfium2.PdfDocument(tmp_path / "out" / "cards.pdf")
    assert any("All ORs go dark for 9 days" in p.get_textpage().get_text_range() for p in pages)


def test_it_is_played(tmp_path):
    day = run("play", tmp_path, 2).partition("Day 12")[2].partition("Day 13")[0]
    assert "All ORs go dark for 2 days." in day
    assert "8 hours find no OR" in day
