from dcw_print import bundled
from tests.support import run, scenario


def test_every_bundled_kit_and_stock_is_listed():
    rows = {line.split()[0]: " ".join(line.split()) for line in run("list").out.split("\n") if line}
    assert bundled.kits() and rows.keys() >= bundled.kits().keys()
    assert rows["avery-c32011"] == "avery-c32011 10 cards of 85 x 54 mm A4"
    assert "6 cards of 2.5 x 3.5 in" in rows["poker-letter"]


def test_a_kit_lists_its_decks_and_ids(tmp_path):
    cards = "[{id: fire, title: Fire, copies: 2}, {id: storm, title: Storm}]"
    listed = run("list", scenario(tmp_path, f"decks: {{injects: {{cards: {cards}}}}}", None))
    assert listed.out.endswith("injects: 3 cards\n  fire   Fire (x2)\n  storm  Storm\n")
