"""Checks that the dice and cubes which the kit tells players to bring are enough."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import ceil

from dcw_print.diagnostics import Check, Diagnostic, Span, a_card
from dcw_print.games.field_hospital.checks.shared import hospital_places
from dcw_print.games.field_hospital.effects import If, every_effect
from dcw_print.games.field_hospital.effects.base import BASE_KIT, Effect
from dcw_print.games.field_hospital.effects.closures import CloseBeds, CloseOr, StaffIll
from dcw_print.games.field_hospital.effects.patients import (
    ExtraCasualties,
    ExtraEvacuation,
    ReplaceEvacuation,
)
from dcw_print.games.field_hospital.model.casualties import FIELDS
from dcw_print.games.field_hospital.model.hospital import CLINICAL, TRACKS
from dcw_print.games.field_hospital.model.kit import HospitalKit
from dcw_print.games.field_hospital.model.tables import ROWS
from dcw_print.model.base import Model
from dcw_print.model.dice import Dice
from dcw_print.model.words import count
from dcw_print.source.blame import blamed

TOO_FEW_DICE = Check(
    "too-few-dice",
    "A roll takes more dice, or another kind, than `supplies` tells each player to bring.",
    bad=a_card("casualties: {icw: 7d20}", deck="operations"),
    good=a_card("casualties: {icw: 5d20}", deck="operations"),
    severity="warning",
    base=BASE_KIT,
    relies_on=("supplies", "dice"),
)
TOO_FEW_CUBES = Check(
    "too-few-cubes",
    "The mat needs more cubes of one colour than `supplies` packs. `black` marks the death "
    "tracks, `red` each day of each OR or ward that a card closes, `main` the other tracks, "
    "the partners and the main site, and `forward` the forward site.",
    bad="supplies:\n  cubes:\n    change:\n      - {id: red, count: 2}",
    good="supplies:\n  cubes:\n    change:\n      - {id: red, count: 6}",
    severity="warning",
    base=BASE_KIT,
    relies_on=("supplies", "cubes", "count"),
)

_DIGITS = 3
"""The total of deaths and each overflow are shown as hundreds, tens and ones."""


def supply_faults(kit: HospitalKit) -> Iterator[Diagnostic]:
    yield from _dice_faults(kit)
    yield from _cube_faults(kit)


def _dice_faults(kit: HospitalKit) -> Iterator[Diagnostic]:
    """Where one line is to blame for many rolls, the largest of each kind speaks for them."""
    packed, listed = _by_sides(kit.supplies.dice), kit.at("supplies", "dice")
    worst: dict[tuple[Span, int], tuple[int, Diagnostic]] = {}
    for dice, holder, key in _rolls(kit):
        for sides, many in _by_sides(dice).items():
            if many > packed[sides]:
                has = f"{packed[sides]}d{sides}" if packed[sides] else f"no d{sides}"
                message = f"a roll takes {many}d{sides}, but the kit packs {has}"
                hint = f"roll fewer, or put {many}d{sides} in `supplies: dice`"
                fault = TOO_FEW_DICE.at(holder.at(key), message, hint, (listed, "the dice"))
                fault = blamed(fault, label="rolled here")
                if many > worst.get((fault.span, sides), (0,))[0]:
                    worst[fault.span, sides] = many, fault
    yield from (fault for _, fault in worst.values())


@lru_cache(maxsize=1024)
def _by_sides(dice: Dice) -> Counter[int]:
    return Counter(sides for many, sides in dice.groups for _ in range(many))


def _rolls(kit: HospitalKit) -> Iterator[tuple[Dice, Model, str]]:
    """Each roll of the game, with the part and key that hold it."""
    mascal = kit.tables.mascal
    yield Dice(((1, len(ROWS)),)), kit.tables.dow, "rows"
    yield mascal.diversion.dice, mascal.diversion, "dice"
    for clearing in (mascal.drawn, mascal.declared):
        yield clearing.evacuation, clearing, "evacuation"
    for phase in kit.played_phases:
        yield from ((line.dice, line, "dice") for line in phase.evacuation)
    for card in kit.distinct_cards:
        arrivals = [card.casualties] if card.casualties else []
        for effect in every_effect(card.effects):
            if isinstance(effect, ExtraCasualties):
                arrivals.append(effect.extra_casualties)
            elif isinstance(effect, ReplaceEvacuation | ExtraEvacuation):
                yield getattr(effect, effect.key), effect, effect.key
        yield from ((dice[field], dice, field) for dice in arrivals for field in FIELDS)


def _cube_faults(kit: HospitalKit) -> Iterator[Diagnostic]:
    packed = {cubes.id: cubes for cubes in kit.supplies.cubes}
    for colour, needed, what, places in _cubes_needed(kit):
        cubes = packed.get(colour)
        if needed > (has := cubes.count if cubes else 0):
            message = f"{what} {count(needed, f'`{colour}` cube')}, but the kit packs {has}"
            hint = f"give `{colour}` a count of {needed} or more under `supplies: cubes`"
            span = cubes.at("count") if cubes else kit.at("supplies", "cubes")
            yield blamed(TOO_FEW_CUBES.at(span, message, hint), *places, label="the cubes")


def _cubes_needed(kit: HospitalKit) -> Iterator[tuple[str, int, str, Iterable[Span]]]:
    """For each colour: the least that will do, what takes them, and where that is set."""
    places = hospital_places(kit)
    # A site has a cube for each OR and ward, its overflow, and two for most sections.
    site = _DIGITS + sum(
        1 if kind.kind in CLINICAL else bool(kind.equipment) + bool(kind.personnel)
        for kind in (facility.capability for facility in kit.facilities)
    )
    yield "black", len(kit.detachments) + _DIGITS, "the death tracks and their total take", places
    tracks = (*TRACKS, "declared_mascals", "calendar", "readiness shift")
    main = len(tracks) + len(kit.partners) + site
    yield "main", main, "the tracks, partners and main site take", (kit.at("partners"), *places)
    if kit.has_two_sites:
        yield "forward", site, "the forward site takes", places
    cards = kit.distinct_cards
    if worst := max(cards, key=lambda card: _closed(card.effects, kit), default=None):
        what = f"the closures of `{worst.id}` take"
        yield "red", _closed(worst.effects, kit), what, (worst.at("effects"), *places)


def _closed(effects: Sequence[Effect], kit: HospitalKit) -> int:
    """One cube for each day of each OR or ward that closes, down the costliest branch."""
    marked = 0
    for effect in effects:
        if isinstance(effect, If):
            marked += max(_closed(effect.then, kit), _closed(effect.otherwise, kit))
        elif isinstance(effect, CloseOr):
            rooms = effect.close_or
            marked += min(rooms.rooms, len(rooms.among(kit, "or"))) * rooms.days
        elif isinstance(effect, CloseBeds):
            closing = effect.close_beds
            sizes = [ward.capability.holds for ward in closing.among(kit, closing.ward)]
            filled = ceil(closing.beds / max([1, *sizes]))
            marked += (len(sizes) if closing.each else min(len(sizes), filled)) * closing.days
        elif isinstance(effect, StaffIll):
            marked += effect.staff_ill.days
    return marked
