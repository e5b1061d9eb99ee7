"""A game as an instructor would tell it: what to decide, what follows, and where the cubes end."""

from collections import Counter
from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple

from dcw_print.games.field_hospital.classroom.deal import Deal
from dcw_print.games.field_hospital.effects import Effect, every_effect, sentence
from dcw_print.games.field_hospital.effects.branching import Branched
from dcw_print.games.field_hospital.engine.narration import Narrator, facility_name, loads
from dcw_print.games.field_hospital.engine.transcript import cause_name
from dcw_print.games.field_hospital.model.hospital import CLINICAL, WARDS
from dcw_print.games.field_hospital.phrases import blocks, on_turns, phrases_under
from dcw_print.games.field_hospital.state import decisions, events
from dcw_print.games.field_hospital.state.hospital import Hospital
from dcw_print.games.field_hospital.state.site import Site
from dcw_print.games.field_hospital.state.traits import partner_subject
from dcw_print.games.field_hospital.steps.morning import CardLasts

_AS_NARRATED = (events.HandedOver, CardLasts)
_WITHOUT_A_BED = ("no_surgery", "no_bed", "overflow")


class Position(NamedTuple):
    """The patients at a site, ward by ward, after something was done."""

    after: str
    site: str
    cells: tuple[str, ...]


class Told(NamedTuple):
    """One turn. `gist` has a few words for each kind of decision that was one pick."""

    sentences: list[str]
    loads: list[str]
    positions: list[Position]
    night: str
    gist: Mapping[str, str]
    rounds: int


