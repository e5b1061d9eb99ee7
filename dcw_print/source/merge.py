"""A scenario's tree laid over the tree that it extends, with a record of what it changed.

Mappings merge by key and lists are replaced whole. A list of things with ids can instead be
edited with `remove`, `change` and `add`. A deck takes those edits directly, with `cards` for `add`.
"""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from dcw_print import limits
from dcw_print.diagnostics import Check, Diagnostic, Span, suggest
from dcw_print.source.tree import Map, Node, Seq, Text, id_of, locate, mapping, seq, span_of

_SPARE = "decks:\n  prompts:\n    cards:\n      - {id: fire, title: Fire}\n"
BAD_EDIT = Check(
    "bad-edit",
    "A scenario changes or removes something that the kit does not have, or does not say which "
    "thing it means. If that passed, a typo would silently leave the kit as it was.",
    bad=_SPARE + "    remove: [flood]",
    good=_SPARE.rstrip(),
)
DUPLICATE_ID = Check(
    "duplicate-id",
    "Two things in one list have the same id, so a scenario could not tell them apart. To alter "
    "an inherited one, list it under `change`; for more of one card, use `copies`.",
    bad=_SPARE + "      - {id: fire, title: Flood}",
    good=_SPARE + "      - {id: flood, title: Flood}",
)

Keys = tuple[str, ...]


class Change(NamedTuple):
    """One thing that a scenario did. The last of `path` is the thing's key or id."""

    verb: Literal["adds", "changes", "removes"]
    path: Keys
    span: Span


def same_id(name: str, span: Span, first: Span) -> Diagnostic:
    hint = "choose another id, or alter an inherited one under `change`"
    return DUPLICATE_ID.at(span, f"the id `{name}` is already taken", hint, (first, "first used"))


@dataclass
class Merger:
    faults: list[Diagnostic]
    changes: list[Change] = field(default_factory=list)

    def merge(self, base: Map, over: Map, path: Keys = ()) -> Map:
        merged = mapping(base.items(), over.span if not path or "id" in over else base.span)
        edits = mapping((), over.span)
        if len(path) == 2 and path[0] == "decks":
            edits.update((k, v) for k, v in over.items() if k in ("remove", "change", "cards"))
            cards = base.get("cards")
            inherited = cards if isinstance(cards, Seq) else seq((), over.span)
            merged["cards"] = self._edit(inherited, edits, path, "cards")
        elif "remove" in over:
            edits["remove"] = over["remove"]
            for name in self._removed(over["remove"], base, path):
                del merged[name]
        for key, value in over.items():
            if key not in edits:
                merged[key] = self._value(merged.get(key), value, (*path, key))
        # Where the scenario names a key, a fault belongs at its line and not at the kit's.
        keys = {key: key for key in over}
        return mapping(((keys.get(key, key), value) for key, value in merged.items()), merged.span)

    def _value(self, old: Node | None, new: Node, path: Keys) -> Node:
        if isinstance(new, Map):
            if isinstance(old, Map):
                return self.merge(old, new, path)
            if isinstance(old, Seq) and all(map(id_of, old)):
                return self._edit(old, new, path, "add")
            if old is None and path[0] == "decks" and len(path) <= 2:
                return self.merge(mapping((), new.span), new, path)
            if old is None and list(new) == ["add"]:
                return self._edit(seq((), new.span), new, path, "add")
        if old != new and path[-1] != "id":
            self.changes.append(Change("adds" if old is None else "changes", path, new.span))
        return new

    def _edit(self, base: Seq, edits: Map, path: Keys, add: str) -> Seq:
        items = list(base)
        known = {name: n for n, item in reversed(list(enumerate(base))) if (name := id_of(item))}
        for key in edits:
            if key not in (verbs := ("remove", "change", add)):
                self._fault(span_of(key), f"`{key}` is no way to edit a list", suggest(key, verbs))
        gone = self._removed(edits["remove"], known, path) if "remove" in edits else set()
        changed: dict[str, Span] = {}
        for item in self._items(edits, "change"):
            name, span = id_of(item), locate(item, ["id"])
            if name is None or not isinstance(item, Map):
                self._fault(span, "a change needs the `id` of what it changes", "add `id: ...`")
            elif name in gone:
                self._fault(span, f"`{name}` is both changed and removed", "do one or the other")
            elif name in changed:
                also = (changed[name], "first changed")
                self._fault(span, f"`{name}` is changed twice", "join the two changes", also)
            elif self._exists(name, span, known, path):
                changed[name], old = span, items[known[name]]
                assert isinstance(old, Map)
                items[known[name]] = self.merge(old, item, (*path, name))
        items = [item for item in items if id_of(item) not in gone]
        for item in self._items(edits, add):
            name, span = id_of(item), locate(item, ["id"])
            if name in known and name not in gone:
                self.faults.append(same_id(name, span, locate(base[known[name]], ["id"])))
                continue
            items.append(item)
            if name:
                self.changes.append(Change("adds", (*path, name), span))
        return seq(items, edits.span)

    def _removed(self, node: Node, known: Collection[str], path: Keys) -> set[str]:
        """The names that a `remove` lists: one, several or `all`."""
        named: dict[str, Span] = {}
        if isinstance(node, Text) and node.lower() == "all":
            named = dict.fromkeys(known, node.span)
        else:
            for item in node if isinstance(node, Seq) else [node]:
                if not isinstance(item, Text):
                    self._fault(item.span, "`remove` takes ids", "write `remove: [one, two]`")
                elif self._exists(item.lower(), item.span, known, path):
                    named[item.lower()] = item.span
        self.changes += [Change("removes", (*path, name), span) for name, span in named.items()]
        return set(named)

    def _items(self, edits: Map, verb: str) -> list[Node]:
        items = edits.get(verb)
        if items is None or isinstance(items, Seq):
            return items or []
        self._fault(locate(edits, [verb]), f"`{verb}` takes a list", "start each item with `- `")
        return []

    def _exists(self, name: str, span: Span, known: Collection[str], path: Keys) -> bool:
        if name not in known and len(self.faults) < limits.FAULTS:
            where = f"`{path[-1]}`" if path else "the kit"
            self._fault(span, f"{where} inherits no `{name}`", suggest(name, known))
        return name in known

    def _fault(self, span: Span, message: str, hint: str, *also: tuple[Span, str]) -> None:
        self.faults.append(BAD_EDIT.at(span, message, hint, *also))
