"""Damaged files are read or refused; nothing else may come of them."""

import json
import random

import pytest

from farmtale_core import BadInput
from farmtale_core.storage.packs import read_pack
from farmtale_sim.editors import dumps
from farmtale_sim.editors.godot import Built, Document
from farmtale_sim.editors.importing import from_godot, from_tiled
from farmtale_sim.editors.importing.drafting import draft_level
from farmtale_sim.editors.importing.mapping import Mapping
from tests.editors import maps
from tests.editors.strategies import SCENE, damaged

TMX = """<map width="2" height="1" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="4" columns="4">
<tileoffset x="2" y="1"/><image source="tiles.png" trans="ffffff"/><tile id="1"><objectgroup>
<object x="1" y="1" rotation="20"><polygon points="0,0 9,0 9,9"/></object></objectgroup>
<animation><frame tileid="0" duration="90"/><frame tileid="3" duration="20"/></animation></tile>
</tileset><group name="g" offsetx="1"><layer name="L" width="2" height="1">
<data encoding="base64" compression="zlib">eJxjZGBgYAJiAAAYAAQ=</data></layer></group><objectgroup>
<object id="1" gid="2" x="3" y="9"/><object id="2" x="8" y="8" width="4" height="5"><properties>
<property name="tree" value="small"/><property name="minutes" type="int" value="3"/></properties>
</object></objectgroup></map>"""


def sound_files(folder):
    maps.write_tiles(folder)
    shape = {
        "1:0/0/physics_layer_0/polygon_0/points": Built("PackedVector2Array", (0, 0, 4, 0, 4, 4))
    }
    shape |= {"0:0/animation_frame_0/duration": 0.5, "0:0/animation_frame_1/duration": 2.0}
    shape |= {"0:0/animation_columns": 2, "0:0/animation_mode": 1, "0:0/0/z_index": 2}
    tiles, _ = maps.scene_with(["12"], shape, scale=Built("Vector2", (2, 2)))
    texture = tiles.add_ext_resource("Texture2D", "res://tiles.png")
    tiles.add_node("Hen", "Sprite2D", {"texture": texture, "hframes": 4, "rotation": 0.5})
    held = maps.objects(maps.box("way", 0, 0, 1, 1, to="sandbox 1,1"), maps.point("tree", 1, 0))
    tmj = maps.write_map(folder, maps.layer("L", ["12"], solid=False), held).read_text()
    return {"a.tscn": SCENE, "b.tscn": tiles.text, "c.tmx": TMX, "d.tmj": tmj}


def fuzz(folder, name, rounds):
    """Gives how many of the damaged files were still read."""
    source, chance, read = read_pack("classic"), random.Random(name), 0
    pack, sound, file = source.build(), sound_files(folder)[name], folder / name
    for number in range(rounds):
        file.write_bytes(data := (damaged(sound, chance) if number else sound).encode())
        try:
            json.dumps(dumps.dump(file, folder), allow_nan=False)
            read += 1
            if file.suffix == ".tscn":
                assert bytes(Document.load(file)) == data
            reader = from_godot if file.suffix == ".tscn" else from_tiled
            draft_level("yard", reader.read_drawing(file, folder), pack, Mapping())
        except BadInput:
            assert read, "the sound file was refused"
    return read


@pytest.mark.parametrize("name", ["a.tscn", "b.tscn", "c.tmx", "d.tmj"])
def test_a_damaged_file_is_read_or_refused(tmp_path, name):
    assert 1 < fuzz(tmp_path, name, 150) < 150
