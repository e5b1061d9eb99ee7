"""An emergency department kit: its day, rooms, staff and patient tables."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated

from pydantic import Field

from dcw_print.model.base import Model
from dcw_print.model.booklet import Booklet
from dcw_print.model.faults import Invalid
from dcw_print.model.fields import (
    TEXT_OR_NUMBER,
    Color,
    Flag,
    Id,
    Name,
    Numbers,
    Range,
    Signed,
    WithIds,
    choice,
    matching,
    parsed,
    whole,
)
from dcw_print.model.kit import IconName, Kit
from dcw_print.model.references import ref
from dcw_print.model.template import RuleText

SIDES = 6
FACES = range(1, SIDES + 1)
"""Every roll is one d6."""
MOST_PLAYERS = 4
ROLES = ("doctor", "nurse")
NEVER = Range(0, 0)


def _faces(value: str) -> Range:
    if value in ("none", "0"):
        return NEVER
    hint = "write 3, 3-6 or none, with numbers from 1 to 6"
    low, endless, high = matching(
        r"([1-6]) ?(?:(\+)|(?:-|to) ?([1-6]))?", value, "a roll of one d6", hint
    ).groups()
    if high and high < low:
        raise Invalid(f"the range {value} runs backwards", f"write {high}-{low}")
    return Range(int(low), SIDES if endless else int(high or low))


def _typed(faces: Range) -> str:
    return "none" if faces == NEVER else str(faces)


Faces = Annotated[Range, parsed(_faces, TEXT_OR_NUMBER, _typed)]
Small = Annotated[int, whole(0, 9)]
Need = Annotated[int, whole(1, 40)]
Score = Annotated[int, whole(-199, 199)]
TurnNumber = Annotated[int, whole(1, 32)]
SpecialtyId = Annotated[str, ref("specialties", "specialty")]


class Row(Model):
    """A row of a patient table."""

    id: Id = Field(description="A short name, used to change this row.")
    name: Name = Field(description="One short word, as it is printed.")
    roll: Faces = Field(NEVER, description="The rolls that give this row, such as `3-4`.")


class Specialty(Row):
    """The kind of surgery that a patient needs."""

    icon: IconName = Field(description="Stands for the specialty on counters.")
    color: Color = Field("#1A3470", description="Its colour. Dark ones print best.")


class Severity(Row):
    """How hard a patient's operation is."""

    need: Need = Field(description="The total that the operation must reach.")
    fatigue: Small = Field(description="What the operation adds to each person in the team.")
    points: Small = Field(description="What a success earns.")


class Condition(Row):
    """A space on a patient's way to arrest."""

    modifier: Signed = Field(0, description="Added to an operation on such a patient.")
    tending_holds: Flag = Field(
        False, description="Whether someone at the bedside stops worsening."
    )


class Arrest(Model):
    """The last space of the condition track, and the resuscitation that it calls for."""

    name: Name = Field(description="One short word, as it is printed.")
    roll: Faces = Field(NEVER, description="The condition rolls on which a patient arrives so.")
    need: Need = Field(description="The total that a resuscitation must reach.")
    helpers: Annotated[int, whole(1, 3)] = Field(description="The most who may help.")
    doctor: Signed = Field(description="What each doctor adds.")
    nurse: Signed = Field(description="What each nurse adds.")

    def help_of(self, role: str) -> int:
        return self.doctor if role == "doctor" else self.nurse


class Arrivals(Model):
    """How many patients come, besides the one radioed each turn."""

    capacity: Annotated[int, whole(1, 10)] = Field(description="More than this are turned away.")
    at_start: Small = Field(description="Patients already waiting when the game begins.")
    unannounced: Faces = Field(description="The roll that brings a second patient, or `none`.")


class Room(Model):
    """A room for one operation a turn."""

    id: Id = Field(description="A short name, used to change this room.")
    name: Name = Field(description="Its name on the map.")
    specialty: SpecialtyId | None = Field(None, description="If given, only it gets the modifier.")
    modifier: Signed = Field(0, description="Added to an operation here.")
    cleaning: Flag = Field(False, description="Whether it is closed on the turn after each use.")

    def adds(self, specialty: str) -> int:
        return self.modifier if self.specialty in (None, specialty) else 0


