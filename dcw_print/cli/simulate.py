"""The simulate command: many seeded games, and their figures as text, JSON or a PDF."""

from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dcw_print.cli.console import Format, progress, reporting, say, say_each, show_diagnostics
from dcw_print.cli.kit import engine_of
from dcw_print.cli.options import (
    ForceOption,
    FormatOption,
    KitArgument,
    PaperOption,
    PlayersOption,
    PolicyOption,
)
from dcw_print.diagnostics import Refused, UsageError
from dcw_print.games import DEFAULT_KIT

if TYPE_CHECKING:
    from dcw_print.pipeline import Checked
    from dcw_print.play.batch import Run
    from dcw_print.play.engine import Engine
    from dcw_print.play.statistics import Study, Tally

CARDS_SHOWN = 5


def simulate(
    kit: KitArgument = DEFAULT_KIT,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same figures.")] = 1,
    players: PlayersOption = 1,
    policy: PolicyOption = None,
    share: Annotated[
        float, typer.Option(help="Find the limit at which this share of games is won.")
    ] = 0.7,
    against: Annotated[
        str | None, typer.Option(metavar="KIT", help="Play this too, on the same seeds.")
    ] = None,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.pdf", dir_okay=False, help="Draw the figures.")
    ] = None,
    force: ForceOption = False,
    paper: PaperOption = None,
    jobs: Annotated[int | None, typer.Option(min=1, help="Cores to use. [default: all]")] = None,
    form: FormatOption = Format.text,
) -> None:
    """Play many games: how often a kit is won, and what decides it."""
    from dcw_print import pipeline
    from dcw_print.printing.layout.fonts import typesetting
    from dcw_print.printing.press.document import Options

    if not 0 < share <= 1:
        raise UsageError(f"--share {share:g}: give a number above 0 and up to 1, such as 0.7")
    if report and report.suffix.lower() != ".pdf":
        raise UsageError(f"--report {report}: give a name that ends in .pdf")
    if report:
        from dcw_print.authoring import report as reports

        reports.refuse_to_replace(report, force)
    names = [kit] if against is None else [kit, against]
    with reporting(form):
        with progress("Checking", None):
            options = Options(paper=paper and paper.value)
            kits = [pipeline.check_rules(name, options) for name in names]
            if report:
                # A report prints names from the kits, so the fonts must have their letters.
                for name in names:
                    pipeline.read_whole(name)
        run, study = _study(names, kits, (games, seed, players), policy, jobs)
    if form is Format.json:
        _show_json(kits, run, study, share)
    else:
        show_diagnostics(kits[0].diagnostics, form)
        _show_text(kits, run, study, share)
    if report:
        with typesetting(kits[0].job.kit):
            document = reports.report([checked.job for checked in kits], run, study, share)
        notes = reports.write_report(report, document, kits[0].job, force)
        if form is not Format.json:
            say_each([f"Wrote {report}.", *notes])


def _study(
    names: list[str],
    kits: "list[Checked]",
    size: tuple[int, int, int],
    policy: str | None,
    jobs: int | None,
) -> "tuple[Run, Study]":
    from dcw_print.play import batch
    from dcw_print.play.engine import Unplayable
    from dcw_print.play.proof import unfinished

    engines, policies = zip(*(engine_of(checked, policy) for checked in kits), strict=True)
    if kits[0].game.kit.game != kits[-1].game.kit.game:
        raise UsageError(f"--against {names[-1]}: that is a different game from {names[0]}")
    run = batch.Run(*size, policies[0])
    editions = tuple(checked.game.kit.edition for checked in kits)
    load = partial(_load, tuple(names), editions)
    try:
        with progress("Playing", run.games) as advance:
            return run, batch.study(engines, run, load, jobs or batch.cores(), advance)
    except batch.Stuck as stuck:
        try:
            engines[stuck.engine].play(stuck.seed, run.players, run.policy)
        except Unplayable as error:
            at = kits[stuck.engine].game.kit.at("title")
            raise Refused(unfinished(error, stuck.seed, run.players, run.policy, at)) from None
        raise


@cache
def _load(names: tuple[str, ...], editions: tuple[str, ...]) -> "list[Engine]":
    """The engines again, for another process, which reads the kits for itself."""
    from dcw_print import pipeline

    with suppress(Refused):
        kits = [pipeline.read(name) for name in names]
        if tuple(read.kit.edition for read in kits) == editions:
            return [engine for read in kits if (engine := read.game.engine())]
    raise UsageError("the kit changed while its games were starting; run this again")


def _show_json(kits: "list[Checked]", run: "Run", study: "Study", share: float) -> None:
    from dcw_print.play import findings

    first, *others = (
        {"kit": checked.source.name, "edition": checked.game.kit.edition}
        | findings.as_data(tally, share)
        for checked, tally in zip(kits, study.tallies, strict=True)
    )
    if others:
        first |= {"against": others[0], "difference": findings.gaps_as_data(study)}
    show_diagnostics(kits[0].diagnostics, Format.json, **run._asdict(), **first)


def _show_text(kits: "list[Checked]", run: "Run", study: "Study", share: float) -> None:
    from dcw_print.play import findings

    say(f"{findings.what_was_played(run)}. Brackets hold 95% intervals.")
    for checked, tally in zip(kits, study.tallies, strict=True):
        rows = findings.headlines(tally, share)
        for title, parts in findings.parts(tally).items():
            rows.append((title, ", ".join(f"{name} {mean:.1f}" for name, mean in parts.items())))
        _show_rows(checked.job.imprint, rows)
    if len(kits) > 1:
        _show_rows("The first less the second, seed by seed", findings.gaps(study))
    else:
        _show_cards(study.tallies[0])


def _show_cards(tally: "Tally") -> None:
    from dcw_print.play import findings

    costly = [card for card in tally.card_costs() if card.cost.low > 0][:CARDS_SHOWN]
    if costly:
        _show_rows(
            f"Costliest cards: {tally.measure.name} for each draw, against the rest of its deck",
            [(f"{card.deck}/{card.id}", findings.shown(card.cost, "+z.1f")) for card in costly],
        )


def _show_rows(title: str, rows: list[tuple[str, str]]) -> None:
    say()
    say(title)
    width = max(len(name) for name, _ in rows) + 2
    for name, text in rows:
        say(f"  {name:<{width}}{text}")
