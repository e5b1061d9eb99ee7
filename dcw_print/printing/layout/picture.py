"""An author's PNG or JPEG in; a frame that shows it upright, in printable colours, out."""

import io
import warnings
from functools import lru_cache
from typing import TYPE_CHECKING

from dcw_print import limits
from dcw_print.diagnostics import Check, Diagnostic, a_card
from dcw_print.model.image import Image
from dcw_print.printing.layout.frame import Frame, Picture

if TYPE_CHECKING:
    import PIL.Image

BAD_IMAGE = Check(
    "bad-image",
    "The file is not a whole PNG or JPEG, whatever its name says.",
    bad=a_card("image: broken.png"),
    good=a_card("image: photo.png"),
)
COARSE_IMAGE = Check(
    "coarse-image",
    "Below 150 pixels to the inch, a picture prints blurred or blocky.",
    bad=a_card("image: tiny.png"),
    good=a_card("image: photo.png"),
    severity="warning",
)

_COARSEST_DPI = 150
_LONGEST_SIDE = 1200
"""Pixels kept: 340 to the inch on the largest picture that a kit prints."""


def picture(image: Image, width: float, height: float) -> Frame:
    """The whole image, as large as fits the room. The frame has the picture's own size."""
    pixels = _decode(image)
    if isinstance(pixels, Diagnostic):
        return Frame(width, height).fault(pixels)
    scale = min(width / pixels.width, height / pixels.height)
    frame = Frame(pixels.width * scale, pixels.height * scale)
    if (dpi := 72 / scale) < _COARSEST_DPI:
        message = f"`{image.name}` would print at {dpi:.0f} pixels to the inch"
        hint = f"use one at least {frame.width / 72 * _COARSEST_DPI + 1:.0f} pixels wide"
        frame.fault(COARSE_IMAGE.at(image.span, message, hint))
    return frame.add(Picture(0, 0, frame.width, frame.height, pixels))


@lru_cache(maxsize=limits.IMAGES)
def _decode(image: Image) -> "PIL.Image.Image | Diagnostic":
    import PIL.Image
    import PIL.ImageOps

    try:
        with warnings.catch_warnings(action="ignore"):
            opened = PIL.Image.open(io.BytesIO(image.data), formats=["PNG", "JPEG"])
            opened.draft(None, (_LONGEST_SIDE, _LONGEST_SIDE))
            PIL.ImageOps.exif_transpose(opened, in_place=True)
            pixels: PIL.Image.Image = opened
            if opened.mode.startswith("I"):  # Converting 16-bit grey would clip it, not scale it.
                pixels = opened.point(lambda value: value / 257).convert("L")
            pixels = pixels.convert("RGBA" if opened.has_transparency_data else "RGB")
    except (OSError, ValueError, SyntaxError):
        message = f"`{image.name}` is not a whole PNG or JPEG"
        return BAD_IMAGE.at(image.span, message, "open it in a picture editor and save it as PNG")
    pixels.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    return pixels
