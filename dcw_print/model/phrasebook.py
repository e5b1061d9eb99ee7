"""Every printed phrase, by key: from the kit's `words`, its language's phrasebook, or English.

A key such as `press.sheets` names the file `content/words/<language>/press.yaml`, and the path to
the phrase in it.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, reduce
from typing import Any

import yaml

from dcw_print import bundled
from dcw_print.model.words import emphasized, spans
from dcw_print.source.parse import LOADER

FALLBACK = "en"
FORMS = ("zero", "one", "two", "few", "many", "other")
"""Unicode's plural forms. A phrase may also give a form for one exact number."""
SLOT = re.compile(r"\{([a-z_]+)\}")

Phrase = Mapping[str, str]
"""Its text in each form. One that depends on no number has only `other`."""


class Phrasebook:
    """Call it with a key and the values of its slots. `names` are slots of every phrase."""

    def __init__(self, language: str, own: Mapping[str, Phrase], names: Mapping[str, str]) -> None:
        self.language, self.own, self.names = language.partition("-")[0], own, names

    def __call__(self, key: str, /, **slots: object) -> str:
        phrase, language = self._find(key)
        typed = emphasized(form_of(phrase, slots.get("n"), language))
        values = {**self.names, **slots}
        return SLOT.sub(lambda slot: str(values[slot[1]]), typed)

    def listed(self, items: Iterable[object], last: str = "and") -> str:
        """`a`, `a and b`, `a, b and c`."""
        *most, final = [str(item) for item in items] or [""]
        if not most:
            return final
        first = reduce(lambda a, b: self("common.list.comma", first=a, second=b), most)
        return self(f"common.list.{last}", first=first, second=final)

    def either(self, items: Iterable[object]) -> str:
        return self.listed(items, "or")

    def runs(self, numbers: Iterable[int]) -> str:
        """Numbers with each unbroken run shortened: `3–7 and 16`."""
        return self.listed(spans(numbers))

    def decimal(self, number: float) -> str:
        whole, _, fraction = f"{number:g}".partition(".")
        return self("common.decimal", whole=whole, fraction=fraction) if fraction else whole

    def _find(self, key: str) -> tuple[Phrase, str]:
        """The phrase, and the language whose plural forms it has."""
        file = key.partition(".")[0]
        if phrase := self.own.get(key) or bundled_phrases(self.language, file).get(key):
            return phrase, self.language
        return bundled_phrases(FALLBACK, file)[key], FALLBACK


@cache
def bundled_phrases(language: str, file: str) -> dict[str, Phrase]:
    """One file of a bundled phrasebook, by whole key. A language may lack it."""
    path = bundled.CONTENT / "words" / language / f"{file}.yaml"
    return dict(_phrases(yaml.load(path.read_bytes(), LOADER), file)) if path.is_file() else {}


def _phrases(node: Any, key: str) -> Iterator[tuple[str, Phrase]]:
    if isinstance(node, str):
        yield key, {"other": node}
    elif "other" in node and all(form in FORMS or form.isdecimal() for form in node):
        yield key, node
    else:
        for name, below in node.items():
            yield from _phrases(below, f"{key}.{name}")


def form_of(phrase: Phrase, n: object, language: str) -> str:
    """The form for exactly this number, or else the one that the language gives it."""
    if len(phrase) == 1:
        return phrase["other"]
    return phrase.get(str(n)) or phrase.get(_plural_rule(language)(n), phrase["other"])


@cache
def _plural_rule(language: str) -> Callable[[Any], str]:
    from babel import Locale, localedata

    language = language.partition("-")[0]
    return Locale(language if localedata.exists(language) else FALLBACK).plural_form
