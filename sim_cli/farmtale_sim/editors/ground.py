"""A level's terrains as one image, joined at their edges as the game joins them."""

from itertools import product

from PIL import Image

from farmtale_core import Pack
from farmtale_sim.editors.drawing import TILE_PIXELS as SIDE
from farmtale_sim.editors.sprites import Sprites, variety

_WEIGHED_FRAMES = 81


def swatch(sprites: Sprites, terrain: str) -> Image.Image:
    """One tile from the midst of a terrain."""
    tile = Image.new("RGBA", (SIDE, SIDE))
    for name in (sprites.looks.ground, sprites.looks.of(terrain).lies_in, terrain):
        if name == terrain or f"ground.{name}" in sprites:
            tile.alpha_composite(sprites.image(f"ground.{name}", -1))
    return tile


def is_joined(sprites: Sprites, terrain: str) -> bool:
    return sprites.cut(f"ground.{terrain}").frames > 1


def paint_ground(sprites: Sprites, pack: Pack, terrain: list[list[str]]) -> Image.Image:
    width, height = len(terrain[0]), len(terrain)
    image = Image.new("RGBA", (width * SIDE, height * SIDE))
    beds = {name: sprites.looks.of(name).lies_in for name in set().union(*terrain)}
    used = {*beds, *beds.values()}
    radixes = {
        name: 3 if sprites.cut(f"ground.{name}").frames == _WEIGHED_FRAMES else 2
        for name in pack.terrains
        if name in used and is_joined(sprites, name)
    }

    def draw(name: str, frame: int, x: int, y: int, shift: int = 0) -> None:
        tile = sprites.image(f"ground.{name}", frame, variety(x, y))
        image.alpha_composite(tile, (x * SIDE - shift, y * SIDE - shift))

    def at(x: int, y: int) -> str:
        return terrain[min(max(y, 0), height - 1)][min(max(x, 0), width - 1)]

    cells = list(product(range(width), range(height)))
    for x, y in cells if f"ground.{sprites.looks.ground}" in sprites else ():
        draw(sprites.looks.ground, 0, x, y)
    for x, y in product(range(width + 1), range(height + 1)):
        corners = [(it, at(*it)) for it in ((x - 1, y - 1), (x, y - 1), (x - 1, y), (x, y))]
        for name, radix in radixes.items():
            frame = sum(
                (1 + variety(*corner, 1) % (radix - 1)) * radix**index
                for index, (corner, there) in enumerate(corners)
                if name in (there, beds[there])
            )
            if frame:
                draw(name, frame, x, y, SIDE // 2)
    for x, y in cells:
        if at(x, y) != sprites.looks.ground and at(x, y) not in radixes:
            draw(at(x, y), 0, x, y)
    return image


def scatter_decals(sprites: Sprites, terrain: list[list[str]], image: Image.Image) -> None:
    for y, row in enumerate(terrain):
        for x, name in enumerate(row):
            luck = variety(x, y, 2)
            roll = luck % 100
            for decal, share in sprites.looks.of(name).decals.items():
                if 0 <= roll < share and f"decal.{decal}" in sprites:
                    stamp = sprites.stamp(f"decal.{decal}", 0, luck >> 8)
                    left, top = x * SIDE + luck % 7 - 3, y * SIDE - luck % 9
                    image.alpha_composite(
                        stamp.image, (left + stamp.corner[0], top + stamp.corner[1])
                    )
                roll -= share
