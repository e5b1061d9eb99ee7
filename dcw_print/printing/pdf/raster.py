"""Our own PDFs as pictures, so that a preview can never differ from the print."""

from collections.abc import Generator

import PIL.Image
import pypdfium2


def rasterize(pdf: bytes, dpi: float) -> Generator[PIL.Image.Image, None, None]:
    """Each page in turn. PDFium is not thread-safe: call this from one thread at a time."""
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            yield page.render(scale=dpi / 72).to_pil().convert("RGB")
            page.close()
