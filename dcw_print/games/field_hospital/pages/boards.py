"""A kit in; what lies on the table out: the placemat, the tracker and the tokens."""

from dcw_print.games.field_hospital.model.kit import HospitalKit
from dcw_print.model.template import Facts
from dcw_print.printing.layout.parts import Part


def boards(kit: HospitalKit, facts: Facts, paper: str) -> list[Part]:
    return []
