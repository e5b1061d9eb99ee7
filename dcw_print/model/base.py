"""A tree in; a frozen model and every fault in its shape out.

A model reports its own faults and, where it can, goes on without the key or list item that
caused them. So one run also reaches the checks that need a whole kit.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, Self, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, ValidationInfo, model_validator
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

from dcw_print import limits
from dcw_print.diagnostics import (
    Check,
    Diagnostic,
    Refused,
    Span,
    a_card,
    closest,
    in_order,
    suggest,
)
from dcw_print.source.load import Source
from dcw_print.source.spelling import clipped, keyword
from dcw_print.source.syntax import QUOTE_IT, misread
from dcw_print.source.tree import (
    Map,
    Merged,
    Node,
    Seq,
    Text,
    id_of,
    locate,
    mapping,
    seq,
    span_of,
    text,
)

UNKNOWN_KEY = Check(
    "unknown-key",
    "A key that the format does not have would be ignored, and with it whatever it was meant to "
    "say. It is usually misspelt, or indented under the wrong thing.",
    bad=a_card("txet: The bridge is out."),
    good=a_card("text: The bridge is out."),
)
MISSING_KEY = Check(
    "missing-key",
    "Something lacks a key that it cannot do without.",
    bad="decks:\n  prompts:\n    cards:\n      - id: probe",
    good=a_card(),
)
BAD_VALUE = Check(
    "bad-value",
    "A value is not of the kind that its key takes, or lies outside its range.",
    bad=a_card("copies: 2.5"),
    good=a_card("copies: 2"),
)

M = TypeVar("M", bound="Model")


class Invalid(ValueError):
    """Raised by a field's reader. Without a `span`, the fault is placed at the field's value."""

    def __init__(
        self, message: str, hint: str, check: Check = BAD_VALUE, span: Span | None = None
    ) -> None:
        super().__init__(message)
        self.message = re.sub("`([^`]*)`", lambda quoted: f"`{clipped(quoted[1])}`", message)
        self.hint, self.check, self.span = hint, check, span

    def at(self, span: Span) -> Diagnostic:
        return self.check.at(self.span or span, self.message, self.hint)


class Reported(ValueError):
    """Raised for a value whose fault is already on record."""


@dataclass
class Reading:
    """What reading one kit has found. Field readers get it as their validation context."""

    source: Source
    faults: list[Diagnostic] = field(default_factory=list)
    printed: list[Text] = field(default_factory=list)
    templates: dict[str, int] = field(default_factory=dict)
    """The parts of each template."""
    images: dict[Path, Any] = field(default_factory=dict)
    lost_keys: set[str] = field(default_factory=set)
    damaged: set[Span] = field(default_factory=set)
    orphans: dict[tuple[str, str], list[Span]] = field(default_factory=dict)
    mended: dict[tuple[type, int], tuple[Node, Any]] = field(default_factory=dict)
    """Models that were read without a faulty part. A second attempt above them reuses them."""
    _names: dict[str, dict[str, None]] = field(default_factory=dict)

    def read(self, model: type[M]) -> M | None:
        """The model, perhaps without some faulty parts; None if too little could be read."""
        self.lost_keys |= self.source.lost_keys
        try:
            try:
                return model.model_validate(self.source.tree, context=self)
            except ValidationError as error:
                self.report_all(error.errors(include_url=False), self.source.tree)
                return None
        except Refused as refusal:
            raise Refused(
                *in_order([*self.source.faults, *self.faults, *refusal.diagnostics])
            ) from None

    def report(self, fault: Diagnostic) -> None:
        limits.record(self.faults, fault)

    def refuse(self, node: Node, fault: Invalid) -> Reported:
        """Report a value's fault at once, so that a flood of them stops at the limit."""
        self.report(misread(node) or fault.at(node.span))
        return Reported()

    def report_all(self, errors: Iterable[ErrorDetails], node: Node) -> None:
        for error in errors:
            cause = error.get("ctx", {}).get("error")
            if not isinstance(cause, Reported):
                self.report(misread(error["input"]) or _reword(error, cause, node))

    def follows_on(self, fault: Diagnostic) -> bool:
        """Whether a later check's finding may only be the echo of a part that was left out."""
        return fault.span in self.damaged or not self.lost_keys.isdisjoint(fault.check.relies_on)

    def names(self, section: str) -> Collection[str]:
        """The ids or keys that a top-level section declares."""
        if section not in self._names:
            node = self.source.tree.get(section)
            names = (
                map(id_of, node) if isinstance(node, Seq) else node if isinstance(node, Map) else ()
            )
            # A bare word in place of an item has its own fault, and is taken as that item's id.
            bare = (
                [keyword(n) for n in node if isinstance(n, Text)] if isinstance(node, Seq) else []
            )
            self._names[section] = dict.fromkeys(filter(None, (*names, *bare)))
        return self._names[section]


