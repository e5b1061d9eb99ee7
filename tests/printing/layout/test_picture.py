import pypdfium2
import pytest
from PIL import Image

from tests.paper import pages, pdf_of, text_of
from tests.support import faults, scenario

CARD = "decks:\n  a:\n    cards:\n      - {{id: a, title: A, image: {}}}"


def printed(folder, name):
    """The picture as it comes out on a card."""
    pdf = pdf_of("cards", scenario(folder, CARD.format(name), extends=None))
    (found,) = pages(pdf)[0].images
    page = pypdfium2.PdfDocument(pdf)[0].render().to_pil().convert("RGB")
    return page.crop([found[side] for side in ("x0", "top", "x1", "bottom")])


@pytest.mark.parametrize(
    ("mode", "color", "name", "expected"),
    [
        ("RGBA", (255, 0, 0, 0), "a.png", (255, 255, 255)),
        ("RGBA", (0, 0, 0, 128), "a.png", (127, 127, 127)),
        ("CMYK", (0, 255, 255, 0), "a.jpg", (255, 0, 0)),
        ("I;16", 0x8080, "a.png", (128, 128, 128)),
        ("1", 0, "a.png", (0, 0, 0)),
    ],
)
def test_colours_survive(mode, color, name, expected, tmp_path):
    Image.new(mode, (400, 400), color).save(tmp_path / name)
    assert printed(tmp_path, name).getpixel((20, 20)) == pytest.approx(expected, abs=4)


def test_a_cameras_rotation_is_applied(tmp_path):
    photo, exif = Image.new("RGB", (800, 400), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 400, 400))
    exif[0x0112] = 6
    photo.save(tmp_path / "a.jpg", exif=exif)
    found = printed(tmp_path, "a.jpg")
    assert found.height > found.width
    assert found.getpixel((10, 10)) == pytest.approx((255, 0, 0), abs=4)


def test_coarse_and_broken_pictures_are_reported(tmp_path):
    Image.new("RGB", (20, 20)).save(tmp_path / "tiny.png")
    Image.new("RGB", (400, 400)).save(tmp_path / "a.gif")
    (tmp_path / "cut.png").write_bytes((tmp_path / "tiny.png").read_bytes()[:50])
    for name, code in {
        "tiny.png": "coarse-image",
        "a.gif": "bad-image",
        "cut.png": "bad-image",
    }.items():
        assert faults(scenario(tmp_path, CARD.format(name), extends=None)) == [(6, code)]


@pytest.mark.parametrize(("name", "page"), [("cards-duplex", 1), ("placemat", 0), ("rulebook", 0)])
def test_a_units_name_and_crest_are_printed(name, page, tmp_path):
    Image.new("RGBA", (900, 900), "olive").save(tmp_path / "crest.png")
    pdf = pdf_of(name, scenario(tmp_path, "unit: {name: 99th Field Hospital, crest: crest.png}"))
    assert pages(pdf)[page].images
    assert "99th field hospital" in text_of(pdf).lower()
