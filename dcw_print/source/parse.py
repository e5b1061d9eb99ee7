"""One YAML file in, its tree out, built from the parser's events so that nothing is coerced."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from dcw_print import limits
from dcw_print.diagnostics import Check, Diagnostic, File, Refused, Span, a_card
from dcw_print.source.syntax import QUOTE_IT, SYNTAX, doubt_about, explain_error
from dcw_print.source.tree import KitFile, Map, Node, Seq, Text, mapping, seq, span_of, text

ENCODING = Check(
    "encoding",
    "Files are read as UTF-8 or UTF-16. In an older encoding, such as Notepad's ANSI, the same "
    "byte can mean different letters, and a guess could print the wrong one.",
    bad=a_card("text: Caf\udce9"),
    good=a_card("text: Café"),
)
DUPLICATE_KEY = Check(
    "duplicate-key",
    "A key is given twice, so one of its values would be lost.",
    bad=a_card("title: Other"),
    good=a_card("text: Other"),
)

# Every line break that the parser counts, so that its line numbers are ours.
_LINE_BREAK = re.compile("\r\n|[\r\x85\u2028\u2029]")


def decode(path: Path, data: bytes, age: int = 0) -> File:
    """A file's bytes as text with plain line ends."""
    try:
        return KitFile(path, _LINE_BREAK.sub("\n", data.decode(json.detect_encoding(data))), age)
    except UnicodeDecodeError as error:
        file = File(path, error.object.decode(error.encoding, "replace"))
        before = error.object[: error.start].decode(error.encoding, "replace").split("\n")
        span = Span(file, len(before), len(before[-1]) + 1)
        hint = "save it again and choose the encoding UTF-8"
        raise Refused(ENCODING.at(span, "this file's encoding is not UTF-8", hint)) from None


def said_twice(key: str, first: str) -> Diagnostic:
    hint = "keep one of them; a new item of a list starts with a dash"
    also = (span_of(first), "first given")
    return DUPLICATE_KEY.at(span_of(key), f"`{key}` is given twice", hint, also)


@dataclass
class Parser:
    """Parses the files of one kit, which share one allowance of values."""

    faults: list[Diagnostic] = field(default_factory=list)
    values: int = 0
    _anchors: dict[str, tuple[Node, int]] = field(default_factory=dict)

    def parse(self, file: File) -> Node:
        """The file's tree. A fault that leaves the rest readable goes to `faults`."""
        self._file, self._lines, self._anchors = file, [*file.lines, ""], {}
        self._next: Any = yaml.CBaseLoader(file.text).get_event
        try:
            self._next()
            if isinstance(self._next(), yaml.StreamEndEvent):
                return mapping((), Span(file))
            root = self._node(self._next(), 0)
            self._next()
            if isinstance(second := self._next(), yaml.DocumentStartEvent):
                hint = "delete this line: a file holds one document"
                raise Refused(SYNTAX.at(self._span(second), "`---` starts a second document", hint))
        except yaml.YAMLError as error:
            raise Refused(explain_error(file, error)) from None
        return root

    def _span(self, event: Any) -> Span:
        start, end = event.start_mark, event.end_mark
        stop = end.column if end.line == start.line else len(self._lines[start.line])
        return Span(self._file, start.line + 1, start.column + 1, stop - start.column)

    def _node(self, event: Any, depth: int) -> Node:
        span, kind, before = self._span(event), type(event), self.values
        self._count(1, span)
        node: Node
        if kind is yaml.ScalarEvent:
            rest = self._lines[event.end_mark.line][event.end_mark.column :][:80]
            node = text(event.value, span, doubt_about(event, span, rest))
        elif kind is yaml.AliasEvent:
            return self._alias(event.anchor, span, depth)
        elif depth >= limits.NESTING:
            raise Refused(limits.exceeded(span, "levels of nesting", limits.NESTING))
        elif kind is yaml.SequenceStartEvent:
            node = seq((), span)
            while type(item := self._next()) is not yaml.SequenceEndEvent:
                node.append(self._node(item, depth + 1))
        else:
            node = self._mapping(span, depth)
        if event.anchor:
            self._anchors[event.anchor] = (node, self.values - before)
        return node

    def _mapping(self, span: Span, depth: int) -> Map:
        node = mapping((), span)
        while type(event := self._next()) is not yaml.MappingEndEvent:
            at = self._span(event)
            if type(event) is not yaml.ScalarEvent:
                message = "YAML reads these brackets as a key"
                raise Refused(SYNTAX.at(span, message, QUOTE_IT))
            if event.value.startswith("\xa0"):
                message = "this line is indented with no-break spaces"
                raise Refused(SYNTAX.at(at, message, "retype the spaces at its start"))
            self._count(1, at)
            key = text(event.value.lower(), at)
            value = self._node(self._next(), depth + 1)
            if key not in node:
                node[key] = value
            elif len(self.faults) < limits.FAULTS:
                self.faults.append(said_twice(key, node.key(key)))
        return node

    def _alias(self, name: str, span: Span, depth: int) -> Node:
        if name not in self._anchors:
            message = f"`*{name}` refers to nothing: no complete `&{name}` stands above it"
            raise Refused(SYNTAX.at(span, message, f"if this is text, {QUOTE_IT}"))
        node, size = self._anchors[name]
        self._count(size, span)
        if depth + _height(node) > limits.NESTING:
            raise Refused(limits.exceeded(span, "levels of nesting", limits.NESTING))
        return node

    def _count(self, values: int, span: Span) -> None:
        self.values += values
        if self.values > limits.VALUES:
            raise Refused(limits.exceeded(span, "values, with aliases expanded", limits.VALUES))


def _height(node: Node) -> int:
    if isinstance(node, Text):
        return 0
    return 1 + max(map(_height, node if isinstance(node, Seq) else node.values()), default=0)
