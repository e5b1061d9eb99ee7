"""A sound kit in; its cards out as a header and a row for each, in the words of their files."""

from collections.abc import Iterator, Sequence
from typing import Any

from dcw_print.authoring import yaml_text
from dcw_print.authoring.sheets.columns import Column, columns_of, written_cards
from dcw_print.pipeline import Read
from dcw_print.source.tree import Map


def spreadsheet(read: Read, origin: str, form: str) -> bytes:
    """`origin` is how the spreadsheet's folder names the kit, and `form` is csv or xlsx."""
    columns = columns_of(type(read.kit))
    rows = [[column.name for column in columns], *_rows(read.reading.source.tree, columns, origin)]
    if form == "csv":
        from dcw_print.authoring.sheets import csv_file

        return csv_file.write(rows)
    from dcw_print.authoring.sheets import workbook

    return workbook.write(rows, [column.description for column in columns])


def _rows(tree: Map, columns: Sequence[Column], origin: str) -> Iterator[list[str]]:
    # An empty deck still gets a row, to name it.
    for deck, cards in written_cards(tree).items():
        for card in list[Any](cards.values()) or [{}]:
            yield [deck, *(_cell(card, column) for column in columns[1:-1]), origin]


def _cell(card: Any, column: Column) -> str:
    *above, key = column.path
    holder = card.get(above[0]) if above else card
    if above and holder == {} and column.shape is str and column.default is not None:
        # A group that is stated but empty differs from none, so it must leave a trace.
        return yaml_text.flow(column.default)
    value = (holder or {}).get(key, "")
    if not isinstance(value, str):
        return yaml_text.block(value)
    return value.strip() if column.shape not in (list, dict) or not value else yaml_text.flow(value)
