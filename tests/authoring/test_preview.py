import http.client
import json
import os
import shutil
import subprocess
import sys
from urllib.parse import urlsplit

import PIL.Image
import pytest

from dcw_print.authoring.preview.server import serving
from dcw_print.authoring.preview.studio import Studio
from dcw_print.authoring.preview.watch import Watch
from dcw_print.printing.press.document import Options
from dcw_print.source.load import find
from tests.support import run, scenario

MARKUP = "<img src=x><b>Hi</b>"


def write(folder, title="Fire", more=""):
    cards = f'[{{id: fire, title: "{title}"{more}}}, {{id: flood, title: Flood}}]'
    return scenario(folder, f"decks: {{injects: {{cards: {cards}}}}}", None)


def refreshed(studio):
    studio.refresh(Watch(studio.kit))
    return json.loads(studio.state(None, 0))


def names(state):
    return [picture["name"] for picture in state["piles"][0]["pictures"]]


def get(address, path, **headers):
    connection = http.client.HTTPConnection(urlsplit(address).netloc, timeout=20)
    connection.request("GET", path, headers=headers)
    with connection.getresponse() as response:
        return response.status, response.read()


def test_only_a_changed_card_gets_a_new_picture(tmp_path):
    studio = Studio(write(tmp_path), Options())
    before = names(refreshed(studio))
    write(tmp_path, "Blaze")
    state = refreshed(studio)
    assert [old == new for old, new in zip(before, names(state), strict=True)] == [
        False,
        True,
        True,
    ]
    assert [picture["caption"] for picture in state["changed"]] == ["Blaze"]


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda path: path.write_text(path.read_text()[:50]), "yaml-syntax"),
        (lambda path: path.write_text(""), "error[format]"),
        (lambda path: path.unlink(), "is missing"),
        (lambda path: write(path.parent, more=", text: " + "long " * 400), "no-fit"),
    ],
)
def test_the_last_good_pictures_outlast_a_broken_file(tmp_path, damage, words):
    studio = Studio(write(tmp_path), Options())
    good = refreshed(studio)
    damage(studio.kit)
    state = refreshed(studio)
    assert state["stale"] and words in state["findings"][0]["text"]
    assert names(state) == names(good) and studio.gallery.png(names(good)[0])
    write(tmp_path)
    assert (refreshed(studio)["stale"], refreshed(studio)["findings"]) == (False, [])


@pytest.mark.parametrize("name", ["base/kit.yaml", "base/empty.yaml", "base/a.png", "absent.yaml"])
def test_every_file_that_a_kit_names_is_watched(tmp_path, name):
    (base := tmp_path / "base").mkdir()
    (base / "empty.yaml").touch()
    PIL.Image.new("RGB", (9, 9)).save(base / "a.png")
    scenario(base, "include: [empty.yaml]\nunit: {crest: a.png}", None, "kit.yaml")
    watch = Watch(scenario(tmp_path, "include: [absent.yaml]", "base"))
    (tmp_path / "unrelated.yaml").touch()
    assert not watch.saved()
    (tmp_path / name).write_text("# saved")
    assert watch.saved()


def test_a_page_of_every_bundled_file_can_be_drawn_alone():
    studio = Studio(find("death-can-wait"), Options())
    files = refreshed(studio)["files"]
    assert {"placemat.pdf", "rulebook.pdf"} <= {file["name"] for file in files}
    for file in files:
        assert studio.gallery.png(file["pictures"][0]["name"]).startswith(b"\x89PNG")


def test_the_server_gives_only_its_own_things_and_only_under_its_own_name(tmp_path):
    kit = write(tmp_path)
    with serving(Studio(kit, Options()), 0) as address:
        assert urlsplit(address).hostname == "127.0.0.1"
        assert get(address, "/")[0] == get(address, "/", Host="localhost:80")[0] == 200
        for path in ("/", "/state"):
            assert get(address, path, Host="127.0.0.1.example.test") == (403, b"")
        for path in ("/scenario.yaml", "/server.py", "/pictures/../page.js", f"/pictures/{kit}"):
            assert get(address, path) == (404, b"")
        taken = run("preview", kit, "--no-open", "--port", urlsplit(address).port)
        assert taken.status == 2 and "choose another" in taken.err


@pytest.fixture
def page():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        required = os.environ.get("DCW_REQUIRE_BROWSER") == "1"
        (pytest.fail if required else pytest.skip)(
            "the preview's browser test needs chromium on PATH"
        )
    from playwright.sync_api import sync_playwright

    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=quiet).new_page()


@pytest.fixture
def address(tmp_path):
    command = [sys.executable, "-m", "dcw_print", "preview", write(tmp_path), "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield next(word for word in process.stdout.readline().split() if "://" in word)
        finally:
            process.terminate()


def test_the_page_follows_saves_in_a_browser(tmp_path, page, address):
    def wait_for_picture(caption):
        image = page.get_by_alt_text(caption, exact=True).first
        assert image.evaluate("image => image.decode().then(() => image.naturalWidth)") >= 700

    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    page.goto(address)
    wait_for_picture("Fire")

    write(tmp_path, MARKUP)
    wait_for_picture(MARKUP)
    assert page.locator(".changed figcaption").text_content() == MARKUP

    write(tmp_path, MARKUP, ", copies: many")
    assert MARKUP in page.locator("#findings pre.error").text_content()
    assert page.locator("#stale").is_visible()
    assert page.locator("b, img[src=x]").count() == 0
    wait_for_picture("Flood")

    write(tmp_path, "Mended")
    page.get_by_text("No errors").wait_for()
    assert not page.locator("#stale").is_visible()
    page.get_by_role("link", name="cards.pdf").click()
    wait_for_picture("Page 1 of 1")
    assert not errors
