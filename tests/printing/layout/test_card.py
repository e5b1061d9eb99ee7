import pdfplumber
import PIL.Image

from tests.support import run, scenario


def test_a_tall_cards_picture_takes_the_room_that_its_text_leaves(tmp_path):
    PIL.Image.new("RGB", (600, 1200), "blue").save(tmp_path / "tall.png")
    texts = ["Who decides?", "Two patients need it. " * 18]
    cards = [f"{{id: c{n}, title: T, image: tall.png, text: {t}}}" for n, t in enumerate(texts)]
    kit = scenario(tmp_path, f"stock: poker\ndecks: {{a: {{cards: [{', '.join(cards)}]}}}}", None)
    assert run("build", kit, "--out", tmp_path / "out").status == 0
    with pdfplumber.open(tmp_path / "out/cards.pdf") as pdf:
        over_short, over_long = (image["height"] for image in pdf.pages[0].images)
    assert over_short > 170 and 60 < over_long < 75
