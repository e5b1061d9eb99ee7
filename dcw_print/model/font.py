"""A font that a kit brings along, for the characters that ours lack."""

import hashlib
from typing import Annotated

from dcw_print import limits
from dcw_print.model.fields import scalar
from dcw_print.model.image import Attachment, attached
from dcw_print.model.reading import Reading
from dcw_print.source.tree import Text


def _read(name: Text, reading: Reading) -> Attachment:
    path = attached(name, reading, "font", limits.FONT_BYTES)
    return Attachment(hashlib.sha256(path.read_bytes()).hexdigest(), name, name.span, path)


FontFile = Annotated[Attachment, scalar(_read, {"type": "string"}, lambda font: font.digest)]
