"""A whole game, turn by turn."""

from collections.abc import Sequence
from statistics import fmean

from dcw_print.games.emergency.engine.department import CAUSES, DEATHS, Department
from dcw_print.games.emergency.engine.events import Event, Injury, Kind
from dcw_print.games.emergency.engine.players import Player
from dcw_print.games.emergency.model.kit import EmergencyKit
from dcw_print.games.emergency.model.patients import Arrest, Row
from dcw_print.games.emergency.model.rolls import SIDES
from dcw_print.play.chance import Luck
from dcw_print.play.choices import one_among
from dcw_print.play.engine import Outcome


class Day:
    """One game. Patients have luck of their own, so every policy meets the same ones."""

    def __init__(self, kit: EmergencyKit, players: Sequence[Player], luck: Luck) -> None:
        self.kit, self.players = kit, players
        self.record: list[Event] = []
        self.street, self.clock = luck("patients"), luck("ending")
        self.dice = [luck(f"{seat}/dice") for seat in range(len(players))]
        self.departments = [Department(kit, self.record, n + 1) for n in range(len(players))]
        self.series: dict[str, list[float]] = {"score": [], "patients waiting": [], "fatigue": []}

    def play(self) -> Outcome:
        day = self.kit.day
        self.record.append(Event("set_up"))
        for _ in range(self.kit.arrivals.at_start):
            self._arrive(self._injury())
        radio = self._radio()
        for turn in range(1, day.last_turn + 1):
            self.record.append(Event("turn_begins", number=turn))
            radio = self._turn(turn, radio)
            if day.ends_on(turn).covers(roll := self.clock.die(SIDES)):
                self.record.append(Event("day_ends", number=roll))
                break
        return self._outcome()

    def _turn(self, turn: int, radio: Injury) -> Injury:
        self._arrive(radio, by_ambulance=True)
        if self.kit.arrivals.unannounced.covers(self.street.die(SIDES)):
            self.record.append(Event("unannounced"))
            self._arrive(self._injury())
        radio = self._radio()
        for department in self.departments:
            department.turn = turn
        self._reroute(first=(turn - 1) % len(self.players))
        for player, department, dice in zip(self.players, self.departments, self.dice, strict=True):
            if turn == self.kit.day.second_shift:
                department.change_shifts(player.keep(department))
            department.carry_out(player.orders(department), dice)
        self.series["score"].append(fmean(d.score for d in self.departments))
        self.series["patients waiting"].append(fmean(len(d.patients) for d in self.departments))
        self.series["fatigue"].append(fmean(w.fatigue for d in self.departments for w in d.staff))
        return radio

    def _row(self, table: Sequence[Row | Arrest]) -> int:
        roll = self.street.die(SIDES)
        return next(n for n, row in enumerate(table) if row.roll.covers(roll))

    def _injury(self) -> Injury:
        specialties, severities = self.kit.specialties, self.kit.severities
        return Injury(specialties[self._row(specialties)], severities[self._row(severities)])

    def _arrive(self, injury: Injury, *, by_ambulance: bool = False) -> None:
        stage = self._row(self.kit.stages)
        for department in self.departments:
            for _ in range(department.ambulances if by_ambulance else 1):
                department.admit(injury, stage)

    def _radio(self) -> Injury:
        injury = self._injury()
        self.record.append(Event("radioed", injury=injury))
        for department in self.departments:
            department.radio, department.ambulances = injury, 1
        return injury

    def _reroute(self, first: int) -> None:
        seats = list(zip(self.players, self.departments, strict=True))
        for player, department in seats[first:] + seats[:first]:
            others = [other for other in self.departments if other is not department]
            if others and department.reroutes and (to := player.reroute(department, others)):
                one_among(to, others).ambulances += 1
                department.ambulances -= 1
                department.reroutes -= 1
                department.note(Event("rerouted", number=to.player))

    def _outcome(self) -> Outcome:
        kit, scores = self.kit, [department.score for department in self.departments]
        self.record.append(Event("result"))
        for department, score in zip(self.departments, scores, strict=True):
            verdict: Kind = "wins" if score == max(scores) else "beaten"
            if len(scores) == 1:
                verdict = "target_met" if score >= kit.target else "target_missed"
            department.note(Event(verdict, number=score, grade=kit.grade(score)))
        by_turn = [0.0, *self.series["score"]]
        early = by_turn[min(kit.day.second_shift, len(by_turn)) - 1]
        return Outcome(
            won=min(scores) >= kit.target,
            scores=scores,
            by_cause={c: fmean(d.points[c] for d in self.departments) for c in CAUSES},
            by_phase={"first_shift": early, "second_shift": by_turn[-1] - early},
            series=self.series,
            counts={"deaths": {c: fmean(d.deaths[c] for d in self.departments) for c in DEATHS}},
        )
