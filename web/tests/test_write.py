"""The Write view of the built page, opened from the disk with the network off."""

import base64
import io
import shutil

import openpyxl
import PIL.Image
import pytest
from playwright.sync_api import expect

from dcw_print import bundled
from tests.support import run
from web.tests.visit import (
    PAGE,
    built,
    drawn,
    look,
    passes,
    picture,
    press,
    saved,
    text_of,
    unzipped,
)

PLAIN = "format: 1\ntitle: Injects\ndecks:\n  injects:\n    cards:\n      - id: fire\n"
DROP = """(files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, data] of files)
    dataTransfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt())], name));
  const event = new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true});
  document.querySelector(".cm-content").dispatchEvent(event);
}"""


@pytest.fixture
def page(page):
    page.goto(f"{PAGE.as_uri()}#write")
    return page


def editor(page):
    return page.get_by_role("textbox", name="YAML")


def write(page, text):
    editor(page).click()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(text)


def drop(page, files):
    editor(page).wait_for()
    page.evaluate(DROP, [(name, base64.b64encode(data).decode()) for name, data in files.items()])


def card(page, name):
    return picture(page.locator("#piles"), name)


def test_cards_follow_the_text_and_faults_are_marked_at_their_lines(page):
    passes(page)
    look(page, "write")
    before = drawn(card(page, "Washed-out road"))
    text = saved(page, "Save")[1].decode()
    write(page, text.replace("floods overnight", "is under water"))
    changed = drawn(picture(page.locator("#change"), "Washed-out road"))
    assert changed != before and drawn(card(page, "Washed-out road")) == changed
    look(page, "write-changed")

    write(page, text.replace("copies: 2", "copies: many"))
    expect(page.locator(".cm-lintRange-error")).to_have_text("many")
    line = text[: text.index("copies: 2")].count("\n") + 1
    press(page, f"my-scenario.yaml, line {line}")
    look(page, "write-error")
    editor(page).focus()
    for _ in "many":
        page.keyboard.press("Delete")
    page.keyboard.type("3")
    passes(page)
    expect(page.locator(".card", has_text="washed-out-road")).to_contain_text("×3")
    expect(page.locator(".cm-lintRange-error")).to_have_count(0)


def test_keys_values_and_ids_are_completed(page):
    passes(page)
    deck = "format: 1\nextends: death-can-wait\ndecks:\n  operations:\n"
    cards = f"{deck}    cards:\n      - id: x\n"
    for typed, offered in (
        ("format: 1\nextends: death-can-wait\ndeath_l", "death_limit: "),
        (f"{deck}    icon: ten", "tent"),
        (f"{deck}    remove: [windst", "windstorm"),
        (f"{cards}        casu", "casualties: "),
        (f"{cards}        casualties: {{icu: 1d6, expec", "expectant: "),
        (f"{cards}        effects:\n          - mora", "morale: "),
        ("format: 1\nextends: masc", "mascal-drill"),
    ):
        write(page, typed)
        page.keyboard.press("Control+Space")
        expect(page.get_by_role("option", selected=True).and_(page.locator("li"))).to_contain_text(
            offered.strip(": ")
        )
        page.wait_for_timeout(200)  # CodeMirror ignores keys as the list opens.
        page.keyboard.press("Enter")
        assert saved(page, "Save")[1].decode().endswith(offered)


def test_a_draft_outlasts_a_reload_a_closed_tab_and_another_file(page):
    write(page, f"{PLAIN}        title: Before the reload")
    page.reload()
    expect(editor(page)).to_contain_text("Before the reload")

    other = page.context.new_page()
    other.goto(f"{PAGE.as_uri()}#write")
    expect(editor(other)).to_contain_text("Before the reload")
    write(page, f"{PLAIN}        title: First tab")
    write(other, f"{PLAIN}        title: Second tab")
    page.close()
    drop(other, {"my-scenario.yaml": f"{PLAIN}        title: Café".encode("utf-16")})
    drawn(card(other, "Café"))
    press(other, "New")
    look(other, "new")
    other.get_by_role("button", name="Outbreak").click()
    expect(editor(other)).to_contain_text("extends: outbreak")

    for oldest in ("First tab", "Second tab", "Café"):
        press(other, "Drafts")
        expect(other.locator("#drafts li")).to_have_count(3)
        other.locator("#drafts li").last.get_by_role("button").first.click()
        expect(editor(other)).to_contain_text(oldest)
    press(other, "Drafts")
    look(other, "drafts")
    other.on("dialog", lambda dialog: dialog.accept())
    other.get_by_role("button", name="Delete").first.click()
    expect(other.locator("#drafts li")).to_have_count(2)


def test_a_browser_that_stores_nothing_says_so(page):
    page.add_init_script("IDBFactory.prototype.open = () => { throw Error('forbidden') }")
    page.reload()
    write(page, f"{PLAIN}        title: Unstored")
    expect(page.get_by_text("will not store your draft")).to_be_visible()
    look(page, "unkept")
    drop(page, {"other.yaml": f"{PLAIN}        title: Other".encode()})
    drawn(card(page, "Other"))
    press(page, "Drafts")
    page.locator("#drafts").get_by_role("button", name="my-scenario.yaml").click()
    expect(editor(page)).to_contain_text("Unstored")


