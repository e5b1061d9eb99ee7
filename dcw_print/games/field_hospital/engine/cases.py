"""A kit's cards in; the states from which the proof plays each of them out."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial

from dcw_print.games.field_hospital.effects import If, every_effect
from dcw_print.games.field_hospital.effects.base import Effect
from dcw_print.games.field_hospital.effects.conditions import Comparison, Condition, Coordinated
from dcw_print.games.field_hospital.engine import mascal
from dcw_print.games.field_hospital.engine.hospital import Hospital
from dcw_print.games.field_hospital.engine.players.base import Player
from dcw_print.games.field_hospital.engine.rules import Rules
from dcw_print.games.field_hospital.engine.turn import play_steps
from dcw_print.games.field_hospital.model.calendar import Step, Turn
from dcw_print.games.field_hospital.model.cards import HospitalCard
from dcw_print.games.field_hospital.model.hospital import TRACKS, WARDS
from dcw_print.play.chance import Chance, Extreme
from dcw_print.play.engine import Subject, Trial, Unplayable

Answer = tuple[int, bool]
"""A question, by its object's id, and how it was answered."""
Settings = frozenset[tuple[str | Condition, int]]
"""Values for tracks, and 1 or 0 for other conditions, that steer a card down one branch."""

EMPTY = "nothing open, tracks at 0"
FULL = "every bed full, with overflow, tracks at their ends"
SPLIT = "the hospital split in two, with full wards and overflow"
READY = "established and empty"


class Cases:
    """The proof's subjects for one kit."""

    def __init__(self, rules: Rules, player: Player) -> None:
        self.rules, self.player = rules, player
        self._clocks = cache(self._kinds_of_turn)

    def subjects(self) -> Iterator[Subject]:
        kit = self.rules.kit
        for name, deck in kit.played_decks.items():
            for card in deck.cards:
                likeness = name, deck.first_alike[card.id].id
                branches, trials = partial(_branches, card), partial(self._trials, name, card)
                yield Subject(name, card.id, card.at(), card.copies, likeness, branches, trials)
        span, name = kit.tables.mascal.at("declared"), "declared MASCAL"
        yield Subject("", name, span, 0, name, tuple, self._declarations, listed=False)

    def _kinds_of_turn(self, step: str, deck: str | None, day: int | None) -> list[int]:
        """One turn for each way in which the rest of a turn can go, from this step on."""
        kinds: dict[Hashable, int] = {}
        for clock, turn in enumerate(self.rules.turns):
            fits = turn.day == day if day else turn.day not in self.rules.kit.fixed_cards
            if fits and turn.does(step) and (day or deck in (None, turn.phase.deck)):
                steps = tuple((s.do, s.until_established) for s in _from(step, turn))
                seats = tuple(turn.evacuation.items())
                kind = (steps, turn.receiving, turn.sites, seats, turn.phase.points)
                kinds.setdefault(kind, clock)
        return list(kinds.values())

    def _trials(self, deck: str, card: HospitalCard) -> Iterator[Trial]:
        clocks = self._clocks("draw", deck, card.day)
        for settings in self._steer(card, clocks[0]) if clocks else ():
            steered = "".join(sorted(f", {_shown(*setting)}" for setting in settings))
            for clock in clocks:
                turn = self.rules.turns[clock]
                split = [SPLIT] if len(turn.sites) > 1 else []
                for state in (EMPTY, READY, FULL, *split):
                    run = partial(self._run, card, clock, state, settings)
                    yield Trial(f"{turn.name}, {state}{steered}", run)

    def _run(
        self, card: HospitalCard, clock: int, state: str, settings: Settings, chance: Chance
    ) -> list[Hashable]:
        hospital = self._build(clock, state, settings, chance)
        hospital.readiness = self.rules.readiness_of(hospital.tracks)
        play_steps([hospital], _from("draw", hospital.turn), lambda _: card)
        answers = set(hospital.today.answers)
        return [n for n, path in enumerate(_paths(card.effects)) if answers.issuperset(path)]

    def _declarations(self) -> Iterator[Trial]:
        def run(clock: int, chance: Chance) -> list[Hashable]:
            hospital = self._build(clock, FULL, frozenset(), chance)
            mascal.declare(hospital)
            mascal.play_mascal(hospital)
            return []

        for clock in self._clocks("declare", None, None)[:1]:
            yield Trial(f"{self.rules.turns[clock].name}, {FULL}", partial(run, clock))

    def _steer(self, card: HospitalCard, clock: int) -> list[Settings]:
        """Settings for each branch that can be reached, found by running the card's effects."""

        @cache
        def answers(settings: Settings) -> set[Answer]:
            hospital = self._build(clock, READY, settings, Extreme(highest=False))
            with suppress(Unplayable):  # The trials meet it again, and report it.
                for effect in card.effects:
                    effect.happen(hospital)
            return set(hospital.today.answers)

        ranges: dict[str | Condition, range] = {}
        for effect in every_effect(card.effects):
            if isinstance(effect, If) and isinstance(asked := effect.condition, Comparison):
                ranges[asked.track] = range(self.rules.ends[asked.track] + 1)
            elif isinstance(effect, If):
                ranges[effect.condition] = range(2)
        return list(dict.fromkeys(_climb(path, ranges, answers) for path in _paths(card.effects)))

    def _build(self, clock: int, state: str, settings: Settings, chance: Chance) -> Hospital:
        rules = self.rules
        hospital = Hospital(rules, self.player, chance)
        hospital.begin(clock)
        sites = hospital.sites if state == SPLIT else [hospital.receiving]
        for row in range(len(rules.plans) if state != EMPTY else 0):
            unit = sites[row % len(sites)].units[row]
            unit.fill()
            if state != READY and unit.kind in WARDS:
                unit.load = unit.size
        if state == FULL:
            hospital.tracks.update({track: rules.ends[track] for track in TRACKS})
            hospital.partners.update(partner.id for partner in rules.kit.partners)
        for what, value in settings:
            _arrange(hospital, what, value)
        for site in sites:
            site.survey()
            site.overflow = rules.group["overflow"] + 1 if state in (FULL, SPLIT) else 0
            hospital.arrived += site.patients
        return hospital


