"""Mappings, lists and text in; YAML as a careful author would type it out.

PyYAML's writer escapes line breaks and leaves curly quotes bare, both of which our reader
questions in text for printing.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any

_WIDTH = 100
_PLAIN = re.compile(r"(?:[\w(+./]|-\d)(?:(?!: | #).)*(?<![: ])")
_NULLS = ("null", "Null", "NULL")


def block(value: Any) -> str:
    """A mapping or a list on as many lines as it needs."""
    return "\n".join(_lines(value, 0))


def flow(value: Any) -> str:
    """Any value on one line."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{flow(key)}: {flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(flow, value)) + "]"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return _quoted(str(value)) if re.search(r"[,:?\[\]{}]", str(value)) else scalar(str(value))


def scalar(text: str) -> str:
    """One line of text, in quotes only if it needs them."""
    return text if _PLAIN.fullmatch(text) and text not in _NULLS else _quoted(text)


def _quoted(text: str) -> str:
    return '"' + re.sub(r'["\\]', r"\\\g<0>", text) + '"'


def _lines(value: Any, indent: int) -> Iterator[str]:
    margin = " " * indent
    if isinstance(value, Mapping):
        for key, item in value.items():
            yield from _entry(f"{margin}{scalar(key)}:", item, indent + 2)
        return
    for item in value:
        if isinstance(item, Mapping) and item:
            first, *rest = _lines(item, indent + 2)
            yield from (f"{margin}- {first.lstrip()}", *rest)
        else:
            yield from _entry(f"{margin}-", item, indent + 2)


def _entry(lead: str, value: Any, indent: int) -> Iterator[str]:
    if isinstance(value, str):
        first, *rest = value.strip().split("\n")
        yield f"{lead} {'|-' if rest else scalar(first)}"
        yield from (line and " " * indent + line for line in (first, *rest) if rest)
    elif _is_short(value, _WIDTH - len(lead) - 1):
        yield f"{lead} {flow(value)}"
    else:
        yield lead
        yield from _lines(value, indent)


def _is_short(value: Any, room: int) -> bool:
    items = value.values() if isinstance(value, Mapping) else value
    words = all(isinstance(item, str) and "\n" not in item for item in items)
    return words and (len(flow(value)) <= room or not value)
