"""A kit's name or path in; one tree out, with `include` and `extends` followed."""

from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath

from dcw_print import bundled, limits
from dcw_print.diagnostics import (
    Check,
    Diagnostic,
    File,
    Refused,
    Span,
    UsageError,
    closest,
    suggest,
)
from dcw_print.source.merge import Change, Merger
from dcw_print.source.parse import Parser, decode, said_twice
from dcw_print.source.tree import Map, Node, Seq, Text, mapping

FORMAT = 1

BAD_FORMAT = Check(
    "format",
    "Every kit and scenario states the version of the format that it is written in, so that "
    "later releases can keep reading it.",
    bad="format: 7\ntitle: Example",
    good="format: 1\ntitle: Example",
)
BAD_PATH = Check(
    "bad-path",
    "`extends` names a bundled kit, or a YAML file or kit folder relative to this file, and "
    "never leads back to itself. Included files and images lie in the file's own folder or below.",
    bad="include: [../secrets.yaml]",
    good="include: []",
)


@dataclass(frozen=True)
class Source:
    """A kit's merged tree. `changes` are what its own file does to the kit that it `extends`."""

    name: str
    tree: Map
    extends: str | None
    changes: list[Change]
    faults: list[Diagnostic]


def find(kit: str) -> Path:
    """The file that starts a kit, given as on the command line."""
    if path := _kit_file(kit, Path()):
        return path
    if Path(kit).is_dir():
        raise UsageError(f"the folder {kit} has no kit.yaml; name one YAML file instead")
    match = closest(kit, bundled.kits())
    hint = f"did you mean {match}?" if match else "`dcw-print list` shows the bundled ones"
    raise UsageError(f"no kit or file is called {kit}; {hint}")


def load(path: Path) -> Source:
    """Read a kit. Raises `Refused` when a fault leaves no tree to go on with."""
    loader = _Loader()
    try:
        return loader.load(path.resolve(), ())
    except Refused as refusal:
        raise Refused(*loader.parser.faults, *refusal.diagnostics) from None


def file_beside(name: Text) -> Path:
    """The file that content names, which must lie in that content's folder or below."""
    folder = name.span.file.path.parent
    path = (folder / _relative(name)).resolve()
    if not path.is_relative_to(folder):
        hint = "move it beside this file, or into a folder below"
        raise Refused(BAD_PATH.at(name.span, f"`{name}` lies outside this file's folder", hint))
    if not path.is_file():
        hint = "give its path from the folder that holds this file"
        raise Refused(BAD_PATH.at(name.span, f"there is no file `{name}`", hint))
    return path


def _relative(name: Text) -> str:
    """A path as typed on any system. One that starts at a drive, root or server is refused."""
    path = PureWindowsPath(name)
    if path.anchor or not name.isprintable() or len(name.encode()) > 240:
        hint = "give a short path from the folder that holds this file"
        raise Refused(BAD_PATH.at(name.span, "this is not a relative path", hint))
    return path.as_posix()


def _kit_file(name: str, folder: Path) -> Path | None:
    # A bundled name always means the bundled kit; `./name` means a folder of that name.
    if path := bundled.kits().get(name.lower()):
        return path
    path = folder / name
    return next((file for file in (path, path / "kit.yaml") if file.is_file()), None)


@dataclass
class _Loader:
    parser: Parser = field(default_factory=Parser)
    files: int = 0
    size: int = 0

    def load(self, path: Path, heirs: tuple[Path, ...]) -> Source:
        own = self._read(path, len(heirs))
        _check_format(own)
        self._include(own, len(heirs))
        parent = own.pop("extends", None)
        base, chain = mapping((), own.span), (*heirs, path)
        if parent is not None:
            base = self.load(self._parent(parent, chain), chain).tree
        merger = Merger(self.parser.faults)
        tree = merger.merge(base, own)
        name = path.parent.name if path.name == "kit.yaml" else path.stem
        extends = parent if isinstance(parent, Text) else None
        return Source(name, tree, extends, merger.changes if extends else [], self.parser.faults)

    def _read(self, path: Path, age: int) -> Map:
        with path.open("rb") as stream:
            data = stream.read(limits.YAML_BYTES + 1)
        self.files, self.size = self.files + 1, self.size + len(data)
        start = Span(File(path))
        if self.size > limits.YAML_BYTES:
            raise Refused(limits.exceeded(start, "bytes of YAML in one kit", limits.YAML_BYTES))
        if self.files > limits.FILES:
            raise Refused(limits.exceeded(start, "files in one kit", limits.FILES))
        tree = self.parser.parse(decode(path, data, age))
        if not isinstance(tree, Map):
            hint = f"a kit is lines of `key: value`, starting with `format: {FORMAT}`"
            raise Refused(BAD_FORMAT.at(tree.span, "this file is not a kit", hint))
        return tree

    def _include(self, own: Map, age: int) -> None:
        listed = own.pop("include", None)
        for name in [] if listed is None else listed if isinstance(listed, Seq) else [listed]:
            if not isinstance(name, Text) or not _is_yaml(name):
                hint = "write `include: [cards.yaml, tables.yaml]`"
                raise Refused(BAD_PATH.at(name.span, "`include` lists YAML files", hint))
            self._join(own, self._read(file_beside(name), age))

    def _join(self, whole: Map, part: Map) -> None:
        """Add an included file's keys. Files of one kit may share a mapping but not a value."""
        for key, value in part.items():
            if key not in whole:
                whole[key] = value
            elif isinstance(shared := whole[key], Map) and isinstance(value, Map):
                whole[key] = joined = mapping(shared.items(), shared.span)
                self._join(joined, value)
            else:
                self.parser.faults.append(said_twice(key, whole.key(key)))

    def _parent(self, name: Node, chain: tuple[Path, ...]) -> Path:
        if not isinstance(name, Text):
            hint = "give one bundled kit's name or one path"
            raise Refused(BAD_PATH.at(name.span, "a scenario extends one kit", hint))
        relative = _relative(name)
        found = _kit_file(name if name.startswith("./") else relative, chain[-1].parent)
        if found is None or not _is_yaml((path := found.resolve()).name):
            hint = suggest(name, bundled.kits()) + " (or give a YAML file's path from this file)"
            raise Refused(BAD_PATH.at(name.span, f"there is no kit `{name}`", hint))
        if path in chain:
            message = f"`{name}` leads back to this file, in a cycle"
            raise Refused(BAD_PATH.at(name.span, message, "extend a kit that does not extend this"))
        if len(chain) > limits.EXTENDS_DEPTH:
            raise Refused(limits.exceeded(name.span, "levels of `extends`", limits.EXTENDS_DEPTH))
        return path


def _is_yaml(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


def _check_format(own: Map) -> None:
    stated = own.pop("format", None)
    if stated is None:
        hint = f"start it with the line `format: {FORMAT}`"
        raise Refused(BAD_FORMAT.at(own.span, "this file does not state its format", hint))
    if stated != str(FORMAT):
        hint = f"write `format: {FORMAT}`, or upgrade dcw-print if the file is from a later release"
        raise Refused(BAD_FORMAT.at(stated.span, f"this release reads format {FORMAT} only", hint))
