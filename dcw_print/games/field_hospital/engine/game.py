"""Players and a seed in; a whole game's outcome, and its transcript, out."""

from collections.abc import Sequence

from dcw_print.games.field_hospital.engine.hospital import Hospital
from dcw_print.games.field_hospital.engine.movement import begin_move
from dcw_print.games.field_hospital.engine.players.base import Player
from dcw_print.games.field_hospital.engine.rules import HOME, Rules
from dcw_print.games.field_hospital.engine.turn import play_steps
from dcw_print.games.field_hospital.model.cards import HospitalCard
from dcw_print.games.field_hospital.model.start import Start
from dcw_print.games.field_hospital.model.tables import ROWS
from dcw_print.model.words import count, listed
from dcw_print.play.chance import Luck
from dcw_print.play.engine import Event, Outcome, Unplayable


class Decks:
    """One player's cards. Each deck has luck of its own, so changing one leaves the others be."""

    def __init__(self, rules: Rules, luck: Luck) -> None:
        self.rules, self.luck = rules, luck
        self.piles: dict[str, list[HospitalCard]] = {}
        self.reach: dict[str, list[HospitalCard]] = {}
        self.drawn: list[tuple[str, str]] = []
        self.dealt: list[tuple[str, str]] = []
        self.fixed = dict(rules.kit.fixed_cards)

    def begin(self, hospital: Hospital) -> None:
        turn = hospital.turn
        deck = turn.phase.deck
        if deck not in self.piles or (turn.phase.reshuffle and turn.number == 1):
            self.piles[deck] = list(self.rules.piles.get(deck, ()))
            self.luck(f"{deck}/{turn.phase.id}").shuffle(self.piles[deck])
            self.reach[deck] = list(self.piles[deck])
        for _ in range(min(self.rules.draws[hospital.clock], len(self.reach[deck]))):
            self.dealt.append((deck, self.reach[deck].pop().id))

    def draw(self, hospital: Hospital) -> HospitalCard:
        turn, deck = hospital.turn, hospital.turn.phase.deck
        if turn.day in self.fixed:
            return self.fixed.pop(turn.day)[1]
        if not self.piles[deck]:
            reason = f"the {deck} deck has run out on {turn.name}"
            raise Unplayable(reason, "add cards to it", self.rules.kit.decks[deck].at())
        card = self.piles[deck].pop()
        self.drawn.append((deck, card.id))
        return card


class Game:
    """One game. Luck comes in named streams, so that two kits meet the same casualties."""

    def __init__(
        self,
        rules: Rules,
        players: Sequence[Player],
        luck: Luck,
        log: list[Event] | None = None,
    ) -> None:
        if not rules.turns:
            hint = "start on one of the calendar's days"
            raise Unplayable("there is no turn to play", hint, rules.kit.at("start", "day"))
        self.rules, self.log, self.luck = rules, log, luck
        self.decks: dict[Hospital, Decks] = {}
        for seat, player in enumerate(players):
            self._seat(seat, player)
        self.table = list(self.decks)
        self.by_phase = dict.fromkeys((phase.id for phase in rules.kit.played_phases), 0.0)
        self.series: dict[str, list[float]] = {"beds in use": [], "fatigue gained": []}
        self.first = self._first_player()
        if log is not None and len(players) > 1:
            log.append(Event(0, f"Player {self.first + 1} rolls highest, and goes first"))

    def _seat(self, seat: int, player: Player) -> None:
        notes: list[str] | None = None if self.log is None else []
        hospital = Hospital(self.rules, player, self.luck(f"{seat}/dice"), notes)
        hospital.casualty_chance = self.luck(f"{seat}/casualties")
        set_up(hospital)
        self.decks[hospital] = Decks(self.rules, lambda name: self.luck(f"{seat}/deck/{name}"))

    def _first_player(self) -> int:
        tied = list(range(len(self.table)))
        chance = self.luck("order") if len(tied) > 1 else None
        while chance and len(tied) > 1:
            faces = {seat: chance.die(len(ROWS)) for seat in tied}
            tied = [seat for seat in tied if faces[seat] == max(faces.values())]
        return tied[0]

    def play(self) -> Outcome:
        for clock in range(len(self.rules.turns)):
            self.play_turn(clock)
        return self._outcome()

    def play_turn(self, clock: int) -> None:
        table, turn = self.table, self.rules.turns[clock]
        before = sum([hospital.score for hospital in table])
        for hospital in table:
            _begin(hospital, clock)
            self.decks[hospital].begin(hospital)
        try:
            play_steps(table, turn.steps, lambda hospital: self.decks[hospital].draw(hospital))
        finally:
            if self.log is not None:
                self._write_turn(self.log)
        players = len(table)
        self.by_phase[turn.phase.id] += (sum([h.score for h in table]) - before) / players
        if turn.day is not None:
            beds = sum([site.in_beds for hospital in table for site in hospital.sites])
            self.series["beds in use"].append(beds / players)
            self.series["fatigue gained"].append(sum([h.today.fatigue for h in table]) / players)

    def _write_turn(self, log: list[Event]) -> None:
        turn, players = self.table[0].turn, len(self.table)
        if turn.number == 1 or turn is self.rules.turns[0]:
            log.append(Event(0, f"Phase {self.rules.kit.numeral(turn.phase)}: {turn.phase.name}"))
        for seat in ((self.first + n) % players for n in range(players)):
            hospital = self.table[seat]
            log.append(Event(1, turn.name.capitalize() + f", player {seat + 1}" * (players > 1)))
            if hospital.score:
                hospital.say(f"Deaths so far: {hospital.score}.")
            log.extend(Event(2, note) for note in hospital.notes)
            hospital.notes.clear()

    def _outcome(self) -> Outcome:
        kit, table, players = self.rules.kit, self.table, len(self.table)
        if kit.handover:
            for hospital in table:
                left = sum(site.patients for site in hospital.sites)
                deaths = hospital.deaths["handover"] = left // kit.handover.patients_per_death
                self.by_phase[kit.played_phases[-1].id] += deaths / players
                hospital.say(f"Hand over {count(left, 'patient')}: add {count(deaths, 'death')}.")
        scores = [hospital.score for hospital in table]
        won = max(scores) < kit.death_limit
        if self.log is not None:
            self._write_result(self.log, scores, won)
        return Outcome(
            won,
            scores,
            {cause: sum(h.deaths[cause] for h in table) / players for cause in table[0].deaths},
            self.by_phase,
            self.series,
            drawn=[decks.drawn for decks in self.decks.values()],
            dealt=[decks.dealt for decks in self.decks.values()],
            turn_name="day",
            first_turn=next((turn.day for turn in self.rules.turns if turn.day), 1),
        )

    def _write_result(self, log: list[Event], scores: list[int], won: bool) -> None:
        log.append(Event(0, "Result"))
        for seat, hospital in enumerate(self.table, 1):
            who = f"Player {seat}: " * (len(scores) > 1)
            log.append(Event(1, who + count(hospital.score, "death")))
            causes = [f"{cause.replace('_', ' ')} {n}" for cause, n in hospital.deaths.items() if n]
            log.extend(Event(2, note) for note in hospital.notes)
            if causes:
                log.append(Event(2, f"By cause: {', '.join(causes)}."))
        limit = self.rules.kit.death_limit
        verdict = (
            f"Won, with fewer than {limit}."
            if won
            else f"Lost: {max(scores)} is not under {limit}."
        )
        if won and len(scores) > 1:
            best = [seat for seat, score in enumerate(scores, 1) if score == min(scores)]
            verdict = f"All are under {limit}. Won by player {listed(best, 'and player')}."
        log.append(Event(1, verdict))


