"""Checks that a card's dice and effects, and the effects in the tables, all come to something."""

from collections.abc import Iterator, Sequence
from functools import partial

from dcw_print.diagnostics import Check, Diagnostic, a_card
from dcw_print.games.field_hospital.checks.shared import hospital_places, kind_drawn, on_each_card
from dcw_print.games.field_hospital.effects import If, every_effect
from dcw_print.games.field_hospital.effects.base import BASE_KIT, MISPLACED_EFFECT, Effect
from dcw_print.games.field_hospital.effects.patients import (
    DrawnMascal,
    ExtraCasualties,
    ExtraEvacuation,
    ReplaceEvacuation,
    Worsen,
)
from dcw_print.games.field_hospital.effects.tracks import Points
from dcw_print.games.field_hospital.in_play import table_effects
from dcw_print.games.field_hospital.model.cards import HospitalCard, HospitalDeck
from dcw_print.games.field_hospital.model.casualties import FIELDS
from dcw_print.games.field_hospital.model.kit import HospitalKit
from dcw_print.source.blame import blamed

BAD_CASUALTIES = Check(
    "bad-casualties",
    "Each card of a casualty deck has dice to admit, unless it brings a MASCAL, whose table "
    "takes their place. Dice on a MASCAL or situation card would never be rolled.",
    bad=a_card("text: A quiet night.", deck="operations"),
    good=a_card("text: A quiet night.", "casualties: {icw: 0}", deck="operations"),
    base=BASE_KIT,
    relies_on=("kind",),
)

_ONLY_ON_CARDS = (ExtraCasualties, Worsen, ReplaceEvacuation, ExtraEvacuation, DrawnMascal)
_DROP = "delete them; for inherited ones, write `remove: [casualties]`"


def card_faults(kit: HospitalKit) -> Iterator[Diagnostic]:
    # In a deck of the wrong kind every card would be at fault, and `wrong-deck` says why.
    wrong = {p.deck for p in kit.phases if kit.decks[p.deck].kind != kind_drawn(p)}
    right = {p.deck for p in kit.phases if kit.decks[p.deck].kind == kind_drawn(p)}
    for name, deck in kit.decks.items():
        if name in wrong - right and name in kit.played_decks:
            continue
        yield from on_each_card(deck, partial(_faults_of, kit=kit, deck=deck))
    for effects in table_effects(kit).values():
        for fault in _effect_faults(effects, kit, "casualty"):
            yield blamed(fault, *hospital_places(kit))
        for effect in every_effect(effects):
            if isinstance(effect, _ONLY_ON_CARDS):
                message = f"`{effect.key}` changes a card's day, and cannot stand in a table"
                yield MISPLACED_EFFECT.at(effect.at(), message, "move it to a casualty card")


def _faults_of(card: HospitalCard, kit: HospitalKit, deck: HospitalDeck) -> Iterator[Diagnostic]:
    for fault in _casualty_faults(card, deck.kind):
        yield blamed(fault, deck.at("kind"))
    for fault in _effect_faults(card.effects, kit, deck.kind):
        yield blamed(fault, deck.at("kind"), *hospital_places(kit))


def _casualty_faults(card: HospitalCard, kind: str) -> Iterator[Diagnostic]:
    mascal = _certain(card.effects, DrawnMascal)
    if card.casualties and kind == "situation":
        yield BAD_CASUALTIES.at(card.at("casualties"), "a situation card has no casualties", _DROP)
    elif card.casualties and mascal:
        message = f"the casualties of `{card.id}` are never rolled, as it brings a MASCAL"
        also = (mascal.at(), "the MASCAL")
        yield blamed(BAD_CASUALTIES.at(card.at("casualties"), message, _DROP, also))
    elif not card.casualties and not mascal and kind == "casualty":
        hint = "add a line such as `casualties: {icu: 1d12, icw: 2d20}`, or `casualties: {icw: 0}`"
        yield BAD_CASUALTIES.at(card.at(), f"`{card.id}` has no `casualties`", hint)


def _effect_faults(effects: Sequence[Effect], kit: HospitalKit, kind: str) -> Iterator[Diagnostic]:
    for effect in every_effect(effects):
        yield from effect.faults(kit, kind)
        if hint := _does_nothing(effect):
            yield MISPLACED_EFFECT.at(effect.at(), f"this `{effect.key}` does nothing", hint)
    if len(effects) > 1 or (effects and isinstance(effects[0], If)):
        yield from _overridden(effects, None, None)


def _does_nothing(effect: Effect) -> str | None:
    """The hint for an effect that is empty."""
    if isinstance(effect, If):
        return None if effect.then or effect.otherwise else "add `then:` or `else:` under it"
    if isinstance(effect, ExtraCasualties):
        return None if any(effect.extra_casualties[f] for f in FIELDS) else "give it some dice"
    if isinstance(effect, ExtraEvacuation):
        return None if effect.extra_evacuation else "give it some dice"
    return "give +1 or -1" if isinstance(effect, Points) and not effect.points else None


def _overridden(
    effects: Sequence[Effect], mascal: Effect | None, seats: Effect | None
) -> Iterator[Diagnostic]:
    """Effects that are always undone: by a MASCAL on the same path, or by later `evacuation`."""
    mascal = mascal or _certain(effects, DrawnMascal)
    for n, effect in enumerate(effects, 1):
        if isinstance(effect, If):
            later = seats or _certain(effects[n:], ReplaceEvacuation)
            for branch in (effect.then, effect.otherwise):
                yield from _overridden(branch, None if mascal is effect else mascal, later)
        elif isinstance(effect, DrawnMascal | ReplaceEvacuation | ExtraEvacuation):
            if mascal and mascal is not effect:
                message = f"`{effect.key}` does nothing, as a MASCAL replaces the rest of the day"
                also = (mascal.at(), "the MASCAL")
                yield MISPLACED_EFFECT.at(effect.at(), message, "delete it", also)
            elif isinstance(effect, ReplaceEvacuation) and (
                later := seats or _certain(effects[n:], ReplaceEvacuation)
            ):
                message = "this `evacuation` is replaced by a later one"
                hint = "keep one; `extra_evacuation` adds seats"
                yield MISPLACED_EFFECT.at(effect.at(), message, hint, (later.at(), "the later one"))


def _certain(effects: Sequence[Effect], kind: type[Effect]) -> Effect | None:
    """The first effect that is of this kind, or leads to one whatever the answers."""
    for effect in effects:
        if isinstance(effect, If):
            if _certain(effect.then, kind) and _certain(effect.otherwise, kind):
                return effect
        elif type(effect) is kind:
            return effect
    return None
