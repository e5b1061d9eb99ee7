import io

import PIL.Image
from PIL import ImageChops

from dcw_print.authoring.picture_files import pieces
from dcw_print.authoring.pictures import pngs
from tests.support import checked, run, scenario

DECKS = "decks: {con: {cards: [{id: back, title: One, copies: 3}, {id: nul, title: Two}]}}"


def test_each_card_is_a_png_at_300_dpi_under_a_name_that_windows_takes(tmp_path):
    kit, out = scenario(tmp_path, DECKS, None), tmp_path / "cards"
    assert run("export", kit, "--to", "png", "--out", out).status == 0
    files = sorted(out.iterdir())
    assert [file.name for file in files] == ["_con.back.png", "_con.nul.png", "con-back.png"]
    assert len({file.read_bytes() for file in files}) == 3
    with PIL.Image.open(files[0]) as image:
        assert (image.size, round(image.info["dpi"][0])) == ((1050, 600), 300)
        assert image.convert("L").getextrema()[0] < 80

    assert run("export", kit, "--to", "png", "--out", out).status == 0
    files[1].write_bytes(files[1].read_bytes() + b"retouched")
    assert run("export", kit, "--to", "png", "--out", out).status == 2
    assert (
        run("export", kit, "--to", "png", "--out", out, "--stock", "poker", "--force").status == 0
    )
    with PIL.Image.open(files[0]) as image:
        assert image.size == (750, 1050)


def exported(tmp_path, kit, *options):
    out = tmp_path / "".join(options)
    result = run("export", kit, "--out", out, *options)
    assert result.status == 0, result.err
    return {file.stem: PIL.Image.open(io.BytesIO(file.read_bytes())) for file in out.iterdir()}


def unlike(one, other):
    """How far apart two pictures are, from 0 to 255, when seen at the same small size."""
    small = [image.convert("L").resize((105, 60), PIL.Image.BOX) for image in (one, other)]
    return ImageChops.difference(*small).getextrema()[1]


def test_bleed_adds_an_eighth_of_an_inch_and_moves_nothing(tmp_path):
    kit = scenario(tmp_path, "decks: {a: {cards: [{id: b, title: One, back: Two}]}}", None)
    trimmed, bled = (exported(tmp_path, kit, "--to", "png", *more) for more in ([], ["--bleed"]))
    assert set(bled) == {"a-back", "a.b", "a.b.back"}
    assert bled["a.b"].size == (1125, 675)
    assert unlike(bled["a.b"].crop((37, 37, 1087, 637)), trimmed["a.b"]) < 30
    assert run("export", kit, "--to", "tabletop", "--bleed", "--out", tmp_path / "x").status == 2


def test_the_mat_tracker_and_tokens_are_drawn_and_a_tokens_ground_bleeds():
    drawings = {drawing.stem: drawing for drawing in pieces(checked(), bleed=True)}
    assert (drawings["placemat"].frame.width, drawings["placemat"].dpi) == (30.25 * 72, 150)
    assert any(stem.startswith("tracker") for stem in drawings)
    assert not any(stem.startswith("rulebook") for stem in drawings)
    kit = checked("emergency-department")
    first = next(d.frame for d in pieces(kit, bleed=True) if d.stem == "counters-01")
    token = PIL.Image.open(io.BytesIO(*pngs([first], kit.job, 300)))
    assert token.getpixel((0, 0)) == token.getpixel((36, 36)) != (255, 255, 255)


def test_deck_sheets_hold_every_copy_and_each_back_in_its_fronts_place(tmp_path):
    cards = "{id: x, title: Many, copies: 71}, {id: y, title: Last question, back: Answer}"
    kit = scenario(tmp_path, f"decks: {{a: {{cards: [{cards}]}}}}", None)
    sheets, alone = (exported(tmp_path, kit, "--to", form) for form in ("tabletop", "png"))
    full, rest = "a.sheet-1.10x7.70-cards", "a.sheet-2.2x2.2-cards"
    assert set(sheets) == {"a-back", full, rest, f"{full}.backs", f"{rest}.backs"}
    for name, columns, rows, n, card in [
        (full, 10, 7, 69, "a.x"),
        (rest, 2, 2, 0, "a.x"),
        (rest, 2, 2, 1, "a.y"),
        (f"{rest}.backs", 2, 2, 0, "a-back"),
        (f"{rest}.backs", 2, 2, 1, "a.y.back"),
    ]:
        sheet = sheets[name]
        assert max(sheet.size) <= 4096 and not sheet.width % columns and not sheet.height % rows
        wide, high = sheet.width // columns, sheet.height // rows
        x, y = n % columns * wide, n // columns * high
        assert unlike(sheet.crop((x, y, x + wide, y + high)), alone[card]) < 90
    assert unlike(alone["a.x"], alone["a.y"]) > 150
