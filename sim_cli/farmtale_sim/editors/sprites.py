"""A pack's sprites as images, and the things of a level as stamps of them."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import attrs
from PIL import Image, ImageDraw

from farmtale_core import Pack
from farmtale_core.api.packs import Prop, Standing
from farmtale_core.forestry import trees_of
from farmtale_presentation.assets import Cut, FrameUse, find_sprites
from farmtale_presentation.folders import over_classic
from farmtale_presentation.looks import read_looks
from farmtale_presentation.sheets import read_sheet
from farmtale_presentation.tiling import TILE_PIXELS as SIDE
from farmtale_sim.editors.standing import furniture_of, is_brush, size_of, standing_fields, tree_of

FOOT = 14
"""How far down its tile a thing touches the ground."""
_MISSING = Cut(0, 0, SIDE, SIDE), (255, 0, 255, 255)
_SHADOW = 20, 24, 46, 64


@attrs.frozen(eq=False)
class Stamp:
    name: str
    image: Image.Image
    corner: tuple[int, int] = (0, 0)
    """Of the image, from the top left of its tile."""
    properties: dict[str, str | int] = attrs.Factory(dict)
    footprint: Prop = attrs.Factory(Prop)
    animation: "tuple[tuple[Stamp, int], ...]" = ()
    """What shows in its place, each for so many milliseconds."""

    @property
    def is_flat(self) -> bool:
        return self.name.startswith("prop.flat_")


class Sprites:
    def __init__(self, pack: Pack, folders: Sequence[Path]) -> None:
        folders = over_classic(folders)
        self._pack, self._sources = pack, find_sprites(folders)
        self._sheets: dict[Path, Image.Image] = {}
        self._stamps: dict[tuple[object, ...], Stamp] = {}
        self.looks = read_looks(folders, self._sources)

    def __contains__(self, name: str) -> bool:
        return name in self._sources

    def cut(self, name: str) -> Cut:
        return self._sources[name].cut if name in self else _MISSING[0]

    def image(self, name: str, frame: int = 0, row: int = 0) -> Image.Image:
        """Frames and rows wrap round. A sprite that the pack lacks is a pink square."""
        if name not in self:
            return Image.new("RGBA", (SIDE, SIDE), _MISSING[1])
        file, cut = self._sources[name]
        if file not in self._sheets:
            self._sheets[file] = read_sheet(file)
        x, y = cut.x + frame % cut.frames * cut.width, cut.y + row % cut.rows * cut.height
        return self._sheets[file].crop((x, y, x + cut.width, y + cut.height))

    def stamp(self, name: str, frame: int = 0, row: int = 0, **properties: str | int) -> Stamp:
        """A sprite standing on its tile or footprint, with its shadow."""
        cut = self.cut(name)
        if (key := (name, frame, row := row % cut.rows, *properties.items())) not in self._stamps:
            size = size_of(
                self._pack, *(str(properties.get(it, "")) for it in ("prop", "furniture"))
            )
            x, y = cut.foot
            across, down = cut.shadow, round(cut.shadow * 0.36)
            # Even sides and even margins, so that centring it never splits a pixel.
            half, above = max(x, cut.width - x, across), max(y, down)
            height = above + max(cut.height - y, down)
            image = Image.new("RGBA", (2 * half, height + height % 2))
            if across:
                box = half - across, above - down, half + across - 1, above + down
                ImageDraw.Draw(image).ellipse(box, _SHADOW)
            image.alpha_composite(self.image(name, frame, row), (half - x, above - y))
            corner = size.width * SIDE // 2 - half, (size.height - 1) * SIDE + FOOT - above
            label = name + (f".{frame}.{row}" if frame or row else "")
            self._stamps[key] = Stamp(label, image, corner, properties, size)
        return self._stamps[key]

    def standing(self, thing: Standing, row: int = 0, joins: int = 0) -> Stamp | None:
        """`joins` has a bit for each side with the same furniture, clockwise from the north."""
        if tree := tree_of(thing):
            return self.stamp(f"tree.{tree}", 0, row, tree=tree)
        if thing.prop:
            return self.stamp(f"prop.{thing.prop}", 0, row, prop=thing.prop)
        if furniture := furniture_of(thing):
            name = f"furniture.{furniture}"
            frame = joins if self.cut(name).frame_use is FrameUse.JOINS else 0
            return self.stamp(name, frame, furniture=furniture)
        return self.stamp("brush", 0, row, brush=True) if is_brush(thing) else None

    def usual(self) -> Iterator[Stamp]:
        """What any level may want painted in: each tree, brush, and fences."""
        fences = [
            n for n in self._pack.items if self.cut(f"furniture.{n}").frame_use is FrameUse.JOINS
        ]
        things = [standing_fields(tree=name) for name in trees_of(self._pack)]
        things += [standing_fields(brush=True), *(standing_fields(furniture=it) for it in fences)]
        return filter(None, (self.standing(Standing(**it)) for it in things))
