"""The pages that tell someone with only a PDF viewer what to print, on what, and how."""

from collections.abc import Iterator, Sequence

from dcw_print.model.stock import INCH, MM
from dcw_print.model.template import Facts
from dcw_print.model.words import bold, count, listed, runs
from dcw_print.printing.layout.boxes import row, stack, stacked_pages
from dcw_print.printing.layout.frame import TOP_RIGHT, Frame
from dcw_print.printing.layout.parts import Board, Handout, Pile, live_area
from dcw_print.printing.layout.picture import picture
from dcw_print.printing.layout.text import label, paragraph
from dcw_print.printing.layout.theme import BODY, GREY, LABEL, NARROW, TITLE, Style
from dcw_print.printing.layout.widgets import heading, table
from dcw_print.printing.press.calibration import calibration_pages
from dcw_print.printing.press.document import Document, Job
from dcw_print.printing.press.pages import handout
from dcw_print.printing.press.print_list import Files, entries, on_plain_paper, one_set
from dcw_print.printing.press.tiles import tile_map
from dcw_print.source.tree import span_of

_TEXT = Style(BODY, 10)
_PLAYERS = range(1, 5)
_GAP = 8.0
_CREST = 60.0


def start_here(facts: Facts, piles: Sequence[Pile], files: Files, job: Job) -> Document:
    size, kit = live_area(job.paper), job.kit
    guide = _Guide(piles, files, job, size[0])
    credit = paragraph(kit.credit, Style(BODY, 8.5, GREY), guide.width)
    blocks = [block for block in (guide.opening(facts), *guide.sections(), credit) if block.height]
    pages = stacked_pages(blocks, size, _GAP, "start-here", kit.at("title"), "shorten its text")
    # The calibration page has a back, so it must start a sheet of its own when printed two-sided.
    if len(pages) % 2:
        pages.append(label("This side is blank on purpose.", Style(BODY, 10, GREY)))
    document = handout(Handout("start-here", "Start here", "", False, pages), job, extra_pages=2)
    every = [*document.pages, *calibration_pages(job, len(pages) + 1, cards=bool(guide.sheets))]
    return Document(document.name, document.title, every, flip=job.options.flip)


