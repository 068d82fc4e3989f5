"""From the records of a map, its tilesets and its templates to the typed model."""

from collections.abc import Iterator
from functools import cache
from operator import mul
from pathlib import Path

import attrs

from farmtale_core import BadInput
from farmtale_core.api.data import shown, unknown
from farmtale_sim.editors import files, images
from farmtale_sim.editors.tiled import model
from farmtale_sim.editors.tiled.bounds import bounds_of, project_of
from farmtale_sim.editors.tiled.cells import read_gids
from farmtale_sim.editors.tiled.classes import class_defaults
from farmtale_sim.editors.tiled.records import Record, read_record

ORIENTATIONS = ("orthogonal", "isometric", "staggered", "hexagonal", "oblique")
LAYER_TYPES = ("tilelayer", "objectgroup", "imagelayer", "group")
MAX_TILESETS = 1024
_SHAPES = ("point", "ellipse", "capsule", "polygon", "polyline", "text")
_TOP = model.Layer("", "", True, 1, (1, 1, 1, 1), (0, 0), (1, 1), {})


def read_map(file: str | Path, root: Path | None = None) -> model.Map:
    """No reference may leave `root`, or without one the bounds that `bounds_of` finds."""
    record = read_record(Path(file), "map")
    return _Reader(record.file, root).map(record)


def read_tileset(file: str | Path, root: Path | None = None) -> model.Tileset:
    record = read_record(Path(file), "tileset")
    return _Reader(record.file, root).tileset(record)


def _properties(record: Record, depth: int = 0) -> model.Properties:
    found: model.Properties = {}
    for entry in record.each("properties"):
        kind, value = entry.text("type", "string"), entry.fields.get("value", "")
        if kind == "class" and not isinstance(value, dict):
            if depth >= files.MAX_DEPTH:
                raise entry.error(f"properties may be nested {files.MAX_DEPTH} deep")
            value = _properties(entry, depth + 1)
        elif kind == "bool":
            value = entry.flag("value")
        elif kind in ("int", "object", "float"):
            try:
                value = float(value) if kind == "float" else int(value)
            except (TypeError, ValueError, OverflowError):
                raise entry.error(f"{shown(value)} is not a valid {kind}") from None
        found[entry.text("name")] = value
    return found


