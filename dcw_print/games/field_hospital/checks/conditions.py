"""Checks that each question on a card can get both answers. It reasons from ranges alone."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from dcw_print.diagnostics import Check, Diagnostic, Span, a_card
from dcw_print.games.field_hospital.checks.partners import gainable
from dcw_print.games.field_hospital.checks.reach import (
    EITHER,
    NO,
    YES,
    Reach,
    Values,
    after,
    anything,
    joined,
    reach_at_draws,
)
from dcw_print.games.field_hospital.checks.shared import CARDS, TURNS, on_each_card
from dcw_print.games.field_hospital.effects import If
from dcw_print.games.field_hospital.effects.base import BASE_KIT, Effect, a_casualty_card
from dcw_print.games.field_hospital.effects.conditions import Comparison, Condition, Coordinated
from dcw_print.games.field_hospital.in_play import table_effects
from dcw_print.games.field_hospital.model.cards import HospitalCard
from dcw_print.games.field_hospital.model.kit import HospitalKit
from dcw_print.model.words import runs
from dcw_print.source.blame import age, blamed

CONSTANT_CONDITION = Check(
    "constant-condition",
    "The question has one possible answer, given the ends of its track and the questions and "
    "effects before it on the card. One branch would be printed and never played.",
    bad=a_casualty_card("- if: morale >= 11", "  then: [fatigue: -1]"),
    good=a_casualty_card("- if: morale >= 8", "  then: [fatigue: -1]"),
    severity="warning",
    base=BASE_KIT,
    relies_on=("max",),
)
OUT_OF_REACH = Check(
    "out-of-reach",
    "On the turns when this card can be drawn, the question has one possible answer: no points, "
    "cards or starting position can bring about the other by then.",
    bad=a_card(
        "effects:", "  - if: mascal_training >= 1", "    then: [morale: +1]", deck="situation"
    ),
    good=a_card("effects:", "  - if: training >= 1", "    then: [morale: +1]", deck="situation"),
    severity="warning",
    base=BASE_KIT,
    relies_on=(*TURNS, *CARDS, "max", "points", "resets", "tracks", "partners", "open"),
)


class _Settled(NamedTuple):
    """A question with one answer, and the values that its subject can have there."""

    effect: If
    answer: bool
    values: Values


def condition_faults(kit: HospitalKit, *, in_play: bool) -> Iterator[Diagnostic]:
    """`in_play` says that the calendar and decks are sound, so that reach can be worked out."""
    full = anything(kit)
    for effects in table_effects(kit).values():
        yield from (_constant(found, kit, full) for found in _settled(effects, full, kit))
    draws = reach_at_draws(kit) if in_play else {}
    # A partner that cannot be gained at all is reported once, and not on each of its cards.
    lacking = {partner.id for partner in kit.partners} - gainable(kit)
    excused: Reach = {Coordinated(partner): EITHER for partner in lacking}
    reaches: dict[tuple[str, int | None], Reach | None] = {}

    def faults_of(deck: str, card: HospitalCard) -> Iterator[Diagnostic]:
        if constant := _settled(card.effects, full, kit):
            yield from (_constant(found, kit, full) for found in constant)
        elif (reach := reach_of(deck, card)) and reach != full:
            yield from _out_of_reach(_settled(card.effects, reach, kit), kit)

    def reach_of(deck: str, card: HospitalCard) -> Reach | None:
        if (deck, card.day) not in reaches:
            turns = [draws[turn] for turn in kit.turns_drawing(deck, card) if turn in draws]
            reaches[deck, card.day] = {**joined(*turns), **excused} if turns else None
        return reaches[deck, card.day]

    for name, deck in kit.decks.items():
        yield from on_each_card(deck, partial(faults_of, name))


def _settled(effects: Sequence[Effect], reach: Reach, kit: HospitalKit) -> list[_Settled]:
    found: list[_Settled] = []
    _walk(effects, reach, kit, found, more=False)
    return found


def _walk(
    effects: Sequence[Effect], reach: Reach, kit: HospitalKit, found: list[_Settled], *, more: bool
) -> Reach:
    """Go down every branch. What holds afterwards is worked out only if `more` is asked."""
    asking = (n for n, effect in enumerate(effects) if isinstance(effect, If))
    last = len(effects) if more else max(asking, default=-1)
    for n, effect in enumerate(effects[: last + 1]):
        if not isinstance(effect, If):
            reach = after(effect, reach, kit)
            continue
        subject = _subject(effect.condition)
        yes, no = _split(effect.condition, reach[subject])
        if not yes or not no:
            found.append(_Settled(effect, bool(yes), reach[subject]))
        ways = [
            _walk(branch, {**reach, subject: values}, kit, found, more=n < last)
            for values, branch in ((yes, effect.then), (no, effect.otherwise))
            if values
        ]
        reach = joined(*ways) if n < last else reach
    return reach


def _subject(condition: Condition) -> str | Condition:
    return condition.track if isinstance(condition, Comparison) else condition


@lru_cache(maxsize=1024)
def _split(condition: Condition, values: Values) -> tuple[Values, Values]:
    """The values for which it is true, and those for which it is false."""
    if not isinstance(condition, Comparison):
        return values & YES, values & NO
    true = frozenset(filter(condition.is_true_at, values))
    return true, values - true


def _verdict(found: _Settled) -> tuple[Span, str, str]:
    """Its place, what is wrong, and the branch that is lost."""
    effect, answer, _ = found
    message = f"`{effect.condition}` is {'always' if answer else 'never'} true"
    return effect.at("if"), message, "else" if answer else "then"


def _constant(found: _Settled, kit: HospitalKit, full: Reach) -> Diagnostic:
    span, message, lost = _verdict(found)
    asked = found.effect.condition
    hint = f"ask something else, or drop the question and its `{lost}`"
    if not isinstance(asked, Comparison):
        return CONSTANT_CONDITION.at(span, f"{message} here: the lines above settle it", hint)
    if all(_split(asked, full[asked.track])):
        why = f"after the lines above, {asked.track} is {runs(found.values)}"
        return CONSTANT_CONDITION.at(span, f"{message} here: {why}", hint)
    track = kit.tracks[asked.track]
    why = f"{asked.track} starts at 0 and ends at {track.max}"
    fault = CONSTANT_CONDITION.at(span, f"{message}: {why}", hint)
    return blamed(fault, track.at("max"), label="asked here")


def _out_of_reach(settled: list[_Settled], kit: HospitalKit) -> Iterator[Diagnostic]:
    for found in settled:
        span, message, lost = _verdict(found)
        asked = found.effect.condition
        # A starting position settles the questions of inherited cards on purpose.
        if kit.start and age(kit.at("start")) < age(span):
            continue
        message += " when its card is drawn"
        if isinstance(asked, Comparison):
            message += f": {asked.track} can only be {runs(found.values)} by then"
        hint = f"let points, an earlier card or `start` change that; or drop the `{lost}`"
        fault = OUT_OF_REACH.at(span, message, hint)
        yield blamed(fault, kit.at("phases"), kit.at("decks"), label="asked here")
