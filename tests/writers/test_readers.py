"""The finished PDFs are well formed, and two independent readers draw them alike."""

import io
import shutil
import subprocess

import pytest
from PIL import Image, ImageChops

from tests.paper import EXAMPLES, Printed

GARDEN = EXAMPLES / "decks" / "garden"

pytestmark = pytest.mark.skipif(
    not (shutil.which("qpdf") and shutil.which("pdftoppm")), reason="needs qpdf and Poppler"
)


def blocks(picture):
    """In squares of 3 mm, which hides how each reader smooths its edges."""
    return picture.resize((70, 99), Image.Resampling.BOX)


@pytest.mark.parametrize(
    ("words", "pages"),
    [
        (["race", "kit", "--backs", "duplex", "--lang", "es"], (1, 17, 43, 44)),
        (["bricks", "kit", "--mode", "sprint", "--ink", "bw"], (1, 6)),
        (["deck", GARDEN / "garden.csv", "--template", GARDEN / "garden.toml", "--bleed", "2"], (1, 2)),
        (["race", "worksheets", "--level", "3"], (1, 2)),
    ],
    ids=["race", "bricks", "deck", "worksheets"],
)
def test_qpdf_passes_it_and_poppler_agrees_with_pdfium(recorta, words, pages):
    assert recorta(*words, "--seed", 1, "-o", "it.pdf").status == 0
    assert subprocess.run(["qpdf", "--check", "it.pdf"], capture_output=True).returncode == 0
    pdf = Printed("it.pdf")
    for page in pages:
        poppler = subprocess.run(
            ["pdftoppm", "-r", "203.2", "-f", str(page), "-l", str(page), "it.pdf"], capture_output=True
        )
        assert poppler.stderr == b""
        difference = ImageChops.difference(
            blocks(Image.open(io.BytesIO(poppler.stdout))), blocks(pdf.pixels(page, 8))
        )
        assert max(most for _, most in difference.getextrema()) < 48, page
