"""Where a line may end: by Unicode's rules, and by the hyphenation patterns of a language.

Both libraries are slow to load, so they are asked only about text that needs them.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from dcw_print.printing.layout.characters import SOFT_HYPHEN

_SHORTEST_PART = 3
_FIRST_IDEOGRAPHIC = "\u2e80"
_PLAIN_ENDS = frozenset(".,:;!?")
_ODD_SPACE = re.compile(r" [^\w ]|[^\w.,:;!? ] ")
_ADDRESS = re.compile(r"[@_\\]|://|\w\.\w\w")
_LETTERS = re.compile(r"[^\W\d_]{6,}")


def words_of(line: str) -> list[str]:
    """Split at spaces, but for those that hold punctuation to its word, as in `« Prêt ? »`."""
    words = line.split(" ")
    if not _ODD_SPACE.search(line):
        return words
    joined = words[:1]
    for word in words[1:]:
        if joined[-1] and word and not _parts_at_space(joined[-1][-1], word[:2]):
            joined[-1] += " " + word
        else:
            joined.append(word)
    return joined


def is_unspaced(word: str) -> bool:
    """Whether it holds Chinese or Japanese, in which a line may end after most characters."""
    return not word.isascii() and max(word) >= _FIRST_IDEOGRAPHIC


@lru_cache(maxsize=4096)
def inside(word: str) -> tuple[int, ...]:
    """The offsets at which Unicode lets a word break with no added hyphen, or at a soft one."""
    if word.isascii() and word.strip("\"'().,:;!?").isalnum():
        return ()
    from uniseg.linebreak import line_break_boundaries

    return tuple(at for at in line_break_boundaries(word) if 0 < at < len(word))


def reads_well(word: str, at: int) -> bool:
    """Not so in `X-ray`, `mg/kg` or `10–20`, which break only when they must."""
    before, after = word[:at], word[at:]
    if before.endswith(SOFT_HYPHEN) or is_unspaced(word):
        return True
    is_range = after[0].isdigit() and before[-2:-1].isdigit()
    letters = min(sum(map(str.isalnum, part)) for part in (before, after))
    return letters >= _SHORTEST_PART and not is_range


def syllables(word: str, language: str) -> Iterator[int]:
    """The offsets at which a hyphen may be added. In an address, it would change the meaning."""
    for letters in () if _ADDRESS.search(word) else _LETTERS.finditer(word):
        if patterns := _patterns(language):
            # Some breaks change a word's spelling, as Hungarian's do. Those carry `data`.
            found = patterns.positions(letters[0])
            yield from (letters.start() + at for at in found if not at.data)


@lru_cache(maxsize=4096)
def _parts_at_space(before: str, after: str) -> bool:
    signs = (before, after[0])
    if all(c.isalnum() or c < " " or c in "+−–·=×%&" for c in signs[before in _PLAIN_ENDS :]):
        return True
    return 2 in inside(f"{before} {after}")


@cache
def _patterns(language: str) -> Any:
    import pyphen

    known = pyphen.language_fallback({"en": "en-us", "de": "de-de"}.get(language, language))
    return known and pyphen.Pyphen(lang=known, left=_SHORTEST_PART, right=_SHORTEST_PART)
