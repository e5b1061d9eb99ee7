"""Renders the README's pictures from the ready-made kit. `make docs` runs it."""

from itertools import islice
from pathlib import Path

from dcw_print.printing.pdf.raster import rasterize

DOCS = Path(__file__).parent

for name, page, dpi in (("cards", 3, 100), ("placemat", 0, 60)):
    pages = rasterize((DOCS / "kit" / f"{name}.pdf").read_bytes(), dpi)
    next(islice(pages, page, None)).quantize(256).save(DOCS / f"{name}.png", optimize=True)
    pages.close()
