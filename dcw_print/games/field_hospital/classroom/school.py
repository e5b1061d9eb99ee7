"""The school solution, and what it is measured against on the same luck."""

from collections import Counter
from functools import cached_property
from statistics import fmean
from typing import Any, NamedTuple

from dcw_print.games.field_hospital.classroom.deal import Deal, contrary
from dcw_print.games.field_hospital.classroom.luck import Roll
from dcw_print.games.field_hospital.classroom.telling import Telling
from dcw_print.games.field_hospital.kit import HospitalKit
from dcw_print.games.field_hospital.model.tables import D6, shifted
from dcw_print.games.field_hospital.state.decisions import Decision
from dcw_print.games.field_hospital.state.events import Decided, Event
from dcw_print.games.field_hospital.state.hospital import CAUSES, Hospital, Player
from dcw_print.play.chance import Chance

CARELESS_GAMES = 20
RETRIALS = 4
_MOST_RETRIED, _MOST_SAVINGS = 5, 4
_TURNS_TO_SCREEN = 3_600
"""The turns that may be replayed in search of the decisions that mattered."""


def causes(kit: HospitalKit) -> list[str]:
    """Every cause of death that the kit can have."""
    possible = dict.fromkeys((cause for cause in CAUSES if cause not in kit.tracks), True)
    possible |= {"crowded_wards": bool(kit.rules.crowded), "overflow": kit.rules.does("dow")}
    possible |= {name: kit.tracks[name].wraps for name in kit.table.marked}
    possible |= {"events": "deaths" in kit.rules.uses, "handover": bool(kit.handover)}
    return [cause for cause in possible if possible[cause]]


class Saving(NamedTuple):
    """The deaths that are added if one turn's decisions of one kind are made otherwise."""

    clock: int
    kind: str
    deaths: int


class School:
    """The careful player's game."""

    def __init__(self, deal: Deal) -> None:
        self.deal, self.kit = deal, deal.kit
        self._decided: list[tuple[int, Decided]] = []
        game = deal.game(deal.engine.careful, [self._note, telling := Telling(deal)])
        (hospital,) = game.table
        self.turns = []
        for clock in range(len(self.kit.turns)):
            game.play_turn(clock)
            self.turns.append(telling.end_turn(hospital))
        game.finish()
        self.ending = telling.sentences()
        self.deaths, self.score = hospital.deaths, hospital.score

    def _note(self, hospital: Hospital, event: Event) -> None:
        if isinstance(event, Decided):
            self._decided.append((hospital.clock, event))

    @cached_property
    def careless(self) -> dict[str, int]:
        """By cause, the mean deaths of tables that decide at random."""
        deaths = Counter[str]()
        for table in range(CARELESS_GAMES):
            game = self.deal.game(self.deal.player("random", table))
            game.play()
            deaths.update(game.table[0].deaths)
        return {cause: round(total / CARELESS_GAMES) for cause, total in deaths.items()}

    @cached_property
    def unpreventable(self) -> int:
        """A floor under every table's score, even if it declares a MASCAL on the worst days."""
        clocks = range(len(self.kit.turns))
        certain = [self._certain_deaths(clock) for clock in clocks]
        skippable = [certain[clock] for clock in clocks if "declare" in self.deal.steps(clock)]
        skippable.sort(reverse=True)
        return sum(certain) - sum(skippable[: self.kit.tracks.declared_mascals.max])

    def _certain_deaths(self, clock: int) -> int:
        """The least that a turn's card kills outright, at a table that plays it."""
        card, drawn = self.deal.cards[clock], self.kit.tables.mascal.drawn
        if card is None:
            return 0

        def least(roll: Roll) -> int:
            return min(self.deal.luck.numbers(clock, roll))

        own = least(Roll("card/expectant", card.casualties.expectant)) if card.casualties else 0
        if card.may_bring_mascal:
            face = least(Roll("mascal", D6))
            rows = [drawn.rows[shifted(face, band.shift)].expectant for band in drawn.training]
            own = min(rows if card.is_mascal else [own, *rows], default=0)
        throws = (throw for effect in card.effects for throw in effect.traits(self.kit).throws)
        fatal = (throw for throw in throws if throw.purpose in ("deaths", "extra/expectant"))
        return own + sum(least(Roll(throw.purpose, throw.dice)) for throw in fatal)

    @cached_property
    def savings(self) -> list[Saving]:
        """Of each kind of decision, the one that saved most, if it saved a life."""
        found = []
        for kind, clock in list(self._likeliest().items())[:_MOST_RETRIED]:
            careful = self.deal.engine.careful
            scores = (self.otherwise(clock, kind, careful, n) for n in range(1, RETRIALS + 1))
            found.append(Saving(clock, kind, round(fmean(scores) - self.score)))
        found.sort(key=lambda saving: -saving.deaths)
        return [saving for saving in found[:_MOST_SAVINGS] if saving.deaths > 0]

    def _likeliest(self) -> dict[str, int]:
        """Each kind's best turn, best first, by one try with the quick player.

        A long game cannot try every turn, so there the rarer kinds of decision go first.
        """
        hasty = self.deal.engine.careful.hasty
        made = list({(clock, event.decision.kind): None for clock, event in self._decided})
        often = Counter(kind for _, kind in made)
        made.sort(key=lambda pair: often[pair[1]])
        made = made[: _TURNS_TO_SCREEN // len(self.kit.turns)]
        usual = {clock: self.otherwise(clock, "", hasty, 0) for clock in {at for at, _ in made}}
        made.sort(key=lambda pair: usual[pair[0]] - self.otherwise(pair[0], pair[1], hasty, 0))
        likeliest: dict[str, int] = {}
        for clock, kind in made:
            likeliest.setdefault(kind, clock)
        return likeliest

    def otherwise(self, clock: int, kind: str, player: Player, trial: int) -> int:
        """The score if `player` takes over on a turn, but gives other answers to one kind."""
        earlier = (event.answer for _, event in self._decided)
        other = contrary(player, kind, Chance(f"{clock}/{kind}/{trial}"))

        def decide(hospital: Hospital, decision: Decision[Any]) -> Any:
            if hospital.clock < clock:
                return next(earlier)
            return (other if hospital.clock == clock else player)(hospital, decision)

        return self.deal.game(decide).play().scores[0]