class Telling:
    """A reader of events. Each topic is one sentence, which later events bring up to date."""

    def __init__(self, deal: Deal) -> None:
        self.deal, self.kit = deal, deal.kit
        self.say = phrases_under(self.kit, "class.told")
        self._deaths, self._cells = Counter[str](), dict(self.kit.starting_cells)
        self._begin()

    def _begin(self) -> None:
        self._topics: dict[Hashable, str] = {}
        self._positions: list[Position] = []
        self._loads: list[str] = []
        self._gist: dict[str, str] = {}
        self._points, self._booked = Counter[str](), list[str]()
        self._admitted = self._rounds = 0
        self._flown = Counter[str]()

    def sentences(self) -> list[str]:
        return list(self._topics.values())

    def end_turn(self, hospital: Hospital) -> Told:
        kit, say = self.kit, self.say
        for site in hospital.sites:
            its = [found.cells for found in self._positions if found.site == site.name]
            if (its or site.patients) and its[-1:] != [_cells(site)]:
                self._position("night", site)
        today = Counter(hospital.deaths) - self._deaths
        self._deaths += today
        if today:
            causes = (say("cause", cause=cause_name(kit, cause), n=n) for cause, n in today.items())
            self._topics["toll"] = say("toll", n=today.total(), causes=kit.say.listed(causes))
        moved = {track: n for track, n in hospital.tracks.items() if n != self._cells[track]}
        self._cells |= moved
        cells = (say("cell", track=kit.tracks[track].name, n=n) for track, n in moved.items())
        night = say("night", tracks=kit.say.listed(cells, "comma"), total=hospital.score)
        told = Told(self.sentences(), self._loads, self._positions, night, self._gist, self._rounds)
        self._begin()
        return told

    def __call__(self, hospital: Hospital, event: events.Event) -> None:
        say, topics, site = self.say, self._topics, hospital.receiving
        match event:
            case events.Decided(decision, answer):
                self._decided(hospital, decision, answer)
            case events.PartnerGained(partner):
                self._partner(hospital, partner)
            case events.ReadinessSet() if self.kit.rules.earns_readiness:
                topics["readiness"] = Narrator(hospital).tell(event)
            case Branched(effect, branch) if len(effect.parts) > 1:
                self._branched(effect, branch)
            case events.Sent():
                self._sent(hospital, event)
            case events.Regrouped(site):
                topics["regrouped"] = say("regrouped")
                self._position("regrouped", site)
            case events.Placed(_, "or"):
                self._surgery(site)
            case events.SurgeryMissed(hours):
                topics["missed"] = say("missed", n=hours)
            case events.Placed(arrivals, kind, number):
                self._beds(site, number)
                if arrivals != kind:
                    topics["lent"] = say("lent", n=number)
            case events.DowRolled(_, "icu" | "icw" as kind, patients):
                topics["no_bed", kind] = say("no_bed", n=patients, ward=self.kit.care_name(kind))
            case events.FellBack(survivors, "overflow"):
                topics["overflow"] = say("overflow", n=survivors)
                self._position("admitted", site, survivors)
            case events.Booked(deaths, cause, detachment) if cause in _WITHOUT_A_BED:
                name = self.kit.detachment_name(detachment)
                self._booked.append(say("booked.each", n=deaths, detachment=name))
                topics["booked"] = say("booked.text", tracks=self.kit.say.listed(self._booked))
            case events.RoundBegan(number):
                self._rounds = number
                topics["rounds"] = say("rounds", n=number)
            case events.Evacuated():
                self._evacuated(hospital, event)
            case _ if isinstance(event, _AS_NARRATED):
                topics[len(topics)] = Narrator(hospital).tell(event)

    def _decided(self, hospital: Hospital, decision: decisions.Decision[Any], answer: Any) -> None:
        say, site = self.say, hospital.receiving
        match decision:
            case decisions.DeclareMascal():
                way, beds = "declare" if answer else "wait", sum(w.size for w in site.camp.wards)
                self._topics[way] = say(f"declaring.{way}.text", patients=site.in_beds, beds=beds)
                self._gist[decision.kind] = say(f"declaring.{way}.gist")
            case decisions.ShutWhole() | decisions.ShutBeds() | decisions.PickWorsened():
                self._topics[len(self._topics)] = self._picked(decision, answer)
            case decisions.SpendPoint():
                self._points[self.kit.tracks[answer].name] += 1
                spent = (say("points.each", n=n, track=track) for track, n in self._points.items())
                self._topics["points"] = say("points.text", points=self.kit.say.listed(spent))
                tracks = self.kit.say.listed(self._points)
                self._gist[decision.kind] = say("points.gist", tracks=tracks)
            case decisions.PickEvacuees():
                for ward, patients in zip(decision.among, answer, strict=True):
                    self._flown[ward.kind] += patients

    def _branched(self, effect: Effect, branch: int) -> None:
        """What lies in further branches is told as they are taken."""
        tab, label, effects = effect.branches(self.kit)[branch]
        then = sentence(self.kit, plain) if (plain := [e for e in effects if not e.parts]) else ""
        slots = {"question": effect.words(self.kit).text, "answer": tab, "option": label}
        if label:
            self._gist.setdefault("choose", self.say("branch.option.gist", **slots))
        if label or effects:
            key = f"branch.{'option' if label else 'answer'}.{'text' if then else 'bare'}"
            self._topics[len(self._topics)] = self.say(key, effects=then, **slots)

    def _picked(self, decision: decisions.Share, answer: list[int]) -> str:
        ways = {decisions.ShutWhole: "shut", decisions.ShutBeds: "shut_beds"}
        way = ways.get(type(decision), "worsened")
        places = (
            self.say(f"picked.{way}.place", n=n, where=facility_name(self.kit, facility))
            for facility, n in zip(decision.among, answer, strict=True)
            if n
        )
        return self.say(f"picked.{way}.text", places=self.kit.say.listed(places))

    def _partner(self, hospital: Hospital, partner: str) -> None:
        """With the turns on which this class's cards will ask about it."""
        kit, name, asking = self.kit, self.kit.partner_name(partner), []
        for turn, card in list(zip(kit.turns, self.deal.cards, strict=True))[hospital.clock + 1 :]:
            if "coordination" in kit.rules.resets_on(turn):
                break
            reads = (
                s for e in every_effect(card.effects if card else ()) for s in e.traits(kit).reads
            )
            asking += [turn] * bool(turn.day and partner_subject(partner) in reads)
        way, days = ("asked", on_turns(kit, asking)) if asking else ("unasked", "")
        self._topics[partner] = self.say(f"partner.{way}", partner=name, days=days)
        self._gist["partners"] = self.say("partner.gist", partner=name)

    def _sent(self, hospital: Hospital, sent: events.Sent) -> None:
        """What the load is for, and apart from that its every piece."""
        kit, say, target = self.kit, self.say, sent.target
        rows = zip(kit.facilities, sent.equipment, sent.personnel, strict=True)
        if not (cargo := [(facility_name(kit, f), load) for f, *load in rows if any(load)]):
            return
        after = target.camp
        for _, site, equipment, personnel in hospital.on_the_road:
            after = after.changed(equipment, personnel, +1) if site == target.name else after
        before = after.changed(sent.equipment, sent.personnel, -1)
        opening = {kind: len(after.open[kind]) - len(before.open[kind]) for kind in CLINICAL}
        what = kit.say.listed(say(f"sent.{kind}", n=n) for kind, n in opening.items() if n)
        day = (hospital.turn.day or 0) + kit.tables.movement.travel_days
        said = say("sent.opens" if what else "sent.parts", what=what, day=day)
        each = (say("sent.each", what=name, load=blocks(*load)) for name, load in cargo)
        listed = say("sent.load", cargo=kit.say.listed(each, "comma"))
        self._topics["sent", target.name] = self._at(hospital, target, said, "sent.to")
        self._loads.append(self._at(hospital, target, listed, "sent.to"))

    def _at(self, hospital: Hospital, site: Site, what: str, key: str = "at") -> str:
        return self.say(f"{key}.{site.name}", what=what) if len(hospital.sites) > 1 else what

    def _surgery(self, site: Site) -> None:
        limit = self.kit.tables.fatigue.busy_ors.hours
        rooms = site.loads(site.camp.open["or"])
        busy = sum(hours >= limit for hours in rooms)
        way = "busy" if self.kit.rules.fatigue.busy_ors else "plain"
        slots = {"hours": sum(rooms), "shares": loads(site, "or"), "limit": limit}
        self._topics["surgery"] = self.say(f"surgery.{way}", n=busy, **slots)

    def _beds(self, site: Site, number: int) -> None:
        self._admitted += number
        crowded = sum(site.load[ward.row] >= ward.crowded_at for ward in site.camp.wards)
        way = "all" if crowded == len(site.camp.wards) else "some" if crowded else "none"
        way = way if self.kit.rules.crowded else "plain"
        patients = self.kit.say("booklets.count.patient", n=self._admitted)
        self._topics["beds"] = self.say(f"beds.{way}", n=crowded, patients=patients)
        self._position("admitted", site)

    def _evacuated(self, hospital: Hospital, event: events.Evacuated) -> None:
        site, flown, self._flown = event.site, self._flown, Counter()
        if self._rounds and site is hospital.receiving:
            self._position("round", site)
            return
        self._position("evacuated", site)
        flown = Counter(overflow=event.patients - flown.total()) + flown
        whom = (self.say("flown.from", n=n, place=self.kit.care_name(k)) for k, n in flown.items())
        way = "text" if site.patients else "all"
        if event.patients:
            said = self.say(f"flown.{way}", n=event.patients, whom=self.kit.say.listed(whom))
            self._topics["flown", site.name] = self._at(hospital, site, said)

    def _position(self, after: str, site: Site, joining: int = 0) -> None:
        """A new row, or the last one brought up to date."""
        row = Position(self.say(f"after.{after}", n=self._rounds), site.name, _cells(site, joining))
        if self._positions and self._positions[-1][:2] == row[:2]:
            self._positions.pop()
        self._positions.append(row)


def _cells(site: Site, joining: int = 0) -> tuple[str, ...]:
    return *(loads(site, kind) for kind in WARDS), str(site.overflow + joining)
