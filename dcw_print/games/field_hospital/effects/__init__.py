"""Everything that a card or a standing rule can do. Importing an effect's class adds it."""

from dcw_print.games.field_hospital.effects import branching, closures, patients, tracks
from dcw_print.games.field_hospital.effects.base import Effect, Effects, every_effect, sentence
from dcw_print.games.field_hospital.effects.branching import If

KINDS = Effect.kinds

__all__ = [
    "Effect",
    "Effects",
    "If",
    "branching",
    "closures",
    "every_effect",
    "patients",
    "sentence",
    "tracks",
]
