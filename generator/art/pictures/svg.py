"""An SVG file's bytes in; a Drawing about 100 units across out, with a warning of whatever was left out."""

import io
import logging
import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from reportlab.graphics import shapes
from reportlab.pdfbase.pdfmetrics import stringWidth
from svglib import svglib
from svglib.fonts import FontMap

from generator.art.pictures import geometry, gradients, svg_cleaning, svg_limits
from generator.art.pictures.photos import Photo
from generator.drawing import outlines
from generator.drawing.fonts import Weight
from generator.drawing.items import IDENTITY, Drawing, Item, Matrix, Outline, Path, Segment, Text, Use
from generator.drawing.text import Style, Typesetter
from generator.errors import InputError, Problem, Term, problem, refusal
from generator.units import POINT, Box, Size

_LONG_SIDE = 100
_PHOTO_ROOM = Size(150, 150)  # a photo inside a picture is kept sharp up to this size
_FARTHEST = 1e7  # units; PDF readers give up on numbers much larger
_MOST_ITEMS = 60_000
_SEGMENTS = (("M", 2), ("L", 2), ("C", 6), ("Z", 0))  # by reportlab's operator
_MITRE, _ROUND, _EVEN_ODD = 0, 1, 0  # reportlab's numbers for a corner, an end and a fill rule
# svglib lays text out in these; we then set it in our own faces.
_WEIGHTS: dict[str, Weight] = {
    "Helvetica": "regular",
    "Helvetica-Bold": "bold",
    "Helvetica-Oblique": "italic",
    "Helvetica-BoldOblique": "bold-italic",
}

Shape = Any  # reportlab's shapes get their attributes at run time

# Without a handler, logging would print svglib's remarks on the terminal.
logging.getLogger("svglib").addHandler(logging.NullHandler())


def read_svg(data: bytes, name: str) -> tuple[Drawing, list[Problem]]:
    """Raises InputError for a file that is damaged, empty or past a limit."""
    clean = svg_cleaning.clean(data, name)
    converter = _Converter(name)
    try:
        root = svglib.load_svg_file(io.BytesIO(clean.data))
        renderer = _Renderer(clean.photos)
        # The outermost group's own transform only turns the view box into PDF's points.
        outermost: Shape = renderer.render(root).contents[0]
        content = shapes.Group(*outermost.contents)
        view = _view(renderer, root, content)
        scale = _LONG_SIDE / max(view.width, view.height)
        items = converter.group(content.contents, (scale, 0, 0, scale, -view.x * scale, -view.y * scale))
    except InputError:
        raise
    except Exception as error:  # a wrong value fails anywhere in svglib
        raise refusal("picture-damaged", name=name) from error
    dropped = tuple(map(Term, sorted(clean.dropped | converter.dropped)))
    if not items or min(view.width, view.height) * scale < 0.01:
        raise refusal("svg-all-dropped" if dropped else "svg-empty", name=name, parts=dropped)
    page = Box(0, 0, view.width * scale, view.height * scale)
    drawing = Drawing(page.width, page.height, (_clipped(items, outlines.rectangle(page)),))
    return drawing, [problem("svg-dropped", name=name, parts=dropped)] if dropped else []


class _NoFontFiles(FontMap):
    """svglib's own map would search the machine for the font that a picture names."""

    def find_font(self, font_name: str, weight: str = "normal", style: str = "normal") -> tuple[str, bool]:
        return list(_WEIGHTS)[(weight == "bold") + 2 * (style in {"italic", "oblique"})], True


