"""A kit's model in; the columns that its cards take in a spreadsheet out."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, NamedTuple, get_args, get_origin

from dcw_print.model.base import Model, keys_of
from dcw_print.model.image import Image
from dcw_print.model.kit import Card, Kit
from dcw_print.source.tree import Map, Seq, id_of

DECK = "deck"
ORIGIN = "exported_from"


class Column(NamedTuple):
    """`path` leads from a card to the value. A `shape` of list or dict is typed as YAML."""

    name: str
    path: tuple[str, ...]
    description: str
    shape: type = str
    default: Any = None


def columns_of(kit: type[Kit]) -> list[Column]:
    """One for each key of a card, or for each part of a key that groups plain values."""
    deck = _model_in(keys_of(kit)["decks"].annotation)
    card = _model_in(keys_of(deck)["cards"].annotation) if deck else None
    found = list(_columns(card or Card))
    uses = Counter([DECK, ORIGIN, *(column.name for column in found)])
    return [
        Column(DECK, (), "The deck that the card belongs to."),
        *(c._replace(name="_".join(c.path)) if uses[c.name] > 1 else c for c in found),
        Column(ORIGIN, (), "The kit that this row came from. Leave it as it is."),
    ]


def heading(text: str) -> str:
    """A column's name however it is typed: `OR hours` is `or_hours`."""
    return re.sub(r"[\s_.-]+", "_", text.strip().lower())


def written_decks(tree: Map) -> dict[str, Map]:
    """A sound kit's decks as they were typed."""
    decks = tree.get("decks")
    listed = decks.items() if isinstance(decks, Map) else ()
    return {name: deck for name, deck in listed if isinstance(deck, Map)}


def written_cards(tree: Map) -> dict[str, dict[str, Map]]:
    """A sound kit's cards as they were typed, by deck and id."""
    found = {}
    for name, deck in written_decks(tree).items():
        cards = deck.get("cards")
        listed = [card for card in cards if isinstance(card, Map)] if isinstance(cards, Seq) else []
        found[name] = {id_of(card) or "": card for card in listed}
    return found


def _columns(model: type[Model], above: tuple[str, ...] = ()) -> Iterator[Column]:
    for key, info in keys_of(model).items():
        shape, group = _shape(info.annotation), _model_in(info.annotation)
        if shape is str and group and not group.shorthand and not above:
            yield from _columns(group, (key,))
        else:
            shape = dict if shape is str and group else shape
            yield Column(key, (*above, key), info.description or "", shape, info.default)


def _shape(annotation: Any) -> type:
    for kind in _kinds(annotation):
        if get_origin(kind) in (tuple, Mapping):
            return list if get_origin(kind) is tuple else dict
    return Image if Image in _kinds(annotation) else str


def _model_in(annotation: Any) -> type[Model] | None:
    models = (k for k in _kinds(annotation) if isinstance(k, type) and issubclass(k, Model))
    return next(models, None)


def _kinds(annotation: Any) -> Iterator[Any]:
    """A type and every type inside it, outermost first."""
    yield annotation
    inner = get_args(annotation)
    for kind in inner[:1] if get_origin(annotation) is Annotated else inner:
        yield from _kinds(kind)
