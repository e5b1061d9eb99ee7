"""A font that a kit brings along, for the characters that ours lack."""

import hashlib
from dataclasses import dataclass, field
from typing import Annotated

from dcw_print import limits
from dcw_print.diagnostics import Refused, Span
from dcw_print.model.faults import Reported
from dcw_print.model.fields import scalar
from dcw_print.model.reading import Reading
from dcw_print.source.load import file_beside
from dcw_print.source.syntax import misread
from dcw_print.source.tree import Text


@dataclass(frozen=True)
class Font:
    """Two fonts are equal when their bytes are, whatever their names."""

    digest: str
    name: str = field(compare=False)
    data: bytes = field(compare=False, repr=False)
    span: Span = field(compare=False)


def _read(node: Text, reading: Reading) -> Font:
    try:
        path = file_beside(node)
        if path.stat().st_size > limits.FONT_BYTES:
            raise Refused(limits.exceeded(node.span, "bytes in one font", limits.FONT_BYTES))
    except Refused as refusal:
        reading.report(misread(node) or refusal.diagnostics[0])
        raise Reported from None
    data = path.read_bytes()
    return Font(hashlib.sha256(data).hexdigest(), node, data, node.span)


FontFile = Annotated[Font, scalar(_read, {"type": "string"}, lambda font: font.digest)]
