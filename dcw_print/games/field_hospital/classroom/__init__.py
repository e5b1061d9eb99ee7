"""The class edition: every table meets the same luck, and the careful player gives an answer."""

from collections.abc import Sequence

from dcw_print.games.field_hospital.classroom.choosing import choose
from dcw_print.games.field_hospital.classroom.deal import Deal
from dcw_print.games.field_hospital.classroom.pages.files import documents
from dcw_print.games.field_hospital.engine import HospitalEngine
from dcw_print.games.field_hospital.engine.transcript import transcribed
from dcw_print.model.template import Facts
from dcw_print.play.engine import Line
from dcw_print.printing.layout.parts import Pile
from dcw_print.printing.press.document import Document, Job


class HospitalClass:
    """The `Classroom` for a field hospital kit."""

    def __init__(self, engine: HospitalEngine, facts: Facts, seed: int | None) -> None:
        self.deal = choose(engine) if seed is None else Deal(engine, seed)
        self.seed, self.facts = self.deal.seed, facts

    def play(self, policy: str, log: list[Line]) -> None:
        deal = self.deal
        log.append(Line(0, deal.kit.say("class.transcript", seed=self.seed)))
        transcribed(deal.rules, [deal.player(policy)], self.seed, log, class_luck=deal.luck)

    def documents(self, piles: Sequence[Pile], job: Job) -> list[Document]:
        return documents(self.deal, self.facts, piles, job)
