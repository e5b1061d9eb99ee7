"""The bundled fonts: how wide text is, and which characters they can print."""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from dcw_print import bundled
from dcw_print.diagnostics import Check, Diagnostic, Span, a_card
from dcw_print.printing.layout.theme import FONTS, Style
from dcw_print.source.tree import span_of

NO_GLYPH = Check(
    "no-glyph",
    "The fonts cover Latin, Greek and Cyrillic letters and common signs. Any other character "
    "would print as a box, or not at all.",
    bad=a_card("text: Bridge 橋"),
    good=a_card("text: Bridge at Łódź"),
)


@cache
def font(name: str) -> TTFont:
    loaded = TTFont(name, str(bundled.FONTS / f"{name}.ttf"), asciiReadable=True)
    pdfmetrics.registerFont(loaded)
    return loaded


@lru_cache(maxsize=16384)
def _em_width(text: str, name: str) -> float:
    return float(font(name).stringWidth(text, 1))


def width_of(text: str, style: Style) -> float:
    return _em_width(text, style.font) * style.size + style.tracking * max(0, len(text) - 1)


def can_print(character: str) -> bool:
    """Whether every font shows it. Fonts map some invisible characters too."""
    visible = not unicodedata.category(character).startswith("C")
    return visible and all(ord(character) in font(name).face.charToGlyph for name in FONTS)


def missing_glyphs(texts: Iterable[str]) -> Iterator[Diagnostic]:
    """A fault for each text that holds characters which cannot be printed."""
    texts = list(texts)
    lacking = {c for c in set("".join(texts)) - {"\n"} if not can_print(c)}
    for text in texts if lacking else ():
        if found := [c for c in dict.fromkeys(text) if c in lacking]:
            names = ", ".join(map(_named, found[:3])) + (" and more" if len(found) > 3 else "")
            hint = "delete or replace it; the fonts have Latin, Greek and Cyrillic letters"
            yield NO_GLYPH.at(_place(found[0], span_of(text)), f"the fonts lack {names}", hint)


def _named(character: str) -> str:
    name = unicodedata.name(character, "a tab" if character == "\t" else "a control character")
    shown = f"`{character}` " if character.isprintable() else ""
    return f"{shown}(U+{ord(character):04X}, {name.lower()})"


def _place(character: str, span: Span) -> Span:
    column = span.source_line.find(character, span.column - 1)
    return span if column < 0 else span._replace(column=column + 1, length=1)
