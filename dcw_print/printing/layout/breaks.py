"""Where a line may end: by Unicode's rules, and by the hyphenation patterns of a language.

Both libraries are slow to load, so they are asked only about text that needs them.
"""

import re
from functools import cache, lru_cache
from typing import Any

from dcw_print.printing.layout.characters import SOFT_HYPHEN

_SHORTEST_PART = 3
_CONTEXT = 3
_IDEOGRAPHIC = re.compile("[\u2e80-\U0010ffff]")
_PLAIN_ENDS = frozenset(".,:;!?/)")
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
    return bool(_IDEOGRAPHIC.search(word))


def is_allowed(text: str, at: int) -> bool:
    """Whether Unicode lets a line end before this offset. Only its neighbours decide that."""
    pair = text[at - 1 : at + 1]
    if pair[1] in _PLAIN_ENDS or pair[0] == "\N{NO-BREAK SPACE}":
        return False
    if pair.removesuffix("\N{NO-BREAK SPACE}").isalnum() and not is_unspaced(pair):
        return False
    start = max(0, at - _CONTEXT)
    return at - start in _boundaries(text[start : at + _CONTEXT])


def reads_well(word: str, at: int) -> bool:
    """Not so in `X-ray`, `mg/kg` or `10–20`, which break only when they must."""
    before, after = word[:at], word[at:]
    if before.endswith(SOFT_HYPHEN) or is_unspaced(word):
        return True
    is_range = after[0].isdigit() and before[-2:-1].isdigit()
    letters = min(sum(map(str.isalnum, part)) for part in (before[-9:], after[:9]))
    return letters >= _SHORTEST_PART and not is_range


@lru_cache(maxsize=256)
def syllables(word: str, language: str) -> set[int]:
    """The offsets at which a hyphen may be added. In an address, it would change the meaning."""
    parts = [] if _ADDRESS.search(word) else list(_LETTERS.finditer(word))
    if not parts or not (patterns := _patterns(language)):
        return set()
    # Some breaks change a word's spelling, as Hungarian's do. Those carry `data`.
    return {
        part.start() + at for part in parts for at in patterns.positions(part[0]) if not at.data
    }


@lru_cache(maxsize=16384)
def _boundaries(text: str) -> tuple[int, ...]:
    from uniseg.linebreak import line_break_boundaries

    return tuple(line_break_boundaries(text))


def _parts_at_space(before: str, after: str) -> bool:
    ends, starts = before in _PLAIN_ENDS or before in "”'", after[0] in "(“§"
    signs = before * (not ends) + after[0] * (not starts)
    if all(c.isalnum() or c < " " or c in "+−–·=×%&" for c in signs):
        return True
    return is_allowed(f"{before} {after}", 2)


@cache
def _patterns(language: str) -> Any:
    import pyphen

    known = pyphen.language_fallback({"en": "en-us", "de": "de-de"}.get(language, language))
    return known and pyphen.Pyphen(lang=known, left=_SHORTEST_PART, right=_SHORTEST_PART)
