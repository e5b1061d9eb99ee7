"""A picture that content names: the bytes of a PNG or JPEG file from the content's own folder."""

import hashlib
from dataclasses import dataclass, field
from typing import Annotated

from dcw_print import limits
from dcw_print.diagnostics import Refused, Span
from dcw_print.model.base import Reading, Reported
from dcw_print.model.fields import scalar
from dcw_print.source.load import file_beside
from dcw_print.source.tree import Text


@dataclass(frozen=True)
class Image:
    """Two images are equal when their bytes are, whatever their names."""

    digest: str
    name: str = field(compare=False)
    data: bytes = field(compare=False, repr=False)
    span: Span = field(compare=False)


def _read(node: Text, reading: Reading) -> Image:
    try:
        path = file_beside(node)
        if path not in reading.images:
            if path.stat().st_size > limits.IMAGE_BYTES:
                raise Refused(limits.exceeded(node.span, "bytes in one image", limits.IMAGE_BYTES))
            data = path.read_bytes()
            reading.images[path] = hashlib.sha256(data).hexdigest(), data
    except Refused as refusal:
        reading.report(refusal.diagnostics[0])
        raise Reported from None
    digest, data = reading.images[path]
    return Image(digest, node, data, node.span)


ImageFile = Annotated[Image, scalar(_read, {"type": "string"}, lambda image: image.digest)]
