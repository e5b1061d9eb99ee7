"""Changes what an author's YAML file says, and leaves every other line as it was typed.

ruamel.yaml makes the edit. It also respaces lines that did not change, and ties a comment to the
entry above it, where authors mean the one below. So those lines and comments are put back.
"""

import re
import sys
import warnings
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError

from dcw_print.authoring.yaml_text import dumped, round_trip, styled
from dcw_print.diagnostics import File, Refused, UsageError
from dcw_print.source import parse
from dcw_print.source.spelling import key_name, keyword
from dcw_print.source.tree import as_written

Address = tuple[str | int, ...]
"""The keys, and the ids or positions in lists, that lead to an entry."""

_COMMENT = re.compile(r"(?<!\S)#.*")


@dataclass
class _Entry:
    """A key or list item that starts a line, with the comments and blank lines above it."""

    above: list[str] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)
    """Those among its lines."""
    folded: list[str] = field(default_factory=list)
    """The lines of the entries below it that were kept from the library."""

    @property
    def indent(self) -> int:
        return len(self.lines[0]) - len(self.lines[0].lstrip(" ")) if self.lines else 0


def rewritten(file: File, wanted: Mapping[str, Any]) -> str:
    """The file's text, changed to say what is wanted."""
    typed, settled = _entries(file.text), set[Address]()
    unsettled = _without_settled(_tree(file.text), wanted, (), settled)
    # The library is slow, so it is first shown only what changes. An alias may need the rest.
    for entries, tree in ((_folded(typed, settled), unsettled), (typed, wanted)):
        for text in _attempts(entries, tree):
            if _says(text, wanted):
                return text
    raise UsageError(f"{file.name} is laid out in a way that cannot be edited; give a new --out")


def comparable(value: Any) -> Any:
    """A tree as ordinary values, less the spaces around its text."""
    if isinstance(value, Mapping):
        return {str(key): comparable(item) for key, item in value.items()}
    return list(map(comparable, value)) if isinstance(value, list) else value.strip()


def _without_settled(old: Any, new: Any, address: Address, settled: set[Address]) -> Any:
    """The new value less each `settled` item: one that stays as it was, as does the one above."""
    if isinstance(old, Mapping) and isinstance(new, Mapping):
        return {k: _without_settled(old.get(k), v, (*address, k), settled) for k, v in new.items()}
    if not (isinstance(old, list) and isinstance(new, list)):
        return new
    was, now = ({_id(pair[1]): pair for pair in pairwise(comparable(x))} for x in (old, new))
    names = {name for name, pair in now.items() if name and was.get(name) == pair}
    settled.update((*address, name) for name in names)
    return [item for item in new if _id(item) not in names]


def _folded(entries: dict[Address, _Entry], settled: set[Address]) -> dict[Address, _Entry]:
    """With the lines of each settled item folded into the entry above it."""
    shown, last = dict[Address, _Entry](), _Entry()
    for address, entry in entries.items():
        if any(address[: n + 1] in settled for n in range(len(address))):
            last.folded += entry.above + entry.lines
        else:
            shown[address] = last = replace(entry, folded=[])
    return shown


def _attempts(typed: dict[Address, _Entry], wanted: Mapping[str, Any]) -> Iterator[str]:
    """Texts that may say what is wanted, from the most faithful down."""
    bare = "".join(line for entry in typed.values() for line in entry.lines)
    try:
        with warnings.catch_warnings(action="ignore"):
            document = round_trip().load(bare)
        before = _entries(dumped(document))
        after = _entries(dumped(_updated(document, _tree(bare), wanted)))
    except (YAMLError, Refused):
        return
    yield "".join(_lines(typed, before, after))
    # An odd layout may not mix with the library's. Then only its comments are put back.
    yield "".join(_lines(typed, {}, after))


