"""Helpers that read our PDFs back, as text in places and as ink."""

import io
from functools import cache

import pdfplumber
import pypdfium2
from PIL import ImageOps, ImageStat

from dcw_print import output
from dcw_print.printing.press.document import Options
from tests.support import checked, document

MM = 72 / 25.4


@cache
def pdf_of(name, kit="death-can-wait", **options):
    laid_out = checked(kit, Options(**options)) if options else checked(kit)
    return output.render(document(laid_out, name), laid_out.job)


def pages(pdf):
    return pdfplumber.open(io.BytesIO(pdf)).pages


def text_in(page, left, top, width, height):
    """The characters that lie wholly within a rectangle, in painting order, without spaces."""
    return "".join(
        c["text"]
        for c in page.chars
        if left <= c["x0"]
        and c["x1"] <= left + width
        and top <= c["top"] <= top + height - c["height"]
    ).replace(" ", "")


def text_of(pdf):
    return "\n".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf))


def ink(pdf, dpi=72, only=None):
    """Each page in grey, with 0 for bare paper."""
    opened = pypdfium2.PdfDocument(pdf)
    return [
        ImageOps.invert(opened[n].render(scale=dpi / 72).to_pil().convert("L"))
        for n in (range(len(opened)) if only is None else only)
    ]


def total_ink(pdf):
    return sum(ImageStat.Stat(page).sum[0] for page in ink(pdf))


def crop(image, dpi, left, top, width, height):
    return image.crop([round(n * dpi / 72) for n in (left, top, left + width, top + height)])
