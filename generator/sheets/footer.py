"""The strip on every sheet: what it is, its number, what remakes it, and a 50 mm ruler."""

from functools import cached_property

from generator.drawing.items import Drawing
from generator.drawing.sketch import Sketch
from generator.drawing.text import SMALLEST, Style
from generator.sheets.options import FOOTER, PrintOptions
from generator.units import Box

RULER = 50

_STYLE = Style(SMALLEST, colour="muted")
_GAP = 3.0


class Footers:
    def __init__(self, options: PrintOptions) -> None:
        self._options = options

    def draw(self, page: Sketch, box: Box | None, label: str, count: str, remake: str, credit: str) -> None:
        options = self._options
        area = options.printable
        box = box or Box(area.x, area.bottom - FOOTER, area.width, FOOTER)
        strip = Sketch(max(box.width, box.height), FOOTER)
        strip.place(self._ruler, strip.width - self._ruler.width)
        room = strip.width - self._ruler.width - _GAP
        seed = options.language.say("seed {seed}", seed=options.seed)
        first = self._shortened(label, " · ".join(filter(None, ["", count, credit])), room)
        choices = [self._legible(text) for text in (remake, options.command) if text]
        second = next((text for text in choices if self._width(text) <= room), seed)
        for text, y in ((first, 1.4), (second, 3.7)):
            strip.add(options.typesetter.label(text, 0.2, y, _STYLE))
        page.centre(strip.done(), *box.centre, turn=270 if box.height > box.width else 0)

    def _width(self, text: str) -> float:
        return self._options.typesetter.width(text, _STYLE)

    def _legible(self, text: str) -> str:
        """A file's name may hold letters that no font has. That is no reason to refuse its cards."""
        text, can_print = " ".join(text.split()), self._options.typesetter.can_print
        return text if can_print(text) else "".join(letter if can_print(letter) else "_" for letter in text)

    def _shortened(self, label: str, tail: str, room: float) -> str:
        label = self._legible(label)
        text = f"{label} · {tail}"
        while label and self._width(text) > room:
            label = label[:-4]
            text = f"{label}… · {tail}" if label else tail
        return text

    @cached_property
    def _ruler(self) -> Drawing:
        ruler = Sketch(RULER + 0.4, FOOTER)
        left, base = 0.2, FOOTER - 0.3
        ruler.line((left, base), (left + RULER, base), stroke="muted", width=0.2, sharp=True)
        for step in range(0, RULER + 1, 5):
            height = 3.2 if step in {0, RULER} else 0.9 if step % 10 else 1.6
            ruler.line(
                (left + step, base), (left + step, base - height), stroke="muted", width=0.2, sharp=True
            )
        text = self._options.language.say("50 mm when printed at 100%")
        ruler.add(
            self._options.typesetter.label(
                text, left + RULER / 2, 1.4, Style(SMALLEST, "regular", "muted", "centre")
            )
        )
        return ruler.done()
