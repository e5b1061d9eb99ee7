"""A kit in; which of the game's rules and steps it has a use for out, so that no other prints."""

from dcw_print.games.field_hospital.effects import KINDS, If, every_effect
from dcw_print.games.field_hospital.effects.closures import CloseOr, Closure, StaffIll
from dcw_print.games.field_hospital.effects.conditions import Comparison
from dcw_print.games.field_hospital.effects.patients import DrawnMascal, ReplaceEvacuation
from dcw_print.games.field_hospital.effects.tracks import ChangeTrack
from dcw_print.games.field_hospital.in_play import (
    declare_days,
    effects_in_play,
    items_in_play,
    moves,
)
from dcw_print.games.field_hospital.model.calendar import Phase, Step, Turn
from dcw_print.games.field_hospital.model.cards import HospitalCard
from dcw_print.games.field_hospital.model.hospital import READINESS
from dcw_print.games.field_hospital.model.kit import HospitalKit
from dcw_print.model.base import keys_of


def features(kit: HospitalKit) -> dict[str, dict[str, bool]]:
    """What rule text can ask about, as `has` and `effects`."""
    cards = kit.distinct_cards
    effects, on_the_mat = list(effects_in_play(kit)), items_in_play(kit)
    used, declare = set(map(type, effects)), bool(declare_days(kit))
    asked = [effect.condition for effect in effects if isinstance(effect, If)]
    closures = [v for effect in effects for v in vars(effect).values() if isinstance(v, Closure)]
    going = [move.phase.move_to for move in moves(kit)]
    has = {
        "quarters": any(turn.day is None for turn in kit.turns),
        "start": bool(kit.start),
        "fixed_cards": bool(kit.fixed_cards),
        "set_up_page": bool(kit.start or kit.fixed_cards),
        "handover": bool(kit.handover),
        "everything_open": kit.starts_established,
        "first_move": any(turn.receiving in going for turn in kit.turns[:1]),
        "move": bool(going),
        "two_sites": kit.has_two_sites,
        "support": "support" in on_the_mat,
        "partners": "coordination" in on_the_mat,
        "closures": "closures" in on_the_mat,
        "long_closures": any(closure.days > 1 for closure in closures),
        "locks": bool(used & {CloseOr, StaffIll}),
        "no_evacuation": any(type(e) is ReplaceEvacuation and not e.evacuation for e in effects),
        "reshuffle": any(phase.reshuffle for phase in kit.played_phases),
        "readiness_cards": any(isinstance(q, Comparison) and q.track in READINESS for q in asked),
        "declare": declare,
        "mascal": declare or DrawnMascal in used,
        "diversion": declare or (DrawnMascal in used and any(map(diverts, cards))),
        "questions": any(c.discuss for deck in kit.played_decks.values() for c in deck.cards),
    }
    kinds = (kind for kind in KINDS if kind not in (If, ChangeTrack))
    return {"has": has, "effects": {next(iter(keys_of(kind))): kind in used for kind in kinds}}


def brings_mascal(card: HospitalCard) -> bool:
    return any(isinstance(effect, DrawnMascal) for effect in every_effect(card.effects))


def diverts(card: HospitalCard) -> bool:
    """Whether it can put one hospital in MASCAL and not the rest. All play a fixed card at once."""
    is_certain = card.day and any(isinstance(effect, DrawnMascal) for effect in card.effects)
    return brings_mascal(card) and not is_certain


def has_loads(kit: HospitalKit, phase: Phase) -> bool:
    """Whether a move with something to send has begun, in this phase or before it."""
    order = [listed.id for listed in kit.phases]
    return any(order.index(move.phase.id) <= order.index(phase.id) for move in moves(kit))


def live_steps(kit: HospitalKit, phase: Phase) -> list[tuple[Step, list[Turn]]]:
    """A phase's steps, each with the turns on which it can do something, if there are any."""
    moving = has_loads(kit, phase)
    settled = not moving and kit.starts_established
    found = []
    for step in phase.steps:
        turns = [turn for turn in kit.turns_in(phase) if step in turn.steps]
        if step.do == "declare":
            turns = [turn for turn in turns if turn.day not in kit.fixed_cards]
        is_idle = (step.do == "move" and not moving) or (step.until_established and settled)
        if turns and not is_idle:
            found.append((step, turns))
    return found
