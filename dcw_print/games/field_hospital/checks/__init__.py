"""A field hospital kit in; its faults against the rules of the game out."""

from collections.abc import Iterator

from dcw_print.diagnostics import Diagnostic
from dcw_print.games.field_hospital.effects import every_effect
from dcw_print.games.field_hospital.model.kit import HospitalKit


def check_rules(kit: HospitalKit) -> Iterator[Diagnostic]:
    for deck in kit.decks.values():
        for card in deck.cards:
            for effect in every_effect(card.effects):
                yield from effect.faults(kit, deck.kind)
