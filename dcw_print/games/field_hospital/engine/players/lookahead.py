"""How the careful player weighs a card's options: it plays each out in imagined futures."""

from math import fsum
from typing import Any

from dcw_print.games.field_hospital.engine.players.careful import Careful
from dcw_print.games.field_hospital.engine.turn import begin_turn, hand_over, play_steps
from dcw_print.games.field_hospital.state.decisions import ChooseOption, Decision
from dcw_print.games.field_hospital.state.hospital import Hospital
from dcw_print.play.luck import Luck

IMAGINED_TURNS = 60
"""For each option, so that a choice costs about the same in a long game and in a short one."""
FEWEST_FUTURES, MOST_FUTURES = 3, 12
CLEAR_LEAD = 3
"""After the fewest futures, an option that is this many deaths behind on average is dropped."""


class LookingAhead:
    """The careful player. In the futures that it imagines, it plays by rules of thumb alone."""

    def __init__(self, hasty: Careful) -> None:
        self.hasty, self.rules = hasty, hasty.rules

    def __call__(self, hospital: Hospital, decision: Decision[Any]) -> Any:
        if type(decision) is not ChooseOption:
            return self.hasty(hospital, decision)
        turns = len(self.rules.schedule) - hospital.clock
        costs = dict.fromkeys(self.hasty.ranked(decision), 0.0)
        for n in range(1, min(max(FEWEST_FUTURES, IMAGINED_TURNS // turns), MOST_FUTURES) + 1):
            # The seed is made of what the mat shows, and never of the game's own luck.
            luck = Luck(f"imagined/{hospital.clock}/{hospital.arrived}/{n}")
            for option in costs:
                twin = hospital.imagined(self.hasty, luck)
                twin.do_next(decision.effect.parts[option])
                costs[option] += self._cost(twin)
            if n >= FEWEST_FUTURES:
                worst = min(costs.values()) + n * CLEAR_LEAD
                costs = {option: cost for option, cost in costs.items() if cost < worst}
            if len(costs) == 1:
                break
        return min(costs, key=costs.__getitem__)

    def _cost(self, hospital: Hospital) -> float:
        """The deaths at the end. Part of a lap counts as part of a death, which steadies it."""
        hospital.work()
        play_steps(self.rules, [hospital], hospital.today.step + 1)
        for clock in range(hospital.clock + 1, len(self.rules.schedule)):
            begin_turn(self.rules, hospital, clock)
            play_steps(self.rules, [hospital])
        hand_over(hospital)
        tracks = hospital.kit.tracks.items()
        return hospital.score + fsum(hospital.tracks[n] / (t.max + 1) for n, t in tracks if t.wraps)
