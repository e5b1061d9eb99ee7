"""Mass casualty events: when one may be declared, and how either kind clears the site."""

from collections.abc import Sequence
from functools import cached_property

from dcw_print.games.field_hospital.effects import Effect
from dcw_print.games.field_hospital.model.hospital import Facility
from dcw_print.games.field_hospital.model.tables import D6, Clearing, shift_for, shifted
from dcw_print.games.field_hospital.state import events
from dcw_print.games.field_hospital.state.decisions import DeclareMascal, PickEvacuees
from dcw_print.games.field_hospital.state.hospital import Hospital
from dcw_print.games.field_hospital.state.site import Camp
from dcw_print.games.field_hospital.state.traits import Throw, Traits
from dcw_print.games.field_hospital.steps.admit import admit
from dcw_print.games.field_hospital.steps.base import Procedure
from dcw_print.games.field_hospital.steps.evening import Dow, evacuate
from dcw_print.games.field_hospital.steps.fatigue import Fatigue
from dcw_print.play.engine import Unplayable

MOST_ROUNDS = 5_000
"""The step cap. All else in a turn is bounded by the size of the content."""


class Declare(Procedure):
    """Let the player call a MASCAL, if the wards are full enough."""

    key = "declare"

    @cached_property
    def _section(self) -> list[Facility]:
        return self.kit.facilities_called(self.kit.tables.mascal.declared.needs.capability)

    def _is_staffed(self, camp: Camp) -> bool:
        needs = self.kit.tables.mascal.declared.needs
        return camp.has(self._section, needs.equipment, needs.personnel)

    def matters_on(self, clock: int) -> bool:
        kit = self.kit
        most = Camp.of(kit, kit.facilities if kit.moves else kit.open_at_start)
        return kit.turns[clock].day not in kit.fixed_cards and self._is_staffed(most)

    @property
    def effects(self) -> Sequence[Effect]:
        return self.kit.tables.mascal.declared.effects

    def traits(self) -> Traits:
        tally = "declared_mascals"
        return Traits(changes={tally: (0, 1)}, reads=[tally], asks=[DeclareMascal])

    def is_allowed(self, hospital: Hospital) -> bool:
        site, share = hospital.receiving, self.kit.tables.mascal.declared.beds_filled
        beds = sum([ward.size for ward in site.camp.wards])
        return (
            site.in_beds * share.denominator >= beds * share.numerator
            and site.patients > 0
            and hospital.tracks["declared_mascals"] < self.kit.tracks.declared_mascals.max
            and self._is_staffed(site.camp)
        )

    def happen(self, hospital: Hospital) -> None:
        if self.is_allowed(hospital) and hospital.ask(DeclareMascal((False, True))):
            self.declare(hospital)

    def declare(self, hospital: Hospital) -> None:
        hospital.today.mascal = "declared"
        hospital.emit(events.MascalDeclared())
        hospital.change("declared_mascals", +1)
        hospital.do_next(self.effects)


class Mascal:
    """A `drawn` or `declared` MASCAL: its casualties, and the rounds that empty the site."""

    def __init__(self, kind: str, fatigue: Fatigue, dow: Dow) -> None:
        self.kind, self.kit, self.fatigue, self.dow = kind, dow.kit, fatigue, dow
        self.table: Clearing = getattr(self.kit.tables.mascal, kind)

    def traits(self) -> Traits:
        """Its own. Those of the steps that it repeats come with it."""
        throws = []
        if "evacuate" in self.table.repeat:
            throws.append(
                Throw("evacuation/round", self.table.evacuation, self.table.at("evacuation"))
            )
        if self.kind == "declared":
            return Traits(throws=throws, asks=[PickEvacuees])
        throws.append(Throw("mascal", D6, self.table.at("rows")))
        shifts = {row.shift for row in self.kit.tables.mascal.drawn.training}
        reads = ["mascal_training"] * (len(shifts) > 1)
        return Traits(reads=reads, throws=throws, asks=[PickEvacuees])

    def happen(self, hospital: Hospital) -> None:
        hospital.today.cleared = True
        admit(hospital, self._casualties(hospital) if self.kind == "drawn" else {})
        site, with_ors, rests = hospital.receiving, True, self.kit.tables.mascal.rests
        for number in range(1, MOST_ROUNDS + 1):
            hospital.emit(events.RoundBegan(number))
            for step in self.table.repeat:
                if step == "dow":
                    self.dow.at(hospital, site)
                elif step == "evacuate":
                    evacuate(hospital, site, [("evacuation/round", self.table.evacuation)])
                else:
                    self.fatigue.happen(hospital, with_ors=with_ors, rests=rests)
                    with_ors = False
            if not site.patients:
                return
        reason = f"the MASCAL has not emptied the site after {MOST_ROUNDS:,} rounds"
        raise Unplayable(reason, "give its `evacuation` more dice", self.table.at("evacuation"))

    def _casualties(self, hospital: Hospital) -> dict[str, int]:
        table, face = self.kit.tables.mascal.drawn, hospital.roll("mascal", D6).total
        row = shifted(face, shift_for(table.training, hospital.tracks["mascal_training"]))
        casualties = dict(table.rows[row])
        hospital.emit(events.MascalRolled(face, row, casualties))
        return casualties
