"""The pages that tell someone with only a PDF viewer what to print, on what, and how."""

from collections.abc import Iterator, Sequence
from itertools import chain

from dcw_print.model.kit import Kit
from dcw_print.model.stock import INCH
from dcw_print.model.template import Facts
from dcw_print.model.words import bold, count, listed
from dcw_print.printing.layout.boxes import limited, paginate, row, stack
from dcw_print.printing.layout.frame import TOP_RIGHT, Frame
from dcw_print.printing.layout.parts import PANEL, Board, Counters, Handout, Part, Pile, live_area
from dcw_print.printing.layout.picture import picture
from dcw_print.printing.layout.text import label, paragraph
from dcw_print.printing.layout.theme import BODY, GREY, LABEL, NARROW, TITLE, Style
from dcw_print.printing.layout.widgets import heading, table_row
from dcw_print.printing.press.calibration import calibration_pages
from dcw_print.printing.press.document import Document, Job
from dcw_print.printing.press.pages import handout
from dcw_print.printing.press.tiles import tile_map
from dcw_print.source.tree import span_of

Files = Sequence[tuple[Part, Sequence[Document]]]

_TEXT = Style(BODY, 9.5)
_PLAYERS = range(1, 5)
_PAPER_NAMES = {"letter": "Letter", "a4": "A4"}
_GAP = 7.0


def start_here(kit: Kit, facts: Facts, piles: Sequence[Pile], files: Files, job: Job) -> Document:
    width, height = live_area(job.paper)
    writer = _Writer(kit, piles, files, job, width)
    blocks = [writer.opening(facts), *chain.from_iterable(writer.sections())]
    if kit.credit:
        blocks.append(paragraph(kit.credit, Style(BODY, 8, GREY), width))
    pages = [
        limited(stack(page, _GAP), width, height, "this text", kit.at("title"), "shorten it")
        for page in paginate(blocks, height, _GAP)
    ]
    # The calibration page has a back, so it must start a sheet of its own when printed two-sided.
    if len(pages) % 2:
        pages.append(paragraph("This side is blank on purpose.", _TEXT._replace(color=GREY), width))
    document = handout(Handout("start-here", "Start here", "", False, pages), job, extra_pages=2)
    every = [*document.pages, *calibration_pages(job, len(pages) + 1)]
    return Document(document.name, document.title, every, flip=job.options.flip)


