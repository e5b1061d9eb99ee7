"""A whole game, and the figures that it leaves."""

from collections.abc import Iterable, Sequence

from dcw_print.games.field_hospital.engine.turn import begin_turn, hand_over, play_steps, set_up
from dcw_print.games.field_hospital.model.tables import D6
from dcw_print.games.field_hospital.rules import Rules
from dcw_print.games.field_hospital.state.hospital import Hospital, Player, Reader
from dcw_print.play.engine import Outcome
from dcw_print.play.luck import Luck


class Seat:
    """One player's hospital, and the cards that came its way."""

    def __init__(self, rules: Rules, hospital: Hospital) -> None:
        self.rules, self.hospital = rules, hospital
        self.drawn: list[tuple[str, str]] = []
        self.dealt: list[tuple[str, str]] = []
        """Those that it would have drawn if it had declared no MASCAL."""
        self._shuffles: dict[str, tuple[list[int], list[int]]] = {}
        set_up(hospital)

    def begin(self, clock: int) -> None:
        begin_turn(self.rules, self.hospital, clock)
        deck = self.hospital.turn.phase.deck
        pile = self.hospital.piles[deck]
        if deck not in self._shuffles or self._shuffles[deck][0] is not pile:
            self._shuffles[deck] = pile, pile[:]
        self._top = pile[-1:]

    def end(self, *, discards: bool) -> None:
        kit, turn, today = self.rules.kit, self.hospital.turn, self.hospital.today
        if turn.does("draw") and turn.day not in kit.fixed_cards:
            deck = turn.phase.deck
            (pile, as_dealt), cards = self._shuffles[deck], kit.decks[deck].pile
            self.dealt.append((deck, cards[as_dealt.pop()].id))
            if today.mascal != "declared":
                self.drawn.append((deck, cards[self._top[0]].id))
            elif discards:
                pile.pop()


class Game:
    """In a class, every seat has the `class_luck`, and a declared MASCAL uses up the day's card."""

    def __init__(
        self,
        rules: Rules,
        players: Sequence[Player],
        seed: int,
        readers: Iterable[Reader] = (),
        *,
        class_luck: Luck | None = None,
    ) -> None:
        self.rules, self.seed, self.discards = rules, seed, class_luck is not None
        self.table = [
            Hospital(rules.kit, player, class_luck or Luck(f"{seed}/{seat}"), readers)
            for seat, player in enumerate(players)
        ]
        self.seats = [Seat(rules, hospital) for hospital in self.table]
        self.by_phase = dict.fromkeys((phase.id for phase in rules.kit.played_phases), 0.0)
        self.series: dict[str, list[float]] = {"beds in use": [], "fatigue gained": []}

    def first_player(self) -> int:
        """The seat that rolls highest. Those who tie roll again."""
        tied, nth = list(range(len(self.table))), 0
        while len(tied) > 1:
            nth += 1
            faces = {seat: self.table[seat].luck.faces(0, "order", nth, D6) for seat in tied}
            tied = [seat for seat in tied if faces[seat] == max(faces.values())]
        return tied[0]

    def play(self) -> Outcome:
        for clock in range(len(self.rules.schedule)):
            self.play_turn(clock)
        return self.finish()

    def play_turn(self, clock: int) -> None:
        table, before = self.table, self._mean_score()
        for seat in self.seats:
            seat.begin(clock)
        play_steps(self.rules, table)
        for seat in self.seats:
            seat.end(discards=self.discards)
        self.by_phase[table[0].turn.phase.id] += self._mean_score() - before
        if table[0].turn.day:
            beds = sum([site.in_beds for hospital in table for site in hospital.sites])
            self.series["beds in use"].append(beds / len(table))
            self.series["fatigue gained"].append(sum([h.today.fatigue for h in table]) / len(table))

    def _mean_score(self) -> float:
        return sum([hospital.score for hospital in self.table]) / len(self.table)

    def finish(self) -> Outcome:
        kit, table, before = self.rules.kit, self.table, self._mean_score()
        for hospital in table:
            hand_over(hospital)
        self.by_phase[kit.played_phases[-1].id] += self._mean_score() - before
        scores = [hospital.score for hospital in table]
        causes = dict.fromkeys(cause for hospital in table for cause in hospital.deaths)
        return Outcome(
            max(scores) < kit.death_limit,
            scores,
            {cause: sum(h.deaths.get(cause, 0) for h in table) / len(table) for cause in causes},
            self.by_phase,
            self.series,
            drawn=[seat.drawn for seat in self.seats],
            dealt=[seat.dealt for seat in self.seats],
            turn_name="day",
            first_turn=next((turn.day for turn in kit.turns if turn.day), 1),
        )
