"""Imports a spreadsheet, as a new scenario or into one that exists. Either is checked first."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from dcw_print import limits, writing
from dcw_print.authoring.changes import describe
from dcw_print.authoring.files import reference
from dcw_print.authoring.sheets.cells import limit_size
from dcw_print.authoring.sheets.columns import STAMP, columns_of, written_cards
from dcw_print.authoring.sheets.edits import Edits
from dcw_print.authoring.sheets.headings import Headings, choices, is_known
from dcw_print.authoring.sheets.incoming import Decks, Rows, SheetDeck
from dcw_print.authoring.sheets.layout import Layout
from dcw_print.authoring.sheets.options import ImportOptions
from dcw_print.authoring.sheets.own_files import OwnFiles
from dcw_print.authoring.sheets.table import Table, read_tables
from dcw_print.authoring.sheets.target import Target
from dcw_print.authoring.sheets.three_way import ThreeWay
from dcw_print.diagnostics import File, Refused, Span, refuse_errors
from dcw_print.model.kit import Kit
from dcw_print.model.words import count, listed
from dcw_print.pipeline import Read
from dcw_print.source.load import FORMAT, load
from dcw_print.source.tree import Map

_SHOWN_CHANGES = 40


def import_sheet(sheet: Path, out: Path, options: ImportOptions, force: bool = False) -> list[str]:
    """Write the scenario, and say what was done. `force` allows an update of one that exists."""
    writing.refuse_to_replace([out], force=force)
    is_new = not writing.contents(out)
    notes, knows = list[str](), partial(is_known, choices(options.columns))
    tables = read_tables(sheet, knows, notes, has_header=options.has_header)
    target = Target.choose(tables, out, is_new, options)
    decks, cards = _merged(tables, target, out, options, notes)
    looks = {key: target.look(key, deck) for key, deck in decks.items()}
    wanted, old = target.with_cards(cards, looks, notes), written_cards(target.base.tree)

    own = OwnFiles(out, _opening(target, wanted, out) if is_new else None)
    edits = Edits(columns_of(type(wanted.kit)), notes)
    for key, look in looks.items():
        was = old.get(key, {})
        now = cards[key] | _only_respelled(key, was, target.base.kit, wanted.kit)
        if look or key not in old or [*map(id, now.values())] != [*map(id, was.values())]:
            stated = own.stated(key)
            stated = {k: v for k, v in look.items() if k not in stated} | stated | look
            own.state(key, edits.deck(key, stated, was, now, own.folder(key)))
    if not (files := own.changed()):
        return [*notes, f"No card differs, so {out} is as it was."]
    _refuse_unreadable(out, files.get(out), sheet)
    if target.exported is not target.base:
        notes.append(f"Only the decks of {target.exported.kit.title} came with the spreadsheet.")
    done = f"Wrote {out}" if is_new else f"Updated {listed([str(path) for path in files])}"
    if is_new and target.path:
        done += f", which extends {reference(target.path, Path())}"
    notes += [f"{done}:", *(f"  {line}" for line in _changes(target.base.kit, wanted.kit))]
    return notes + writing.write(edits.pictures | files, force=force)


def _merged(
    tables: list[Table], target: Target, out: Path, options: ImportOptions, notes: list[str]
) -> tuple[dict[str, SheetDeck], Decks]:
    """The spreadsheet's decks, and all the kit's cards once those are merged into them."""
    sheet, columns = tables[0].sheet.path, columns_of(type(target.base.kit))
    old, sent = (written_cards(read.tree) for read in (target.base, target.exported))
    known, ids = {c.name: c for c in columns}, {name for deck in old.values() for name in deck}
    headings = Headings(known, ids, choices(options.columns), options.has_header)
    layouts = Layout(known, headings, notes).of(tables)
    folders = [sheet.resolve().parent, out.resolve().parent]
    rows = Rows(columns, [old, sent], target.deck_names(), not target.base.kit.game, folders)
    decks = rows.read(zip(tables, layouts, strict=True))
    has_stamps = any(column.name == STAMP for layout in layouts for column in layout.values())
    if target.is_heir and not target.is_new and not has_stamps:
        notes.append(f"This export has no `{STAMP}` column, so its rows replace any later edits.")
    # Stamps tell what changed only in the kit that was exported, or in one that extends it.
    rows_decide = not has_stamps if target.is_heir else target.is_new
    merge, cards = ThreeWay(columns, options, notes), dict(old)
    for key, deck in decks.items():
        deck = deck if target.is_heir else replace(deck, stamps={})
        exported = sent.get(key, {}) if rows_decide else None
        cards[key] = merge.merged(key, deck, old.get(key, {}), exported)
    refuse_errors(merge.faults)
    limit_size(sheet, sum(map(len, cards.values())), "cards, with the kit's own", limits.CARDS)
    return decks, cards


def _opening(target: Target, wanted: Read, out: Path) -> dict[str, str]:
    """The lines of a new scenario above its decks."""
    if target.path:
        return {"format": str(FORMAT), "extends": reference(target.path, out.parent)}
    own = {key: value for key, value in wanted.tree.items() if isinstance(value, str)}
    return {"format": str(FORMAT), **own}


def _only_respelled(deck: str, typed: dict[str, Map], old: Kit, new: Kit) -> dict[str, Map]:
    """Those of a deck's old cards that mean the same in the new kit, as `2d6` and `2D6` do."""
    if not typed:
        return {}
    was, now = ({c.id: c.model_dump_json() for c in kit.decks[deck].cards} for kit in (old, new))
    return {name: card for name, card in typed.items() if was[name] == now.get(name)}


def _changes(old: Kit, new: Kit) -> list[str]:
    if not old.decks:
        return [f"{key}: {count(len(deck.cards), 'card')}" for key, deck in new.decks.items()]
    lines = describe(old, new) or ["no card differs"]
    more = len(lines) - _SHOWN_CHANGES
    return lines[:_SHOWN_CHANGES] + [f"and {count(more, 'more change')}"] * (more > 0)


def _refuse_unreadable(out: Path, data: bytes | None, sheet: Path) -> None:
    """Sound cards can still make a file that is too large, or that extends one kit too many."""
    try:
        refuse_errors(load(out, unsaved=data).faults)
    except Refused as refusal:
        fault = refusal.diagnostics[0]
        message = f"its scenario would be refused: {fault.message}"
        raise Refused(fault.check.at(Span(File(sheet)), message, fault.hint)) from None
