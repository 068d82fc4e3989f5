"""Small maps and scenes for tests to read, and ways to look at what was made of them."""

import json

from PIL import Image

from farmtale_core.farming.state import Brush
from farmtale_core.forestry.trees import Tree
from farmtale_core.pack.validation import all_spots
from farmtale_core.people.tables import people_of
from farmtale_sim.editors.godot import Cell, Document, encode_cells

COLOURS = [(200, 0, 0, 255), (0, 200, 0, 255), (0, 0, 200, 255), (200, 200, 0, 255)]
MARK = (255, 255, 255, 255)


def write_tiles(folder, side=16):
    """Four plain tiles in a row, each with a white top right quarter that shows its flips."""
    image = Image.new("RGBA", (4 * side, side))
    for n, colour in enumerate(COLOURS):
        image.paste(colour, (n * side, 0, (n + 1) * side, side))
        image.paste(MARK, (n * side + side // 2, 0, (n + 1) * side, side // 2))
    image.save(folder / "tiles.png")


def listed(**properties):
    kinds = {bool: "bool", int: "int", str: "string"}
    return [{"name": k, "type": kinds[type(it)], "value": it} for k, it in properties.items()]


def layer(name, rows, visible=True, **properties):
    """Rows are strings of digits, or lists of gids."""
    data = [int(it) for row in rows for it in row]
    own = {"type": "tilelayer", "name": name, "width": len(rows[0]), "height": len(rows)}
    return own | {"data": data, "visible": visible, "properties": listed(**properties)}


def objects(*held, name="Objects", visible=True):
    numbered = [{"id": n} | it for n, it in enumerate(held, 1)]
    return {"type": "objectgroup", "name": name, "objects": numbered, "visible": visible}


def point(name, x, y, **properties):
    place = {"x": x * 16 + 8, "y": y * 16 + 8, "point": True}
    return place | {"name": name, "properties": listed(**properties)}


def box(name, x, y, width, height, **properties):
    place = {"x": x * 16, "y": y * 16, "width": width * 16, "height": height * 16}
    return place | {"name": name, "properties": listed(**properties)}


def write_map(folder, *layers, tiles=(), side=16, name="map.tmj", **more):
    size = {"tilewidth": side, "tileheight": side}
    tileset = {"firstgid": 1, "name": "tiles", "tilecount": 4, "columns": 4, "image": "tiles.png"}
    data = {"type": "map", "width": layers[0]["width"], "height": layers[0]["height"], **size}
    data |= {"tilesets": [tileset | size | {"tiles": list(tiles)}], "layers": layers, **more}
    (folder / name).write_text(json.dumps(data))
    return folder / name


def cells(rows):
    """A digit is a tile of the first source, counted from 1."""
    found = ((x, y, int(it)) for y, row in enumerate(rows) for x, it in enumerate(row))
    return encode_cells(Cell(x, y, 0, n - 1, 0, 0) for x, y, n in found if n)


def scene_with(rows, tiles=None, tile_set=None, **of_layer):
    """A scene with one layer, `Ground`, and its tile set."""
    scene = Document()
    texture = scene.add_ext_resource("Texture2D", "res://tiles.png")
    own = {"texture": texture} | {f"{n}:0/0": 0 for n in range(4)} | (tiles or {})
    source = scene.add_sub_resource("TileSetAtlasSource", own)
    resource = scene.add_sub_resource("TileSet", (tile_set or {}) | {"sources/0": source})
    scene.add_node("Yard", "Node2D")
    own = {"tile_map_data": cells(rows), "tile_set": resource, **of_layer}
    scene.add_node("Ground", "TileMapLayer", own)
    return scene, resource


def sketch(pack, level="yard"):
    """`*` is brush, `#` solid, `.` tillable and `-` other open ground."""
    layout = pack.layout(level)

    def sign(x, y):
        at = y * layout.stride + x
        if isinstance(layout.fixtures.get((x, y)), Brush):
            return "*"
        return "#" if layout.solid[at] else "." if layout.tillable[at] else "-"

    return ["".join(sign(x, y) for x in range(layout.width)) for y in range(layout.height)]


def trees_in(pack, level="yard"):
    fixtures = pack.layout(level).fixtures
    return {tile: it.kind for tile, it in fixtures.items() if isinstance(it, Tree)}


def assert_same_level(back, pack, name):
    """The level, and all that other tables put in it or anywhere else."""
    assert back.levels[name].rows == pack.levels[name].rows
    for field in ("legend", "objects", "exits", "indoors", "region", "art"):
        assert getattr(back.levels[name], field) == getattr(pack.levels[name], field), field
    assert (people_of(back), back.docks, back.areas) == (people_of(pack), pack.docks, pack.areas)
    assert pack.scenarios.items() <= back.scenarios.items()
    starts = any(it.start.level == name for it in pack.scenarios.values())
    assert len(back.scenarios) == len(pack.scenarios) + (not starts)
    assert dict(all_spots(pack)).items() <= dict(all_spots(back)).items()
