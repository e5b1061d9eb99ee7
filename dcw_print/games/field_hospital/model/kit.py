"""A whole field hospital kit, and what follows from its content."""

from collections.abc import Mapping
from functools import cached_property

from pydantic import Field

from dcw_print import limits
from dcw_print.games.field_hospital.model.calendar import Phase, Turn, turns_of
from dcw_print.games.field_hospital.model.cards import HospitalCard, HospitalDeck
from dcw_print.games.field_hospital.model.facilitator import Facilitator
from dcw_print.games.field_hospital.model.hospital import (
    CLINICAL,
    WARDS,
    Capability,
    Detachment,
    DetachmentId,
    Facility,
    Partner,
    Tracks,
)
from dcw_print.games.field_hospital.model.placemat import Placemat
from dcw_print.games.field_hospital.model.rhythm import Rhythm
from dcw_print.games.field_hospital.model.rulebook import Rulebook
from dcw_print.games.field_hospital.model.start import Handover, Start
from dcw_print.games.field_hospital.model.tables import Tables
from dcw_print.games.field_hospital.model.tracker import Tracker
from dcw_print.model.fields import Id, Positive, WithIds
from dcw_print.model.kit import Cubes, IconName, Kit
from dcw_print.model.phrasebook import Phrasebook
from dcw_print.model.story import Story
from dcw_print.model.template import RuleText
from dcw_print.model.words import roman


class HospitalKit(Kit):
    """A kit for Death Can Wait."""

    death_limit: Positive = Field(description="A hospital wins with fewer deaths than this.")
    briefing: Story = Field(Story.model_construct(), description="The mission, to be read aloud.")
    objectives: tuple[RuleText, ...] = Field(
        (), max_length=8, description="What the class should be able to do afterward."
    )
    evacuation_icon: IconName = Field("aircraft", description="The picture for evacuation.")
    start: Start | None = Field(None, description="A starting position.")
    handover: Handover | None = Field(None, description="Count patients left at the end.")
    capabilities: WithIds[Capability] = Field(
        min_length=1, max_length=limits.ROWS, description="The kinds of OR, ward and section."
    )
    detachments: WithIds[Detachment] = Field(
        min_length=1, max_length=12, description="The parts of the hospital."
    )
    headquarters: DetachmentId = Field(description="The detachment that books expectant deaths.")
    tracks: Tracks = Field(description="Each track's name and last cell.")
    partners: WithIds[Partner] = Field(
        max_length=limits.ROWS, description="Whom to coordinate with."
    )
    phases: WithIds[Phase] = Field(min_length=1, max_length=12, description="The calendar.")
    tables: Tables = Field(description="Every table and threshold.")
    decks: Mapping[Id, HospitalDeck] = Field(max_length=limits.DECKS, description="Decks, by id.")
    rhythm: Rhythm = Field(description="The words of the battle rhythm cards.")
    placemat: Placemat = Field(description="What each panel of the placemat shows.")
    tracker: Tracker = Field(description="The words of the deployment tracker.")
    rulebook: Rulebook = Field(description="The text of the rulebook.")
    facilitator: Facilitator = Field(description="The text of the facilitator's guide.")

    @property
    def names(self) -> Mapping[str, str]:
        """Each track's name; and each kind of OR or ward as `icu`, `icus` and `icu_name`."""
        names = {track: self.tracks[track].name for track in Tracks.model_fields}
        for kind in CLINICAL:
            found = [c for c in (*self.held_capabilities, *self.capabilities) if c.kind == kind]
            short, name = (found[0].short, found[0].name) if found else (kind.upper(),) * 2
            plural = Phrasebook(self.language, {}, {})("common.plural", name=short)
            names |= {kind: short, f"{kind}s": plural, f"{kind}_name": name}
        return names

    @cached_property
    def facilities(self) -> tuple[Facility, ...]:
        """Every OR, ward and section, detachment by detachment."""
        kinds = {capability.id: capability for capability in self.capabilities}
        return tuple(
            Facility(
                f"{detachment.id}/{name}" + (f"-{n}" if many > 1 else ""),
                kinds[name].short + (f" {n}" if many > 1 else ""),
                detachment.id,
                kinds[name],
            )
            for detachment in self.detachments
            for name, many in detachment.has.items()
            for n in range(1, many + 1)
        )

    @cached_property
    def held_capabilities(self) -> list[Capability]:
        """Those that some detachment has, in the order of the facilities."""
        return list({found.capability.id: found.capability for found in self.facilities}.values())

    @cached_property
    def open_at_start(self) -> list[Facility]:
        names = self.start.open if self.start else ()
        return [found for found in self.facilities if found.is_among(names)]

    @property
    def starts_established(self) -> bool:
        return len(self.open_at_start) == len(self.facilities)

    @property
    def beds(self) -> int:
        return sum(ward.capability.holds for ward in self.facilities_of(*WARDS))

    @cached_property
    def turns(self) -> tuple[Turn, ...]:
        """The turns that are played, from the starting day if there is one."""
        first = self.start.day if self.start else None
        every = turns_of(self.phases)
        return tuple(turn for turn in every if first is None or (turn.day or 0) >= first)

    @cached_property
    def has_two_sites(self) -> bool:
        return any(len(turn.sites) > 1 for turn in self.turns)

    @cached_property
    def played_phases(self) -> tuple[Phase, ...]:
        return tuple({turn.phase.id: turn.phase for turn in self.turns}.values())

    @cached_property
    def played_decks(self) -> dict[str, HospitalDeck]:
        """The decks that some turn draws. Only these are printed."""
        drawn = {turn.phase.deck for turn in self.turns if turn.does("draw")}
        return {name: deck for name, deck in self.decks.items() if name in drawn}

    @cached_property
    def distinct_cards(self) -> list[HospitalCard]:
        """One card for each way of playing, from each deck that is drawn."""
        return [card for deck in self.played_decks.values() for card in deck.distinct]

    @cached_property
    def fixed_cards(self) -> dict[int, tuple[str, HospitalCard]]:
        """By day, the deck and the card that is played in place of that day's draw."""
        decks = self.decks.items()
        return {card.day: (name, card) for name, deck in decks for card in deck.cards if card.day}

    @property
    def cubes(self) -> tuple[Cubes, ...]:
        return tuple(c for c in self.supplies.cubes if c.id != "forward" or self.has_two_sites)

    def numeral(self, phase: Phase) -> str:
        return roman([listed.id for listed in self.phases].index(phase.id) + 1)

    def facilities_of(self, *kinds: str) -> list[Facility]:
        return [found for found in self.facilities if found.capability.kind in kinds]

    def turns_in(self, phase: Phase) -> list[Turn]:
        """Those of a phase's turns that are played."""
        return [turn for turn in self.turns if turn.phase is phase]

    def turns_drawing(self, deck: str, card: HospitalCard | None = None) -> list[Turn]:
        """The turns on which a deck, or one card of it, can come up."""
        turns = [turn for turn in self.turns if turn.phase.deck == deck and turn.does("draw")]
        if card is None:
            return turns
        if card.day:
            return [turn for turn in turns if turn.day == card.day]
        return [turn for turn in turns if turn.day not in self.fixed_cards]

    def capability_name(self, capability: str) -> str:
        return next(listed.name for listed in self.capabilities if listed.id == capability)

    def partner_name(self, partner: str) -> str:
        return next(listed.name for listed in self.partners if listed.id == partner)

    def detachment_name(self, detachment: str) -> str:
        return next(listed.name for listed in self.detachments if listed.id == detachment)
