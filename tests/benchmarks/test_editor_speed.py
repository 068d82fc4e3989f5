"""Ten times the input takes about ten times as long. Linear is 10, quadratic would be 100."""

import re

import pytest

from farmtale_core.storage.packs import read_pack
from farmtale_sim.editors import dumps
from farmtale_sim.editors.godot import Document
from farmtale_sim.editors.importing import from_tiled
from farmtale_sim.editors.importing.drafting import draft_level
from farmtale_sim.editors.importing.mapping import Mapping
from tests.editors import maps
from tests.editors.conftest import samples as samples

AT_MOST = 13


def repeated(text, times):
    """A scene's resources and nodes many times over, each copy under a node of its own."""
    sections = Document(text).sections
    parts = {
        tag: "".join(it.text for it in sections if it.tag == tag)
        for tag in ("sub_resource", "node")
    }
    head = "".join(it.text for it in sections if it.tag in ("gd_scene", "ext_resource"))
    resources = nodes = ""
    for n in range(times):
        own = {
            tag: re.sub(r'(SubResource\("|\[sub_resource [^\n]*id=")', rf"\g<1>{n}_", it)
            for tag, it in parts.items()
        }
        resources += own["sub_resource"]
        under = re.sub(
            r' parent="(\.(?="))?',
            lambda it, n=n: f' parent="C{n}' + "/" * (not it[1]),
            own["node"],
        )
        nodes += re.sub(r'\[node name="[^"]*"', f'[node name="C{n}" parent="."', under, count=1)
    return f'{head}{resources}[node name="Top" type="Node2D"]\n\n{nodes}'


def test_reading_ten_times_the_largest_scene(race, target, samples, tmp_path):
    largest = max(samples.rglob("*.tscn"), key=lambda it: it.stat().st_size)
    one, ten = tmp_path / "one.tscn", tmp_path / "ten.tscn"
    for file, times in ((one, 1), (ten, 10)):
        file.write_text(repeated(largest.read_text(), times))
    big, small = race(lambda: dumps.dump(ten, None), lambda: dumps.dump(one, None), rounds=5)
    detail = f"{small * 1000:.0f} ms, and {big * 1000:.0f} ms for {ten.stat().st_size:,} bytes"
    target("dump of a scene 10× the largest", big / small, at_most=AT_MOST, detail=detail)


@pytest.mark.parametrize("work", ["dump", "import"])
def test_a_map_of_ten_times_the_cells(race, target, tmp_path, work):
    """The smaller has 10,000 cells in each of three layers, as the largest sample map has."""
    source = read_pack("classic")
    pack = source.build()
    maps.write_tiles(tmp_path)

    def job(width, height):
        layers = [
            maps.layer(name, ["1234" * (width // 4)] * height) for name in ("Grass", "B", "C")
        ]
        trees = maps.objects(
            *(maps.point("tree", n % width, n // width) for n in range(0, width * height, 50))
        )
        file = maps.write_map(tmp_path, *layers, trees, name=f"{width}.tmj")
        if work == "dump":
            return lambda: dumps.dump(file, None)
        return lambda: draft_level("a", from_tiled.read_drawing(file, None), pack, Mapping())

    big, small = race(job(400, 250), job(100, 100), rounds=3)
    detail = f"{small * 1000:.0f} ms, and {big * 1000:.0f} ms for 300,000 cells"
    target(f"{work} of a map with 10× the cells", big / small, at_most=AT_MOST, detail=detail)
