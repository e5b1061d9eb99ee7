"""What the page asks to have laid out: a kit, and how to print it."""

import base64
import hashlib
from dataclasses import replace
from pathlib import Path

from pydantic import BaseModel

from dcw_print.diagnostics import File, Span
from dcw_print.model.stock import MM
from dcw_print.printing.press.document import Options
from dcw_print.source.load import Source, find, load
from dcw_print.source.tree import Map, mapping, text


class Order(BaseModel):
    """`view` names the part of a page that asks, and `version` changes with the kit's files."""

    view: str
    kit: str
    version: str = ""
    options: Options = Options()
    """With offsets in millimetres, as the calibration sheet gives them."""
    unit: str = ""
    crest: str = ""
    """A picture's bytes, in base64."""

    @property
    def print_options(self) -> Options:
        (x, y), (back_x, back_y) = self.options.offset, self.options.back_offset
        return replace(
            self.options, offset=(x * MM, y * MM), back_offset=(back_x * MM, back_y * MM)
        )

    def source(self, folder: Path) -> Source:
        """The kit, as if it stated the unit's name and crest. The crest is kept in the folder."""
        source, data = load(find(self.kit)), base64.b64decode(self.crest)
        crest = folder.resolve() / hashlib.sha256(data).hexdigest() / "crest"
        if data and not crest.exists():
            crest.parent.mkdir(exist_ok=True)
            crest.write_bytes(data)
        span = Span(File(crest.with_name("unit.yaml")))
        stated = {"name": self.unit.strip(), "crest": crest.name if data else ""}
        if ours := {text(key, span): text(value, span) for key, value in stated.items() if value}:
            theirs = source.tree.get("unit")
            kept = theirs.items() if isinstance(theirs, Map) else ()
            source.tree[text("unit", span)] = mapping([*kept, *ours.items()], span)
        return source
