"""A field hospital kit in; its faults against the rules of the game out."""

from collections.abc import Iterator

from dcw_print.diagnostics import Diagnostic, has_errors
from dcw_print.games.field_hospital.checks.calendar import calendar_faults, move_faults
from dcw_print.games.field_hospital.checks.cards import card_faults
from dcw_print.games.field_hospital.checks.conditions import condition_faults
from dcw_print.games.field_hospital.checks.decks import deck_faults, reserved_names
from dcw_print.games.field_hospital.checks.hospital import hospital_faults, start_faults
from dcw_print.games.field_hospital.checks.partners import partner_faults
from dcw_print.games.field_hospital.checks.placemat import placemat_faults
from dcw_print.games.field_hospital.checks.steps import step_faults
from dcw_print.games.field_hospital.checks.story import story_faults
from dcw_print.games.field_hospital.checks.supplies import supply_faults
from dcw_print.games.field_hospital.checks.tables import table_faults
from dcw_print.games.field_hospital.model.kit import HospitalKit


def check_rules(kit: HospitalKit) -> Iterator[Diagnostic]:
    """Checks that build on the calendar or the decks wait until those are sound."""
    for faults in (reserved_names, hospital_faults, start_faults, table_faults, story_faults):
        yield from faults(kit)
    yield from placemat_faults(kit)
    yield from card_faults(kit)
    yield from supply_faults(kit)
    calendar = [*calendar_faults(kit), *move_faults(kit), *step_faults(kit)]
    decks = [] if has_errors(calendar) else list(deck_faults(kit))
    yield from (*calendar, *decks)
    in_play = not has_errors((*calendar, *decks))
    yield from condition_faults(kit, in_play=in_play)
    if in_play:
        yield from partner_faults(kit)