def _updated(node: Any, old: Any, new: Any, inline: bool = False) -> Any:
    """The library's node for the new value. It changes a copy, as aliases may share the old."""
    if old is not None and comparable(old) == comparable(new):
        return node
    copy: Any
    if isinstance(node, CommentedMap) and isinstance(new, Mapping) and node:
        keys = {key_name(key): key for key in node}
        copy, inline = CommentedMap(), inline or bool(node.fa.flow_style())
        for name, value in new.items():
            key = keys.get(name) or next(iter(styled({as_written(name): ""})))
            copy[key] = _updated(node.get(key), old.get(name), value, inline)
        copy.ca.items.update(node.ca.items)
    elif isinstance(node, CommentedSeq) and isinstance(new, list) and node:
        places = {_id(item) or repr(comparable(item)): n for n, item in enumerate(old)}
        copy, inline = CommentedSeq(), inline or bool(node.fa.flow_style())
        for item in new:
            n = places.pop(_id(item) or repr(comparable(item)), None)
            if n in node.ca.items:
                copy.ca.items[len(copy)] = node.ca.items[n]
            fresh = styled([item], inline=inline)[0] if n is None else None
            copy.append(fresh if n is None else _updated(node[n], old[n], item, inline))
    else:
        return styled(new, inline=inline)
    copy.ca.comment = node.ca.comment
    if inline:
        copy.fa.set_flow_style()
    return copy


def _lines(
    typed: dict[Address, _Entry], before: dict[Address, _Entry], after: dict[Address, _Entry]
) -> Iterator[str]:
    """The edited entries, each as it was typed if the edit left it alone."""
    above, orphans = dict[Address, list[str]](), list[str]()
    for address, entry in typed.items():
        if address in after:
            above[address], orphans = orphans + entry.above, []
        elif "".join(entry.above).strip():
            orphans += entry.above
    shifts = {a[:-1]: typed[a].indent - before[a].indent for a in before if a in typed and a}
    for address, entry in after.items():
        old = typed.get(address, _Entry())
        if address in typed and before.get(address) == entry:
            yield from above[address] + old.lines + old.folded
            continue
        parents = (address[:n] for n in reversed(range(len(address))))
        shift = next((shifts[parent] for parent in parents if parent in shifts), 0)
        lines = [" " * shift + x[max(0, -shift) :] if x != "\n" else x for x in entry.lines]
        lost = [comment for comment in old.comments if comment not in entry.comments]
        if lost and len(lines) == 1 and not entry.comments:
            lines = [f"{lines[0].rstrip()}  {lost.pop()}"]
        for line in above.get(address, []) + lost:
            yield " " * (entry.indent + shift) + line.lstrip() if line.strip() else line
        yield from lines + old.folded


def _entries(text: str) -> dict[Address, _Entry]:
    """A file cut into entries. The first holds what precedes them, and the last what follows."""
    events: Any = yaml.parse(text, parse.LOADER)
    starts: dict[int, Address] = {}
    ends: dict[int, int] = {}
    """By line, the column where its last value ends. A comment can start only after that."""

    def walk(event: Any, node: Any, address: Address, inline: bool) -> None:
        start, end = event.start_mark, event.end_mark
        if isinstance(event, yaml.ScalarEvent):
            ends.update(dict.fromkeys(range(start.line, end.line), sys.maxsize))
            ends[end.line] = end.column
        if not isinstance(event, yaml.CollectionStartEvent):
            return
        inline = inline or bool(event.flow_style)
        for n, first in enumerate(events):
            if isinstance(first, yaml.CollectionEndEvent):
                return
            if isinstance(event, yaml.MappingStartEvent):
                step: str | int = key_name(first.value)
                child, value = (node or {}).get(step), next(events)
            else:
                child, value = node[n] if node else None, first
                step = _id(child) or n
            if not inline:
                starts.setdefault(first.start_mark.line, (*address, step))
            walk(value, child, (*address, step), inline)

    root = next(event for event in events if isinstance(event, yaml.NodeEvent))
    walk(root, _tree(text), (), False)
    entry, gap = _Entry(), list[str]()
    entries: dict[Address, _Entry] = {(): entry}
    for number, line in enumerate(text.removesuffix("\n").split("\n")):
        comment = _COMMENT.search(line, ends.get(number, 0))
        if not line[: comment.start() if comment else None].strip():
            gap.append(line + "\n")
            continue
        if number in starts:
            entries[starts[number]], gap = (entry := _Entry(gap)), []
        inner = [above.lstrip() for above in gap if above.strip()]
        entry.comments += [*inner, *([comment[0] + "\n"] if comment else [])]
        entry.lines += [*gap, line + "\n"]
        gap = []
    return {**entries, ("",): _Entry(gap)}


def _id(item: Any) -> str | None:
    name = item.get("id") if isinstance(item, Mapping) else None
    return keyword(name) if isinstance(name, str) else None


def _tree(text: str) -> Any:
    return parse.Parser().parse(File(Path(), text))


def _says(text: str, wanted: Mapping[str, Any]) -> bool:
    try:
        return bool(comparable(_tree(text)) == comparable(wanted))
    except Refused:
        return False
