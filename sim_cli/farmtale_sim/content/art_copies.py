"""`pack art`: a copy of one thing's sprites under another id, as a sheet to paint over."""

import struct
from collections import Counter
from collections.abc import Mapping, Sequence
from colorsys import hsv_to_rgb, rgb_to_hsv, rgb_to_yiq
from functools import cache
from io import BytesIO
from pathlib import Path

import attrs
import tomli_w
from PIL import Image

from farmtale_core import BadInput
from farmtale_core.api.data import plain, unknown
from farmtale_presentation.assets import SheetIndex, SpriteSource, find_sprites
from farmtale_presentation.folders import over_classic
from farmtale_presentation.packing import Block, Shelves
from farmtale_presentation.sheets import read_sheet
from farmtale_presentation.variants import matched, packs_of

HUES = {
    "red": 355,
    "orange": 25,
    "yellow": 50,
    "green": 110,
    "teal": 175,
    "blue": 220,
    "purple": 275,
    "pink": 325,
}
"""In degrees. A colour goes by the name of the nearest."""
_LEAST_SATURATION = 0.12
"""Below this a colour is grey, and has no hue to speak of."""
_PALE_SATURATION, _PALE_VALUE = 0.55, 190
_LEAST_WIDTH = 256


@attrs.frozen
class ArtCopy:
    names: list[str]
    files: dict[Path, str | bytes]
    """By their paths within a pack."""
    colours: dict[str, int]
    """The percent of the model's coloured pixels that each hue has, the commonest first."""


def copy_art(folders: Sequence[Path], new: str, model: str, changes: Mapping[str, str]) -> ArtCopy:
    """Every sprite named `KIND.MODEL`, or beginning so. `changes` turns one hue into another."""
    sprites = find_sprites(over_classic(folders))
    by_id: dict[str, dict[str, SpriteSource]] = {}
    for name, source in matched(sprites, packs_of(sprites)).items():
        by_id.setdefault(_id_of(name), {})[name] = source
    if not model or model not in by_id:
        raise BadInput(f"no sprites to copy: {unknown('id', model, filter(None, by_id))}")
    sources = {name.replace(f".{model}", f".{new}", 1): it for name, it in by_id[model].items()}
    sheet, index = _gathered(sources)
    pixels = list(struct.iter_unpack("4B", sheet.tobytes()))
    shares = Counter(filter(None, map(cache(_hue_of), pixels)))
    palette = {it: bytes(_changed(it, changes)) for it in set(pixels)}
    changed = b"".join(map(palette.__getitem__, pixels))
    Image.frombytes("RGBA", sheet.size, changed).save(png := BytesIO(), "PNG")
    files: dict[Path, str | bytes] = {
        Path("art", f"{new}.png"): png.getvalue(),
        Path("art", f"{new}.toml"): tomli_w.dumps(plain.write(index)),
    }
    colours = {name: 100 * count // shares.total() for name, count in shares.most_common()}
    return ArtCopy(list(sources), files, colours)


def _id_of(sprite: str) -> str:
    """`tea` for `item.tea`, `furniture.tea.working` and `crop.tea@winter`."""
    return sprite.partition("@")[0].partition(".")[2].partition(".")[0]


def _gathered(sources: Mapping[str, SpriteSource]) -> tuple[Image.Image, SheetIndex]:
    blocks = {name: Block.of(*source) for name, source in sources.items()}
    shelves = Shelves(max(_LEAST_WIDTH, *(it.width for it in blocks.values())), 0)
    corners = {name: shelves.place(it.width, it.height) for name, it in blocks.items()}
    width = max(corners[name][0] + it.width for name, it in blocks.items())
    sheet, read, cuts = Image.new("RGBA", (width, shelves.bottom - 1)), cache(read_sheet), {}
    for name, (file, cut) in sources.items():
        it, (x, y) = blocks[name], corners[name]
        sheet.paste(read(file).crop((it.x, it.y, it.x + it.width, it.y + it.height)), (x, y))
        cuts[name] = attrs.evolve(cut, x=x, y=y)
    return sheet, SheetIndex(cuts)


def _hue_of(colour: Sequence[int]) -> str:
    """Empty for what is clear or grey, and for the pale warm tones of skin and paper."""
    hue, saturation, value = rgb_to_hsv(*colour[:3])
    name = min(HUES, key=lambda name: abs((hue * 360 - HUES[name] + 180) % 360 - 180))
    pale = name in ("red", "orange") and saturation < _PALE_SATURATION and value > _PALE_VALUE
    return name if colour[3] and saturation >= _LEAST_SATURATION and not pale else ""


def _changed(colour: Sequence[int], changes: Mapping[str, str]) -> tuple[int, ...]:
    """Its shading is kept."""
    if (old := _hue_of(colour)) not in changes:
        return tuple(colour)
    hue, saturation, value = rgb_to_hsv(*colour[:3])
    hue += (HUES[changes[old]] - HUES[old]) / 360
    turned = hsv_to_rgb(hue % 1, saturation, value)
    dimming = min(1, rgb_to_yiq(*colour[:3])[0] / rgb_to_yiq(*turned)[0])  # or a green would glare
    return (*(round(it * dimming) for it in turned), colour[3])
