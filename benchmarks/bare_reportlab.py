"""The yardstick for decks: a box, a title and wrapped text for each row, in reportlab's built-in font."""

import csv
import sys
from pathlib import Path

from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas

canvas = Canvas(sys.argv[2], pagesize=A4)
with Path(sys.argv[1]).open(encoding="utf-8", newline="") as table:
    for index, row in enumerate(csv.DictReader(table)):
        if index and index % 9 == 0:
            canvas.showPage()
        x, y = (10 + index % 3 * 63) * mm, (192 - index % 9 // 3 * 88) * mm
        canvas.rect(x, y, 63 * mm, 88 * mm)
        canvas.setFont("Helvetica-Bold", 14)
        canvas.drawCentredString(x + 31.5 * mm, y + 78 * mm, row["title"])
        canvas.setFont("Helvetica", 10)
        for number, line in enumerate(simpleSplit(row["text"], "Helvetica", 10, 55 * mm)):
            canvas.drawString(x + 4 * mm, y + 65 * mm - 12 * number, line)
canvas.save()
