"""Everything that a card or a standing rule can do. Importing an effect's class adds it."""

from dcw_print.games.field_hospital.effects import branching, closures, patients, tracks
from dcw_print.games.field_hospital.effects.base import Effect, Effects, every_effect, sentence

__all__ = [
    "Effect",
    "Effects",
    "branching",
    "closures",
    "every_effect",
    "patients",
    "sentence",
    "tracks",
]