class Rest(Model):
    """The room in which staff recover."""

    cots: Annotated[int, whole(1, 8)] = Field(description="How many may rest at once.")
    recovers: Small = Field(description="The fatigue that a turn's rest takes off.")


class Equipment(Model):
    """A piece that may join one operation a turn."""

    id: Id = Field(description="A short name, used to change this piece.")
    name: Name = Field(description="One short word, for its counter.")
    modifier: Signed = Field(description="Added to the operation.")
    uses: Annotated[int, whole(1, 9)] = Field(description="How many operations it lasts.")
    icon: IconName = Field("box", description="The picture on its counter.")


class Team(Model):
    """The most who may join one operation."""

    doctors: Annotated[int, whole(1, 3)] = Field(description="The most doctors.")
    nurses: Annotated[int, whole(1, 3)] = Field(description="The most nurses.")

    def most(self, role: str) -> int:
        return self.doctors if role == "doctor" else self.nurses


class Member(Model):
    """A doctor or a nurse."""

    id: Id = Field(description="A short name, used to change this person.")
    role: Annotated[str, choice(*ROLES)] = Field(description="`doctor` or `nurse`.")
    mark: Name = Field(description="The letter or number on the counter.")
    shift: Annotated[int, whole(1, 2)] = Field(description="1 or 2.")
    skills: Mapping[SpecialtyId, Small] = Field({}, description="By specialty; 0 if left out.")

    @property
    def name(self) -> str:
        return f"{self.role.capitalize()} {self.mark}"


class FatigueBand(Model):
    """A stretch of the fatigue track."""

    spaces: Numbers = Field(description="The spaces, such as `4-5`.")
    modifier: Signed = Field(description="Added to all that a person there adds to a roll.")

    @property
    def last(self) -> int:
        return self.spaces.high or self.spaces.low


class Ending(Model):
    """A turn after which the game may end."""

    turn: TurnNumber = Field(description="The turn.")
    roll: Faces = Field(description="The rolls that end the game.")


class Day(Model):
    """The turns of a game."""

    second_shift: TurnNumber = Field(description="The turn on which the second shift arrives.")
    last_turn: TurnNumber = Field(description="The game ends after this turn at the latest.")
    may_end: tuple[Ending, ...] = Field((), max_length=32, description="Earlier endings.")

    def ends_on(self, turn: int) -> Range:
        return next((ending.roll for ending in self.may_end if ending.turn == turn), NEVER)


class Costs(Model):
    """Points lost."""

    failure: Small = Field(description="For each operation that fails.")
    death: Small = Field(description="For each patient who dies.")
    turned_away: Small = Field(description="For each patient who finds the department full.")
    overtime: Small = Field(description="For each of the first shift who stays on.")


class Grade(Model):
    """A verdict on a game played alone."""

    at_least: Score | None = Field(None, description="Its lowest score. The last grade has none.")
    name: Name = Field(description="The verdict.")


class Markers(Model):
    """How many markers of each kind are printed for each player."""

    fatigue: Annotated[int, whole(0, 99)] = Field(description="One for each of the staff.")
    patient: Annotated[int, whole(0, 99)] = Field(description="Three a patient, two for the radio.")
    cleaning: Annotated[int, whole(0, 99)] = Field(description="One a room that needs cleaning.")
    score: Annotated[int, whole(0, 99)] = Field(description="Four, for the score tracks.")
    tally: Annotated[int, whole(0, 99)] = Field(description="For turn, ambulances and equipment.")


class Step(Model):
    """The words of one step of a turn."""

    title: Name = Field(description="The step's name.")
    lines: tuple[RuleText, ...] = Field(
        min_length=1,
        max_length=8,
        description="What to do. A line that comes out empty is dropped.",
    )