def set_up(hospital: Hospital) -> None:
    """Lay out the starting position. What is not open waits where its move would fetch it."""
    rules, site, start = hospital.rules, hospital.receiving, hospital.rules.kit.start
    begun = [route for route in rules.routes if route.begins < 0]
    for route in begun:
        begin_move(hospital, route)
    source = next((route.source for route in reversed(begun) if route.target == site.name), HOME)
    opened = rules.kit.open_at_start
    for here, waiting in zip(site.units, hospital.places[source].units, strict=True):
        (here if here.facility in opened else waiting).fill()
    for place in hospital.places.values():
        place.survey()
    if start:
        _set_cubes(hospital, start)


def _set_cubes(hospital: Hospital, start: Start) -> None:
    site = hospital.receiving
    hospital.partners.update(start.partners)
    for track, value in start.tracks.items():
        if value > (end := hospital.rules.ends[track]):
            reason = f"the {track} track has no cell {value}"
            raise Unplayable(reason, f"start it at {end} or less", start.at("tracks", track))
        hospital.tracks[track] = value
    wards = {ward.facility.id: ward for ward in site.wards}
    for name, patients in start.patients.items():
        if name == "overflow":
            site.overflow = patients
        elif name in wards and patients <= wards[name].size:
            wards[name].load = patients
        else:
            reason = f"`{name}` is not an open ward with {count(patients, 'bed')}"
            raise Unplayable(reason, "open it, or give it fewer", start.at("patients", name))
    hospital.arrived = site.patients


def _begin(hospital: Hospital, clock: int) -> None:
    """Do what comes before a turn's first step."""
    hospital.begin(clock)
    rules, turn = hospital.rules, hospital.turn
    if turn.number == 1:
        for route in rules.routes:
            if route.begins == clock:
                begin_move(hospital, route)
        if clock:  # A starting position stands as it is written.
            _reset(hospital)
    if hospital.readiness is None and turn.day is not None:
        shift = hospital.readiness = rules.readiness_of(hospital.tracks)
        if hospital.logging:
            rows = f"{count(abs(shift), 'row')} {'down' if shift > 0 else 'up'}"
            hospital.say(
                f"Readiness shifts every DOW roll {rows}." if shift else "No readiness shift."
            )


def _reset(hospital: Hospital) -> None:
    resets = hospital.turn.phase.resets
    if "coordination" in resets and hospital.partners:
        hospital.partners.clear()
        if hospital.logging:
            hospital.say("Coordination starts again, with no partners.")
    if "mascal_training" in resets:
        hospital.change("mascal_training", -hospital.tracks["mascal_training"])