def _from(step: str, turn: Turn) -> Sequence[Step]:
    return turn.steps[[listed.do for listed in turn.steps].index(step) :]


def _paths(effects: Sequence[Effect], before: tuple[Answer, ...] = ()) -> list[tuple[Answer, ...]]:
    """The answers that lead to each branch which asks nothing more."""
    paths = [
        path
        for effect in effects
        if isinstance(effect, If)
        for answer, branch in ((True, effect.then), (False, effect.otherwise))
        for path in _paths(branch, (*before, (id(effect), answer)))
    ]
    return paths or [before]


def _branches(card: HospitalCard) -> range:
    return range(len(_paths(card.effects)))


def _climb(
    path: tuple[Answer, ...],
    ranges: dict[str | Condition, range],
    answers: Callable[[Settings], set[Answer]],
) -> Settings:
    """Change one setting at a time, for as long as that gets further down the path."""
    best = dict.fromkeys(ranges, 0)

    def depth(settings: dict[str | Condition, int]) -> int:
        return len(answers(frozenset(settings.items())).intersection(path))

    while path and (reached := depth(best)) < len(path):
        changes = ({**best, what: n} for what, values in ranges.items() for n in reversed(values))
        further = next((changed for changed in changes if depth(changed) > reached), None)
        if further is None:
            break
        best = further
    return frozenset(best.items())


def _arrange(hospital: Hospital, what: str | Condition, value: int) -> None:
    if isinstance(what, str):
        hospital.tracks[what] = value
    elif isinstance(what, Coordinated):
        (hospital.partners.add if value else hospital.partners.discard)(what.partner)
    elif value:
        for unit in hospital.receiving.units:
            if unit.kind == "quarters":
                unit.equipment = 0


def _shown(what: str | Condition, value: int) -> str:
    return f"{what} at {value}" if isinstance(what, str) else f"{'' if value else 'not '}{what}"
