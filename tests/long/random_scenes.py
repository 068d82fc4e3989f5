"""Godot scenes made by chance, of everything that decides the order and place of their pictures."""

import math
import random
from itertools import count, product

from farmtale_sim.editors.godot import Built, Cell, Document, encode_cells
from farmtale_sim.editors.godot.values import Dictionary, StringName
from tests.long.random_maps import COLUMNS, ROWS, speckled

MILLISECONDS = 1000
"""When the picture is taken. Frames last multiples of 0.4 seconds, so none is about to end."""
IMAGES = {"opaque": (255,), "holed": (0, 255, 255), "misty": (0, 255, 90, 200)}


def pair(x, y, kind="Vector2"):
    return Built(kind, (x, y))


def write_project(folder):
    (folder / "project.godot").write_text("config_version=5\n")
    for name, alphas in IMAGES.items():
        speckled(random.Random(name), (160, 160), 1, alphas).save(folder / f"{name}.png")
    hut = Document()
    hut.add_node("Hut", "Node2D", {"position": pair(2, -3)})
    look = {"texture": hut.add_ext_resource("Texture2D", "res://holed.png")}
    hut.add_node("Look", "Sprite2D", look | {"hframes": 8, "vframes": 5, "frame": 11})
    hut.save(folder / "hut.tscn")


