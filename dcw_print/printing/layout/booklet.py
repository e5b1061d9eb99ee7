"""Lays out a booklet's chapters, with a game's figures, as a handout with bookmarks."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from dcw_print.diagnostics import Refused, suggest
from dcw_print.model import booklet as content
from dcw_print.model.booklet import Block, Booklet, Chapter, applies
from dcw_print.model.kit import Kit
from dcw_print.model.references import UNKNOWN_NAME
from dcw_print.model.template import Facts
from dcw_print.printing.layout.booklet_cover import cover, masthead
from dcw_print.printing.layout.booklet_flow import Piece, column_width, flowed
from dcw_print.printing.layout.booklet_galley import Galley
from dcw_print.printing.layout.parts import Handout, live_area

Figures = Mapping[str, Callable[[Galley], Sequence[Piece]]]
"""What `figure:` can name. Each sets its pieces with the galley given, or that galley's `wide`."""


def booklet(
    name: str,
    advice: str,
    book: Booklet,
    kit: Kit,
    facts: Facts,
    figures: Figures,
    paper: str,
    *,
    covered: bool = True,
) -> Handout:
    """`name` is the file's stem. Without a cover, the first page has the title at its head."""
    size = live_area(paper)
    head = [] if covered else [Piece(masthead(kit, book.title, size[0]))]
    pieces: list[Piece] = []
    ends_page = False
    for chapter in book.printed(facts):
        title, *body = _chapter(chapter, facts, figures, size[0])
        if body:
            starts_page = (ends_page or chapter.own_page) and bool(pieces)
            pieces += [title._replace(new_page=starts_page), *body]
            ends_page = chapter.own_page
    pages, marks = flowed(size, [*head, *pieces])
    if covered:
        marks = [mark._replace(page=mark.page + 1) for mark in marks]
        pages = [cover(kit, facts, book, marks, size), *pages]
    return Handout(name, book.title, advice, False, pages, marks)


def _chapter(chapter: Chapter, facts: Facts, figures: Figures, page: float) -> Iterator[Piece]:
    galley = Galley(page if chapter.columns == 1 else column_width(page), page, chapter.at("title"))
    yield from galley.title(chapter.title.fill(facts) or chapter.id)
    heading: list[Piece] = []  # Held back, so that one with nothing beneath it is left out.
    for block in chapter.blocks:
        if applies(block, facts):
            for piece in _block(block, replace(galley, at=block.at()), facts, figures):
                if piece.mark:
                    heading = [piece]
                else:
                    yield from heading
                    yield piece._replace(space=min(piece.space, 3)) if heading else piece
                    heading = []


def _block(block: Block, galley: Galley, facts: Facts, figures: Figures) -> Sequence[Piece]:
    match block:
        case content.Paragraph():
            return galley.text(block.text.fill(facts))
        case content.Heading():
            return galley.heading(block.heading.fill(facts))
        case content.Bullets():
            return galley.bullets(item.fill(facts) for item in block.items)
        case content.Steps():
            return galley.steps(item.fill(facts) for item in block.steps)
        case content.Note():
            return galley.note(block.note.fill(facts))
        case content.Table():
            return galley.table([[cell.fill(facts) for cell in row] for row in block.table])
        case content.Term():
            return galley.term(block.term.fill(facts), block.means.fill(facts))
        case content.WriteIn():
            return galley.write_in(block.write_in.fill(facts), block.lines)
    if block.figure not in figures:
        message, hint = f"there is no figure `{block.figure}`", suggest(block.figure, figures)
        raise Refused(UNKNOWN_NAME.at(block.at("figure"), message, hint))
    caption = block.caption.fill(facts) if block.caption else ""
    return galley.captioned(figures[block.figure](galley), caption)
