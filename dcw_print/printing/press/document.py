"""A finished file's pages, and the choices that shape a printing."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Literal

from dcw_print.model.kit import Kit
from dcw_print.model.stock import Stock
from dcw_print.printing.layout.frame import Frame, Point
from dcw_print.printing.layout.parts import Bookmark

Flip = Literal["long-edge", "short-edge"]


@dataclass(frozen=True)
class Options:
    """How to print. Offsets are in points, right and down as one looks at that side."""

    paper: str | None = None
    stock: str | None = None
    players: int = 1
    only: tuple[str, ...] = ()
    flip: Flip = "long-edge"
    offset: Point = (0, 0)
    back_offset: Point = (0, 0)
    start_at: int = 1
    ink_saver: bool = False

    @property
    def flip_edge(self) -> str:
        """The flip as a printer's dialog words it."""
        return self.flip.replace("-", " ")


@dataclass(frozen=True)
class Job:
    """One printing of one kit."""

    kit: Kit
    stock: Stock
    options: Options

    @property
    def paper(self) -> str:
        return self.stock.paper

    @property
    def marks(self) -> list[str]:
        """What tells each player's set of cards from the others."""
        return list(ascii_uppercase[: self.options.players]) if self.options.players > 1 else [""]

    @property
    def imprint(self) -> str:
        """What every page carries, so that mixed printings can be told apart."""
        return f"{self.kit.title} · edition {self.kit.edition}"


@dataclass(frozen=True)
class Document:
    """`flip` is set when each second page is the back of the one before."""

    name: str
    title: str
    pages: Sequence[Frame]
    bookmarks: Sequence[Bookmark] = ()
    flip: Flip | None = None
