"""Scenes that are painted as tiles. Godot makes each a child of its layer when the game runs."""

from collections.abc import Iterator

from farmtale_sim.editors.godot import tiles
from farmtale_sim.editors.godot.project import Project, Resource
from farmtale_sim.editors.godot.tree import Node, Painted


def scene_sources(project: Project, node: Node) -> dict[str, Resource]:
    tile_set = project.resource(node.properties.get("tile_set"))
    held = tile_set.properties.items() if tile_set else ()
    sources = ((key, project.resource(it)) for key, it in held if key.startswith("sources/"))
    return {
        key.removeprefix("sources/"): it
        for key, it in sources
        if it and it.type == "TileSetScenesCollectionSource"
    }


def painted_on(project: Project, node: Node) -> Iterator[Painted]:
    if not (sources := scene_sources(project, node)):
        return
    for layer in tiles.layers_of(
        project, Node(node.path, node.name, node.type, "", node.properties)
    ):
        if layer.tile_set and layer.get("enabled") is not False:
            width, height = layer.tile_set.tile_size
            for cell in tiles.cells_as_saved(layer.data):
                source = sources.get(str(cell.source))
                key = f"scenes/{cell.alternative & tiles.ALTERNATIVE}/scene"
                if source and (scene := project.resource(source.properties.get(key))):
                    label = f"{layer.prefix.replace('/', ' ')}{cell.x},{cell.y}"
                    yield Painted(scene, label, ((cell.x + 0.5) * width, (cell.y + 0.5) * height))
