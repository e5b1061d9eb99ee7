"""What a step or an effect declares about itself, so that nothing need ask what type it is."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from dcw_print.diagnostics import Span
from dcw_print.games.field_hospital.model.setting import Setting
from dcw_print.games.field_hospital.state.decisions import Decision
from dcw_print.model.dice import Dice


class Throw(NamedTuple):
    """Dice that may be rolled, the purpose under which luck is asked, and where they are typed."""

    purpose: str
    dice: Dice
    at: Span


class Traits(NamedTuple):
    uses: Sequence[str] = ()
    """The parts of the game, besides itself, that the paper must then teach or have room for."""
    changes: Mapping[str, tuple[int, int]] = {}
    """The least and most that it adds to each subject, such as a track."""
    reads: Sequence[str] = ()
    """The subjects on which its outcome depends."""
    throws: Sequence[Throw] = ()
    asks: Sequence[type[Decision[Any]]] = ()
    cubes: int = 0
    """The reminder cubes that it puts on the mat, at most."""
    days: int = 1
    """The days that the last of those cubes stays."""


def partner_subject(partner: str) -> str:
    """It counts 1 while the player has that partner."""
    return f"coordinated with {partner}"


def booking(kit: Setting) -> dict[str, tuple[int, int]]:
    """The changes of anything that books deaths, since a death track that wraps tires the staff."""
    end = kit.tracks.fatigue.max
    return {"fatigue": (-end, end)} if kit.tables.fatigue.death_track_wraps else {}
