"""Tiled maps made by chance, of everything that decides what a map looks like.

A map of any tile size must scale to 16 px without loss, so all its art and lengths come in grains
that are whole pixels at both sizes.
"""

import json
import math
import random
from itertools import count

from PIL import Image

from farmtale_sim.editors.exporting.to_tiled import _xml
from farmtale_sim.editors.tiled.model import FLIP_BITS
from tests.editors.maps import listed

COLUMNS, ROWS = 7, 6
MARK, MARK_SIDE = (255, 0, 255), 8
"""Tiled's picture grows to hold every layer, so a square just outside the map shows its corner."""
GRIDS = [(16, 16)] * 4 + [(8, 8), (32, 32), (48, 48), (32, 16), (16, 32), (24, 24)]
ORDERS = ["right-down", "right-up", "left-down", "left-up"]
ALIGNMENTS = ["unspecified", "topleft", "top", "left", "center", "right", "bottom", "bottomright"]


def speckled(chance, size, grain, alphas):
    """Every grain has its own colour, so no flip, shift or swap can hide."""
    small = size[0] // grain, size[1] // grain
    image = Image.frombytes("RGB", small, chance.randbytes(3 * small[0] * small[1]))
    opacity = bytes(chance.choices(alphas, k=small[0] * small[1]))
    image.putalpha(Image.frombytes("L", small, opacity))
    return image.resize(size, Image.Resampling.NEAREST)


