"""A study in; a PDF out that shows an author how a kit plays and which cards decide it."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from dcw_print import output, seal, writing
from dcw_print.model.words import bold, true_minus
from dcw_print.play import findings
from dcw_print.play.batch import Run
from dcw_print.play.statistics import CardCost, Study, Tally
from dcw_print.printing.layout import charts
from dcw_print.printing.layout.boxes import paginate, rows_of, stack
from dcw_print.printing.layout.frame import Frame
from dcw_print.printing.layout.parts import Handout, live_area
from dcw_print.printing.layout.text import paragraph
from dcw_print.printing.layout.theme import BODY, GREY, TITLE, Style
from dcw_print.printing.layout.widgets import heading, table
from dcw_print.printing.press.document import Document, Job
from dcw_print.printing.press.pages import handout

KIND = "balance"
NAME = "Balance report"
TEXT = Style(BODY, 9.5)
NOTE = Style(BODY, 8.5, GREY)
GAP, GUTTER = 14.0, 24.0
CARD_ROW = 10.5
MOST_CARDS = 56
"""As many as one page ranks. Of more, it shows the two ends."""


def refuse_to_replace(path: Path, force: bool) -> None:
    """Only an earlier report that nobody has changed may be replaced unasked."""
    writing.refuse_to_replace([path], ours=seal.unchanged([path], KIND), force=force)


def write_report(path: Path, document: Document, job: Job, force: bool) -> list[str]:
    pdf = output.render(document, job)
    return writing.write({path: pdf}, ours=seal.unchanged([path], KIND), force=force)


def report(jobs: Sequence[Job], run: Run, study: Study, share: float) -> Document:
    """The first kit's figures. A second kit, if there is one, is drawn dashed beside them."""
    width, height = live_area(jobs[0].paper)
    blocks = [
        *_summary(jobs, run, study, share, width),
        *_charts(study.tallies, width),
        *_cards(jobs[0], study.tallies[0], width),
        _method(study.tallies[0], width),
    ]
    pages = [stack(page, GAP) for page in paginate(blocks, height, GAP)]
    return handout(Handout(KIND, NAME, "", False, pages), jobs[0])


def _section(title: str, width: float, *content: Frame) -> Frame:
    return stack([heading(title, width, 12), *content], 5)


def _rows(rows: list[tuple[str, str]], width: float) -> Frame:
    cells = [(bold(name), true_minus(text)) for name, text in rows]
    return table(cells, (90, width - 90), TEXT, pad=2.5, head=False)


def _summary(
    jobs: Sequence[Job], run: Run, study: Study, share: float, width: float
) -> Iterator[Frame]:
    title = paragraph(f"{jobs[0].kit.title}: balance report", Style(TITLE, 22), width)
    played = f"{findings.what_was_played(run)}. Brackets hold 95% intervals."
    figures = _rows(findings.headlines(study.tallies[0], share), width)
    yield stack([title, paragraph(played, NOTE, width), figures], 4)
    if len(jobs) > 1:
        note = f"The figures above, less those of {jobs[1].imprint}, which the charts show dashed."
        gaps = _rows(findings.gaps(study), width)
        yield _section("The difference, seed by seed", width, paragraph(note, NOTE, width), gaps)


def _charts(tallies: Sequence[Tally], width: float) -> Iterator[Frame]:
    first, half = tallies[0], (width - GUTTER) / 2
    measure = first.measure
    axis = measure.name.capitalize() + " of the player who did worst" * (first.players > 1)
    counts = [tally.deciding for tally in tallies]
    size = (width, 190 if len(tallies) == 1 else 130)
    names = f"{axis}, in steps of {{}}".format, f"Limit {measure.limit}"
    chart = charts.histogram(
        counts, measure.limit, size, *names, under_wins=measure.lower_is_better
    )
    yield _section(f"Share of games, by {measure.name}: the dark bars meet the limit", width, chart)
    parts = [
        _section(f"Mean {measure.name} {title.lower()}", half, charts.bars(means, half))
        for title, means in findings.parts(first).items()
    ]
    series = []
    for name in first.series:
        drawn = [(t.first_turn, t.by_turn(name)) for t in tallies if name in t.series]
        chart = charts.lines(drawn, (half, 140), f"At the end of each {first.turn_name}")
        title = f"Mean {name.replace('_', ' ')}, by {first.turn_name}"
        series.append(_section(title, half, chart))
    for frames in (parts, series):
        yield from rows_of(frames, 2, GUTTER, 0)


def _cards(job: Job, tally: Tally, width: float) -> Iterator[Frame]:
    costs = tally.card_costs()
    note = (
        f"The cost in {tally.measure.name} of drawing a card once, in place of another from its "
        "deck. A hollow dot cannot be told from no cost at all: play more games to narrow it."
    )
    if len(costs) > MOST_CARDS:
        note += f" The {len(costs) - MOST_CARDS:,} cards in the middle are left out."
        costs = costs[: MOST_CARDS // 2] + costs[-MOST_CARDS // 2 :]
    decks = job.kit.decks.items()
    titles = {(name, card.id): card.title for name, deck in decks for card in deck.cards}

    def interval(card: CardCost) -> charts.Interval:
        title = titles.get((card.deck, card.id), card.id)
        return charts.Interval(title, f"{card.deck}/{card.id}", *card.cost)

    if costs:
        chart = charts.intervals([interval(card) for card in costs], width, CARD_ROW)
        yield _section("Cards, the costliest first", width, paragraph(note, NOTE, width), chart)


def _method(tally: Tally, width: float) -> Frame:
    text = (
        "The program played every game by fixed rules of thumb or at random, so people may do "
        "better or worse. The win rate has Wilson's interval; means have normal intervals over "
        "whole games. By chance, about 1 interval in 20 misses."
    )
    cards = (
        " A card's cost is the change in score with each time that the shuffle put it "
        "within reach, divided by the change in how often it was drawn. The shuffle is pure luck, "
        "so that is the card's own effect, with all that follows from it. "
        "Cards that every game draws, or none does, cannot be ranked."
    )
    text += cards if tally.cards else ""
    return _section("Method", width, paragraph(text, NOTE._replace(size=8), width))
