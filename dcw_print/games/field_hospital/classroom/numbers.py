"""What the instructor gives out on a turn: its numbers, and what must be done before its card."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from dcw_print.games.field_hospital.classroom.deal import Deal
from dcw_print.games.field_hospital.classroom.luck import Roll, rolls_of
from dcw_print.games.field_hospital.effects import sentence
from dcw_print.games.field_hospital.engine.narration import load_words
from dcw_print.games.field_hospital.kit import HospitalKit
from dcw_print.games.field_hospital.model.calendar import SITES, Turn
from dcw_print.games.field_hospital.model.casualties import FIELDS
from dcw_print.games.field_hospital.model.tables import D6, shifted
from dcw_print.games.field_hospital.pages.palette import LOOKS
from dcw_print.games.field_hospital.phrases import phase_title, phrases_under
from dcw_print.games.field_hospital.steps.morning import Move
from dcw_print.printing.layout.theme import GREY

IN_NUMBERS = ("mascal", "points")
"""The effects of a card that its numbers tell."""


class Number(NamedTuple):
    caption: str
    value: int
    icon: str
    color: str = GREY


class Group(NamedTuple):
    heading: str
    numbers: Sequence[Number]
    is_alert: bool = False


def turn_name(kit: HospitalKit, turn: Turn) -> str:
    key = "transcript.day" if turn.day else "transcript.quarter"
    return kit.say(key, n=turn.day or turn.number)


def title(deal: Deal, clock: int) -> str:
    card = deal.cards[clock]
    return card.title if card else phase_title(deal.kit, deal.kit.turns[clock].phase)


def heading(deal: Deal, clock: int) -> str:
    turn = turn_name(deal.kit, deal.kit.turns[clock])
    return deal.kit.say("class.turn.heading", turn=turn, title=title(deal, clock))


def roll_name(kit: HospitalKit, roll: Roll) -> str:
    """What the dice are for, so that a player can match them with the rule that asks for them."""
    kind, _, part = roll.purpose.partition("/")
    if kind in ("track", "extra"):
        name = kit.tracks[part].name if kind == "track" else kit.care_name(part)
        return kit.say(f"class.roll.{kind}", dice=roll.dice, name=name)
    key = f"seats.{part}" if kind == "evacuation" else kind
    return kit.say(f"class.roll.{key}", dice=roll.dice)


def call(deal: Deal, clock: int) -> str:
    """What tables must do on a turn before they see its card."""
    kit, say = deal.kit, phrases_under(deal.kit, "class.morning")
    if clock == len(kit.turns):
        return say("none_left")
    turn, steps, tasks = kit.turns[clock], deal.steps(clock), []
    if turn.day and clock and not kit.turns[clock - 1].day and kit.rules.earns_readiness:
        tasks.append(kit.say("rhythm.mark_readiness"))
    tasks += [kit.say(f"rhythm.resets.{name}") for name in kit.rules.resets_on(turn)]
    for earlier, card, effect in deal.lasting(clock):
        effects, day = sentence(kit, effect.parts[0]), kit.turns[earlier].day
        tasks.append(say("lasting", title=card.title, day=day, effects=effects))
    if "declare" in steps:
        tasks += trucks(deal, clock) if "move" in steps[: steps.index("declare")] else ()
        tasks.append(say("declare"))
    return say("before", turn=turn_name(kit, turn), tasks=" ".join(tasks)) if tasks else ""


def card_dice(deal: Deal, clock: int) -> Iterator[str]:
    """What the card's effects roll. Dice that a turn can need more often are on a table's list."""
    kit, card = deal.kit, deal.cards[clock]
    for roll in rolls_of(kit, card.effects if card else ()):
        first, *more = deal.luck.numbers(clock, roll)
        if not more:
            yield kit.say("class.turn.rolled", roll=roll_name(kit, roll), total=first)


def groups(deal: Deal, clock: int) -> Iterator[Group]:
    kit, turn, card = deal.kit, deal.kit.turns[clock], deal.cards[clock]
    say, effects = phrases_under(kit, "class.turn"), card.effects if card else ()
    keys = {effect.key for effect in effects}
    if card and card.casualties and not card.is_mascal:
        rolls = (Roll(f"card/{field}", card.casualties[field]) for field in FIELDS)
        totals = [deal.luck.numbers(clock, roll)[0] for roll in rolls]
        yield Group(say(f"casualties.{_site(turn, turn.receiving)}"), _casualties(kit, totals))
    if card and card.may_bring_mascal:
        yield from _mascal(deal, clock)
    if "points" in keys or turn.points:
        gains = (e.traits(kit).changes["points"][0] for e in effects if e.key == "points")
        points, color = max(0, turn.points + sum(gains)), kit.decks[turn.phase.deck].color
        yield Group(say("spend"), [Number(say("points"), points, "flag", color)])
    seats = [
        Number(say(f"seats.{_site(turn, site)}"), total, kit.evacuation_icon)
        for site, dice in sorted(turn.evacuation.items(), key=lambda line: SITES.index(line[0]))
        if site != turn.receiving or keys.isdisjoint(("mascal", "evacuation"))
        for total in deal.luck.numbers(clock, Roll(f"evacuation/{site}", dice))
    ]
    if seats:
        yield Group(say("evacuation"), seats)


def _site(turn: Turn, site: str) -> str:
    return site if len(turn.sites) > 1 else "only"


def _casualties(kit: HospitalKit, totals: Iterable[int]) -> list[Number]:
    fields = zip(FIELDS, totals, strict=True)
    return [Number(kit.care_name(f), n, LOOKS[f].icon, LOOKS[f].color) for f, n in fields]


def _mascal(deal: Deal, clock: int) -> Iterator[Group]:
    """The row of the MASCAL table that each band of training comes to."""
    kit, table, turn = deal.kit, deal.kit.tables.mascal.drawn, deal.kit.turns[clock]
    (face,), bands = deal.luck.numbers(clock, Roll("mascal", D6)), dict[int, list[str]]()
    for band in table.training:
        if band.when.low <= kit.tracks.mascal_training.max:
            bands.setdefault(shifted(face, band.shift), []).append(str(band.when))
    what = kit.say(f"class.turn.mascal.{_site(turn, turn.receiving)}")
    for number, cells in bands.items():
        said = kit.say("class.turn.mascal.by_training", what=what, cells=kit.say.either(cells))
        totals = [getattr(table.rows[number], field) for field in FIELDS]
        yield Group(said if len(bands) > 1 else what, _casualties(kit, totals), is_alert=True)


def trucks(deal: Deal, clock: int) -> Iterator[str]:
    """The room on today's trucks, for each move that a table could have left unfinished."""
    kit, step, dealer = deal.kit, deal.rules.procedure(Move), deal.dealer(clock)
    for move in step.under_way[clock] if "move" in deal.steps(clock) else ():
        room = step.trucks(dealer, move).room
        load = load_words(kit, room.equipment, room.personnel)
        yield kit.say(f"class.turn.trucks.{_site(kit.turns[clock], move.target)}", load=load)
