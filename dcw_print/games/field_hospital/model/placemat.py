"""What each panel of the placemat shows, and the words around each item."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import BeforeValidator, Field, GetPydanticSchema

from dcw_print.model.base import Model
from dcw_print.model.faults import Invalid
from dcw_print.model.fields import Id, Name, WithIds, choice, scalar
from dcw_print.model.reading import Reading
from dcw_print.model.references import resolve
from dcw_print.model.template import RuleText
from dcw_print.source.spelling import keyword
from dcw_print.source.tree import Map, Node, Text

COLUMNS, PANELS = 4, 8
ITEMS = (
    "title",
    "calendar",
    "readiness",
    "support",
    "coordination",
    "dow",
    "mascal",
    "declared-mascal",
    "movement",
    "total-deaths",
    "morale",
    "fatigue",
    "daily-fatigue",
    "overflow",
    "closures",
    "today",
    "no-room",
    "cubes",
)
HELPERS = ("no-room", "cubes")
"""Items that only repeat what is printed elsewhere, so that a mat can do without them."""


def _placed(section: str, noun: str) -> GetPydanticSchema:
    """An id that may outlast what it names: what a scenario removes just leaves the mat."""

    def read(node: Text, reading: Reading) -> str:
        name = keyword(node)
        if (section, name) in reading.source.removed:
            return name
        return resolve(name, node.span, section, noun, reading)

    return scalar(read, {"type": "string"})


def _one_thing(node: Node) -> Node:
    if isinstance(node, Map) and len(node) != 1:
        raise Invalid("a list item shows one thing", "start each on its own line, with `- `")
    return node


class Shown(Model):
    """One thing on a panel."""

    shorthand = "item"

    item: Annotated[str, choice(*ITEMS)] | None = Field(None, description="A track or table.")
    detachment: Annotated[str, _placed("detachments", "detachment")] | None = Field(
        None, description="A detachment, with its ORs, wards, sections and death track."
    )
    deck: Annotated[str, _placed("decks", "deck")] | None = Field(
        None, description="A deck's draw pile and discards."
    )
    note: RuleText | None = Field(None, description="A paragraph of your own.")

    @property
    def name(self) -> str:
        """`dow`, `detachment field-hospital` or `deck operations`. A note has none."""
        if self.detachment:
            return f"detachment {self.detachment}"
        return f"deck {self.deck}" if self.deck else self.item or ""


class Panel(Model):
    """An eighth of the mat, and one sheet of the tiled mat."""

    independent = ("shows",)

    id: Id = Field(description="A short name, used to change it.")
    shows: tuple[Annotated[Shown, BeforeValidator(_one_thing)], ...] = Field(
        max_length=12, description="What is on it, from the top."
    )


class Caption(Model):
    """The words around one item. Its numbers come from the hospital and the tables."""

    title: Name | None = Field(None, description="Its heading. A track has its own name.")
    hint: RuleText | None = Field(None, description="A few words beside the heading.")
    note: RuleText | None = Field(None, description="A line or two beneath the item.")


class Placemat(Model):
    """The placemat: four panels across and two down."""

    panels: WithIds[Panel] = Field(max_length=PANELS, description="In reading order.")
    captions: Mapping[Annotated[str, choice(*ITEMS, "sections")], Caption] = Field(
        {}, description="Words by item; `sections` is for the support sections' tracks."
    )
