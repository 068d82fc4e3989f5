"""A plan as a Tiled map, in XML or JSON, with its images in a folder beside it."""

import json
from collections.abc import Iterable
from itertools import count
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from PIL import Image

from farmtale_presentation.tiling import TILE_PIXELS as SIDE
from farmtale_sim.editors.exporting.plan import ExportPlan, Layer, Pin, Properties
from farmtale_sim.editors.images import png_of
from farmtale_sim.editors.sprites import Stamp
from farmtale_sim.editors.tiled.model import FLIP_BITS
from farmtale_sim.terminal.text import fit_for_xml

Data = dict[str, Any]
_SHOWN: Data = {"visible": True, "opacity": 1}
_PLACES_COLOUR = "#ffd23f"
_TYPES = {bool: "bool", int: "int", str: "string"}


def tiled_files(plan: ExportPlan, file: Path) -> dict[Path, bytes]:
    writer = _Writer(plan, f"{file.stem}_art")
    data = writer.map()
    text = json.dumps(data, indent=1) if file.suffix.lower() == ".tmj" else _xml(data)
    images = {file.parent / path: png_of(image) for path, image in writer.images.items()}
    return {file: f"{text}\n".encode()} | images


def _listed(properties: Properties) -> Data:
    rows = [{"name": k, "type": _TYPES[type(it)], "value": it} for k, it in properties.items()]
    return {"properties": rows} if rows else {}


