"""A picture that content names: the bytes of a PNG or JPEG file from the content's own folder."""

import hashlib
import io
import warnings
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path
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
class Image:
    """Two images are equal when their bytes are, whatever their names."""

    digest: str
    name: str = field(compare=False)
    data: bytes = field(compare=False, repr=False)
    span: Span = field(compare=False)
    pixels: int = field(default=0, compare=False)


def _read(node: Text, reading: Reading) -> Image:
    try:
        path = file_beside(node)
        first = reading.images.get(path) or _load(path, node)
    except Refused as refusal:
        reading.report(misread(node) or refusal.diagnostics[0])
        raise Reported from None
    if path not in reading.images:
        reading.images[path] = first
        _check_totals(reading.images.values(), node.span)
    return replace(first, name=node, span=node.span)


def _load(path: Path, name: Text) -> Image:
    if path.stat().st_size > limits.IMAGE_BYTES:
        raise Refused(limits.exceeded(name.span, "bytes in one image", limits.IMAGE_BYTES))
    data = path.read_bytes()
    if (pixels := _pixels(data)) > limits.IMAGE_PIXELS:
        raise Refused(limits.exceeded(name.span, "pixels in one image", limits.IMAGE_PIXELS))
    return Image(hashlib.sha256(data).hexdigest(), name, data, name.span, pixels)


def _pixels(data: bytes) -> int:
    """As the header states them, so that nothing is decoded until all the images are counted."""
    import PIL.Image

    try:
        with warnings.catch_warnings(action="ignore"):
            width, height = PIL.Image.open(io.BytesIO(data), formats=["PNG", "JPEG"]).size
    except PIL.Image.DecompressionBombError:
        return limits.IMAGE_PIXELS + 1
    except (OSError, ValueError, SyntaxError):
        return 0  # Laying it out reports that it is broken.
    return width * height


def _check_totals(images: Collection[Image], span: Span) -> None:
    for total, what, limit in (
        (len(images), "images", limits.IMAGES),
        (sum(len(image.data) for image in images), "bytes of images", limits.ALL_IMAGE_BYTES),
        (sum(image.pixels for image in images), "pixels of images", limits.ALL_IMAGE_PIXELS),
    ):
        if total > limit:
            raise Refused(limits.exceeded(span, f"{what} in one kit", limit))


ImageFile = Annotated[Image, scalar(_read, {"type": "string"}, lambda image: image.digest)]
