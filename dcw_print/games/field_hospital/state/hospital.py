"""One player's mat, and the changes to it that every rule shares: tracks, deaths and DOW rolls."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from typing import Any, NamedTuple, Protocol, TypeVar

from dcw_print.games.field_hospital.model.calendar import HOME, SITES
from dcw_print.games.field_hospital.model.casualties import Casualties
from dcw_print.games.field_hospital.model.hospital import Facility
from dcw_print.games.field_hospital.model.setting import Setting
from dcw_print.games.field_hospital.model.tables import D6, shifted
from dcw_print.games.field_hospital.state import events
from dcw_print.games.field_hospital.state.decisions import Decision
from dcw_print.games.field_hospital.state.site import Camp, Site
from dcw_print.model.dice import Dice
from dcw_print.play.choices import IllegalChoice
from dcw_print.play.luck import Luck

A = TypeVar("A")

CAUSES = ("expectant", "no_surgery", "no_bed", "crowded_wards", "overflow", "fatigue")
"""The causes of death in any game. Effects, own tracks and a handover add their own."""

Player = Callable[["Hospital", Decision[Any]], Any]
Reader = Callable[["Hospital", events.Event], None]


class Task(Protocol):
    """An effect, or anything else that waits its turn to happen."""

    def happen(self, hospital: "Hospital") -> None: ...


class Shipment(NamedTuple):
    due: int
    site: str
    equipment: list[int]
    personnel: list[int]


class Closure(NamedTuple):
    days: int
    facility: Facility
    size: int


class Lasting(NamedTuple):
    """A card that lies face up, and the mornings on which it is still to be played."""

    mornings: int
    title: str
    effects: Sequence[Task]


class Today:
    """What this turn's earlier steps have left for its later ones."""

    def __init__(self) -> None:
        self.step = 0
        self.card = ""
        self.rolls: dict[object, int] = {}
        self.points = self.worsened = self.others_in_mascal = self.fatigue = 0
        self.casualties: Casualties | None = None
        self.extra_casualties: tuple[Casualties, ...] = ()
        self.evacuation: Dice | None = None
        self.extra_seats: tuple[Dice, ...] = ()
        self.mascal = ""
        """`drawn` or `declared`, on a day that has one."""
        self.cleared = False