def test_a_kit_is_opened_and_saved_with_its_pictures_and_fonts(page, tmp_path):
    (tmp_path / "art").mkdir()
    PIL.Image.new("RGBA", (600, 600), (255, 0, 0, 128)).save(tmp_path / "art/fire.png")
    shutil.copy(bundled.FONTS / "DejaVuSans.ttf", tmp_path / "own.ttf")
    (tmp_path / "kit.yaml").write_text("format: 1\ntitle: Own\nfonts: [own.ttf]\ninclude: a.yaml\n")
    cards = "decks: {d: {cards: [{id: fire, title: Fire, text: Բարեւ, image: art/fire.png}]}}\n"
    (tmp_path / "a.yaml").write_text(cards, "utf-8")
    files = {name: tmp_path / name for name in ("a.yaml", "art/fire.png", "kit.yaml", "own.ttf")}
    with page.expect_file_chooser() as chooser:
        press(page, "Open")
    chooser.value.set_files(list(files.values()))
    assert (255, 127, 127) in [colour for _, colour in drawn(card(page, "Fire")).getcolors(2**24)]
    passes(page)
    look(page, "write-files")

    page.reload()
    passes(page)
    name, data = saved(page, "Save")
    assert unzipped(data) == {name: path.read_bytes() for name, path in files.items()}
    press(page, "Pages")
    assert "Բարեւ" in text_of(saved(page, "Save PDF cards.pdf")[1])
    look(page, "write-pages")
    for bad, why in (
        ({"a.yaml": "title: Café".encode("cp1252")}, "encoding"),
        ({"a.zip": b"not a zip"}, "zip"),
    ):
        drop(page, bad)
        expect(page.locator(".notice")).to_contain_text(why)
    drop(page, {name: data, "more.ttf": b""})
    expect(page.locator("#draft-files li")).to_have_count(5)
    press(page, "Drafts")
    expect(page.locator("#drafts li")).to_have_count(2)


def test_typeset_text_equals_the_installed_program_s_and_a_draft_can_be_printed(page, tmp_path):
    text = "**Donaudampfschifffahrtsgesellschaft** Krankenhausverwaltungsangestellte ♠ ☎ q̃ " * 2
    kit = (
        "format: 1\ntitle: Probe\nlanguage: de\nstock: poker\ndecks:\n  d:\n    markup: markdown\n"
    )
    kit += f"    cards:\n      - {{id: a, title: Ärzte, text: '{text}', back: Hinten}}\n"
    (path := tmp_path / "probe.yaml").write_text(kit, "utf-8")
    drop(page, {path.name: path.read_bytes()})
    front = drawn(card(page, "Ärzte"))
    press(page, "Flip Ärzte")
    assert drawn(card(page, "Back of Ärzte")) != front
    page.get_by_role("link", name="Print").click()
    expect(page.get_by_label("Your draft")).to_be_checked()
    passes(page, "#print-verdict")
    assert unzipped(saved(page, "Save all as a zip")[1]) == built(path, tmp_path / "out")
    look(page, "print-draft")


def test_spreadsheets_come_in_and_go_round(page):
    passes(page)
    book = openpyxl.load_workbook(io.BytesIO(saved(page, "Save as sheet")[1]))
    cells = (cell for sheet in book for row in sheet.iter_rows() for cell in row)
    next(cell for cell in cells if cell.value == "Washed-out road").value = "Flooded road"
    book.save(edited := io.BytesIO())
    drop(page, {"my-scenario.xlsx": edited.getvalue()})
    look(page, "sheet")
    page.get_by_role("button", name="Into this draft").click()
    drawn(card(page, "Flooded road"))
    expect(editor(page)).to_contain_text("# A scenario states")

    drop(page, {"quiz.csv": b"Question,Answer,Topic\nBeds in an ICU?,Twelve,Wards\n"})
    page.get_by_role("button", name="Into a new scenario").click()
    expect(page.locator("#sheet-findings")).to_contain_text("Error")
    page.get_by_text("How to read the sheet").click()
    page.get_by_label("What a column is").fill("Topic=title")
    look(page, "sheet-refused")
    page.get_by_role("button", name="Into new plain cards").click()
    drawn(card(page, "Wards"))
    look(page, "sheet-in")
    assert saved(page, "Save")[0] == "quiz.yaml"


def test_the_balance_can_be_stopped_and_equals_the_installed_program_s(page, tmp_path):
    (path := tmp_path / "drill.yaml").write_text("format: 1\nextends: mascal-drill\n")
    drop(page, {path.name: path.read_bytes()})
    expect(editor(page)).to_contain_text("mascal-drill")
    passes(page)
    press(page, "Balance")
    page.get_by_label("Games").select_option("10000")
    press(page, "Play")
    expect(page.locator("#tasks progress[value]")).to_be_visible()
    look(page, "balance-playing")
    press(page, "Stop")
    page.get_by_label("Games").select_option("200")
    press(page, "Play")
    report = tmp_path / "report.pdf"
    said = run("simulate", path, "--games", 200, "--report", report).out
    assert page.locator("#figures tr + tr td").first.text_content() in said
    assert saved(page, "Save the report")[1] == report.read_bytes()
    look(page, "balance")
    write(page, path.read_text() + "death_limit: 30")
    expect(page.get_by_text("changed since these games")).to_be_visible()