class _Guide:
    def __init__(self, piles: Sequence[Pile], files: Files, job: Job, width: float) -> None:
        self.kit, self.files, self.job, self.width = job.kit, files, job, width
        self.sheets = one_set(piles, job)
        self.entries = list(entries(self.sheets, files, job))
        self.flip = f"Flip on {job.options.flip_edge}"

    def opening(self, facts: Facts) -> Frame:
        kit, width = self.kit, self.width - (_CREST + 10 if self.kit.unit.crest else 0)
        time = f"{bold('Playing time.')} {kit.playing_time}" if kit.playing_time else ""
        lines = [
            label("START HERE", Style(LABEL, 9, GREY, 1.5)),
            paragraph(kit.title, Style(TITLE, 32), width, 72, 14, leading=1.1),
            paragraph(kit.subtitle, Style(BODY, 11.5, GREY), width),
            paragraph(kit.unit.name or "", Style(LABEL, 12), width),
            paragraph(time, _TEXT, width, at=span_of(kit.playing_time)),
            paragraph(kit.advice.fill(facts) if kit.advice else "", _TEXT, width, leading=1.3),
        ]
        top = stack((line for line in lines if line.height), 5)
        frame = Frame(self.width, max(_CREST, top.height)).place(top)
        if kit.unit.crest:
            frame.align(picture(kit.unit.crest, _CREST, _CREST), TOP_RIGHT)
        return frame

    def sections(self) -> Iterator[Frame]:
        """Each section whole, so that none is split between pages."""
        sections = {
            "What to print": self._what_to_print(),
            "Printer settings": self._settings(),
            "What each player needs": self._supplies(),
            "Joining the tiles": self._tiles(),
            "When backs miss their fronts": self._backs(),
        }
        filled = [(title, blocks) for title, made in sections.items() if (blocks := list(made))]
        for number, (title, blocks) in enumerate(filled, 1):
            title_line = heading(f"{number}  {title}", self.width, 15)
            yield stack([Frame(0, 4), title_line, stack(blocks, _GAP)], 4)

    def _text(self, text: str, width: float | None = None) -> Frame:
        return paragraph(text, _TEXT, width or self.width, leading=1.3, at=self.kit.at("supplies"))

    def _table(self, rows: Sequence[Sequence[str]], widths: Sequence[float]) -> Frame:
        aligns = [0.5 if width < 50 else 0 for width in widths]
        return table(rows, widths, Style(NARROW, 9.5), aligns, at=self.kit.at("title"))

    def _what_to_print(self) -> Iterator[Frame]:
        rows = [["File", "What it is", "Print on", *(count(n, "player") for n in _PLAYERS)]]
        for entry in self.entries:
            file = ("or " if entry.alternative else "") + bold(f"{entry.name}.pdf")
            sheets = (entry.sheets * (n if entry.each_player else 1) for n in _PLAYERS)
            rows.append([file, entry.what, entry.paper, *map(str, sheets)])
        yield self._table(rows, [104, self.width - 104 - 106 - 4 * 44, 106, *[44] * 4])
        copies = "Where they grow, print one copy for each player."
        if self.sheets and (players := self.job.options.players) > 1:
            marks = listed(self.job.marks)
            copies += (
                f" But print the cards once: they already hold {players} sets, marked {marks}."
            )
        yield self._text(
            f"The numbers are sheets. {copies} Of two files joined by “or”, print one."
        )
        if self.sheets and (stock := self.job.stock).perforated:
            unit, scale = ("in", INCH) if stock.paper == "letter" else ("mm", MM)
            size = " × ".join(f"{round(side / scale, 2):g}" for side in stock.card)
            yield self._text(
                f"{bold(stock.name)} is card stock that comes apart into "
                f"{count(len(stock.slots), 'card')} a sheet, each {size} {unit}."
            )
        if self.sheets:
            yield self._text(self._when_stock_is_short())

    def _when_stock_is_short(self) -> str:
        text, plain = f"{bold('Short of card stock?')} ", on_plain_paper(self.sheets)
        if 0 < len(plain) < len(self.sheets):
            which = f"{'Sheet' if len(plain) == 1 else 'Sheets'} {runs(plain)} of each set"
            left = count(len(self.sheets) - len(plain), "sheet")
            text += f"{which} can go on plain paper, which leaves {left} of stock for each player. "
            if self.job.options.players == 1:
                pages = runs(page for sheet in plain for page in (2 * sheet - 1, 2 * sheet))
                text += f"In {bold('cards-duplex.pdf')}, the plain ones are pages {pages}.  "
        return text + (
            "With no stock at all, use the stiffest paper that the printer takes, and cut between "
            "the marks in the margins. Keep each deck on one kind of paper."
        )

    def _settings(self) -> Iterator[Frame]:
        size, paper, flip = bold("Actual size"), bold(self.job.paper.capitalize()), bold(self.flip)
        rows = [
            ["Setting", "Adobe Acrobat", "Microsoft Edge"],
            ["Size", f"Page Sizing & Handling: {size}", f"More settings, Scale: {size}, or 100"],
            ["Paper", f"Page Setup: {paper}", f"More settings, Paper size: {paper}"],
            ["Two-sided", f"Print on both sides of paper: {flip}", f"Print on both sides: {flip}"],
        ]
        yield self._table(rows, [60, (self.width - 60) / 2, (self.width - 60) / 2])
        yield self._text(
            f"Never choose “Fit” or “Shrink”. {bold('First print the last two pages of this file')}"
            ", two-sided on plain paper: they show whether the size is right before you spend any "
            "card. Feed card through the manual tray. Turn two-sided printing off for whatever is "
            "listed as one-sided. Everything reads in black and white."
        )

    def _supplies(self) -> Iterator[Frame]:
        supplies, lines = self.kit.supplies, []
        if self.kit.cubes:
            rows = [[f"{cubes.count} {cubes.name}", cubes.use] for cubes in self.kit.cubes]
            yield self._table([["Cubes of 1 cm", "For"], *rows], [150, self.width - 150])
        if groups := supplies.dice.groups:
            dice, sides = listed(f"{n} × d{sides}" for n, sides in groups), groups[-1][1]
            lines.append(f"{bold('Dice:')} {dice}. A d{sides} has {sides} sides.")
        if supplies.other:
            lines.append(f"{bold('Also:')} {listed(supplies.other)}.")
        if any(entry.name == "tokens" for entry in self.entries):
            lines.append(f"No cubes, or only ordinary dice? {bold('tokens.pdf')} has stand-ins.")
        if lines:
            yield self._text("\n".join(lines))

    def _tiles(self) -> Iterator[Frame]:
        for board in (part for part, _ in self.files if isinstance(part, Board)):
            plan = tile_map(board, min(84, 170 * board.rows / board.columns))
            steps = (
                f"You need scissors and tape. Lay out the {len(board.panels)} tiles of the "
                f"{board.title.lower()} as in this map. "
                "On each tile, cut along the gray line at the right and at the bottom, "
                "wherever another tile follows. Lay each cut edge over the next tile's margin, on "
                "its line, so that the half diamonds close. Tape each row, then tape the rows "
                "together. No track crosses a seam, so a small slip does no harm."
            )
            yield row([plan, self._text(steps, self.width - plan.width - 14)], 14, 0)

    def _backs(self) -> Iterator[Frame]:
        two_sided = [n for n, entry in enumerate(self.entries) if "two-sided" in entry.paper]
        if not two_sided:
            return
        one_sided = listed(bold(f"{self.entries[n + 1].name}.pdf") for n in two_sided)
        remedies = {
            "What you see": "What to do",
            "Backs are upside down, or behind the wrong fronts": f"Choose {bold(self.flip)}.",
            "They miss more at the edges than in the middle": f"Choose {bold('Actual size')}.",
            "All miss a little": "Carry on. Office printers drift, and the artwork allows for it.",
            "All miss so far that artwork would be cut": (
                f"Push the tray's guides snug and try again, or print {one_sided}, which needs "
                "one side only. Whoever built this kit can also move each side by the numbers "
                "from the calibration sheet."
            ),
            "The printer cannot turn card over": (
                "Print page 1, put the sheet back in the tray, and print page 2. Try it on plain "
                "paper until you know which way up it goes, then do the same for each sheet."
            ),
        }
        yield self._table(list(remedies.items()), [self.width * 0.42, self.width * 0.58])
