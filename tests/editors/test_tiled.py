import gzip
import struct
import zlib
from base64 import b64encode

import pytest
import zstandard

from farmtale_core import BadInput
from farmtale_sim.editors.tiled import read_map
from tests.editors.maps import layer, write_map

GIDS = [1, 0, 0x80000002, 4]
RAW = struct.pack("<4I", *GIDS)
CELLS = [(0, 0, 1), (0, 1, 0x80000002), (1, 1, 4)]
TILESET = 'name="t" tilewidth="16" tileheight="16" tilecount="4"><image source="t.png"/></tileset>'


def packed(data, compression=""):
    return (
        f'<data encoding="base64" compression="{compression}">\n{b64encode(data).decode()}\n</data>'
    )


def layer_of(data, side=2):
    return f'<layer name="L" width="{side}" height="{side}">{data}</layer>'


@pytest.fixture
def tmx(tmp_path):
    def write(body, lead="", tilesets=f'<tileset firstgid="1" {TILESET}'):
        head = '<map width="2" height="2" tilewidth="16" tileheight="16">'
        (tmp_path / "map.tmx").write_text(f"{lead}{head}\n{tilesets}\n{body}</map>")
        return tmp_path / "map.tmx"

    return write


@pytest.mark.parametrize(
    "data",
    [
        '<data encoding="csv">\n1,0,\r\n2147483650,4\n</data>',
        "<data>" + "".join(f'<tile gid="{gid}"/>' for gid in GIDS) + "</data>",
        packed(RAW),
        packed(zlib.compress(RAW), "zlib"),
        packed(gzip.compress(RAW, mtime=0), "gzip"),
        packed(zstandard.compress(RAW), "zstd"),
    ],
    ids=["csv", "xml", "base64", "zlib", "gzip", "zstd"],
)
def test_every_encoding_gives_the_same_cells(tmx, data):
    assert read_map(tmx(layer_of(data))).layers[0].cells == CELLS


def test_json_gives_the_same_cells(tmp_path):
    assert read_map(write_map(tmp_path, layer("L", [GIDS[:2], GIDS[2:]]))).layers[0].cells == CELLS


def test_chunks_lie_where_they_say(tmx):
    chunks = "".join(f'<chunk x="{x}" y="-2" width="1" height="2">1,2</chunk>' for x in (5, -5))
    found = read_map(tmx(layer_of(f'<data encoding="csv">{chunks}</data>'))).layers[0]
    assert found.cells == [(-5, -2, 1), (5, -2, 1), (-5, -1, 2), (5, -1, 2)]


def test_a_group_passes_down_its_name_offset_visibility_and_properties(sim, tmx):
    own = '<properties><property name="solid" type="bool" value="true"/></properties>'
    inner = f'<group name="B" offsetx="3">{layer_of(packed(RAW))}</group>'
    file = tmx(f'<group name="A" offsetx="4" visible="0">{own}{inner}</group>')
    found = sim("scene", "dump", file, "--json").json["layers"][0]
    assert (found["node_path"], found["offset"], found["visible"]) == ("A/B/L", [7, 0], False)
    assert (found["properties"], found["cells"]) == ({"solid": True}, [list(it) for it in CELLS])


def test_an_object_takes_what_it_lacks_from_its_template(tmx, tmp_path):
    (tmp_path / "t.tsx").write_text(f"<tileset {TILESET}")
    (tmp_path / "hen.tx").write_text(
        '<template><tileset firstgid="1" source="t.tsx"/><object name="hen" gid="2" width="9">'
        '<properties><property name="eggs" type="int" value="3"/></properties></object></template>'
    )
    body = '<objectgroup><object id="1" template="hen.tx" x="5" width="7"/></objectgroup>'
    hen = (
        read_map(tmx(body, tilesets='<tileset firstgid="11" source="t.tsx"/>')).layers[0].objects[0]
    )
    assert (hen.name, hen.gid, hen.x, hen.width, hen.properties) == ("hen", 12, 5, 7, {"eggs": 3})


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (layer_of(packed(zlib.compress(bytes(10**7)), "zlib")), "unpacks to more"),
        (layer_of(packed(zstandard.compress(bytes(10**7)), "zstd")), "unpacks to more"),
        (layer_of(packed(zlib.compress(RAW)[:-6], "zlib")), "not valid zlib"),
        (layer_of(packed(RAW), side=100_000), "4,000,000 cells"),
        (layer_of(packed(RAW, "lzma")), "unknown compression"),
        (layer_of('<data encoding="csv">1,2,3</data>'), "but it has 3"),
        (layer_of('<data encoding="csv">1,2,3,5</data>'), "tile 5, which is in none"),
        ("<group>" * 5000, "nested 64 deep"),
        ('<objectgroup><object x="nan"/></objectgroup>', "x must be a number"),
        ('<tileset firstgid="9" source="gone.tsx"/>', "'gone.tsx' is missing"),
        ('<tileset firstgid="9" source="../far.tsx"/>', "leaves the project root"),
        ("<layer>", "not valid XML"),
    ],
    ids=lambda it: it[-20:],
)
def test_a_faulty_or_outsize_map_is_refused_with_its_line(tmx, tmp_path, body, cause):
    with pytest.raises(BadInput, match=rf"map\.tmx:3: .*{cause}"):
        read_map(tmx(body), root=tmp_path)


def test_entities_are_refused_before_they_can_multiply(tmx):
    with pytest.raises(BadInput, match="entities"):
        read_map(tmx("&a;", lead='<!DOCTYPE map [<!ENTITY a "b">]>'))


def test_an_empty_file_is_called_so(sim, tmp_path):
    (tmp_path / "map.tmx").write_text("\n")
    assert "map.tmx: is empty" in sim("scene", "dump", tmp_path / "map.tmx").stderr
