"""A spreadsheet's tables and a kit in; that kit's decks with the rows laid over them out.

A column that the sheet lacks leaves each card's value as it was. An empty cell clears it.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from dcw_print import limits
from dcw_print.authoring.sheets.columns import DECK, ORIGIN, Column, heading
from dcw_print.authoring.sheets.table import Table
from dcw_print.diagnostics import Diagnostic, File, Refused, Span, suggest
from dcw_print.model.faults import BAD_VALUE, MISSING_KEY
from dcw_print.model.image import Image
from dcw_print.model.references import UNKNOWN_NAME
from dcw_print.source.load import file_beside
from dcw_print.source.merge import same_id
from dcw_print.source.parse import Parser
from dcw_print.source.spelling import keyword
from dcw_print.source.tree import Map, Node, Text, locate, mapping, seq, span_of, text

Decks = dict[str, dict[str, Map]]
"""Cards as they were typed, by deck and id."""


@dataclass
class Rows:
    """`kits` hold the cards that the rows may alter; the first is the one being extended.

    `names` gives each deck's key by whatever it can be called. Only plain kits take new decks.
    """

    columns: Sequence[Column]
    kits: Sequence[Decks]
    names: Mapping[str, str]
    new_decks: bool
    folders: Sequence[Path]
    cards: Decks = field(default_factory=dict)
    exported: set[str] = field(default_factory=set)
    """The decks that have a row from an export."""
    parser: Parser = field(default_factory=Parser)

    def read(self, tables: Iterable[Table]) -> None:
        faults: list[Diagnostic] = self.parser.faults
        for table in tables:
            known = [column.name for column in self.columns]
            if unknown := list(islice(table.unknown_columns(known), limits.FAULTS)):
                faults += unknown
                continue
            for row in table.rows():
                try:
                    self._add(row, table)
                except Refused as refusal:
                    faults += refusal.diagnostics
                if len(faults) >= limits.FAULTS:
                    break
        if faults:
            raise Refused(*dict.fromkeys(faults))

    def _add(self, row: dict[str, Text], table: Table) -> None:
        is_card = any(value for name, value in row.items() if name not in (DECK, ORIGIN))
        if not is_card and not row.get(DECK):
            return
        deck = self._deck(row, table)
        cards, inherited = self.cards.setdefault(deck, {}), self.kits[0].get(deck, {})
        if row.get(ORIGIN):
            self.exported.add(deck)
        if not is_card:
            return
        typed = row.get("id") or _id_from(row)
        name = keyword(typed)
        taken = cards.get(name)
        # A row without an id is the card of the same title, which an earlier import may have made.
        if not row.get("id") and name in inherited and inherited[name]["title"] != row["title"]:
            taken = inherited[name]
        if taken:
            fault = same_id(name, typed.span, locate(taken, ["id"]))
            raise Refused(replace(fault, hint="give this row an id of its own"))
        cards[name] = card = mapping(inherited.get(name, {}).items(), typed.span)
        for column in self.columns:
            if column.path and column.name in row:
                cell = row[column.name]
                _put(card, column.path, self._value(cell, column, deck, name) if cell else None)
        card["id"] = text(name, typed.span)
        if "title" not in card:
            span, hint = row.get("title", typed).span, "give it one, in a column headed `title`"
            raise Refused(MISSING_KEY.at(span, "this card has no title", hint))

    def _deck(self, row: dict[str, Text], table: Table) -> Text:
        decks = list(dict.fromkeys(self.names.values()))
        if DECK not in row:
            span = table.sheet.span(next(iter(table.header.values())))
            called = table.sheet.name or table.sheet.path.stem
            if heading(called) in self.names or len(decks) == 1:
                return text(self.names.get(heading(called), decks[0]), span)
            if not decks and self.new_decks:
                return text(_slug(called) or "cards", span)
            hint = f"add a `deck` column with one of {', '.join(decks)}; or import with --plain"
            raise Refused(MISSING_KEY.at(span, "these cards name no deck", hint))
        cell = row[DECK]
        if not cell:
            raise Refused(MISSING_KEY.at(cell.span, "this card names no deck", suggest("", decks)))
        if heading(cell) not in self.names and not self.new_decks:
            hint = f"{suggest(cell, decks)} (a new deck starts in YAML, or with --plain)"
            raise Refused(UNKNOWN_NAME.at(cell.span, f"there is no deck `{cell}`", hint))
        return text(self.names.get(heading(cell)) or _slug(cell) or cell, cell.span)

    def _value(self, cell: Text, column: Column, deck: str, card: str) -> Node | None:
        if column.shape is Image:
            return self._image(cell, column.path[0], deck, card)
        if column.shape is str:
            return cell
        node = self.parser.parse(cell.span.file)
        if column.shape is not list or isinstance(node, list):
            return node
        if isinstance(node, Map) and len(node) > 1:
            hint = "start each with a dash and a space, as in the scenario's file"
            raise Refused(BAD_VALUE.at(node.span, f"these {column.name} are not a list", hint))
        return seq([node], cell.span)

    def _image(self, cell: Text, key: str, deck: str, card: str) -> Text:
        """The card's own picture, a file in one of the folders, or another card's picture."""
        own = [kit.get(deck, {}).get(card) for kit in reversed(self.kits)]
        files = [
            text(cell, Span(File(folder / cell.span.file.path.name))) for folder in self.folders
        ]
        others = (card for kit in self.kits for cards in kit.values() for card in cards.values())
        for candidates in (_named(own, key, cell), files, _named(others, key, cell)):
            for name in candidates:
                try:
                    file_beside(name)
                except Refused as refusal:
                    fault = refusal.diagnostics[0]
                else:
                    # The place is the cell's, but in the folder from which the path leads.
                    file = replace(cell.span.file, path=name.span.file.path)
                    return text(cell, cell.span._replace(file=file))
        hint = "put it in the spreadsheet's folder or below, and give its path from there"
        raise Refused(fault.check.at(cell.span, f"there is no picture `{cell}`", hint))


def _named(cards: Iterable[Map | None], key: str, name: str) -> Iterable[Text]:
    values = (card.get(key) for card in cards if card)
    return (value for value in values if isinstance(value, Text) and value.strip() == name)


def _put(holder: Map, path: Sequence[str], value: Node | None) -> None:
    """Set or clear a value. What the kit holds is copied, never changed."""
    key, *below = path
    if below:
        inner = holder.get(key)
        group = mapping(
            inner.items() if isinstance(inner, Map) else (), span_of(value, holder.span)
        )
        _put(group, below, value)
        value = group or None
    holder.pop(key, None)
    if value is not None:
        holder[text(key, value.span)] = value


def _id_from(row: dict[str, Text]) -> Text:
    title = row.get("title")
    if not title or not _slug(title):
        span = row["id" if "id" in row else "title"].span
        raise Refused(MISSING_KEY.at(span, "this card has no id", "give one such as bridge-out"))
    return text(_slug(title), title.span)


def _slug(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.lower()).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9_]+", letters.replace("'", "")))[:40]
