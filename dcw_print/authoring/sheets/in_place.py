"""An author's own file with its `decks` replaced, and every other line left as it was."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from dcw_print.authoring import yaml_text
from dcw_print.authoring.files import referred_to
from dcw_print.diagnostics import File, Refused, UsageError
from dcw_print.source.parse import Parser, decode
from dcw_print.source.tree import Map, Text, span_of


@dataclass(frozen=True)
class OwnFile:
    """`parent` starts the kit that the file extends."""

    file: File
    tree: Map
    parent: Path | None

    @classmethod
    def read(cls, path: Path) -> Self:
        """The file that starts a sound kit."""
        file = decode(path, path.read_bytes())
        tree = Parser().parse(file)
        assert isinstance(tree, Map)
        if tree.get("include"):
            raise UsageError(f"{path} includes other files, so it cannot be updated in place")
        name = tree.get("extends")
        parent = referred_to(name, path.resolve().parent) if isinstance(name, Text) else None
        return cls(file, tree, parent)

    def with_decks(self, decks: Mapping[str, Any]) -> str:
        lines = self.file.text.rstrip("\n").split("\n")
        starts = {key: span_of(key).line - 1 for key in self.tree}
        start = starts.get("decks", len(lines))
        end = min((line for line in starts.values() if line > start), default=len(lines))
        # Blank lines and comments at the margin belong to what follows.
        while end > start and lines[end - 1][:1] in ("", "#"):
            end -= 1
        lines[start:end] = [yaml_text.block({"decks": decks})] if decks else []
        text = "\n".join(lines) + "\n"
        if self._others(text) != self._others(self.file.text):
            raise UsageError(f"{self.file.path} is not laid out so that its decks can be replaced")
        return text

    def _others(self, text: str) -> object:
        try:
            tree = Parser().parse(File(self.file.path, text))
        except Refused:
            return None
        return (
            [item for item in tree.items() if item[0] != "decks"] if isinstance(tree, Map) else []
        )
