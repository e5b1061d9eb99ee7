"""One player's mat, and the changes to it that every rule shares: tracks, deaths and DOW rolls."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from dcw_print.games.field_hospital.engine.rules import HOME, Route, Rules
from dcw_print.games.field_hospital.engine.site import Site, Unit
from dcw_print.games.field_hospital.model.calendar import SITES
from dcw_print.games.field_hospital.model.casualties import Casualties
from dcw_print.games.field_hospital.model.hospital import TRACKS
from dcw_print.games.field_hospital.model.tables import ROWS
from dcw_print.model.dice import Dice
from dcw_print.model.words import count, signed
from dcw_print.play.chance import Chance
from dcw_print.play.choices import one_among

if TYPE_CHECKING:
    from dcw_print.games.field_hospital.engine.players.base import Player

PATIENT_CAUSES = ("expectant", "no_surgery", "no_bed", "crowded_wards", "overflow")
CAUSES = (*PATIENT_CAUSES, "fatigue")


class Shipment(NamedTuple):
    due: int
    site: Site
    row: int
    equipment: int
    personnel: int


class Today:
    """What this turn's earlier steps have left for its later ones."""

    __slots__ = (
        "answers",
        "casualties",
        "cleared",
        "evacuation",
        "extra_seats",
        "fatigue",
        "mascal",
        "points",
        "worsened",
    )

    def __init__(self, points: int = 0) -> None:
        self.points = points
        self.casualties: list[tuple[str, Casualties]] = []
        self.evacuation: Dice | None = None
        self.extra_seats: list[Dice] = []
        self.answers: list[tuple[int, bool]] = []
        self.mascal = ""
        self.cleared = False
        self.worsened = self.fatigue = 0