class Hospital:
    """All of one player's state. It asks its player, and tells its readers."""

    def __init__(
        self, kit: Setting, player: Player, luck: Luck, readers: Iterable[Reader] = ()
    ) -> None:
        self.kit, self.player, self.luck, self.readers = kit, player, luck, tuple(readers)
        self.closed, nothing = [0] * len(kit.facilities), Camp.of(kit, ())
        self.places = {
            name: Site(name, nothing, self.closed, self.closed[:]) for name in (HOME, *SITES)
        }
        self.tracks = dict(kit.starting_cells)
        self.death_tracks = {detachment.id: 0 for detachment in kit.detachments}
        self.deaths = dict.fromkeys(CAUSES, 0)
        self.partners: set[str] = set()
        self.readiness: int | None = None
        self.long_surgery_yesterday = False
        self.on_the_road: tuple[Shipment, ...] = ()
        self.closures: tuple[Closure, ...] = ()
        self.lasting: tuple[Lasting, ...] = ()
        self.piles: dict[str, list[int]] = {}
        """By deck, the positions in it of the cards still to draw. The top card is last."""
        self.agenda: list[Task] = []
        self.arrived = self.left = 0
        self.begin(0)

    def begin(self, clock: int) -> None:
        """Turn to one of the kit's turns."""
        self.clock, self.turn, self.today = clock, self.kit.turns[clock], Today()
        self.receiving = self.places[self.turn.receiving]
        self.sites = [self.places[name] for name in self.turn.sites]

    def imagined(self, player: Player, luck: Luck) -> "Hospital":
        """A copy that can play on, with other luck and with its piles in another order."""
        twin = copy(self)
        twin.player, twin.luck, twin.readers, twin.closed = player, luck, (), self.closed[:]
        twin.places = {
            name: Site(name, site.camp, twin.closed, site.load[:], site.overflow)
            for name, site in self.places.items()
        }
        twin.piles = {deck: luck.shuffled(deck, sorted(pile)) for deck, pile in self.piles.items()}
        for part in ("tracks", "death_tracks", "deaths", "partners", "agenda"):
            setattr(twin, part, getattr(self, part).copy())
        twin.begin(self.clock)
        vars(twin.today).update(vars(self.today), rolls={})
        return twin

    @property
    def score(self) -> int:
        return sum(self.deaths.values())

    @property
    def short_of_living_space(self) -> bool:
        return any(site.camp.short_of_living_space for site in self.sites)

    def emit(self, event: events.Event) -> None:
        for reader in self.readers:
            reader(self, event)

    def ask(self, decision: Decision[A]) -> A:
        answer = decision.forced()
        if answer is None:
            answer = self.player(self, decision)
            if not decision.allows(answer):
                raise IllegalChoice(f"{answer} does not answer {decision}")
            self.emit(events.Decided(decision, answer))
        return answer

    def roll(self, purpose: str, dice: Dice) -> events.Rolled:
        """Today's next roll of these dice for this purpose."""
        faces = []
        if dice.groups:
            key, rolls = (purpose, dice.name), self.today.rolls
            nth = rolls[key] = rolls.get(key, 0) + 1
            faces = self.luck.faces(self.clock, purpose, nth, dice)
        return events.Rolled(dice, faces, sum(faces) + dice.plus)

    def do_next(self, tasks: Sequence[Task]) -> None:
        """Put these ahead of whatever is waiting. An agenda, unlike a call stack, can be copied."""
        self.agenda += reversed(tasks)

    def work(self) -> None:
        while self.agenda:
            self.agenda.pop().happen(self)

    def change(self, track: str, by: int) -> None:
        """Move a track's cube. Each time that it wraps costs a life."""
        if not by:
            return
        before = self.tracks[track]
        self.tracks[track], wraps = self.kit.tracks[track].moved(before, by)
        if wraps:
            self.count_deaths(wraps, track)
        if track == "fatigue":
            self.today.fatigue += by
        self.emit(events.TrackMoved(track, by, before, wraps))

    def close(self, facility: Facility, size: int, days: int) -> None:
        """A closure lies on the mat's track, so it follows its OR or ward to another site."""
        self.closed[facility.row] += size
        self.closures += (Closure(days, facility, size),)
        self.emit(events.Closed(facility, size, days))

    def count_deaths(self, deaths: int, cause: str) -> None:
        self.deaths[cause] = self.deaths.get(cause, 0) + deaths

    def book(self, deaths: int, cause: str, detachment: str) -> None:
        """Count deaths on a detachment's track."""
        if deaths:
            self.count_deaths(deaths, cause)
            cell, wraps = self.kit.tracks["deaths"].moved(self.death_tracks[detachment], deaths)
            self.death_tracks[detachment] = cell
            self.emit(events.Booked(deaths, cause, detachment, wraps))
            self.change("fatigue", wraps * self.kit.tables.fatigue.death_track_wraps)

    def shift_at(self, site: Site) -> int:
        short = len(site.camp.short_sections)
        return (self.readiness or 0) + short * self.kit.tables.support.shift

    def roll_dow(self, site: Site, who: Facility | str, groups: Sequence[int]) -> int:
        """The deaths from one roll for each group. No roll kills more than its group holds."""
        column = who if isinstance(who, str) else who.kind
        shift, table, rolls, deaths = self.shift_at(site), self.kit.tables.dow.rows, [], 0
        for group in groups:
            face = self.roll("dow", D6).total
            listed = table[row := shifted(face, shift)][column]
            rolls.append(events.DowRoll(face, row, listed, min(group, listed)))
            deaths += rolls[-1].deaths
        self.left += deaths
        self.emit(events.DowRolled(site, who, sum(groups), rolls))
        return deaths

    def roll_for_crowded_wards(self, site: Site) -> None:
        for ward in site.camp.wards:
            if site.load[ward.row] >= ward.crowded_at:
                deaths = self.roll_dow(site, ward, [site.load[ward.row]])
                site.load[ward.row] -= deaths
                self.book(deaths, "crowded_wards", ward.detachment)
