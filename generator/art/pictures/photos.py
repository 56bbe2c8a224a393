"""A photo's bytes in; Drawings out: upright, in sRGB, without metadata and no finer than the printer."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from generator.drawing.items import Bitmap, Drawing, Image
from generator.errors import InputError, refusal
from generator.units import Size

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

MOST_MEGAPIXELS = 100

_PIXELS_PER_MM = 300 / 25.4
_BLURRED = 3.0  # an enlargement, from 300 dpi, past which the pixels show
_LIKE_SIZE = (0.8, 2.0)  # a copy already made serves when it is this much of the size that is wanted
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")  # browsers save the last three under any ending
_ORIENTATION = 0x0112
# Pillow's Transpose for each EXIF orientation; from 5 on, the sides swap.
_TURNS = {2: 0, 3: 3, 4: 1, 5: 5, 6: 4, 7: 6, 8: 2}
_LONG_SIDE = 100


class Photo:
    def __init__(self, data: bytes, name: str) -> None:
        """Reads only the header. Raises InputError, as `drawing` does for damage further in."""
        self.name = name
        self._data = data
        self._copies: dict[float, Drawing] = {}
        self._damage: InputError | None = None
        with self._opened() as pixels:
            width, height = pixels.size
            if width * height > MOST_MEGAPIXELS * 1_000_000:
                raise self._too_large()
            self._orientation = _orientation(pixels)
        self.size = (height, width) if self._orientation >= 5 else (width, height)

    def is_blurred(self, room: Size, cover: bool) -> bool:
        return self._enlargement(room, cover) > _BLURRED

    def drawing(self, room: Size, cover: bool = False) -> Drawing:
        scale = min(1.0, self._enlargement(room, cover))
        for made, copy in self._copies.items():
            if _LIKE_SIZE[0] * scale <= made <= _LIKE_SIZE[1] * scale:
                return copy
        if self._damage:
            raise InputError(*self._damage.problems)
        try:
            bitmap = self._reduced(scale)
        except InputError as error:
            self._damage = error
            raise
        width, height = (side * _LONG_SIDE / max(self.size) for side in self.size)
        self._copies[scale] = Drawing(width, height, (Image(bitmap, width, height),))
        return self._copies[scale]

    def _enlargement(self, room: Size, cover: bool) -> float:
        return (max if cover else min)(room.width / self.size[0], room.height / self.size[1]) * _PIXELS_PER_MM

    def _reduced(self, scale: float) -> Bitmap:
        from PIL.Image import Resampling, Transpose

        with self._opened() as original:
            size = max(1, round(original.width * scale)), max(1, round(original.height * scale))
            original.draft(None, (2 * size[0], 2 * size[1]))  # a JPEG then decodes at a fraction of its size
            pixels = _plain(original).resize(size, Resampling.LANCZOS, reducing_gap=3)
            pixels = _in_srgb(pixels, original.info.get("icc_profile"))
            if self._orientation in _TURNS:
                pixels = pixels.transpose(Transpose(_TURNS[self._orientation]))
            if pixels.mode == "RGBA" and pixels.getchannel("A").getextrema() == (255, 255):
                pixels = pixels.convert("RGB")
            lossy = original.format in {"JPEG", "MPO", "WEBP"} and pixels.mode != "RGBA"
        pixels.info = {}
        saved = io.BytesIO()
        if lossy:
            pixels.save(saved, "jpeg", quality=90, subsampling=0)
        else:
            pixels.save(saved, "png", compress_level=3)
        return Bitmap(saved.getvalue(), "jpeg" if lossy else "png")

    @contextmanager
    def _opened(self) -> Iterator["Pixels"]:
        from PIL import Image as Pillow

        try:
            with warnings.catch_warnings(action="ignore"):  # about sizes and metadata, which we judge
                yield Pillow.open(io.BytesIO(self._data), formats=_FORMATS)
        except InputError:
            raise
        except (Pillow.DecompressionBombError, MemoryError):
            raise self._too_large() from None
        except Exception as error:  # a damaged file fails anywhere in a decoder
            from_phone = self._data[4:8] == b"ftyp" and self._data[8:11] in {b"hei", b"hev", b"mif", b"msf"}
            raise refusal("picture-heic" if from_phone else "picture-damaged", name=self.name) from error

    def _too_large(self) -> InputError:
        return refusal("picture-too-large", name=self.name, most=MOST_MEGAPIXELS)


def _orientation(pixels: "Pixels") -> int:
    from PIL.Image import Exif

    exif = Exif()  # `getexif` would decode a whole PNG
    with suppress(Exception):  # damaged metadata is no reason to refuse the photo
        exif.load(pixels.info.get("exif", b""))
        if exif.get(_ORIENTATION) in _TURNS:
            return int(exif[_ORIENTATION])
    return 1


def _plain(pixels: "Pixels") -> "Pixels":
    """In a mode of 8 bits that can be resized smoothly."""
    if pixels.mode.startswith("I"):  # Pillow's own conversion clips 16-bit grey to white
        return pixels.point(lambda level: level / 257).convert("L")
    if pixels.has_transparency_data:
        mode = "RGBA"
    else:
        mode = {"1": "L", "L": "L", "CMYK": "CMYK"}.get(pixels.mode, "RGB")
    return pixels if pixels.mode == mode else pixels.convert(mode)


def _in_srgb(pixels: "Pixels", profile: bytes | None) -> "Pixels":
    mode = "RGB" if pixels.mode == "CMYK" else pixels.mode
    if profile and mode != "L":
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError):  # a profile that is damaged, or for another mode
            srgb = ImageCms.createProfile("sRGB")
            pixels = ImageCms.profileToProfile(pixels, io.BytesIO(profile), srgb, outputMode=mode) or pixels
    return pixels.convert(mode)
