"""A spreadsheet in; a checked scenario out, with the pictures that it needs beside it."""

import itertools
import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from dcw_print import output, pipeline
from dcw_print.authoring import yaml_text
from dcw_print.authoring.changes import describe
from dcw_print.authoring.files import is_part_of, is_yaml, reference, referred_to, trial_file
from dcw_print.authoring.sheets.columns import (
    ORIGIN,
    columns_of,
    heading,
    written_cards,
    written_decks,
)
from dcw_print.authoring.sheets.edits import Differences
from dcw_print.authoring.sheets.in_place import OwnFile
from dcw_print.authoring.sheets.incoming import Decks, Rows
from dcw_print.authoring.sheets.table import Table, read_tables
from dcw_print.authoring.starter import title_for
from dcw_print.diagnostics import File, Refused, Span, UsageError, refuse_errors
from dcw_print.games import DEFAULT_KIT
from dcw_print.model.words import count, listed
from dcw_print.pipeline import Read
from dcw_print.source.load import FORMAT, Source, find, load
from dcw_print.source.tree import Map, mapping, seq, span_of, text


def import_sheet(
    sheet: Path, out: Path, extends: str | None, plain: bool, missing: str | None
) -> list[str]:
    """Write the scenario, over any file of that name, and say what it does.

    `missing` is keep or remove, for cards that have no row. Without it, the rows decide.
    """
    notes: list[str] = []
    tables = read_tables(sheet, notes)
    origin = _origin(tables, sheet, needed=not (extends or plain))
    kit = None if plain else find(extends) if extends else origin or find(DEFAULT_KIT)
    base = pipeline.read_whole(kit) if kit else _empty_kit(out)
    exported = base if not origin or (kit and origin.samefile(kit)) else pipeline.read_whole(origin)
    exported = exported if exported.kit.game == base.kit.game else base
    own = OwnFile.read(out) if kit and kit.resolve() == out.resolve() else None
    if kit and not own and is_part_of(out, kit):
        raise UsageError(f"{out} is part of the kit that it would extend; choose another --out")

    names = {
        heading(called): deck
        for read in (exported, base)
        for deck in read.kit.decks
        for called in (read.kit.deck_name(deck), deck)
    }
    kits = [written_cards(_tree(read)) for read in (base, exported)]
    folders = [sheet.resolve().parent, out.resolve().parent]
    rows = Rows(columns_of(type(base.kit)), kits, names, not base.kit.game, folders)
    rows.read(tables)
    wanted = _with_cards(base, exported, dict(_whole_decks(rows, missing, notes)))
    found = pipeline.check(wanted.reading.source).diagnostics
    refuse_errors(found)
    notes += [f"Warning, at {warning.span}: {warning.message}" for warning in found]

    if own and wanted.kit.edition == base.kit.edition:
        return [f"No card differs, so {out} is as it was.", *notes]
    parent = base if not own else pipeline.read_whole(own.parent) if own.parent else _empty_kit(out)
    writer = Differences(rows.columns, out.resolve().parent, notes)
    decks = writer.between(parent, wanted)
    if own:
        written = own.with_decks(decks)
    else:
        key, value = ("extends", reference(kit, out.parent)) if kit else ("title", base.kit.title)
        head = {"format": str(FORMAT), key: value}
        written = yaml_text.block(head | ({"decks": decks} if decks else {})) + "\n"
    _refuse_unreadable(written, out.parent, sheet)
    files = {**writer.pictures, out.name: written.encode()}
    if own:
        # It may hold comments, and edits made since the export, that the rows know nothing of.
        spares = (out.with_stem(f"{out.stem}.old-{n}") for n in itertools.count(1))
        spare = next(path for path in spares if not os.path.lexists(path))
        files[spare.name] = out.read_bytes()
        notes.append(f"The file as it was is now {spare}.")
    output.write_files(out.parent, files)
    if exported is not base:
        notes.append(f"Only the decks of {exported.kit.title} came with the spreadsheet.")
    extending = f", which extends {reference(kit, Path())}" if kit and not own else ""
    changes = describe(base.kit, wanted.kit) or ["no card differs"]
    return [f"Wrote {out}{extending}:", *(f"  {change}" for change in changes), *notes]


def _refuse_unreadable(scenario: str, folder: Path, sheet: Path) -> None:
    """Sound cards can still make a file that is too large, or that extends one kit too many."""
    try:
        with trial_file(scenario.encode(), folder) as trial:
            refuse_errors(load(trial).faults)
    except Refused as refusal:
        fault = refusal.diagnostics[0]
        message = f"its scenario would be refused: {fault.message}"
        raise Refused(fault.check.at(Span(File(sheet)), message, fault.hint)) from None


def _origin(tables: Sequence[Table], sheet: Path, *, needed: bool) -> Path | None:
    """The kit that the rows were exported from, if they say so and it is still there."""
    named = {name for table in tables for name in table.values(ORIGIN)}
    found = referred_to(min(named), sheet.resolve().parent) if len(named) == 1 else None
    if found and is_yaml(found) and found.is_file():
        return found
    if named and needed:
        trouble = "which is not there" if len(named) == 1 else "and can extend only one"
        raise UsageError(
            f"{sheet} was exported from {listed(sorted(named)[:3])}, {trouble}; "
            "name the kit with --extends, or add --plain"
        )
    return None


def _whole_decks(
    rows: Rows, missing: str | None, notes: list[str]
) -> Iterator[tuple[str, dict[str, Map]]]:
    """Each deck's cards, with or without those that have no row."""
    inherited, exported = rows.kits
    for deck in inherited | rows.cards:
        old, cards = inherited.get(deck, {}), rows.cards.get(deck, {})
        absent, sent = [name for name in old if name not in cards], exported.get(deck, {})
        choice = missing if deck in rows.cards else "keep"
        if choice is None and deck in rows.exported and (not sent or sent.keys() & cards.keys()):
            deleted = len(sent.keys() - cards.keys())
            if absent and deleted * 2 > len(sent):
                raise UsageError(
                    f"{deleted} of the {len(sent)} cards of {deck} have no row; "
                    "say what that means with --missing keep or --missing remove"
                )
            choice = "remove"
        if absent and choice != "remove":
            notes.append(f"Kept {count(len(absent), 'card')} of {deck} without a row.")
            cards = old | cards
        yield deck, cards


def _with_cards(base: Read, exported: Read, cards: Decks) -> Read:
    """The kit with these cards. A deck that the export had looks as it did there."""
    tree, decks = _tree(base), mapping((), _tree(base).span)
    looks = written_decks(tree) | written_decks(_tree(exported))
    for name, deck in cards.items():
        look = looks.get(name)
        decks[name] = look = mapping((look or {}).items(), span_of(look, span_of(name)))
        look["cards"] = seq(deck.values(), look.span)
    edited = mapping([*tree.items(), *([("decks", decks)] if decks else [])], tree.span)
    return pipeline.read_whole(replace(base.reading.source, tree=edited))


def _empty_kit(out: Path) -> Read:
    start = Span(File(out.resolve()))
    tree = mapping([("title", text(title_for(out), start))], start)
    return pipeline.read_whole(Source(out.stem, tree, None, [], []))


def _tree(read: Read) -> Map:
    return read.reading.source.tree