class Model(BaseModel):
    """A frozen part of a kit that remembers where it was written."""

    __slots__ = ("_node",)
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    shorthand: ClassVar[str | None] = None
    """The key that a lone value stands for, as in `- arrivals` for `- do: arrivals`."""
    independent: ClassVar[tuple[str, ...]] = ()
    """Keys whose list items nothing refers to, so that the rest stand when one is faulty."""

    def at(self, *path: str | int) -> Span:
        """Where this was written, or the value at a path of YAML keys and positions below it."""
        return locate(getattr(self, "_node", None), path)

    @model_validator(mode="wrap")
    @classmethod
    def _read(cls, node: Any, handler: Any, info: ValidationInfo) -> Self:
        reading = info.context
        if type(reading) is not Reading or not isinstance(node, Map | Seq | Text):
            return handler(node)  # type: ignore[no-any-return]
        if cls.shorthand and isinstance(node, Text):
            node = mapping([(cls.shorthand, node)], node.span)
        if not isinstance(node, Map):
            raise reading.refuse(node, _no_keys(cls, node))
        if reading.mended and (cls, id(node)) in reading.mended:
            return reading.mended[cls, id(node)][1]  # type: ignore[no-any-return]
        kept, model = node, None
        if not node.keys() <= keys_of(cls).keys():
            kept = mapping(_known_keys(cls, node, reading), node.span)
        while model is None:
            try:
                model = handler(kept)
            except ValidationError as error:
                errors = error.errors(include_url=False)
                reading.report_all(errors, kept)
                inherited = node.inherited if isinstance(node, Merged) else {}
                kept = _without_faults(cls, kept, inherited, errors, reading)
        if kept is not node:
            reading.mended[cls, id(node)] = node, model
        object.__setattr__(model, "_node", kept)
        return model  # type: ignore[no-any-return]


@cache
def keys_of(model: type[Model]) -> Mapping[str, FieldInfo]:
    """A model's fields by their YAML keys."""
    return {info.alias or name: info for name, info in model.model_fields.items()}


def _known_keys(model: type[Model], node: Map, reading: Reading) -> Iterator[tuple[str, Node]]:
    """Report each unknown key, and read a misspelt one as meant, to spare a second fault."""
    known = keys_of(model)
    for key, value in node.items():
        if key in known:
            yield key, value
            continue
        meant = closest(key, (name for name in known if name not in node))
        reading.report(
            UNKNOWN_KEY.at(span_of(key), f"unknown key `{key}`", _hint(key, value, known))
        )
        if meant:
            yield text(meant, span_of(key)), value
        else:
            reading.damaged.add(node.span)
            reading.lost_keys.add(closest(key, known) or key)


def _no_keys(model: type[Model], node: Node) -> Invalid:
    first = next(iter(keys_of(model)), "key")
    if node == "":
        return Invalid("nothing is given here", f"indent `{first}: ...` under it, or delete it")
    hint = (
        "put a space after each colon" if ":" in node else f"write `{first}: {clipped(str(node))}`"
    )
    hint = "drop the dashes" if isinstance(node, Seq) else hint
    return Invalid(f"this takes keys with values, such as `{first}: ...`", hint)


def _hint(key: str, value: Node, known: Iterable[str]) -> str:
    if key == "<<":
        return "YAML's merge key is not read: write the keys out, or use `extends`"
    if ":" in key:
        return "put a space after the colon"
    if value == "" and not closest(key, known):
        return f"a comma inside {{ }} starts a new key; if this is text, {QUOTE_IT}"
    return suggest(key, known)


def _without_faults(
    model: type[Model],
    node: Map,
    inherited: Mapping[str, Node],
    errors: list[ErrorDetails],
    reading: Reading,
) -> Map:
    """The mapping less its faulty items and keys, or with what they replaced, if that is whole."""
    kept = mapping(node.items(), node.span)
    bad_items: dict[str, set[object]] = {}
    for error in errors:
        key, *below = error["loc"] or ("",)
        reading.lost_keys.add(key := str(key))
        if key in model.independent and below and isinstance(node.get(key), Seq):
            bad_items.setdefault(key, set()).add(below[0])
        elif key in node and _stands_in(inherited.get(key), node[key]):
            kept[key] = inherited[key]
        elif key in node and not keys_of(model)[key].is_required():
            kept.pop(key, None)
        else:
            raise Reported
    for key, bad in bad_items.items():
        if isinstance(items := kept.get(key), Seq):
            kept[key] = seq((item for n, item in enumerate(items) if n not in bad), items.span)
    if not kept:
        raise Reported
    reading.damaged.add(node.span)
    return kept


def _stands_in(inherited: Node | None, faulty: Node) -> bool:
    """An inherited value will do for a faulty one, unless other parts may name what that held."""
    is_plain_list = isinstance(inherited, Seq) and not any(map(id_of, inherited))
    return inherited is not faulty and (isinstance(inherited, Text) or is_plain_list)


def _reword(error: ErrorDetails, cause: object, node: Node) -> Diagnostic:
    path, value = error["loc"], error["input"]
    span = value.span if isinstance(value, Text) else locate(node, path)
    key = next((f"`{step}`" for step in reversed(path) if isinstance(step, str)), "this")
    if isinstance(cause, Invalid):
        return cause.at(span)
    match error["type"]:
        case "missing":
            return MISSING_KEY.at(span, f"{key} is missing here", f"add a line with {key}")
        case "too_long":
            return limits.exceeded(span, f"items in {key}", error["ctx"]["max_length"])
        case "too_short":
            return BAD_VALUE.at(span, f"{key} has too few items", "add one")
        case _ if value == "":
            return BAD_VALUE.at(span, f"nothing follows {key}", "fill it in, or delete the line")
        case "tuple_type":
            return BAD_VALUE.at(span, f"{key} takes a list", "start each item on a line with `- `")
        case "dict_type":
            hint = "write `key: value`, with a space after the colon"
            return BAD_VALUE.at(span, f"{key} takes keys with values here", hint)
    return BAD_VALUE.at(span, f"{key} cannot take this value", error["msg"])
