"""A game as an instructor would tell it: what to decide, what follows, and where the cubes end."""

from collections import Counter
from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple

from dcw_print.games.field_hospital.classroom.deal import Deal
from dcw_print.games.field_hospital.effects import every_effect, sentence
from dcw_print.games.field_hospital.effects.branching import Branched
from dcw_print.games.field_hospital.engine.narration import Narrator, loads
from dcw_print.games.field_hospital.engine.transcript import cause_name
from dcw_print.games.field_hospital.model.hospital import WARDS
from dcw_print.games.field_hospital.phrases import on_turns, phrases_under
from dcw_print.games.field_hospital.state import decisions, events
from dcw_print.games.field_hospital.state.hospital import Hospital
from dcw_print.games.field_hospital.state.site import Site
from dcw_print.games.field_hospital.state.traits import partner_subject
from dcw_print.games.field_hospital.steps.morning import CardLasts

_AS_NARRATED = (
    *(events.ReadinessSet, events.Sent, events.Closed, events.Worsened, events.HandedOver),
    CardLasts,
)
_WITHOUT_A_BED = ("no_surgery", "no_bed", "overflow")


class Position(NamedTuple):
    """The patients at a site, ward by ward, after something was done."""

    after: str
    site: str
    cells: tuple[str, ...]


class Told(NamedTuple):
    """One turn. `gist` has a few words for each kind of decision that was one pick."""

    sentences: list[str]
    positions: list[Position]
    night: str
    gist: Mapping[str, str]
    rounds: int


class Telling:
    """A reader of events. Each topic is one sentence, which later events bring up to date."""

    def __init__(self, deal: Deal) -> None:
        self.deal, self.kit = deal, deal.kit
        self.say = phrases_under(self.kit, "class.told")
        self._deaths = Counter[str]()
        self._begin()

    def _begin(self) -> None:
        self._topics: dict[Hashable, str] = {}
        self._positions: list[Position] = []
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
        shown = (name for name in kit.table.marked if name != "declared_mascals")
        cells = (
            say("cell", track=kit.tracks[name].name, n=hospital.tracks[name]) for name in shown
        )
        night = say("night", tracks=kit.say.listed(cells, "comma"), total=hospital.score)
        told = Told(self.sentences(), self._positions, night, self._gist, self._rounds)
        self._begin()
        return told

    def __call__(self, hospital: Hospital, event: events.Event) -> None:
        say, topics, site = self.say, self._topics, hospital.receiving
        match event:
            case events.Decided(decision, answer):
                self._decided(hospital, decision, answer)
            case events.PartnerGained(partner):
                self._partner(hospital, partner)
            case Branched(effect, branch) if len(effect.parts) > 1:
                tab, label, effects = effect.branches(self.kit)[branch]
                if effects and not label:
                    asked, then = effect.words(self.kit).text, sentence(self.kit, effects)
                    topics[len(topics)] = say("branch", question=asked, answer=tab, effects=then)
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
            case events.FellBack(survivors, "overflow"):
                topics["overflow"] = say("overflow", n=survivors)
                self._position("admitted", site, survivors)
            case events.Booked(deaths, cause, detachment) if cause in _WITHOUT_A_BED:
                name = self.kit.detachment_name(detachment)
                self._booked.append(say("booked.on", n=deaths, detachment=name))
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
                self._topics[way] = say(f"{way}.text", patients=site.in_beds, beds=beds)
                self._gist[decision.kind] = say(f"{way}.gist")
            case decisions.ChooseOption():
                _, label, effects = decision.effect.branches(self.kit)[answer]
                then = sentence(self.kit, effects)
                self._topics[len(self._topics)] = say("choose.text", option=label, effects=then)
                self._gist.setdefault(decision.kind, say("choose.gist", option=label))
            case decisions.SpendPoint():
                self._points[self.kit.tracks[answer].name] += 1
                spent = (say("points.on", n=n, track=track) for track, n in self._points.items())
                self._topics["points"] = say("points.text", points=self.kit.say.listed(spent))
                tracks = self.kit.say.listed(self._points)
                self._gist[decision.kind] = say("points.gist", tracks=tracks)
            case decisions.PickEvacuees():
                for ward, patients in zip(decision.among, answer, strict=True):
                    self._flown[ward.kind] += patients

    def _partner(self, hospital: Hospital, partner: str) -> None:
        """With the turns on which this class's cards will ask about it."""
        kit, name, asking = self.kit, self.kit.partner_name(partner), []
        for turn, card in list(zip(kit.turns, self.deal.cards, strict=True))[hospital.clock + 1 :]:
            if turn.number == 1 and "coordination" in turn.phase.resets:
                break
            reads = (
                s for e in every_effect(card.effects if card else ()) for s in e.traits(kit).reads
            )
            asking += [turn] * bool(turn.day and partner_subject(partner) in reads)
        way, days = ("asked", on_turns(kit, asking)) if asking else ("unasked", "")
        self._topics[partner] = self.say(f"partner.{way}", partner=name, days=days)
        self._gist["partners"] = self.say("partner.gist", partner=name)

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
            if len(hospital.sites) > 1:
                said = self.say(f"at.{site.name}", what=said)
            self._topics["flown", site.name] = said

    def _position(self, after: str, site: Site, joining: int = 0) -> None:
        """A new row, or the last one brought up to date."""
        row = Position(self.say(f"after.{after}", n=self._rounds), site.name, _cells(site, joining))
        if self._positions and self._positions[-1][:2] == row[:2]:
            self._positions.pop()
        self._positions.append(row)


def _cells(site: Site, joining: int = 0) -> tuple[str, ...]:
    return *(loads(site, kind) for kind in WARDS), str(site.overflow + joining)
