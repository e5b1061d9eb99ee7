import PIL.Image

from tests.support import run, scenario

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
