"""The start of a day: what arrives, what leaves, and what the site lacks."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from dcw_print.games.field_hospital.effects import Effect
from dcw_print.games.field_hospital.effects.conditions import LIVING_SPACE
from dcw_print.games.field_hospital.model import setting
from dcw_print.games.field_hospital.model.calendar import HOME
from dcw_print.games.field_hospital.model.hospital import WARDS
from dcw_print.games.field_hospital.model.tables import D6
from dcw_print.games.field_hospital.state import events
from dcw_print.games.field_hospital.state.decisions import LoadTrucks, Regroup
from dcw_print.games.field_hospital.state.hospital import Hospital, Lasting, Shipment
from dcw_print.games.field_hospital.state.site import Camp, Site
from dcw_print.games.field_hospital.state.traits import Throw, Traits
from dcw_print.games.field_hospital.steps.base import Procedure


@dataclass(slots=True)
class CardLasts(events.Event):
    """It is its own task too, so that each card is announced just before its effects."""

    card: Lasting

    def happen(self, hospital: Hospital) -> None:
        hospital.emit(self)
        hospital.do_next(self.card.effects)


class Arrivals(Procedure):
    """Deliver what is due, empty the ORs, and count down closures and lasting cards."""

    key = "arrivals"
    may_stop = False

    def happen(self, hospital: Hospital) -> None:
        for site in hospital.sites:
            for room in site.camp.open["or"]:
                site.load[room.row] = 0
            before = site.camp
            for due, name, equipment, personnel in hospital.on_the_road:
                if name == site.name and due <= hospital.clock:
                    site.camp = site.camp.changed(equipment, personnel, +1)
            if site.camp is not before:
                hospital.emit(events.Delivered(site, before))
        hospital.on_the_road = tuple(s for s in hospital.on_the_road if s.due > hospital.clock)
        closures = [closure._replace(days=closure.days - 1) for closure in hospital.closures]
        hospital.closures = tuple(closure for closure in closures if closure.days)
        for days, facility, size in closures:
            if not days:
                hospital.closed[facility.row] -= size
                hospital.emit(events.Reopened(facility))
        lasting = [card._replace(mornings=card.mornings - 1) for card in hospital.lasting]
        hospital.lasting = tuple(card for card in lasting if card.mornings)
        hospital.do_next([CardLasts(card) for card in lasting])


class Move(Procedure):
    """Send a load for each move that has blocks left."""

    key = "move"

    @cached_property
    def under_way(self) -> list[list[setting.Move]]:
        clocks = range(len(self.kit.turns))
        return [[move for move in self.kit.moves if move.begins <= n < move.ends] for n in clocks]

    def matters_on(self, clock: int) -> bool:
        return bool(self.under_way[clock])

    def traits(self) -> Traits:
        moves, at = self.kit.moves, self.kit.tables.movement.at("rows")
        return Traits(
            throws=[Throw(f"move/{move.target}", D6, at) for move in moves],
            asks=[LoadTrucks, *{Regroup for move in moves if move.source != HOME}],
        )

    def trucks(self, hospital: Hospital, move: setting.Move) -> events.TrucksCame:
        table = self.kit.tables.movement
        if move.begins == hospital.clock:
            return events.TrucksCame(0, table.own_trucks)
        face = hospital.roll(f"move/{move.target}", D6).total
        return events.TrucksCame(face, table.rows[face])

    def happen(self, hospital: Hospital) -> None:
        for move in self.under_way[hospital.clock]:
            source, target = hospital.places[move.source], hospital.places[move.target]
            if source.camp.is_empty:
                continue
            hospital.emit(trucks := self.trucks(hospital, move))
            for kind in WARDS:
                _regroup(hospital, source, kind)
            spare = (
                [0 if load else n for load, n in zip(source.load, blocks, strict=True)]
                for blocks in (source.camp.equipment, source.camp.personnel)
            )
            load = hospital.ask(LoadTrucks(source, trucks.room, *spare))
            source.camp = source.camp.changed(*load, -1)
            if any(map(any, load)):
                due = hospital.clock + self.kit.tables.movement.travel_days
                hospital.on_the_road += (Shipment(due, target.name, *load),)
            hospital.emit(events.Sent(target, *load))


def _regroup(hospital: Hospital, site: Site, kind: str) -> None:
    before = site.loads(wards := site.camp.open[kind])
    if any(before):
        room = [load + free for load, free in zip(before, site.free(wards), strict=True)]
        after = hospital.ask(Regroup(site, wards, sum(before), room))
        if after != before:
            site.add(wards, before, -1)
            site.add(wards, after)
            hospital.emit(events.Regrouped(site, kind))


class Support(Procedure):
    """Pay for a lack of living space."""

    key = "support"

    def matters_on(self, clock: int) -> bool:
        kit = self.kit
        return not kit.is_settled(clock) or Camp.of(kit, kit.facilities).short_of_living_space

    @property
    def effects(self) -> Sequence[Effect]:
        return self.kit.tables.support.no_living_space

    def traits(self) -> Traits:
        return Traits(reads=[LIVING_SPACE] if self.effects else [])

    def happen(self, hospital: Hospital) -> None:
        if hospital.short_of_living_space:
            hospital.emit(events.ShortOfLivingSpace())
            hospital.do_next(self.effects)