class RandomScene:
    milliseconds = MILLISECONDS

    def __init__(self, folder, seed):
        self.name, self.file = f"scene{seed}", folder / f"scene{seed}.tscn"
        self._chance = chance = random.Random(seed)
        self.blends, self._numbers = chance.random() < 0.3, count()
        self._scene = scene = Document()
        image = "misty" if self.blends else "holed"
        self._texture = scene.add_ext_resource("Texture2D", f"res://{image}.png")
        self._hut = scene.add_ext_resource("PackedScene", "res://hut.tscn")
        self._tile_set = self._tiles()
        scene.add_node("Top", "Node2D", {"y_sort_enabled": chance.random() < 0.6})
        cells = (Cell(x, y, 0, 0, 0, 0) for x, y in product(range(COLUMNS), range(ROWS)))
        own = {"tile_set": self._tile_set, "tile_map_data": encode_cells(cells), "z_index": -20}
        scene.add_node("Grass", "TileMapLayer", own)
        for _ in range(chance.randint(3, 6)):
            self._node("", 0)
        scene.save(self.file)

    def _some(self, **options):
        """Each key, now and then, with one of its values."""
        chance = self._chance
        return {key: chance.choice(it) for key, it in options.items() if chance.random() < 0.35}

    def _tiles(self):
        scene, chance = self._scene, self._chance
        opaque = {"texture": scene.add_ext_resource("Texture2D", "res://opaque.png"), "0:0/0": 0}
        own = {"texture": self._texture, "margins": pair(2, 4, "Vector2i")}
        own |= self._some(separation=[pair(2, 2, "Vector2i")])
        for row, size in enumerate([(1, 1), (1, 2), (2, 1), (1, 1)]):
            at = f"0:{2 * row}"
            own[f"{at}/size_in_atlas"] = pair(*size, "Vector2i")
            if row > 1:
                own[f"{at}/animation_columns"] = chance.choice([0, 2])
                own[f"{at}/animation_separation"] = pair(chance.randint(0, 1), 0, "Vector2i")
                own[f"{at}/animation_speed"] = speed = chance.choice([1.0, 2.0])
                for n in range(3):
                    own[f"{at}/animation_frame_{n}/duration"] = speed * chance.choice([0.4, 0.8])
            own[f"{at}/0"] = own[f"{at}/1"] = 0
            origin = pair(chance.randint(-6, 6), chance.randint(-6, 6), "Vector2i")
            data = self._some(
                texture_origin=[origin], y_sort_origin=[-9, 5, 20], z_index=[-1, 1, 2]
            )
            own |= {f"{at}/0/{key}": it for key, it in data.items()}
            data |= self._some(flip_h=[True], flip_v=[True], transpose=[True])
            own |= {f"{at}/1/{key}": it for key, it in data.items()}
        sources = [
            scene.add_sub_resource("TileSetAtlasSource", opaque),
            scene.add_sub_resource("TileSetAtlasSource", own),
            scene.add_sub_resource("TileSetScenesCollectionSource", {"scenes/1/scene": self._hut}),
        ]
        return scene.add_sub_resource(
            "TileSet", {f"sources/{n}": it for n, it in enumerate(sources)}
        )

    def _cells(self):
        """Away from the edges, so that shifted layers do not make the level larger."""
        chance = self._chance
        spots = chance.sample(list(product(range(2, COLUMNS - 2), range(2, ROWS - 2))), 5)
        tiles = [
            (1, 0, 2 * row, flips << 12 | n)
            for row, flips, n in product(range(4), range(8), (0, 1))
        ]
        return encode_cells(Cell(*it, *chance.choice(tiles + [(2, 0, 0, 1)] * 8)) for it in spots)

    def _node(self, parent, depth):
        chance, path = self._chance, f"{parent}N{next(self._numbers)}"
        own = self._some(z_index=[-2, -1, 1, 2], y_sort_enabled=[True], visible=[True, True, False])
        own |= self._some(z_as_relative=[True, False], show_behind_parent=[True, False])
        own["position"] = pair(chance.randint(-6, 6), chance.randint(-6, 6))
        if self.blends:
            tint = Built("Color", tuple(chance.choice([1, 0.8, 0.5]) for _ in range(4)))
            own |= self._some(modulate=[tint], self_modulate=[tint])
        kind = chance.choice(
            [
                "Node2D",
                "TileMapLayer",
                "TileMapLayer",
                "TileMap",
                "Sprite2D",
                "Sprite2D",
                "AnimatedSprite2D",
            ]
        )
        if kind == "TileMapLayer":
            own |= {"tile_set": self._tile_set, "tile_map_data": self._cells()}
            own |= self._some(
                y_sort_origin=[-7, 12], x_draw_order_reversed=[True], rendering_quadrant_size=[3]
            )
        elif kind == "TileMap":
            own |= {"tile_set": self._tile_set, "format": 2}
            for n in range(2):
                words = memoryview(self._cells()[2:]).cast("i").tolist()
                own[f"layer_{n}/tile_data"] = Built("PackedInt32Array", tuple(words))
                some = self._some(z_index=[-1, 1], y_sort_enabled=[True], y_sort_origin=[9])
                own |= {f"layer_{n}/{key}": it for key, it in some.items()}
        elif kind != "Node2D":
            own |= self._sprite() if kind == "Sprite2D" else self._moving_sprite()
            own |= self._some(centered=[False], flip_h=[True], flip_v=[True])
            own["offset"] = pair(chance.randint(30, 70), chance.randint(30, 60))
        held = chance.randint(0, 3) if depth < 2 else 0
        if not held and "Sprite" in kind:
            own |= {
                "offset": pair(3, -8),
                "position": pair(chance.randint(30, 70), chance.randint(30, 60)),
            }
            own |= self._some(rotation=[math.pi / 2, math.pi], scale=[pair(2, 2), pair(-1, 1)])
        self._scene.add_node(path, kind, own)
        for _ in range(held):
            self._node(f"{path}/", depth + 1)

    def _sprite(self):
        own = {"texture": self._texture, "hframes": 4, "vframes": 5}
        return own | {"frame": self._chance.randrange(20)}

    def _moving_sprite(self):
        frames = []
        for n in range(3):
            part = {"atlas": self._texture, "region": Built("Rect2", (n * 30, 50, 24, 30))}
            texture = self._scene.add_sub_resource("AtlasTexture", part)
            # The first time round, Godot's autoplay takes the first frame's duration to be 1.
            duration = self._chance.choice([1.0, 2.0]) if n else 1.0
            frames.append(Dictionary((("duration", duration), ("texture", texture))))
        keys = ("frames", frames), ("loop", True), ("name", StringName("default")), ("speed", 2.5)
        library = self._scene.add_sub_resource("SpriteFrames", {"animations": [Dictionary(keys)]})
        return {"sprite_frames": library} | self._chance.choice(
            [{"autoplay": "default"}, {"frame": 1}]
        )