class Steps(Model):
    """The sequence of play, in the order that the engine follows."""

    arrive: Step = Field(description="Patients arrive.")
    radio: Step = Field(description="The next patient is announced.")
    assign: Step = Field(description="Staff are placed.")
    tire: Step = Field(description="Fatigue changes.")
    operate: Step = Field(description="Operations are rolled.")
    triage: Step = Field(description="Waiting patients worsen, or are resuscitated.")
    close: Step = Field(description="Rooms are cleaned, and the game may end.")


class Notes(Model):
    """The reminders that are printed beside what they govern."""

    triage: RuleText = Field(description="On the map, above the bays.")
    radio: RuleText = Field(description="On the game display, for the radio report.")
    reroute: RuleText = Field(description="On the game display, for several players.")
    shifts: RuleText = Field(description="On the game display, beneath the turn track.")
    score: RuleText = Field(description="On the game display, for the score tracks.")
    equipment: RuleText = Field(description="On the game display, for the equipment tracks.")
    staff: RuleText = Field(description="At the head of the staff display.")
    patients: RuleText = Field(description="At the head of the patient display.")
    operation: RuleText = Field(description="On the sequence of play: what an operation adds up.")
    resuscitation: RuleText = Field(description="On the sequence of play: likewise.")


class EmergencyKit(Kit):
    """A kit for Until Relieved."""

    target: Score = Field(description="Playing alone, you win with this score or more.")
    grades: tuple[Grade, ...] = Field(min_length=2, max_length=8, description="Best first.")
    markers: Markers = Field(description="How many markers to print.")
    day: Day = Field(description="The turns of a game.")
    rooms: WithIds[Room] = Field(min_length=1, max_length=12, description="Rooms for operations.")
    rest: Rest = Field(description="The room in which staff recover.")
    equipment: WithIds[Equipment] = Field((), max_length=4, description="Pieces that help.")
    team: Team = Field(description="The most who may join one operation.")
    always_fails: Faces = Field(description="Rolls that fail whatever is added, or `none`.")
    costs: Costs = Field(description="Points lost.")
    reroutes: Small = Field(description="How often each of several players may reroute a patient.")
    staff: WithIds[Member] = Field(min_length=1, max_length=32, description="Both shifts.")
    fatigue: tuple[FatigueBand, ...] = Field(
        min_length=1, max_length=8, description="The fatigue track, from space 0."
    )
    arrivals: Arrivals = Field(description="How many patients come.")
    specialties: WithIds[Specialty] = Field(
        min_length=1, max_length=SIDES, description="The first roll for a patient."
    )
    severities: WithIds[Severity] = Field(
        min_length=1, max_length=SIDES, description="The second roll for a patient."
    )
    conditions: WithIds[Condition] = Field(
        min_length=1, max_length=SIDES, description="The third roll for a patient, best first."
    )
    arrest: Arrest = Field(description="What follows the last condition.")
    sequence: Steps = Field(description="The words of the sequence of play.")
    notes: Notes = Field(description="The reminders on the map and the displays.")
    rulebook: Booklet = Field(description="The text of the rulebook.")

    @cached_property
    def tiredness(self) -> tuple[int, ...]:
        """The modifier on each space of a fatigue track that has passed its checks."""
        bands = sorted(self.fatigue, key=lambda band: band.spaces.low)
        return tuple(b.modifier for b in bands for _ in b.spaces.up_to(b.last))

    @cached_property
    def stages(self) -> tuple[Condition | Arrest, ...]:
        """The whole condition track."""
        return (*self.conditions, self.arrest)

    def tired(self, fatigue: int) -> int:
        """The modifier at a fatigue, for a marker that stops at the end of its track."""
        return self.tiredness[min(fatigue, len(self.tiredness) - 1)]

    def succeeds(self, roll: int, bonus: int, need: int) -> bool:
        return roll + bonus >= need and not self.always_fails.covers(roll)

    def grade(self, score: int) -> str:
        return next(g.name for g in self.grades if g.at_least is None or score >= g.at_least)