class _Reader:
    def __init__(self, file: Path, root: Path | None) -> None:
        project = project_of(file, root)
        self._bounds, self._cells, self._layers = bounds_of(file, root, project), 0, 0
        self._classes = class_defaults(project)
        self._size_of = cache(images.size_of)
        self._first_gids: dict[Path, int] = {}
        self._templates: dict[Path, Record] = {}
        self._tilesets: dict[Path, model.Tileset] = {}

    def map(self, record: Record) -> model.Map:
        if (orientation := record.text("orientation", "orthogonal")) not in ORIENTATIONS:
            raise record.error(unknown("orientation", orientation, ORIENTATIONS))
        if len(listed := record.each("tilesets")) > MAX_TILESETS:
            raise record.error(f"a map may have {MAX_TILESETS:,} tilesets")
        width, height = record.whole("width", None), record.whole("height", None)
        if max(width * height, width, height) > files.MAX_CELLS:
            raise record.error(f"is {width:,}×{height:,}; a map may have {files.MAX_CELLS:,} cells")
        found = model.Map(
            orientation,
            width,
            height,
            record.whole("tilewidth", None, least=1),
            record.whole("tileheight", None, least=1),
            record.flag("infinite"),
            record.text("renderorder", "right-down"),
            sorted(map(self._listed_tileset, listed), key=lambda it: it.first_gid),
            [],
            self._with_defaults(record, record.text("class")),
        )
        found.layers.extend(self._layers_in(record, _TOP, found, 0))
        return found

    def _with_defaults(self, record: Record, of_class: str) -> model.Properties:
        return self._classes.get(of_class, {}) | _properties(record)

    def _file(self, record: Record, key: str, suffix: str = "") -> Path:
        try:
            return self._bounds.locate(record.text(key) + suffix, record.file.parent)
        except BadInput as error:
            raise record.error(error.problems[0].cause) from None

    def _other(self, record: Record, key: str, kind: str) -> Record:
        if not files.is_file(file := self._file(record, key)):
            raise record.error(f"its {kind} {shown(record.text(key))} is missing")
        return read_record(file, kind)

    def _image(self, record: Record) -> model.Image | None:
        if not record.fields.keys() & {"image", "imagewidth"}:
            return None
        file, size = None, (record.whole("imagewidth"), record.whole("imageheight"))
        if record.text("image"):
            # Tiled tries each suffix that it knows after a name that is no file's.
            tries = (self._file(record, "image", it) for it in ("", *images.SUFFIXES))
            file = next(filter(files.is_file, tries), None) or self._file(record, "image")
            size = self._size_of(file) if all(self._size_of(file)) else size
        return model.Image(file, *size, record.text("transparentcolor").lstrip("#"))

    def _listed_tileset(self, entry: Record) -> model.Tileset:
        first_gid = entry.whole("firstgid", None, least=1)
        if "source" not in entry.fields:
            return attrs.evolve(self.tileset(entry), first_gid=first_gid)
        if (file := self._file(entry, "source")) not in self._tilesets:
            self._tilesets[file] = self.tileset(self._other(entry, "source", "tileset"))
            self._first_gids[file] = first_gid
        return attrs.evolve(self._tilesets[file], first_gid=first_gid)

    def tileset(self, record: Record) -> model.Tileset:
        offset, image = record.one("tileoffset"), self._image(record)
        width, height = record.whole("tilewidth", None), record.whole("tileheight", None)
        margin, spacing = record.whole("margin"), record.whole("spacing")
        count, columns = record.whole("tilecount"), record.whole("columns")
        if image and image.width:
            columns = (image.width - margin + spacing) // max(width + spacing, 1)
            rows = (image.height - margin + spacing) // max(height + spacing, 1)
            count = count and max(count, columns * rows)
        return model.Tileset(
            record.text("name"),
            1,
            width,
            height,
            count,
            columns,
            margin,
            spacing,
            offset=(offset.number("x"), offset.number("y")),
            alignment=record.text("objectalignment", "unspecified"),
            fits_grid=record.text("tilerendersize") == "grid",
            keeps_aspect=record.text("fillmode") == "preserve-aspect-fit",
            image=image,
            tiles={tile.whole("id", None): self._tile(tile) for tile in record.each("tiles")},
            properties=self._with_defaults(record, record.text("class")),
        )

    def _tile(self, record: Record) -> model.Tile:
        image = self._image(record)
        width = record.whole("width", image.width if image else 0)
        height = record.whole("height", image.height if image else 0)
        of_class = record.text("type") or record.text("class")
        return model.Tile(
            of_class,
            self._with_defaults(record, of_class),
            tuple(map(self._object, record.one("objectgroup").each("objects"))),
            image,
            (record.whole("x"), record.whole("y"), width, height),
            tuple((it.whole("tileid"), it.whole("duration")) for it in record.each("animation")),
        )

    def _layers_in(
        self, holder: Record, group: model.Layer, map_: model.Map, depth: int
    ) -> Iterator[model.Layer]:
        if depth > files.MAX_DEPTH:
            raise holder.error(f"groups may be nested {files.MAX_DEPTH} deep")
        for record in holder.each("layers"):
            self._layers += 1
            if self._layers > files.MAX_LAYERS:
                raise record.error(f"a map may have {files.MAX_LAYERS} layers")
            (x, y), (across, down) = group.offset, group.parallax
            own = (
                f"{group.path}/{record.text('name')}" if depth else record.text("name"),
                record.text("class"),
                group.visible and record.flag("visible", True),
                group.opacity * min(max(record.number("opacity", 1), 0), 1),
                tuple(map(mul, group.tint, record.colour("tintcolor"))),
                (x + record.number("offsetx"), y + record.number("offsety")),
                (across * record.number("parallaxx", 1), down * record.number("parallaxy", 1)),
                group.properties | self._with_defaults(record, record.text("class")),
            )
            match record.text("type"):
                case "group":
                    yield from self._layers_in(record, model.Layer(*own), map_, depth + 1)
                case "tilelayer":
                    cells = self._cells_of(record)
                    _check_gids(record, {gid for _, _, gid in cells}, map_)
                    yield model.TileLayer(*own, cells)
                case "objectgroup":
                    if len(listed := record.each("objects")) > files.MAX_NODES:
                        raise record.error(f"a layer may have {files.MAX_NODES:,} objects")
                    objects = list(map(self._object, listed))
                    _check_gids(record, {it.gid for it in objects if it.gid}, map_)
                    yield model.ObjectLayer(*own, objects, record.text("draworder") != "index")
                case "imagelayer":
                    repeats = record.flag("repeatx"), record.flag("repeaty")
                    yield model.ImageLayer(*own, self._image(record), repeats)
                case other:
                    raise record.error(unknown("layer type", other, LAYER_TYPES))

    def _cells_of(self, layer: Record) -> list[tuple[int, int, int]]:
        blocks, data = layer.each("chunks"), layer.fields.get("data")
        if not blocks and (layer.fields.get("tiles") or (data and str(data)[:999].strip())):
            blocks = [layer]
        cells = []
        for block in blocks:
            width, height = block.whole("width", None), block.whole("height", None)
            self._cells += width * height
            if self._cells > files.MAX_CELLS:
                raise layer.error(f"a map may have {files.MAX_CELLS:,} cells in all its layers")
            left, top = (block.whole(key, 0, -files.MAX_COORDINATE) for key in "xy")
            gids = enumerate(read_gids(layer, block, width * height))
            cells += [(left + n % width, top + n // width, gid) for n, gid in gids if gid]
        return sorted(cells, key=lambda it: (it[1], it[0])) if len(blocks) > 1 else cells

    def _object(self, record: Record) -> model.MapObject:
        properties = _properties(record)
        if "template" in record.fields:
            template = self._template(record)
            properties = _properties(template) | properties
            record = Record(template.fields | record.fields, record.file)
        gid = record.whole("gid")
        shapes = (it for it in _SHAPES if record.fields.get(it) not in (None, False))
        shape = "tile" if gid else next(shapes, "rectangle")
        corners = record.each(shape) if shape.startswith("poly") else []
        of_class = record.text("type") or record.text("class")
        return model.MapObject(
            record.whole("id"),
            record.text("name"),
            of_class,
            shape,
            record.number("x"),
            record.number("y"),
            record.number("width"),
            record.number("height"),
            record.number("rotation"),
            visible=record.flag("visible", True),
            gid=gid,
            points=tuple((it.number("x"), it.number("y")) for it in corners),
            properties=properties,
            defaults=self._classes.get(of_class, {}),
            opacity=min(max(record.number("opacity", 1), 0), 1),
        )

    def _template(self, user: Record) -> Record:
        """A template's object, with its gid counted as the map counts."""
        if (file := self._file(user, "template")) not in self._templates:
            template = self._other(user, "template", "template")
            found, tileset = template.one("object"), template.one("tileset")
            if gid := found.whole("gid"):
                if not (first := self._first_gids.get(self._file(tileset, "source"))):
                    raise user.error("the tileset of its template is not among the map's")
                found.fields["gid"] = gid - tileset.whole("firstgid", 1) + first
            self._templates[file] = found
        return self._templates[file]


def _check_gids(layer: Record, gids: set[int], map_: model.Map) -> None:
    for gid in sorted(gids):
        if gid & model.TILE_ID and not map_.tile_of(gid):
            raise layer.error(f"uses tile {gid & model.TILE_ID}, which is in none of the tilesets")
