"""Puts a class's five files together."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial

from dcw_print import bundled
from dcw_print.games.field_hospital.classroom.deal import Deal
from dcw_print.games.field_hospital.classroom.numbers import call
from dcw_print.games.field_hospital.classroom.pages import answers, forms, slides, team
from dcw_print.games.field_hospital.classroom.pages.pack import Pack, joining
from dcw_print.games.field_hospital.classroom.school import CARELESS_GAMES, RETRIALS, School
from dcw_print.games.field_hospital.effects.base import BASE_KIT
from dcw_print.games.field_hospital.facts import booklet_facts
from dcw_print.games.field_hospital.kit import HospitalKit
from dcw_print.games.field_hospital.model.classroom import Teaching
from dcw_print.games.field_hospital.model.hospital import CLINICAL, WARDS
from dcw_print.games.field_hospital.pages.booklets import booklets, kit_figures
from dcw_print.games.field_hospital.pages.figures import session
from dcw_print.games.field_hospital.pages.mat import placemat
from dcw_print.games.field_hospital.pages.tracker import tracker
from dcw_print.games.field_hospital.timetable import duration, timetable
from dcw_print.model.booklet import Booklet, Term
from dcw_print.model.reading import Reading
from dcw_print.model.template import Facts
from dcw_print.printing.layout.booklet import Figures, booklet, set_chapter
from dcw_print.printing.layout.booklet_flow import Piece
from dcw_print.printing.layout.booklet_galley import Galley
from dcw_print.printing.layout.parts import Bookmark, Handout, Part, Pile
from dcw_print.printing.press.document import Document, Job
from dcw_print.printing.press.pages import handout
from dcw_print.source.load import load


def documents(deal: Deal, facts: Facts, piles: Sequence[Pile], job: Job) -> list[Document]:
    kit, school = deal.kit, School(deal)
    plan = timetable(kit, {t: told.rounds for t, told in zip(kit.turns, school.turns, strict=True)})
    facts = {**facts, "has": {**facts["has"], "diversion": False}}
    mat = placemat(kit, facts, None)
    ordinary = booklets(kit, facts, job.paper, piles, [mat])
    about = {"tables": job.options.tables, "seed": deal.seed, "first_call": call(deal, 0)}
    about |= {"careless_games": CARELESS_GAMES, "retrials": RETRIALS}
    time = duration(kit, sum(slot.minutes for slot in plan))
    facts |= {**booklet_facts(kit), "session_time": time, "lesson": about}
    figures = {**kit_figures(kit, facts, piles, [mat]), **_figures(school, facts, job)}
    figures["timetable"] = partial(session.timetable, kit, plan)
    figures |= _from_rulebook(kit, facts, dict(figures))
    figures["joining"] = partial(joining, kit, mat)

    def set_file(name: str, text: str, *, covered: bool = False) -> Handout:
        return booklet(name, "", _text(kit, text), kit, facts, figures, job.paper, covered=covered)

    shown = [slides.title_slide(kit, facts)]
    projected = figures | {
        "chain": partial(slides.chain, kit),
        "deaths-by-cause": partial(slides.unbroken, figures["deaths-by-cause"]),
    }
    shown += slides.chapter_slides(_text(kit, "briefing"), facts, projected)
    about |= {"first_slide": len(shown) + 1, "review_slide": len(shown) + len(kit.turns) + 1}
    figures["turns"] = partial(answers.turns, deal, len(shown) + 1)
    shown += [slides.turn_slide(deal, clock) for clock in range(len(kit.turns))]
    shown += slides.chapter_slides(_text(kit, "review"), facts, projected)

    pages, guide = set_file("team", "team"), set_file("facilitator", "guide", covered=True)
    pack = Pack(kit, mat, [*filter(None, [tracker(kit, facts, job.paper)]), pages], job)
    about |= {"guide_pages": len(guide.pages), "sheets": len(pack.document().pages)}
    figures["print-me"] = pack.contents
    return [
        handout(set_file("start-here", "start"), job),
        slides.slides_file(shown, job),
        handout(pages, job),
        _with_rulebook(handout(guide, job), ordinary[0], job),
        pack.document(),
    ]


@cache
def _bundled() -> Teaching:
    """For a kit that extends none of ours, such as a copy made before there were classes."""
    teaching = Reading(load(bundled.CONTENT / BASE_KIT / "class.yaml")).read(Teaching)
    assert teaching
    return teaching


def _text(kit: HospitalKit, file: str) -> Booklet:
    book: Booklet = getattr(kit.class_texts, file) or getattr(_bundled().class_texts, file)
    return book


def _figures(school: School, facts: Facts, job: Job) -> Figures:
    kit, roles = school.kit, school.kit.roles or _bundled().roles
    return {
        "role-cards": partial(team.role_cards, kit, roles, facts),
        "roles": partial(team.role_list, kit, roles),
        "rolls": partial(team.rolls, school.deal),
        "wards-in-order": partial(team.in_order, kit, WARDS),
        "all-in-order": partial(team.in_order, kit, CLINICAL),
        "log": partial(forms.log, kit),
        "scoreboard": partial(forms.scoreboard, school, job.options.tables),
        "school-solution": partial(answers.solution, school),
        "scores": partial(answers.scores, school),
        "deaths-by-cause": partial(answers.chart, school),
        "savings": partial(answers.savings, school),
    }


def _from_rulebook(kit: HospitalKit, facts: Facts, figures: Figures) -> Figures:
    """Parts of the rulebook's chapters, so that a table needs no rulebook."""

    def blocks(chapter_id: str, kind: type, galley: Galley) -> list[Piece]:
        pieces: list[Piece] = []
        for chapter in (found for found in kit.rulebook.chapters if found.id == chapter_id):
            kept = tuple(block for block in chapter.blocks if isinstance(block, kind))
            _title, *pieces = set_chapter(
                chapter.model_copy(update={"blocks": kept}), facts, figures, galley
            )
        return [piece._replace(mark=None) for piece in pieces]

    return {
        "rules-in-brief": partial(blocks, "reference", object),
        "card-terms": partial(blocks, "cards", Term),
    }


def _with_rulebook(guide: Document, rulebook: Part, job: Job) -> Document:
    """The rulebook follows the guide, without its cover, under one bookmark."""
    assert isinstance(rulebook, Handout)
    pages = handout(replace(rulebook, pages=rulebook.pages[1:]), job).pages
    start = len(guide.pages)
    marks = [Bookmark(title, start + n - 1, level + 1) for title, n, level in rulebook.bookmarks]
    marks = [*guide.bookmarks, Bookmark(rulebook.title, start), *marks]
    return replace(guide, pages=[*guide.pages, *pages], bookmarks=marks)
