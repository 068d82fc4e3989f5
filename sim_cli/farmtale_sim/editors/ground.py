"""A level's ground as images, from the same pieces as in the game."""

from itertools import product

from PIL import Image

from farmtale_presentation.tiling import TILE_PIXELS as SIDE
from farmtale_presentation.tiling import Tiling
from farmtale_sim.editors.sprites import Sprites


def swatch(sprites: Sprites, terrain: str) -> Image.Image:
    """One tile from the midst of a terrain."""
    tile = Image.new("RGBA", (SIDE, SIDE))
    for name in (sprites.looks.ground, sprites.looks.of(terrain).lies_in, terrain):
        if name == terrain or f"ground.{name}" in sprites:
            tile.alpha_composite(sprites.image(f"ground.{name}", -1))
    return tile


def paint_ground(
    sprites: Sprites, tiling: Tiling, width: int, height: int, decals: bool
) -> Image.Image:
    image = Image.new("RGBA", (width * SIDE, height * SIDE))
    tiles = [(x, y) for y, x in product(range(height + 1), range(width + 1))]
    for piece in tiling.pieces(tiles):
        if decals or not piece.is_decal:
            x, y = sprites.cut(piece.sprite).foot if piece.is_decal else (0, 0)
            tile = sprites.image(piece.sprite, piece.frame, piece.row)
            image.alpha_composite(tile, (piece.x - x, piece.y - y))
    return image
