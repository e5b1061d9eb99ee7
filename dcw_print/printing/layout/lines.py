"""Breaks a paragraph into lines."""

from collections.abc import Iterator

from dcw_print.printing.layout import breaks
from dcw_print.printing.layout.characters import NEW_LINE, SOFT_HYPHEN
from dcw_print.printing.layout.fonts import SETTING
from dcw_print.printing.layout.inline import MARK, measure, still_open
from dcw_print.printing.layout.theme import Style

_RAGGED = 0.25
"""The share of a line that may stay empty before the next word is broken to fill it."""
_LONG_WORD = 12


def wrap(text: str, style: Style, width: float, hyphenate: bool = True) -> list[str]:
    """The lines of a paragraph, each whole in its emphasis. A word with no break may overrun."""
    if not text:
        return []
    if text.isprintable() and measure(text, style) <= width:
        return [text]
    lines: list[str] = []
    opening = ""
    space = measure(" ", style) + 2 * style.tracking
    for typed_line in NEW_LINE.split(text):
        line, used = None, 0.0
        for word in breaks.words_of(typed_line):
            while True:
                start = opening if line is None else line + " "
                left = 0.0 if line is None else used + space
                wide = measure(opening + word, style)
                if left + wide <= width:
                    break
                cut = _cut(word, opening, style, width - left, width, hyphenate)
                if cut:
                    lines.append(start + cut[0])
                    opening, word = still_open(opening + cut[0]), cut[1]
                elif line is None:
                    break
                else:
                    lines.append(line)
                line = None
            line, used = start + word, left + wide
            if not word.isprintable():
                opening = still_open(opening + word)
                space = measure(opening + " ", style) + 2 * style.tracking
        lines.append(line or "")
    return lines


def _cut(
    word: str, opening: str, style: Style, room: float, width: float, hyphenate: bool
) -> tuple[str, str] | None:
    """The longest start of a word that fits the room, and its rest. None if it stays whole."""
    if room < width * _RAGGED and not breaks.is_unspaced(word):
        return None
    for ends in _ends(word, room >= width, hyphenate):
        best = None
        for at, hyphen in sorted(ends):
            if measure(opening + word[:at] + hyphen, style) > room:
                break
            best = word[:at].rstrip(" ") + hyphen, word[at:]
        if best:
            return best
    return None


def _ends(word: str, must: bool, hyphenate: bool) -> Iterator[list[tuple[int, str]]]:
    """Offsets in a word, each with the hyphen that it needs: the best kind first, then others."""
    hidden = {at for mark in MARK.finditer(word) for at in range(*mark.span())}
    places = [at for at in range(len(word)) if at not in hidden]
    shown = "".join(word[at] for at in places) if hidden else word
    allowed = {at: "-" * (shown[at - 1] == SOFT_HYPHEN) for at in breaks.inside(shown)}
    yield [(places[at], sign) for at, sign in allowed.items() if breaks.reads_well(shown, at)]
    if hyphenate and (must or (len(shown) >= _LONG_WORD and not allowed)):
        yield [(places[at], "-") for at in breaks.syllables(shown, SETTING.get().language)]
    if must:
        yield [(places[at], sign) for at, sign in allowed.items()]
