"""The fonts, which of them prints each character, and how wide text is."""

import copy
import io
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from reportlab.pdfbase.ttfonts import TTFError, TTFont

from dcw_print import bundled
from dcw_print.model.image import Attachment
from dcw_print.model.kit import Kit
from dcw_print.printing.layout import marks
from dcw_print.printing.layout.characters import HYPHENS, SPACES, clusters, visible
from dcw_print.printing.layout.frame import Run
from dcw_print.printing.layout.theme import BODY, SYMBOLS, Style

_LIGHTEST = 300
_NO_EMBEDDING, _NO_SUBSETS = 0x2, 0x300
_own_fonts: dict[str, TTFont] = {}


class Setting(NamedTuple):
    """What a kit decides about all its type: its language, and the names of its own fonts."""

    language: str = "en"
    fonts: tuple[str, ...] = ()


SETTING = ContextVar("setting", default=Setting())  # noqa: B039 (a tuple cannot change)


@contextmanager
def typesetting(kit: Kit) -> Iterator[None]:
    """Text that is laid out within this hyphenates by the kit's language, and can use its fonts."""
    usable = tuple(file.digest for file in kit.fonts if not why_unusable(file))
    token = SETTING.set(Setting(kit.language, usable))
    try:
        yield
    finally:
        SETTING.reset(token)


@cache
def why_unusable(file: Attachment) -> str:
    """Load a kit's own font. The answer is empty if that worked."""
    data = file.data
    if data.startswith(b"OTTO"):
        return "has PostScript outlines, and only TrueType ones can be embedded"
    try:
        loaded: Any = TTFont(file.digest, io.BytesIO(data), asciiReadable=True)
        face = loaded.face
        table = face.get_table("OS/2") if "OS/2" in face.table else bytes(10)
        weight, _, rights = struct.unpack_from(">3H", table, 4)
    except (TTFError, ValueError, LookupError, struct.error):
        return "is not a whole TrueType font"
    if rights & 0xF == _NO_EMBEDDING or rights & _NO_SUBSETS:
        return "has a licence that forbids embedding it in a PDF"
    if "fvar" in face.table and weight < _LIGHTEST:
        return "is a variable font, of which only the hairline weight can be embedded"
    face.name += f"-{file.digest[:6]}".encode()  # It may share its name with another.
    _own_fonts[file.digest] = loaded
    return ""


@cache
def font(name: str) -> Any:
    """A bundled font by its file's stem, or a kit's own by its digest."""
    return _own_fonts.get(name) or TTFont(name, bundled.FONTS / f"{name}.ttf", asciiReadable=True)


@cache
def variant(name: str, character: str, glyph: int) -> Any:
    """A font in which a character has another of its shapes, such as an accent for capitals."""
    changed = copy.copy(font(name))
    changed.fontName, changed.state = f"{name}-{ord(character)}-{glyph}", WeakKeyDictionary()
    changed.face = face = copy.copy(changed.face)
    face.name += f"-{ord(character)}-{glyph}".encode()
    face.charToGlyph = {ord(character): glyph}
    face.charWidths = {ord(character): face.hmetrics[glyph][0] * 1000 / face.unitsPerEm}
    return changed


def width_of(text: str, style: Style) -> float:
    if text.isascii() and "\t" not in text:
        return _em_width(text, style.font) * style.size + style.tracking * max(0, len(text) - 1)
    _, ems, letters = _set(text, style.font, SETTING.get().fonts)
    return ems * style.size + style.tracking * max(0, letters - 1)


def runs_of(text: str, name: str) -> tuple[Run, ...]:
    """The parts of a text that its font cannot print letter by letter, or else none."""
    if text.isascii() and "\t" not in text:
        return ()
    runs = _set(text, name, SETTING.get().fonts)[0]
    return () if runs == (Run(name, text),) else runs


def can_print(cluster: str) -> bool:
    """Whether some font has this character, and can put any marks on it."""
    return _cluster(cluster, BODY, SETTING.get().fonts) is not None


@lru_cache(maxsize=16384)
def _em_width(text: str, name: str) -> float:
    return float(font(name).stringWidth(text, 1))


@lru_cache(maxsize=16384)
def _set(text: str, name: str, own: tuple[str, ...]) -> tuple[tuple[Run, ...], float, int]:
    """A text's runs, its width in ems, and its number of letters."""
    if _letters(name).issuperset(text):
        return (Run(name, text),), _em_width(text, name), len(text)
    runs: list[Run] = []
    x, joins, letters = 0.0, False, clusters(visible(text))
    for n, cluster in enumerate(letters):
        # What no font has was reported when it was read. It only needs a width here.
        parts, width = _cluster(cluster, name, own) or ((Run("", cluster),), 0.5)
        is_letter = len(cluster) == 1 and cluster not in SPACES
        if joins and is_letter and runs[-1].font == parts[0].font:
            runs[-1] = runs[-1]._replace(text=runs[-1].text + parts[0].text)
        else:
            runs += [part._replace(x=x + part.x, after=n) for part in parts]
        x, joins = x + width, is_letter
    return tuple(runs), x, len(letters)


@cache
def _letters(name: str) -> frozenset[str]:
    """The characters that a font prints with no more ado."""
    known = map(chr, font(name).face.charToGlyph)
    return frozenset(c for c in known if c.isprintable() and len(clusters("a" + visible(c))) == 2)


@lru_cache(maxsize=16384)
def _cluster(cluster: str, name: str, own: tuple[str, ...]) -> tuple[tuple[Run, ...], float] | None:
    """One character with its marks, from the first font that can print it, and its width."""
    if cluster in SPACES:
        return (Run(name, " "),), SPACES[cluster] or _em_width(" ", name)
    cluster = HYPHENS.get(cluster, cluster)
    for tried in (name, BODY, *own, *SYMBOLS):
        face = font(tried).face
        if not all(face.charToGlyph.get(ord(character)) for character in cluster):
            continue
        if len(cluster) == 1:
            return (Run(tried, cluster),), _em_width(cluster, tried)
        if placed := marks.place(cluster, tried, face._ttf_data):
            return placed
    return None
