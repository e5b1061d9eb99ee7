"""Values that name something else: an id in another section, or one of several kinds of item."""

from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import Annotated, Any

from pydantic import BeforeValidator, Discriminator, GetPydanticSchema, Tag

from dcw_print.diagnostics import Check, Diagnostic, Span, a_card, suggest
from dcw_print.model.base import UNKNOWN_KEY, Invalid, Model, Reading, Reported, keys_of
from dcw_print.model.fields import keyword, scalar
from dcw_print.source.tree import Map, Node, Text, id_of, span_of, text

UNKNOWN_NAME = Check(
    "unknown-name",
    "Something is named that the kit does not have. When a scenario removes a thing, whatever "
    "names it must be changed or removed too.",
    bad="stock: avery-5317\n" + a_card(),
    good="stock: avery-5371\n" + a_card(),
)


def resolve(name: str, span: Span, section: str, noun: str, reading: Reading) -> Text:
    """The id `name`, if a top-level section of the kit declares it."""
    known = reading.names(section)
    if name in known:
        return text(name, span)
    if _removal(section, name, reading):
        reading.orphans.setdefault((section, name), []).append(span)
        raise Reported
    raise Invalid(f"there is no {noun} `{name}`", suggest(name, known), UNKNOWN_NAME, span)


def ref(section: str, noun: str, *words: str) -> GetPydanticSchema:
    """An annotation for the id of something in a top-level section, or one of `words`."""

    def read(node: Text, reading: Reading) -> str:
        name = keyword(node)
        return name if name in words else resolve(name, node.span, section, noun, reading)

    return scalar(read, {"type": "string"})


def removed_but_named(reading: Reading) -> Iterator[Diagnostic]:
    """One fault for each thing that a scenario removed and others still name."""
    for (section, name), spans in reading.orphans.items():
        users = dict.fromkeys(_owners(reading.source.tree, {span[:2] for span in spans}, section))
        message = f"`{name}` is removed, but still named by {', '.join(users)}"
        removal = _removal(section, name, reading) or spans[0]
        hint = "keep it, or change or remove those too"
        yield UNKNOWN_NAME.at(removal, message, hint, (spans[0], "first named"))


def one_of(noun: str, *kinds: type[Model]) -> Any:
    """The type of a list item whose kind is told by its key, as in `- close_or: ...`.

    A kind is known by its first field's key, or by every key if none of its fields is required.
    """
    by_key = {key: kind.__name__ for kind in kinds for key in _telling_keys(kind)}

    def tag(item: Any) -> str:
        if isinstance(item, Model):
            return type(item).__name__
        return next(by_key[key] for key in item if key in by_key)

    def check(item: Node) -> Node:
        if not isinstance(item, Map) or not item:
            word = item.partition(":")[0] if isinstance(item, Text) else ""
            hint = f"write `{word}: ...`" if word in by_key else suggest(word, by_key)
            raise Invalid(f"each {noun} is a key, a colon, a space and a value", hint)
        keys = [key for key in item if key in by_key]
        if not keys:
            key = next(iter(item))
            raise Invalid(
                f"unknown {noun} `{key}`", suggest(key, by_key), UNKNOWN_KEY, span_of(key)
            )
        if len(keys) > 1:
            hint = f"start a new line with `- {keys[1]}:`"
            raise Invalid(f"a list item holds one {noun}", hint, span=span_of(keys[1]))
        return item

    union = reduce(or_, (Annotated[kind, Tag(kind.__name__)] for kind in kinds))
    return Annotated[union, Discriminator(tag), BeforeValidator(check)]


def _telling_keys(kind: type[Model]) -> list[str]:
    keys = keys_of(kind)
    return list(keys)[:1] if any(info.is_required() for info in keys.values()) else list(keys)


def _removal(section: str, name: str, reading: Reading) -> Span | None:
    changes = reading.source.changes
    return next((c.span for c in changes if c[:2] == ("removes", (section, name))), None)


def _owners(node: Node, lines: set[Any], owner: str, depth: int = 0) -> Iterator[str]:
    """The id, or else the section, of each thing that holds a value on one of these lines."""
    owner = id_of(node) or owner
    if isinstance(node, Text):
        if node.span[:2] in lines:
            yield owner
    elif isinstance(node, Map):
        for key, value in node.items():
            yield from _owners(value, lines, owner if depth else key, depth + 1)
    else:
        for item in node:
            yield from _owners(item, lines, owner, depth + 1)