class RandomMap:
    def __init__(self, folder, seed):
        self.name, self._folder, self._chance = f"map{seed}", folder, random.Random(seed)
        chance = self._chance
        self._is_xml = seed % 2 == 1
        self.grid = chance.choice(GRIDS)
        self.blends = chance.random() < 0.5
        """Whether anything is tinted or half clear."""
        self.milliseconds = chance.randrange(0, 3000, 10) + 5  # never just as a frame ends
        self._grain = math.lcm(*(side // math.gcd(side, 16) for side in self.grid))
        self._alphas = (0, 255, 255, 90, 200) if self.blends else (0, 255, 255)
        self._numbers, self._tilesets, self._gids = count(1), [], []
        self._sheet(self.grid, (255,))
        ground = self._tile_layer(1) | {"name": "Grass", "opacity": 1, "visible": True}
        ground["data"] = [it & ~FLIP_BITS["d"] for it in ground["data"]]  # so that it has no gaps
        self._gids = []
        self._sheet(self.grid, self._alphas)
        for _ in range(2):
            self._sheet(self._size(), self._alphas)["tileoffset"] = self._shift("x", "y")
        self._collection()
        Image.new("RGB", (MARK_SIDE, MARK_SIDE), MARK).save(folder / "mark.png")
        mark = {"type": "imagelayer", "name": "Mark", "opacity": 1, "visible": True}
        mark |= {"image": "mark.png", "imagewidth": MARK_SIDE, "imageheight": MARK_SIDE}
        mark |= {"offsetx": -MARK_SIDE, "offsety": -MARK_SIDE}
        data = {"type": "map", "version": "1.8", "orientation": "orthogonal"}
        data |= {"width": COLUMNS, "height": ROWS, "renderorder": chance.choice(ORDERS)}
        data |= {"tilewidth": self.grid[0], "tileheight": self.grid[1], "tilesets": self._tilesets}
        data["layers"] = [ground, *(self._layer(0) for _ in range(chance.randint(2, 5))), mark]
        self.file = folder / f"{self.name}.{'tmx' if self._is_xml else 'tmj'}"
        self.file.write_text(_xml(data) if self._is_xml else json.dumps(data))

    def _length(self, least, most):
        """In tiles, and a whole number of double grains, so that half of it is whole too."""
        unit, side = 2 * self._grain, min(self.grid)
        return unit * self._chance.randint(math.ceil(least * side / unit), int(most * side / unit))

    def _size(self):
        return self._length(0.5, 2.5), self._length(0.5, 3)

    def _shift(self, *keys):
        far = self._chance.random() < 0.5
        return {key: far * self._grain * self._chance.randint(-9, 9) for key in keys}

    def _image(self, size, alphas):
        chance, name = self._chance, f"{self.name}_{next(self._numbers)}"
        speckled(chance, size, self._grain, alphas).save(self._folder / f"{name}.png")
        width, height = chance.choice([size, size, (0, 0), (size[0] * 2, size[1] // 2)])
        return {
            "image": name + chance.choice([".png", ""]),
            "imagewidth": width,
            "imageheight": height,
        }

    def _tileset(self, size, tiles, own):
        first = 1 + 100 * len(self._tilesets)
        self._gids += range(first, first + len(tiles))
        for tile in tiles:
            if self._chance.random() < 0.3 and not self._is_xml:
                foot = {"id": 1, "x": 1, "y": size[1] - 3, "width": 2, "height": 2}
                tile["objectgroup"] = {"type": "objectgroup", "objects": [foot]}
        own |= {"firstgid": first, "name": f"set{first}", "tiles": tiles}
        own |= {"tilewidth": size[0], "tileheight": size[1]}
        self._tilesets.append(own | {"objectalignment": self._chance.choice(ALIGNMENTS)})
        return self._tilesets[-1]

    def _sheet(self, size, alphas):
        chance = self._chance
        margin, spacing = (self._grain * chance.randint(0, 2) for _ in range(2))
        whole = tuple(margin + n * (side + spacing) for n, side in zip((3, 2), size, strict=True))
        tiles = [{"id": n} for n in range(6)]
        for tile in chance.sample(tiles, 2):
            times = [10 * chance.randint(5, 60) for _ in range(chance.randint(1, 4))]
            tile["animation"] = [{"tileid": chance.randrange(6), "duration": it} for it in times]
        stated = chance.choice([{"columns": 3, "tilecount": 6}, {}, {"columns": 2, "tilecount": 4}])
        own = self._image(whole, alphas) | {"margin": margin, "spacing": spacing} | stated
        return self._tileset(size, tiles, own)

    def _collection(self):
        sizes = [self._size() for _ in range(3)]
        tiles = [{"id": n} | self._image(size, self._alphas) for n, size in enumerate(sizes)]
        largest = tuple(map(max, zip(*sizes, strict=True)))
        self._tileset(largest, tiles, {"columns": 0, "tileoffset": self._shift("x", "y")})

    def _layer(self, depth):
        chance = self._chance
        kind = chance.choice(
            ["tiles", "tiles", "objects", "objects", "image", "group"][: 6 - depth // 2]
        )
        if kind == "tiles":
            layer = self._tile_layer(chance.choice([0.1, 0.3]))
        elif kind == "objects":
            held = [self._object() for _ in range(chance.randint(1, 8))]
            order = chance.choice(["topdown", "index"])
            layer = {"type": "objectgroup", "draworder": order, "objects": held}
        elif kind == "image":
            layer = {"type": "imagelayer"} | self._image(self._size(), (0, 0, 0, *self._alphas))
            # Tiled 1.8 does not read these from JSON.
            layer |= {key: chance.random() < 0.4 and self._is_xml for key in ("repeatx", "repeaty")}
        else:
            held = [self._layer(depth + 1) for _ in range(chance.randint(1, 3))]
            layer = {"type": "group", "layers": held}
        layer |= {"name": f"L{next(self._numbers)}", "visible": chance.random() < 0.9}
        layer |= self._shift("offsetx", "offsety")
        layer["opacity"] = chance.choice([1, 1, 0.8, 0.35]) if self.blends else 1
        if self.blends and chance.random() < 0.4:
            layer["tintcolor"] = "#" + chance.choice(["", "", "b0"]) + chance.randbytes(3).hex()
        return layer | ({"properties": listed(above=True)} if chance.random() < 0.15 else {})

    def _tile_layer(self, share):
        chance = self._chance
        data = [
            chance.choice(self._gids) | chance.randrange(8) << 29 if chance.random() < share else 0
            for _ in range(COLUMNS * ROWS)
        ]
        return {"type": "tilelayer", "width": COLUMNS, "height": ROWS, "data": data}

    def _object(self):
        chance = self._chance
        gid = chance.choice(self._gids)
        thing = {"id": 1000 - next(self._numbers), "gid": gid | chance.randrange(4) << 30}
        thing |= {"x": self._length(0, COLUMNS), "y": self._length(0, ROWS)}
        thing |= {
            "rotation": chance.choice([0, 0, 0, 90, 180, -90]),
            "visible": chance.random() < 0.9,
        }
        if self.grid == (16, 16):  # as when it is dragged with no snapping
            thing["x"] += chance.choice([0, 0.25, 0.75])
            thing["y"] += chance.choice([0, 0.3, 0.6])
        if "image" in (tileset := self._tilesets[gid // 100]):
            thing["width"] = tileset["tilewidth"] * chance.choice([1, 1, 2])
            thing["height"] = tileset["tileheight"] * chance.choice([1, 1, 2])
        return thing