class _Writer:
    def __init__(self, plan: ExportPlan, folder: str) -> None:
        self._plan, self._folder = plan, folder
        self._gids: dict[tuple[str, Stamp], int] = {}
        self._sizes: dict[Stamp, tuple[int, int]] = {}
        self._first_gid, self._object_ids = 1, count(1)
        self.images: dict[str, Image.Image] = {}

    def map(self) -> Data:
        plan = self._plan
        pins = [*plan.objects, *plan.places]
        tilesets = [self._sheet(name) for name, stamps in plan.palettes.items() if stamps]
        tilesets.append(self._collection("things", plan.paintable))
        if stamps := [*dict.fromkeys(pin.stamp for pin in pins if pin.stamp)]:
            tilesets.append(self._collection("objects", stamps) | {"objectalignment": "bottom"})
        # Ids keep the order of the level's objects, whichever layer each is in.
        objects: dict[str, list[Data]] = {"Flat": [], "Objects": [], "Places": []}
        for pin in pins:
            group = "Objects" if pin.stamp or "look" in pin.properties else "Places"
            objects["Flat" if pin.stamp and pin.stamp.is_flat else group].append(self._object(pin))
        groups = [
            {"type": "objectgroup", "name": name, "draworder": "topdown", "objects": held}
            for name, held in objects.items()
        ]
        groups[2]["color"] = _PLACES_COLOUR
        low, high = ([it for it in plan.art if it.properties["above"] == n] for n in (False, True))
        layers = [*map(self._layer, [plan.terrain, plan.edges, *low]), groups[0]]
        layers += [self._layer(plan.things), groups[1], *map(self._layer, high), groups[2]]
        return {
            "type": "map", "version": "1.10", "orientation": "orthogonal",
            "renderorder": "right-down", "width": plan.width, "height": plan.height,
            "tilewidth": SIDE, "tileheight": SIDE, "infinite": False,
            "nextlayerid": len(layers) + 1, "nextobjectid": next(self._object_ids),
            **_listed(plan.properties),
            "tilesets": tilesets,
            "layers": [{"id": n} | _SHOWN | it for n, it in enumerate(layers, 1)],
        }  # fmt: skip

    def _image(self, name: str, image: Image.Image) -> Data:
        self.images[path := f"{self._folder}/{name}.png"] = image
        return {"image": path, "imagewidth": image.width, "imageheight": image.height}

    def _number(self, name: str, stamps: Iterable[Stamp], total: int) -> Data:
        self._gids |= {(name, stamp): gid for gid, stamp in enumerate(stamps, self._first_gid)}
        self._first_gid += total
        return {"firstgid": self._first_gid - total, "name": name, "tilecount": total}

    def _sheet(self, name: str) -> Data:
        stamps, (image, columns) = self._plan.palettes[name].values(), self._plan.sheet(name)
        tiles = [{"id": n} | _listed(it.properties) for n, it in enumerate(stamps) if it.properties]
        ids = {stamp: n for n, stamp in enumerate(stamps)}
        for stamp in stamps:
            if frames := [{"tileid": ids[it], "duration": time} for it, time in stamp.animation]:
                tiles.append({"id": ids[stamp], "animation": frames})
        own = {"tilewidth": SIDE, "tileheight": SIDE, "columns": columns, "tiles": tiles}
        total = columns * image.height // SIDE
        return self._number(name, stamps, total) | own | self._image(name, image)

    def _collection(self, name: str, stamps: list[Stamp]) -> Data:
        """Tiled has one offset for a whole tileset, so each image is padded to suit it.

        A thing hangs from the bottom left of its tile, an object from the middle of its base.
        """
        painted = name == "things"
        bases = [SIDE * (1 if painted else it.footprint.height) for it in stamps]
        pairs = list(zip(stamps, bases, strict=True))
        drop = max(0, *(it.corner[1] + it.image.height - base for it, base in pairs))
        shift = min(0, *(it.corner[0] for it in stamps)) if painted else 0
        tiles = []
        for index, (stamp, base) in enumerate(pairs):
            left = stamp.corner[0] - shift if painted else 0
            image = stamp.image.crop((-left, 0, stamp.image.width, base + drop - stamp.corner[1]))
            self._sizes[stamp] = image.size
            own = self._image(f"{name}/{stamp.name}", image) | _listed(stamp.properties)
            tiles.append({"id": index} | own)
        return self._number(name, stamps, len(stamps)) | {
            "tilewidth": max(it["imagewidth"] for it in tiles),
            "tileheight": max(it["imageheight"] for it in tiles),
            "columns": 0,
            "tileoffset": {"x": shift, "y": drop},
            "tiles": tiles,
        }

    def _layer(self, layer: Layer) -> Data:
        width, height = self._plan.width, self._plan.height
        data = [0] * (width * height)
        for (x, y), (stamp, flips) in layer.cells.items():
            bits = sum(bit for letter, bit in FLIP_BITS.items() if letter in flips)
            data[y * width + x] = self._gids[layer.palette, stamp] | bits
        own = {"type": "tilelayer", "name": layer.name, "width": width, "height": height}
        lock = {"locked": True} if layer is self._plan.edges else {}
        return own | lock | _listed(layer.properties) | {"data": data}

    def _object(self, pin: Pin) -> Data:
        data: Data = {"id": next(self._object_ids), "name": pin.name, "visible": True}
        x, y, own = pin.x * SIDE, pin.y * SIDE, pin.properties
        if stamp := pin.stamp:
            x, y = x + stamp.footprint.width * SIDE // 2, y + stamp.footprint.height * SIDE
            width, height = self._sizes[stamp]
            data |= {"gid": self._gids["objects", stamp], "width": width, "height": height}
            own = {key: value for key, value in own.items() if key not in stamp.properties}
        elif pin.size:
            data |= {"width": pin.size[0] * SIDE, "height": pin.size[1] * SIDE}
        else:
            x, y, data["point"] = x + SIDE // 2, y + SIDE // 2, True
        return data | {"x": x, "y": y} | _listed(own)


def _xml(data: Data) -> str:
    indent(root := _element("map", data), " ")
    text = fit_for_xml(tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}'


def _element(tag: str, data: Data) -> Element:
    element = Element(tag)
    for key, value in data.items():
        if key == "properties":
            SubElement(element, key).extend(_element("property", it) for it in value)
        elif key == "animation":
            SubElement(element, key).extend(_element("frame", it) for it in value)
        elif key == "layers":
            element.extend(_element(it["type"].removeprefix("tile"), it) for it in value)
        elif key in ("tilesets", "tiles", "objects"):
            element.extend(_element(key.removesuffix("s"), it) for it in value)
        elif key in ("tileoffset", "point"):
            element.append(_element(key, value if isinstance(value, dict) else {}))
        elif key == "image":
            size = {"width": data["imagewidth"], "height": data["imageheight"]}
            element.append(_element(key, {"source": value} | size))
        elif key == "data":
            starts = range(0, len(value), data["width"])
            rows = (",".join(map(str, value[n : n + data["width"]])) for n in starts)
            SubElement(element, key, encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
        elif isinstance(value, bool):
            element.set(key, str(value).lower() if tag == "property" else str(int(value)))
        elif tag == "property" or key not in ("type", "imagewidth", "imageheight"):
            element.set(key, str(value))
    return element
