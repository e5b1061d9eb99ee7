"""The rules that a kit really has. The engine runs these, and the checks and pages read them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from dcw_print.games.field_hospital.effects import Effect, every_effect
from dcw_print.games.field_hospital.mechanics.kit import Mechanics
from dcw_print.games.field_hospital.mechanics.standing import StandingRule
from dcw_print.games.field_hospital.model.calendar import Phase, Step, Turn
from dcw_print.games.field_hospital.model.hospital import (
    CLINICAL,
    READINESS,
    SPENDABLE,
    WARDS,
    Capability,
)
from dcw_print.games.field_hospital.model.tables import ROWS, MascalRow, shift_for, shifted
from dcw_print.games.field_hospital.state.decisions import Decision
from dcw_print.games.field_hospital.state.traits import Throw, Traits, partner_subject
from dcw_print.games.field_hospital.steps import PROCEDURES
from dcw_print.games.field_hospital.steps.base import Procedure
from dcw_print.games.field_hospital.steps.evening import Dow
from dcw_print.games.field_hospital.steps.fatigue import Fatigue, FatigueLines
from dcw_print.games.field_hospital.steps.mascal import Mascal

P = TypeVar("P", bound=Procedure)


class Scheduled(NamedTuple):
    """One step of one turn, and the standing rules that follow it."""

    listed: Step
    procedure: Procedure
    standing: Sequence[StandingRule]


class PhaseStep(NamedTuple):
    """One step of a phase, and the turns on which it is played."""

    listed: Step
    turns: list[Turn]
    standing: Sequence[StandingRule]


class Rules:
    """All that follows from a kit alone. What is not here is neither played nor printed."""

    def __init__(self, kit: Mechanics) -> None:
        self.kit = kit
        self.procedures = {kind.key: kind(kit) for kind in PROCEDURES}
        self.schedule = [list(self._steps_on(clock)) for clock in range(len(kit.turns))]
        """The steps of each turn that is played."""

    def _steps_on(self, clock: int) -> Iterator[Scheduled]:
        kit, turn = self.kit, self.kit.turns[clock]
        for step in turn.steps:
            procedure, has_stopped = self.procedures[step.do], kit.is_settled(clock)
            if procedure.matters_on(clock) and not (step.until_established and has_stopped):
                standing = [rule for rule in kit.standing if rule.follows(step.do, turn.phase)]
                yield Scheduled(step, procedure, standing)

    def procedure(self, kind: type[P]) -> P:
        found = self.procedures[kind.key]
        assert isinstance(found, kind)
        return found

    def steps_in(self, phase: Phase) -> list[PhaseStep]:
        """A phase's steps in order, less those that can never do anything."""
        found: dict[int, PhaseStep] = {}
        for turn, steps in zip(self.kit.turns, self.schedule, strict=True):
            for listed, _, standing in steps if turn.phase is phase else ():
                found.setdefault(id(listed), PhaseStep(listed, [], standing)).turns.append(turn)
        return [found[id(listed)] for listed in phase.steps if id(listed) in found]

    def turns_with(self, step: str, *, until_established: bool | None = None) -> list[Turn]:
        """The turns that play a step; or just those on which it does, or does not, stop."""
        return [
            turn
            for turn, steps in zip(self.kit.turns, self.schedule, strict=True)
            for listed, *_ in steps
            if listed.do == step and until_established in (None, listed.until_established)
        ]

    def replaced(self, phase: Phase, mascal: str) -> list[str]:
        """The steps of a phase whose place a `drawn` or `declared` MASCAL takes."""
        steps = [step.listed.do for step in self.steps_in(phase)]
        cause = "draw" if mascal == "drawn" else "declare"
        later = steps[steps.index(cause) + 1 :] if cause in steps else []
        return [step for step in dict.fromkeys(later) if self.procedures[step].gives_way]

    def resets(self, phase: Phase) -> list[str]:
        """What a phase clears as it opens, if there can be anything to clear."""
        first = self.kit.turns_in(phase)[:1]
        if not first or first[0].number > 1 or first[0] is self.kit.turns[0]:
            return []
        partners = self.changed.intersection(partner_subject(p.id) for p in self.kit.partners)
        held = {
            "coordination": partners or (self.kit.start and self.kit.start.partners),
            "mascal_training": "mascal_training" in self.changed
            or self.kit.starting_cells["mascal_training"],
        }
        return [name for name in dict.fromkeys(phase.resets) if held[name]]

    def resets_on(self, turn: Turn) -> list[str]:
        return self.resets(turn.phase) if turn.number == 1 else []

    @cached_property
    def played(self) -> list[Procedure]:
        """The steps that some turn has."""
        keys = {step.listed.do for steps in self.schedule for step in steps}
        return [procedure for key, procedure in self.procedures.items() if key in keys]

    @cached_property
    def standing(self) -> list[StandingRule]:
        """The standing rules that some turn runs."""
        ids = {rule.id for steps in self.schedule for step in steps for rule in step.standing}
        return [rule for rule in self.kit.standing if rule.id in ids]

    @cached_property
    def effect_lists(self) -> list[tuple[str, Sequence[Effect]]]:
        """Those of the cards that are drawn, and of the tables and standing rules that run."""
        return [
            *((card.id, card.effects) for card in self.kit.distinct_cards),
            *((rule.id, rule.effects) for rule in self.standing),
            *((step.key, step.effects) for step in self.played),
        ]

    @cached_property
    def owned_effects(self) -> list[tuple[str, Effect]]:
        """Every effect in play, those in branches too, with the id of its card, rule or step."""
        return [(owner, e) for owner, effects in self.effect_lists for e in every_effect(effects)]

    @property
    def effects(self) -> list[Effect]:
        return [effect for _, effect in self.owned_effects]

    @cached_property
    def mascals(self) -> dict[str, Mascal]:
        """`drawn` and `declared`, if the kit can have them."""
        can = {
            "drawn": any(card.may_bring_mascal for card in self.kit.distinct_cards),
            "declared": bool(self.turns_with("declare")),
        }
        steps = self.procedure(Fatigue), self.procedure(Dow)
        return {kind: Mascal(kind, *steps) for kind in can if can[kind]}

    @cached_property
    def diverts(self) -> bool:
        """Whether one player's MASCAL can send casualties to another."""
        apart = "declared" in self.mascals or any(c.diverts for c in self.kit.distinct_cards)
        return apart and bool(self.kit.tables.mascal.diversion.dice)

    @cached_property
    def _traits(self) -> list[Traits]:
        kit, diversion = self.kit, self.kit.tables.mascal.diversion
        found = [step.traits() for key, step in self.procedures.items() if self.does(key)]
        found += [mascal.traits() for mascal in self.mascals.values()]
        found += [effect.traits(kit) for effect in dict.fromkeys(self.effects)]
        found += [Traits(reads=rule.reads) for rule in self.standing]
        if any("points" in traits.changes for traits in found):
            found.append(Traits(changes=dict.fromkeys(SPENDABLE, (0, 1))))
        if self._readiness_varies and any(not turn.day for turn in kit.turns):
            found.append(Traits(reads=READINESS))
        if self.diverts:
            found.append(Traits(throws=[Throw("diverted", diversion.dice, diversion.at("dice"))]))
        return found

    @property
    def _readiness_varies(self) -> bool:
        table = self.kit.tables.readiness
        return bool(table.limit) and len({row.shift for row in table.rows}) > 1

    @cached_property
    def earns_readiness(self) -> bool:
        """Whether the readiness shift depends on how the quarters are played."""
        has_quarters = any(not turn.day for turn in self.kit.turns)
        return self._readiness_varies and has_quarters and not self.changed.isdisjoint(READINESS)

    @cached_property
    def dow_columns(self) -> list[str]:
        return [*CLINICAL, "overflow"] if self.does("dow") else list(CLINICAL)

    @cached_property
    def dow_rows(self) -> set[int]:
        """The rows of the DOW table that some shifted roll can come to."""
        kit = self.kit
        shift = 0 if self.earns_readiness else kit.readiness_shift(kit.starting_cells)
        short = range(len(kit.sections) * self.short_sections + 1)
        return _rows(shift + n * kit.tables.support.shift for n in short)

    @cached_property
    def mascal_rows(self) -> set[int]:
        """Likewise, those of the drawn MASCAL's table."""
        kit, track = self.kit, "mascal_training"
        is_reset = any(track in self.resets(phase) for phase in kit.played_phases)
        cells = range(kit.tracks[track].max + 1) if track in self.changed else [0] * is_reset
        bands = kit.tables.mascal.drawn.training
        return _rows(shift_for(bands, cell) for cell in (*cells, kit.starting_cells[track]))

    @property
    def mascal_arrivals(self) -> list[MascalRow]:
        """What a drawn MASCAL can bring."""
        rows = self.kit.tables.mascal.drawn.rows.items() if "drawn" in self.mascals else ()
        return [row for n, row in rows if n in self.mascal_rows]

    @cached_property
    def uses(self) -> frozenset[str]:
        """The key of each effect that is played, and the parts of the game that they call for."""
        keys = [effect.key for effect in self.effects]
        return frozenset(keys).union(*(traits.uses for traits in self._traits))

    @cached_property
    def changed(self) -> frozenset[str]:
        """The tracks, and other subjects, that play can change."""
        return frozenset(subject for traits in self._traits for subject in traits.changes)

    @cached_property
    def read(self) -> frozenset[str]:
        """Those whose value play looks at. A track that wraps is read by its own end."""
        wrapping = (name for name, track in self.kit.tracks.items() if track.wraps)
        return frozenset(s for traits in self._traits for s in traits.reads).union(wrapping)

    @cached_property
    def throws(self) -> list[Throw]:
        """Every roll of the game."""
        return [throw for traits in self._traits for throw in traits.throws if throw.dice.groups]

    @cached_property
    def decisions(self) -> list[type[Decision[Any]]]:
        """Every kind of question that a player can be asked."""
        return list(dict.fromkeys(asked for traits in self._traits for asked in traits.asks))

    @property
    def fatigue(self) -> FatigueLines:
        """The lines of the fatigue table that can be met."""
        return self.procedure(Fatigue).lines if self.does("fatigue") else FatigueLines()

    @property
    def crowded(self) -> list[Capability]:
        """The kinds of ward that can roll for being crowded."""
        rolls = self.does("dow") or "roll_dow" in self.uses
        wards = (kind for kind in self.kit.held_capabilities if kind.kind in WARDS)
        return [ward for ward in wards if ward.dow_from and rolls]

    @property
    def short_sections(self) -> bool:
        """Whether a short section can shift a roll."""
        kit = self.kit
        return bool(
            kit.sections and kit.tables.support.shift and not kit.is_settled(len(kit.turns))
        )

    def does(self, step: str) -> bool:
        """Whether a step is ever played, in a turn or in the rounds of a MASCAL."""
        in_rounds = any(step in mascal.table.repeat for mascal in self.mascals.values())
        return in_rounds or self.procedures[step] in self.played

    def cubes(self, effects: Sequence[Effect]) -> int:
        """The reminder cubes that these can put on the mat, down the costliest branches."""
        return sum(
            effect.traits(self.kit).cubes + max(map(self.cubes, effect.parts), default=0)
            for effect in effects
        )


def _rows(shifts: Iterable[int]) -> set[int]:
    return {shifted(face, shift) for shift in shifts for face in ROWS}
