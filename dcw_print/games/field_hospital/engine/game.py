"""Players and a seed in; a whole game's outcome, and its transcript, out."""

from collections.abc import Sequence

from dcw_print.games.field_hospital.engine.decks import Decks
from dcw_print.games.field_hospital.engine.hospital import Hospital
from dcw_print.games.field_hospital.engine.players.base import Player
from dcw_print.games.field_hospital.engine.rules import Rules
from dcw_print.games.field_hospital.engine.start import begin_turn, set_up
from dcw_print.games.field_hospital.engine.turn import play_steps
from dcw_print.games.field_hospital.model.tables import ROWS
from dcw_print.games.field_hospital.wording import phase_title
from dcw_print.model.words import count, listed
from dcw_print.play.chance import Luck
from dcw_print.play.engine import Event, Outcome, Unplayable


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
            begin_turn(hospital, clock)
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
            log.append(Event(0, phase_title(self.rules.kit, turn.phase)))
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
        if not won:
            verdict = f"Lost: {max(scores)} is not under {limit}."
        elif len(scores) == 1:
            verdict = f"Won, with fewer than {limit}."
        else:
            best = [seat for seat, score in enumerate(scores, 1) if score == min(scores)]
            verdict = f"All are under {limit}. Won by player {listed(best, 'and player')}."
        log.append(Event(1, verdict))
