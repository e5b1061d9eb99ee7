"""Which panel each thing goes on: where the kit puts it if it can, on as few sheets as will do."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, count
from math import ceil

from dcw_print.games.field_hospital.model.placemat import Shown


@dataclass(frozen=True, eq=False)
class Block:
    """One item with any notes beneath it. `height` is the least that it takes, with its gap."""

    shows: Sequence[Shown]
    height: float
    holds_cards: bool = False


Column = list[Block]
"""What one panel shows, from the top."""


def across(panels: int) -> int:
    """The panels in the far row. The near row has the rest."""
    return ceil(panels / 2)


def pack(given: Sequence[Column], unplaced: Column, room: float) -> list[Column]:
    """The panels in reading order. Cards lie at the foot of theirs."""
    kept, loose = [list(column) for column in given if column], list(unplaced)
    for column in kept:
        while len(column) > 1 and (excess := _height(column) - room) > 0:
            enough = [block for block in column[1:] if block.height >= excess]
            loose.append(min(enough, key=lambda block: block.height, default=column[-1]))
            column.remove(loose[-1])
    tries = (
        _settled(panels, [*loose, *evicted], given, room, snug)
        for panels, evicted in _plans(kept)
        for snug in (False, True)
    )
    panels = next(panels for panels in tries if panels is not None)
    return [sorted(column, key=lambda block: block.holds_cards) for column in panels if column]


def _plans(kept: list[Column]) -> Iterator[tuple[list[Column], Column]]:
    """The panels that stay and the blocks of those that go, from the fewest sheets up.

    A smaller mat is still a rectangle, and keeps its first panel. A larger one grows at the right.
    """
    for sheets in range(2, len(kept), 2):
        ways = combinations(kept[1:], len(kept) - sheets)
        for dropped in sorted(ways, key=lambda way: sum(map(len, way))):
            staying = [column for column in kept if column not in dropped]
            yield staying, [block for column in dropped for block in column]
    for sheets in count(len(kept)):
        far = across(len(kept))
        new_far = across(sheets) - far
        new_near = sheets - len(kept) - new_far
        yield [*kept[:far], *[[]] * new_far, *kept[far:], *[[]] * new_near], []


def _settled(
    plan: list[Column], loose: Column, given: Sequence[Column], room: float, snug: bool
) -> list[Column] | None:
    """The loose blocks added, tallest first, or None if one finds no room.

    Each goes beside an old neighbour, or where there is most room; if `snug`, where there is least.
    """
    panels, far = [list(column) for column in plan], across(len(plan))
    for block in sorted(loose, key=lambda block: -block.height):
        neighbours = next((column for column in given if block in column), [])
        ranks = [
            (
                not snug and not any(other in neighbours for other in column),
                not snug and block.holds_cards and n < far,
                -_height(column) if snug else _height(column),
                n,
            )
            for n, column in enumerate(panels)
            if not column or _height(column) + block.height <= room
        ]
        if not ranks:
            return None
        panels[min(ranks)[-1]].append(block)
    # Those that came together keep their order.
    return [
        [*own, *(block for block in loose if block in column)]
        for own, column in zip(plan, panels, strict=True)
    ]


def _height(column: Column) -> float:
    return sum(block.height for block in column)
