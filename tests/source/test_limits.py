"""Past each limit, a kit is refused with a message that names the limit."""

from pathlib import Path

import PIL.Image
import pytest

from dcw_print import limits
from tests.support import diagnostics, scenario


def cards(lines, deck="a"):
    listed = (f"      - {{id: c{n}, title: T, {line}}}" for n, line in enumerate(lines))
    return "\n".join((f"decks:\n  {deck}:\n    cards:", *listed))


def questions(depth):
    inner = f"{{if: morale > 1, then: {questions(depth - 1)}}}" if depth else "morale: +1"
    return f"[{inner}, {inner}, {inner}]"


def refusal(path):
    return [found.message for found in diagnostics(path) if found.check is limits.LIMIT]


BOMB = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12))
TOWER = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(30))
LARGE = ", ".join(f"{{id: d{n}, name: D, has: {{or: 8, icw: 8}}}}" for n in range(6))
PAST = {
    "bytes": ("YAML_BYTES", "#" * limits.YAML_BYTES),
    "alias bomb": ("VALUES", BOMB),
    "aliased text": ("YAML_BYTES", f"a: &a {'x' * 4000}\nb: [{'*a,' * 2000}]"),
    "nesting": ("NESTING", "a: " + "[" * 30 + "]" * 30),
    "nesting past the parser's own limit": ("NESTING", "a: " + "[" * 5000),
    "nesting by aliases": ("NESTING", TOWER),
    "keys": ("KEYS", "\n".join(f"k{n}: 1" for n in range(1001))),
    "key": ("KEY_LENGTH", "k" * 101 + ": 1"),
    "text": ("TEXT_LENGTH", "subtitle: " + "x" * 4001),
    "repeated keys": ("FAULTS", "a: 1\n" * 300),
    "faulty values": ("FAULTS", cards(["copies: x"] * 300)),
    "faulty edits": ("FAULTS", f"partners: {{remove: [{'x,' * 300}]}}"),
    "faults against the rules": ("FAULTS", cards(["text: x"] * 300, "operations")),
    "cards": ("CARDS", cards(["copies: 100"] * 201)),
    "effects": ("EFFECTS", cards([f"effects: [{'morale: +1,' * 9}]"], "situation")),
    "nested effects": ("CARD_EFFECTS", cards([f"effects: {questions(3)}"], "situation")),
    "sides": ("DIE_SIDES", "supplies: {dice: 1d101}"),
    "track": ("TRACK_CELLS", "tracks: {morale: {max: 101}}"),
    "table": ("ROWS", f"tables: {{readiness: {{rows: [{'{when: 1, shift: none},' * 41}]}}}}"),
    "facilities": ("FACILITIES", f"detachments: {{add: [{LARGE}]}}"),
    "template": ("TEMPLATE_PARTS", f'advice: "{{{{ {"(" * 900}title{")" * 900} }}}}"'),
    "template behind a brace": ("TEMPLATE_PARTS", f"advice: \"{{{{ '}}}}'{' or a' * 400} }}}}\""),
}


@pytest.mark.parametrize("name", PAST)
def test_content_past_a_limit(name, tmp_path):
    limit, body = PAST[name]
    (message,) = refusal(scenario(tmp_path, body))
    assert f" {getattr(limits, limit):,}" in message


@pytest.mark.parametrize(("limit", "size"), [("TEMPLATES", 9), ("ALL_TEMPLATE_PARTS", 50)])
def test_templates_are_counted_over_the_kit(limit, size, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, limit, size)
    (message,) = refusal(scenario(tmp_path, "title: Too many"))
    assert f"more than {size} " in message


def test_files_and_levels(tmp_path):
    for n in range(limits.FILES):
        scenario(tmp_path, "", extends=f"{n + 1}.yaml", name=f"{n}.yaml")
        (tmp_path / f"part-{n}.yaml").touch()
    assert refusal(tmp_path / "0.yaml") == ["more than 8 levels of `extends`"]
    parts = ", ".join(f"part-{n}.yaml" for n in range(limits.FILES))
    assert refusal(scenario(tmp_path, f"include: [{parts}]")) == ["more than 64 files in one kit"]


@pytest.mark.parametrize(
    ("limit", "size", "what"),
    [
        ("IMAGES", 2, "images in one kit"),
        ("IMAGE_BYTES", 50, "bytes in one image"),
        ("IMAGE_PIXELS", 99, "pixels in one image"),
        ("ALL_IMAGE_BYTES", 150, "bytes of images in one kit"),
        ("ALL_IMAGE_PIXELS", 299, "pixels of images in one kit"),
    ],
)
def test_images_are_counted_singly_and_together(limit, size, what, tmp_path, monkeypatch):
    for n in range(3):
        PIL.Image.new("L", (10, 10), n).save(tmp_path / f"{n}.png")
    monkeypatch.setattr(limits, limit, size)
    path = scenario(tmp_path, cards(f"image: {n}.png" for n in range(3)), extends=None)
    assert set(refusal(path)) == {f"more than {size} {what}"}


def test_the_format_reference_states_every_limit():
    page = (Path(__file__).parents[2] / "docs" / "format.md").read_text(encoding="utf-8")
    table = page.partition("## Limits")[2]
    sizes = {name: size for name, size in vars(limits).items() if isinstance(size, int)}
    assert len(sizes) > 20
    assert [name for name, size in sizes.items() if f" {size:,} " not in table] == []