class _Writer:
    def __init__(
        self, kit: Kit, piles: Sequence[Pile], files: Files, job: Job, width: float
    ) -> None:
        self.kit, self.files, self.job, self.width = kit, files, job, width
        self.paper = _PAPER_NAMES[job.paper]
        self.cards = sum(face.copies for pile in piles for face in pile.faces)
        self.shuffled = sum(face.copies for p in piles if not p.reference for face in p.faces)
        self.edge = job.options.flip.replace("-", " ")

    def opening(self, facts: Facts) -> Frame:
        kit, width = self.kit, self.width - (70 if self.kit.unit.crest else 0)
        lines = [
            label("START HERE", Style(LABEL, 9, GREY, 1.5)),
            paragraph(kit.title, Style(TITLE, 30), width, 70, 14, leading=1.1),
            paragraph(kit.subtitle, Style(BODY, 11, GREY), width),
            paragraph(kit.unit.name or "", Style(LABEL, 11), width),
        ]
        if kit.playing_time:
            time = f"{bold('Playing time.')} {kit.playing_time}"
            lines.append(paragraph(time, _TEXT, width, at=span_of(kit.playing_time)))
        if kit.advice:
            lines.append(paragraph(kit.advice.fill(facts), _TEXT, width))
        top = stack((line for line in lines if line.height), 4)
        frame = Frame(self.width, max(60, top.height)).place(top)
        return frame.align(picture(kit.unit.crest, 60, 60), TOP_RIGHT) if kit.unit.crest else frame

    def sections(self) -> Iterator[list[Frame]]:
        """Each section's blocks. Its heading is joined to the first, so they stay on one page."""
        sections = {
            "What to print": self._what_to_print(),
            "Printer settings": self._settings(),
            "What each player needs": self._supplies(),
            "When backs miss their fronts": self._backs(),
            "Joining the tiles": self._tiles(),
        }
        filled = [(title, blocks) for title, made in sections.items() if (blocks := list(made))]
        for number, (title, (first, *rest)) in enumerate(filled, 1):
            top = stack([Frame(0, 3), heading(f"{number}  {title}", self.width, 14), first], 3)
            yield [top, *rest]

    def _text(self, text: str, width: float | None = None) -> Frame:
        return paragraph(text, _TEXT, width or self.width, leading=1.3, at=self.kit.at("supplies"))

    def _table(
        self, rows: Sequence[Sequence[str]], widths: Sequence[float], numbers: int = 0
    ) -> Frame:
        aligns = [0.0] * (len(widths) - numbers) + [0.5] * numbers
        styles = chain([Style(LABEL, 9.5)], [Style(NARROW, 9.5)] * len(rows))
        return stack(
            table_row(
                cells, widths, style, aligns, shaded=style.font == LABEL, at=self.kit.at("title")
            )
            for cells, style in zip(rows, styles, strict=False)
        )

    def _what_to_print(self) -> Iterator[Frame]:
        head = ["File", "What it is", "Print on", *(count(n, "player") for n in _PLAYERS)]
        rows = [head]
        for file, what, paper, sheets, each_player in self._printables():
            needed = [str(sheets * (n if each_player else 1)) for n in _PLAYERS]
            rows.append([file, what, paper, *needed])
        yield self._table(rows, [108, self.width - 108 - 104 - 4 * 45, 104, *[45] * 4], 4)
        notes = ["The numbers are sheets. Where a row starts with “or”, print one file of the two."]
        if self.cards and (players := self.job.options.players) > 1:
            notes.append(
                f"The card files already hold {players} sets, marked {listed(self.job.marks)}."
            )
            notes.append("Print them once. Print one copy of the other files for each player.")
        else:
            notes.append("Where the number grows, print one copy for each player.")
        yield self._text(" ".join(notes))
        if self.cards:
            yield self._text(self._when_stock_is_short())

    def _printables(self) -> Iterator[tuple[str, str, str, int, bool]]:
        stock, plain = self.job.stock, f"Plain {self.paper}"
        if self.cards:
            sheets, name = self._sheets(self.cards), stock.name[0].upper() + stock.name[1:]
            what = f"{count(self.cards, 'card')}, with backs"
            yield bold("cards-duplex.pdf"), what, f"{name}, two-sided", sheets, True
            yield (
                f"or {bold('cards.pdf')}",
                "The same, fronts only",
                f"{name}, one-sided",
                sheets,
                True,
            )
        for part, documents in self.files:
            if isinstance(part, Board):
                size = f"{PANEL[0] * part.columns / INCH:g} × {PANEL[1] * part.rows / INCH:g} in"
                documents, papers = documents[::-1], [f"{plain}, one-sided", f"A plotter, {size}"]
                whats = [part.advice, "The same, in one piece"]
            elif isinstance(part, Counters):
                sides = ["two-sided", "one-sided"][-len(documents) :]
                papers = [f"{self.paper} card, {side}" for side in sides]
                whats = [part.advice, "The same, to fold and glue"]
            else:
                papers, whats = [plain], [part.advice]
            for n, document in enumerate(documents):
                sheets = len(document.pages) // (2 if document.flip else 1)
                file = ("or " if n else "") + bold(f"{document.name}.pdf")
                yield file, whats[n], papers[n], sheets, part.each_player

    def _sheets(self, cards: int) -> int:
        skipped = self.job.options.start_at - 1 if self.job.options.players == 1 else 0
        return -(-(cards + skipped) // len(self.job.stock.slots))

    def _when_stock_is_short(self) -> str:
        text = f"{bold('Short of card stock?')} "
        needed, every = self._sheets(self.shuffled), self._sheets(self.cards)
        if needed < every:
            rest = (
                f"Sheet {every} of a set holds"
                if needed + 1 == every
                else f"After sheet {needed}, a set holds"
            )
            text += f"{rest} only reference cards, which can go on plain paper. "
        return text + (
            "With no stock at all, print on the stiffest paper that the printer takes and cut "
            "between the marks in the margins. Keep each deck on one kind of paper."
        )

    def _settings(self) -> Iterator[Frame]:
        rows = [
            ["Setting", "Adobe Acrobat", "Microsoft Edge"],
            [
                "Size",
                f"Page Sizing & Handling: {bold('Actual size')}",
                f"More settings, Scale: {bold('Actual size')}, or 100",
            ],
            [
                "Paper",
                f"Page Setup: {bold(self.paper)}",
                f"More settings, Paper size: {bold(self.paper)}",
            ],
            [
                "Two-sided",
                f"Print on both sides of paper: {bold(f'Flip on {self.edge}')}",
                f"Print on both sides: {bold(f'Flip on {self.edge}')}",
            ],
        ]
        yield self._table(rows, [60, (self.width - 60) / 2, (self.width - 60) / 2])
        yield self._text(
            f"Never choose “Fit” or “Shrink”. {bold('First print the last two pages of this file')}, "
            "two-sided on plain paper: they show whether the size is right before you spend any card. "
            "Feed card through the manual tray. Everything reads in black and white."
        )

    def _supplies(self) -> Iterator[Frame]:
        supplies, lines = self.kit.supplies, []
        if supplies.cubes:
            cubes = (
                f"{c.count} {c.name}" + (f" ({c.use})" if c.use else "") for c in supplies.cubes
            )
            lines.append(f"{bold('Cubes of 1 cm:')} {'; '.join(cubes)}.")
        if supplies.dice.groups:
            dice = listed(f"{many} d{sides}" for many, sides in supplies.dice.groups)
            lines.append(
                f"{bold('Dice:')} {dice}. A d{supplies.dice.groups[-1][1]} has {supplies.dice.groups[-1][1]} sides."
            )
        if supplies.other:
            lines.append(f"{bold('Also:')} {listed(supplies.other)}.")
        if any(part.name == "tokens" for part, _ in self.files):
            lines.append(
                f"No cubes, or only ordinary dice? {bold('tokens.pdf')} has stand-ins to cut out."
            )
        if lines:
            yield self._text("\n".join(lines))

    def _backs(self) -> Iterator[Frame]:
        if not self.cards and not any(d.flip for _, documents in self.files for d in documents):
            return
        one_sided = "cards.pdf" if self.cards else "the file to fold and glue"
        rows = [
            ["What you see", "What to do"],
            [
                "Backs are upside down, or behind the wrong pieces",
                f"Set the printer to flip on the {bold(self.edge)}.",
            ],
            [
                "They miss by more at the edges than in the middle",
                f"The page was scaled. Choose {bold('Actual size')}.",
            ],
            [
                "All miss by up to 3 mm",
                "Carry on. Office printers drift, and the artwork allows for it.",
            ],
            [
                "All miss by more",
                f"Push the tray's guides snug and try again, or print {bold(one_sided)} on one side only. "
                "Whoever made this kit can also rebuild it with the numbers from the calibration sheet.",
            ],
            [
                "The printer cannot turn card over",
                "Print the odd pages, turn the stack over, and print the even pages. Try one plain sheet first.",
            ],
        ]
        yield self._table(rows, [self.width * 0.42, self.width * 0.58])

    def _tiles(self) -> Iterator[Frame]:
        for board in (part for part, _ in self.files if isinstance(part, Board)):
            plan = tile_map(board, min(70, 140 * board.rows / board.columns))
            steps = (
                f"Lay out the {len(board.panels)} tiles of the {board.title.lower()} as in this map. "
                "On each tile, cut along the gray line at the right and at the bottom wherever "
                "another tile follows. Lay each cut edge over the next tile's margin, on its line, so "
                "that the half diamonds close. Tape each row, then tape the rows together. "
                "No track crosses a seam, so a small slip does no harm."
            )
            yield row([plan, self._text(steps, self.width - plan.width - 14)], 14, 0)