class _Renderer(svglib.SvgRenderer):
    """Has no file name to find other files by, and is handed the embedded photos ready read."""

    def __init__(self, photos: tuple[Photo, ...]) -> None:
        super().__init__(io.BytesIO(), font_map=_NoFontFiles())
        self._photos = photos

    def renderSvg(self, node: Any, outermost: bool = False) -> Any:
        """Gradients first: outside <defs>, svglib misses one that comes after its use."""
        for inner in node.iter_subtree() if outermost else ():
            if svglib.node_name(inner) in {"linearGradient", "radialGradient"}:
                self.renderGradient(inner)
        return super().renderSvg(node, outermost)

    def _apply_solid_stroke(self, node: Any, item: Any) -> None:
        """A line with a gradient takes its middle colour, where svglib would leave it out."""
        names = svg_limits.LOCAL_URL.findall(self.attrConverter.findAttr(node, "stroke"))
        gradient = self._resolve_gradient(names[0]) if names else None
        if gradient and (stops := gradient.get("stops")):
            svglib._set_stroke(item, stops[len(stops) // 2][1])

    def xlink_href_target(self, node: Any, group: Any = None) -> Any:
        if svglib.node_name(node) == "image":
            return self._photos[int(node.getAttribute("photo"))]
        return super().xlink_href_target(node, group)


def _view(renderer: _Renderer, root: Any, content: Shape) -> Box:
    """The view box; else the stated size; else whatever is drawn."""
    sized = all(side and "%" not in side for side in (root.get("width"), root.get("height")))
    if root.get("viewBox") or sized:
        box = Box(*renderer.get_box(svglib.NodeTracker.from_xml_root(root), default_box=True))
        if box.width > 0 and box.height > 0:
            return box
    left, top, right, bottom = content.getBounds() or (0, 0, 1, 1)
    return Box(left, top, right - left, bottom - top).inset(-0.02 * max(right - left, bottom - top, 1))


class _Converter:
    """reportlab's shapes -> our items, with each transform worked into the points."""

    def __init__(self, name: str) -> None:
        self.dropped: set[str] = set()
        self._name = name
        self._count = 0
        self._typesetter = Typesetter()

    def group(self, contents: list[Shape], matrix: Matrix) -> list[Item]:
        items: list[Item] = []
        if not geometry.magnification(matrix) > 0:
            return items
        if not all(abs(part) < _FARTHEST for part in matrix):
            raise ValueError(matrix)
        for index, shape in enumerate(contents):
            if getattr(shape, "isClipPath", False):  # it clips all that follows it in its group
                clip, rest = _clip(shape, matrix), self.group(contents[index + 1 :], matrix)
                return [*items, _clipped(rest, clip)] if clip and rest else items
            if hasattr(shape, "contents"):
                items += self.group(shape.contents, geometry.multiplied(matrix, shape.transform))
            else:
                items += self._shape(shape, matrix)
        return items

    def _shape(self, shape: Shape, matrix: Matrix) -> Iterator[Item]:
        self._count += 1
        if self._count > _MOST_ITEMS:
            raise svg_limits.too_complex(self._name)
        if isinstance(shape, shapes.String):
            yield from self._text(shape, matrix)
        elif isinstance(shape, shapes.Image):
            yield _photo(shape, matrix)
        elif isinstance(shape, svglib.LinearGradientShape | svglib.RadialGradientShape):
            outline, gradient = _clip(shape._clip_shape, matrix), _gradient(shape, matrix)
            if outline and geometry.magnification(gradient.matrix) > 0:
                bands = gradients.bands(gradient, outline)
                self._count += len(bands)
                yield _clipped([*bands], outline)
        elif geometry.keeps_circles(matrix) or not shape.strokeColor:
            yield from _paths(shape, matrix)
        else:  # a squashed line is thicker one way than the other, which only a matrix can say
            scale = geometry.magnification(matrix)
            paths = tuple(_paths(shape, (scale, 0, 0, scale, 0, 0)))
            rest = geometry.multiplied(matrix, (1 / scale, 0, 0, 1 / scale, 0, 0))
            yield Use(Drawing(_LONG_SIDE, _LONG_SIDE, paths), rest)

    def _text(self, string: Shape, matrix: Matrix) -> Iterator[Item]:
        if not string.text.strip() or not string.fontSize > 0:
            return
        if not string.fillColor or not self._typesetter.can_print(string.text):
            self.dropped.add("svg-text")
            return
        self.dropped.add("svg-fonts")
        size = 10.0
        style = Style(size / POINT, _WEIGHTS[string.fontName], _colour(string.fillColor))
        runs = [run for run in self._typesetter.label(string.text, 0, 0, style) if isinstance(run, Text)]
        width = self._typesetter.width(string.text, style)
        # Our letters are narrowed, if need be, to stay in the space that the layout gave them.
        scale = string.fontSize / size
        across = scale * min(1, stringWidth(string.text, string.fontName, size) / (width or 1))
        indent = stringWidth(string.text[: -len(string.text.lstrip())], string.fontName, string.fontSize)
        left = string.x + indent - width * across * {"middle": 0.5, "end": 1}.get(string.textAnchor, 0)
        line = Drawing(width, size, tuple(replace(run, y=0) for run in runs))
        yield Use(line, geometry.multiplied(matrix, (across, 0, 0, -scale, left, string.y)))


def _clipped(items: list[Item], clip: Outline) -> Use:
    return Use(Drawing(_LONG_SIDE, _LONG_SIDE, tuple(items)), IDENTITY, clip)


def _colour(colour: Any) -> str:
    return gradients.hex_colour(*colour.rgb())


def _outline(shape: Shape) -> Outline:
    if isinstance(shape, shapes.Path):
        segments: list[Segment] = []
        at = 0
        for operator in shape.operators:
            letter, count = _SEGMENTS[int(operator)]
            segments.append((letter, *shape.points[at : at + count]))
            at += count
        return tuple(segments)
    if isinstance(shape, shapes.Rect):
        shape_box = Box(shape.x, shape.y, shape.width, shape.height)
        if not (shape.rx and shape.ry):
            return outlines.rectangle(shape_box)
        tall = shape.ry / shape.rx
        round_box = Box(shape.x, shape.y / tall, shape.width, shape.height / tall)
        return geometry.moved(outlines.rectangle(round_box, shape.rx), (1, 0, 0, tall, 0, 0))
    if isinstance(shape, shapes.Circle):
        return outlines.ellipse(shape.cx, shape.cy, shape.r, shape.r)
    if isinstance(shape, shapes.Ellipse):
        return outlines.ellipse(shape.cx, shape.cy, shape.rx, shape.ry)
    if isinstance(shape, shapes.Line):
        return outlines.polyline([(shape.x1, shape.y1), (shape.x2, shape.y2)])
    points = zip(shape.points[::2], shape.points[1::2], strict=True)
    return outlines.polygon(points) if isinstance(shape, shapes.Polygon) else outlines.polyline(points)


def _placed(shape: Shape, matrix: Matrix) -> Outline:
    outline = geometry.moved(_outline(shape), matrix)
    if not all(abs(number) < _FARTHEST for segment in outline for number in segment[1:]):
        raise ValueError("a point is out of reach")
    return outline if len(outline) > 1 else ()


def _is_even_odd(shape: Shape) -> bool:
    return getattr(shape, "fillMode", None) == _EVEN_ODD


def _clip(shape: Shape, matrix: Matrix) -> Outline:
    outline = _placed(shape, matrix)
    return geometry.with_holes(outline) if _is_even_odd(shape) else outline


def _paths(shape: Shape, matrix: Matrix) -> Iterator[Path]:
    fill = getattr(shape, "fillColor", None)
    stroke = None if isinstance(shape, svglib.NoStrokePath) else shape.strokeColor
    fill_opacity = min(1, fill.alpha) if fill else 0
    stroke_opacity = (
        min(1, stroke.alpha if shape.strokeOpacity is None else shape.strokeOpacity) if stroke else 0
    )
    if not (fill_opacity > 0 or stroke_opacity > 0) or not (outline := _placed(shape, matrix)):
        return
    even_odd = _is_even_odd(shape)
    filled = Path(outline, _colour(fill) if fill else None, even_odd=even_odd, opacity=fill_opacity)
    if fill_opacity > 0 and fill_opacity != stroke_opacity:
        yield filled
    if not stroke_opacity > 0:
        return
    scale = geometry.magnification(matrix)
    dashes = shape.strokeDashArray or ()
    dashes = dashes[1] if dashes and isinstance(dashes[-1], list) else dashes  # after an offset
    if not math.isfinite(shape.strokeWidth + sum(dashes)):
        raise ValueError("a line has no width")
    # One switch sets both ends and corners, so whichever shows more decides.
    has_ends = dashes or outline[-1][0] != "Z"
    yield replace(
        filled,
        fill=filled.fill if fill_opacity == stroke_opacity else None,
        stroke=_colour(stroke),
        width=shape.strokeWidth * scale,
        dash=tuple(dash * scale for dash in dashes) if sum(dashes) * scale > 0.05 else (),
        sharp=shape.strokeLineCap != _ROUND if has_ends else shape.strokeLineJoin == _MITRE,
        opacity=stroke_opacity,
    )


def _photo(image: Shape, matrix: Matrix) -> Use:
    drawing = image.path.drawing(_PHOTO_ROOM)
    # reportlab's images stand on their bottom edge, with y upwards.
    across, down = image.width / drawing.width, image.height / drawing.height
    return Use(drawing, geometry.multiplied(matrix, (across, 0, 0, -down, image.x, image.y + image.height)))


def _gradient(shape: Shape, matrix: Matrix) -> gradients.Gradient:
    radial = isinstance(shape, svglib.RadialGradientShape)
    if radial:
        axis = (shape._r, 0, 0, shape._r, shape._cx, shape._cy)
    else:
        across, down = shape._x1 - shape._x0, shape._y1 - shape._y0
        axis = (across, down, -down, across, shape._x0, shape._y0)
    placed = geometry.multiplied(geometry.multiplied(matrix, shape._transform or IDENTITY), axis)
    colours = tuple((stop.red, stop.green, stop.blue, stop.alpha * shape._alpha) for stop in shape._rl_colors)
    return gradients.Gradient(radial, placed, tuple(shape._positions), colours)
