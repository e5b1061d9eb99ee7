"""A card's text as blocks: as it was typed, or with Markdown's bold, italic and lists."""

import re
from functools import cache
from typing import Any, NamedTuple

from dcw_print.model.words import BOLD, END_BOLD
from dcw_print.printing.layout.inline import END_ITALIC, ITALIC

_ITEM = re.compile(r"( *)(?:[-*+•]|([0-9]{1,3}[.)])) +(?=\S)")
_EMPHASIS = {"strong": (BOLD, END_BOLD), "em": (ITALIC, END_ITALIC)}


class Block(NamedTuple):
    """Lines that share a margin. A list's item has a `sign`, and a `depth` from 1."""

    text: str
    sign: str = ""
    depth: int = 0


def blocks(markdown: str) -> list[Block]:
    """Line breaks stay where they were typed. An indented line goes on with the item above."""
    found: list[Block] = []
    for line in markdown.split("\n") if markdown else ():
        if item := _ITEM.match(line):
            found.append(Block(line[item.end() :], item[2] or "•", 2 if item[1] else 1))
        elif found and (not found[-1].depth or line.startswith(" ")):
            more = line.lstrip() if found[-1].depth else line
            found[-1] = found[-1]._replace(text=f"{found[-1].text}\n{more}")
        else:
            found.append(Block(line))
    return [block._replace(text=emphasized(block.text) or " ") for block in found]


def emphasized(markdown: str) -> str:
    """With our marks for its bold and italic. Links, headings and HTML stay as they were typed."""
    if not any(sign in markdown for sign in "*_\\"):
        return markdown
    text, depth = "", dict.fromkeys(_EMPHASIS, 0)
    for token in _parser().parseInline(markdown)[0].children:
        if token.tag in _EMPHASIS:
            depth[token.tag] += token.nesting
            text += _EMPHASIS[token.tag][not depth[token.tag]]
        else:
            text += "\n" if token.type == "hardbreak" else token.content
    return text


@cache
def _parser() -> Any:
    from markdown_it import MarkdownIt

    return MarkdownIt("zero").enable(["emphasis", "escape"])