class Hospital:
    """All of one player's state. With `notes`, it writes down what happens."""

    def __init__(
        self, rules: Rules, player: Player, chance: Chance, notes: list[str] | None = None
    ) -> None:
        self.rules, self.player = rules, player
        self.chance = self.casualty_chance = chance
        self.logging, self.notes = notes is not None, [] if notes is None else notes
        self.places = {name: Site(name, rules) for name in (HOME, *SITES)}
        self.tracks = dict.fromkeys((*TRACKS, "declared_mascals"), 0)
        self.partners: set[str] = set()
        self.readiness: int | None = None
        self.routes: list[Route] = []
        self.on_the_road: list[Shipment] = []
        self.closures: list[tuple[int, Unit, int]] = []
        self.long_surgery_yesterday = False
        self.death_tracks = {detachment.id: 0 for detachment in rules.kit.detachments}
        self.deaths = dict.fromkeys(CAUSES, 0)
        self.arrived = self.evacuated = self.died = 0
        self.begin(0)

    def begin(self, clock: int) -> None:
        """Turn to one of `rules.turns`."""
        self.clock, self.turn = clock, self.rules.turns[clock]
        self.receiving = self.places[self.turn.receiving]
        self.sites = [self.places[name] for name in self.turn.sites]
        self.today = Today(self.turn.phase.points)

    @property
    def score(self) -> int:
        return sum(self.deaths.values())

    @property
    def short_of_living_space(self) -> bool:
        return any(site.short_of_living_space for site in self.sites)

    def say(self, text: str) -> None:
        self.notes.append(text)

    def at(self, site: Site) -> str:
        """Words that name a site, once there are two to tell apart."""
        return f" at {site}" if len(self.sites) > 1 else ""

    def change(self, track: str, by: int) -> None:
        """Move a track's cube. It stops at the ends, but fatigue wraps and costs a life."""
        end, before, wraps = self.rules.ends[track], self.tracks[track], 0
        value = max(0, before + by)
        if track == "fatigue":
            wraps, value = divmod(value, end + 1)
            self.deaths["fatigue"] += wraps
            self.today.fatigue += by
        self.tracks[track] = min(value, end)
        if self.logging and by:
            moved = _moved(before, by, self.tracks[track], wraps)
            self.say(f"{self.rules.kit.tracks[track].name} {signed(by)}: {moved}.")

    def close(self, unit: Unit, size: int, days: int) -> None:
        unit.closed += size
        self.closures.append((self.clock + days, unit, size))
        if self.logging:
            what = f"Close {count(size, 'bed')} in {unit}"
            if size == unit.size:
                what = f"{unit} takes no one new"
            self.say(what + (" today." if days == 1 else f" for {days} days."))

    def book(self, deaths: int, cause: str, detachment: str) -> None:
        """Count dead patients on a detachment's track."""
        self.deaths[cause] += deaths
        self.died += deaths
        cells = self.rules.ends["deaths"] + 1
        wraps, self.death_tracks[detachment] = divmod(self.death_tracks[detachment] + deaths, cells)
        if wraps:
            if self.logging:
                name = self.rules.kit.detachment_name(detachment)
                now, full = self.death_tracks[detachment], wraps * cells
                self.say(f"The {name} death track wraps to {now}: add {full} to the total.")
            self.change("fatigue", wraps * self.rules.tables.fatigue.death_track_wraps)

    def book_by_choice(self, deaths: int, cause: str, kind: str) -> None:
        """Count those who died without a bed, on a detachment that has this kind of care."""
        if deaths:
            options = self.rules.books[kind]
            detachment = one_among(self.player.book(self, options, deaths), options)
            if self.logging:
                name = self.rules.kit.detachment_name(detachment)
                self.say(f"Book {count(deaths, 'death')} to {name}.")
            self.book(deaths, cause, detachment)

    def shift_at(self, site: Site) -> int:
        shift = self.readiness or 0
        if not site.established:
            shift += len(site.short_sections()) * self.rules.tables.support.shift
        return shift

    def roll_dow(self, site: Site, column: str, groups: list[int], who: object) -> int:
        """The deaths from one roll for each group. No roll kills more than its group holds."""
        shift, deaths, shown = self.shift_at(site), 0, []
        for group in groups:
            face = self.chance.die(len(ROWS))
            row = shifted(face, shift)
            dead = min(group, self.rules.dow[row][column])
            deaths += dead
            if self.logging:
                capped = " (its whole group)" * (dead < self.rules.dow[row][column])
                result = count(dead, "death") if dead else "no deaths"
                shown.append(f"roll {roll_and_row(face, row)} gives {result}{capped}")
        if self.logging:
            total = f" That makes {deaths}." if deaths and len(groups) > 1 else ""
            self.say(f"DOW for {who}{self.at(site)}: {'; '.join(shown)}.{total}")
        return deaths

    def roll_for_crowded_wards(self, site: Site) -> None:
        for ward in site.wards:
            if ward.load >= ward.dow_from:
                who = f"{ward.load} in {ward}" if self.logging else ""
                deaths = self.roll_dow(site, ward.kind, [ward.load], who)
                ward.load -= deaths
                self.book(deaths, "crowded_wards", ward.facility.detachment)


def shifted(face: int, shift: int) -> int:
    return max(ROWS[0], min(face + shift, ROWS[-1]))


def roll_and_row(face: int, row: int) -> str:
    return str(face) if face == row else f"{face} (row {row})"


def in_groups(total: int, size: int) -> list[int]:
    """Full groups, and then the started one."""
    full, rest = divmod(total, size)
    return [size] * full + [rest] * (rest > 0)


def dice_shown(dice: Dice, faces: list[int], total: int) -> str:
    """A roll for the transcript: `2d20 (4, 17) = 21`, or a plain number."""
    if not faces:
        return str(total)
    if faces == [total]:
        return f"{dice} = {total}"
    return f"{dice} ({', '.join(map(str, faces))}) = {total}"


def _moved(before: int, by: int, after: int, wraps: int) -> str:
    """What a change did to a track, with the reason if that is not the plain sum."""
    if wraps:
        times = f" {wraps} times" if wraps > 1 else ""
        return (
            f"from {before} to {before + by}, which wraps{times} to {after}. "
            f"Add {count(wraps, 'death')} to the total"
        )
    if after == before:
        return f"it stays at {after}, the end of its track"
    return f"from {before} to {after}" + ", the end of its track" * (after != before + by)
