"""Blocks leaving, on the road and arriving."""

from dcw_print.games.field_hospital.engine.hospital import Hospital, Shipment
from dcw_print.games.field_hospital.engine.rules import HOME, Route
from dcw_print.games.field_hospital.engine.site import Site, Unit
from dcw_print.games.field_hospital.model.tables import ROWS, Load
from dcw_print.model.words import count, listed
from dcw_print.play.choices import IllegalChoice, shared_out


def begin_move(hospital: Hospital, route: Route) -> None:
    """An earlier move that fetches from either end of this one gives way to it."""
    ends = (route.source, route.target)
    hospital.routes = [old for old in hospital.routes if old.source not in ends] + [route]


def arrive(hospital: Hospital) -> None:
    """Deliver what is due, empty the ORs, and end the closures that have run their time."""
    clock = hospital.clock
    for site in hospital.sites:
        for room in site.ors:
            room.load = 0
        due = [sent for sent in hospital.on_the_road if sent.site is site and sent.due <= clock]
        if due:
            _deliver(hospital, site, due)
    hospital.on_the_road = [sent for sent in hospital.on_the_road if sent.due > clock]
    for until, unit, size in hospital.closures:
        if until <= clock:
            unit.closed -= size
            if hospital.logging:
                hospital.say(f"The closure in {unit} ends.")
    hospital.closures = [closure for closure in hospital.closures if closure[0] > clock]


def _deliver(hospital: Hospital, site: Site, due: list[Shipment]) -> None:
    before = site.ors + site.wards
    for sent in due:
        site.units[sent.row].equipment += sent.equipment
        site.units[sent.row].personnel += sent.personnel
    site.survey()
    if hospital.logging:
        load = _load(sum(sent.equipment for sent in due), sum(sent.personnel for sent in due))
        opened = [unit for unit in site.ors + site.wards if unit not in before]
        news = f" Now open: {listed(opened)}." if opened else ""
        if site.established:
            news = " The site is established."
        elif short := site.short_sections():
            news += f" Short sections: {listed(short)}."
        hospital.say(f"Arriving{hospital.at(site)}: {load}.{news}")


def move(hospital: Hospital) -> None:
    for route in hospital.routes:
        source = hospital.places[route.source]
        if not source.has_blocks:
            continue
        if route.begins == hospital.clock:
            room, how = hospital.rules.tables.movement.own_trucks, "Own trucks"
        else:
            face = hospital.chance.die(len(ROWS))
            room, how = hospital.rules.movement[face], f"Movement roll {face}"
        if hospital.logging:
            hospital.say(f"{how}: room for {_load(room.equipment, room.personnel)}.")
        if route.source != HOME:
            _regroup(hospital, source, source.icus)
            _regroup(hospital, source, source.icws)
        _send(hospital, source, hospital.places[route.target], room)


def _regroup(hospital: Hospital, site: Site, wards: list[Unit]) -> None:
    before = [ward.load for ward in wards]
    if len(wards) > 1 and any(before):
        room = [ward.load + ward.free for ward in wards]
        after = shared_out(hospital.player.regroup(hospital, site, wards), sum(before), room)
        for ward, load in zip(wards, after, strict=True):
            ward.load = load
        if hospital.logging and after != before:
            hospital.say(f"Move patients between wards. {site.patients_now(wards[0].kind)}")


def _send(hospital: Hospital, source: Site, target: Site, room: Load) -> None:
    equipment, personnel = hospital.player.load(hospital, source, target, room)
    if sum(equipment) > room.equipment or sum(personnel) > room.personnel:
        raise IllegalChoice(f"{equipment} and {personnel} do not fit in {room}")
    units = source.units
    shared_out(equipment, sum(equipment), [0 if unit.load else unit.equipment for unit in units])
    shared_out(personnel, sum(personnel), [0 if unit.load else unit.personnel for unit in units])
    travel, shown = hospital.rules.tables.movement.travel_days, []
    for unit, pieces, blocks in zip(units, equipment, personnel, strict=True):
        if pieces or blocks:
            unit.equipment -= pieces
            unit.personnel -= blocks
            sent = Shipment(hospital.clock + travel, target, unit.row, pieces, blocks)
            hospital.on_the_road.append(sent)
            if hospital.logging:
                shown.append(f"{unit} ({_load(pieces, blocks)})")
    source.survey()
    if hospital.logging:
        due = f"due{hospital.at(target)} on day {(hospital.turn.day or 0) + travel}"
        hospital.say(f"Send, {due}: {'; '.join(shown)}." if shown else "Send none.")


def _load(equipment: int, personnel: int) -> str:
    parts = [count(n, noun) for n, noun in ((equipment, "piece"), (personnel, "block")) if n]
    return listed(parts) or "nothing"
