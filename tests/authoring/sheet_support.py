"""Helpers for the tests of spreadsheets, which run in an empty folder."""

import csv
import io
from pathlib import Path

import openpyxl
import pytest

from tests.support import kit_of, run

SHEETS = Path(__file__).parent / "sheets"
FORMS = pytest.mark.parametrize("form", ["csv", "xlsx"])


def export(kit, name="cards.csv"):
    result = run("export", kit, "--to", name.rpartition(".")[2], "--out", name)
    assert result.status == 0, result
    return name


def imported(sheet, *options, out="back.yaml"):
    result = run("import", sheet, "--out", out, *options)
    assert result.status == 0, result
    return kit_of(out)


def refusal(sheet, *options):
    result = run("import", sheet, "--out", "back.yaml", *options)
    assert result.status == 1 and not Path("back.yaml").exists(), result
    return result.out


def edited(kit, edit):
    """The kit's export, after `edit` has changed its rows, which it gets by id."""
    header, *body = csv.reader(io.StringIO(Path(export(kit)).read_text("utf-8-sig")))
    rows = {row[1]: dict(zip(header, row, strict=True)) for row in body}
    edit(rows)
    with Path("cards.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header, *([r.get(n) for n in header] for r in rows.values())])
    return "cards.csv"


def typed(text, encoding="utf-8"):
    Path("cards.csv").write_bytes(text.encode(encoding))
    return "cards.csv"


def workbook(value, style="General", merge=None):
    book = openpyxl.Workbook()
    book.active.title = "Day 1"
    for row in (["id", "title", "text"], ["fire", "Fire", value]):
        book.active.append(row)
    book.active["C2"].number_format = style
    if merge:
        book.active.merge_cells(merge)
    book.create_sheet("Notes").append(["Ask about the dice."])
    book.save("cards.xlsx")
    return "cards.xlsx"


def ids(kit, deck="injects"):
    return [card.id for card in kit.decks[deck].cards]
