"""A Document in; a PNG for each page out, rendered from its PDF so that the two cannot differ."""

import io
import math
from collections.abc import Iterator

from generator.drawing.document import Document
from generator.writers.pdf import write_pdf

DOTS_PER_INCH = 300
_MOST_PIXELS = 80e6  # posters are rendered more coarsely, at their true size


def write_pngs(document: Document, dots_per_inch: float = DOTS_PER_INCH) -> Iterator[bytes]:
    import pypdfium2

    with pypdfium2.PdfDocument(write_pdf(document)) as pdf:
        for page in pdf:
            scale = min(dots_per_inch / 72, math.sqrt(_MOST_PIXELS / math.prod(page.get_size())))
            saved = io.BytesIO()
            page.render(scale=scale).to_pil().save(
                saved, "png", dpi=(scale * 72, scale * 72), compress_level=3
            )
            page.close()
            yield saved.getvalue()
