"""A kit in; what is read out: the rulebook, the facilitator's guide and any set-up page."""

from collections.abc import Sequence

from dcw_print.games.field_hospital.model.kit import HospitalKit
from dcw_print.model.template import Facts
from dcw_print.printing.layout.parts import Part, Pile


def booklets(
    kit: HospitalKit, facts: Facts, paper: str, piles: Sequence[Pile], boards: Sequence[Part]
) -> list[Part]:
    return []
