import math
import struct
import sys

import pytest

from farmtale_sim.editors.godot import Built, Document
from tests.editors.maps import scene_with
from tests.editors.strategies import SCENE

HEN = """[gd_scene format=3]
[node name="Hen" type="CharacterBody2D"]
position = Vector2(1, 1)
[node name="Beak" type="Marker2D" parent="."]
position = Vector2(3, 0)
"""


@pytest.fixture
def yard(tmp_path):
    (tmp_path / "project.godot").touch()
    (tmp_path / "hen.tscn").write_text(HEN)
    (tmp_path / "maps").mkdir()
    (tmp_path / "maps/yard.tscn").write_text(SCENE)
    return tmp_path / "maps/yard.tscn"


def nodes(sim, file):
    return {it["path"]: it for it in sim("scene", "dump", file, "--json").json["nodes"]}


def instancing(path, times=1):
    scene = Document()
    inner = scene.add_ext_resource("PackedScene", path)
    scene.add_node("Top", "Node2D")
    for n in range(times):
        scene.add_node(f"N{n}", inner)
    return scene


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("; Keep", "# Keep", 21, "comments start with ';'"),
        ("-3)", "-3, 4)", 15, "Vector2 takes 2 numbers"),
        ("Vector2", "Vecter2", 15, "did you mean 'Vector2'"),
        ('ExtResource("1_a")', 'ExtResource("1_b")', 16, "unknown ExtResource '1_b'"),
        ('parent="Shed"', 'parent="Shod"', 18, "did you mean 'Shed'"),
        ('from="Shed/Door"', 'from="Shed/Gate"', 24, "unknown node"),
        ('id="2_b"', 'id="1_a"', 5, "defined twice"),
        ("4.50", 'SubResource("Circle")', 8, "loop"),
        ("format=3", "format=2", 1, "not Godot 4's"),
        ("4.50", "[" * 10_000, 8, "nested 64 deep"),
        ("4.50", "9" * 5000, 8, "64 bits"),
        ("res://a.png", "res://../a.png", 4, "leaves the project root"),
        ("res://a.png", "../../a.png", 4, "leaves the project root"),
        ("res://hen.tscn", "res://maps/yard.tscn", 5, "loop"),
    ],
    ids=lambda it: str(it)[:20],
)
def test_check_names_the_line_and_the_cause(sim, yard, old, new, line, cause):
    yard.write_text(SCENE.replace(old, new))
    result = sim("scene", "check", yard, "--json")
    first = result.json["results"][0]["problems"][0]
    assert (result.exit_code, first["line"]) == (1, line)
    assert cause in first["cause"]
    assert sim("scene", "dump", yard).exit_code == 2


def test_a_file_of_too_many_values_is_refused_before_it_is_parsed(sim, yard):
    yard.write_text(SCENE.replace("4.50", "[" + "1," * 600_000))
    assert "may have 500,000 values" in sim("scene", "dump", yard).stderr


def test_a_sound_scene_passes_though_its_image_is_missing(sim, yard):
    assert sim("scene", "check", yard).output == "1 file, 0 problems\n"
    assert "  Hen: CharacterBody2D, res://hen.tscn, at 1,1\n" in sim("scene", "dump", yard).output


def test_an_absent_scene_fails_the_check_in_a_whole_project(sim, yard):
    project = yard.parents[1]
    (project / "hen.tscn").unlink()
    assert sim("scene", "check", yard).exit_code == 1
    (project / "project.godot").unlink()
    alone = sim("scene", "check", yard, "--root", project)
    assert (alone.exit_code, "res://hen.tscn is absent" in alone.output) == (0, True)


def test_a_file_that_is_not_there_is_bad_input(sim, yard):
    assert sim("scene", "check", yard, "nowhere.tscn").exit_code == 2


def test_a_link_out_of_the_project_is_refused(sim, yard, tmp_path):
    (yard.parent / "hen.tscn").symlink_to(tmp_path / "hen.tscn")
    assert "leaves the project root" in sim("scene", "dump", yard, "--root", yard.parent).stderr


def test_an_inherited_scene_overrides_and_adds_to_its_base(sim, yard):
    scene = Document()
    base = scene.add_ext_resource("PackedScene", "res://hen.tscn")
    turned = {"rotation": math.pi / 2, "scale": Built("Vector2", (2, 2))}
    scene.add_node("Rooster", base, turned)
    scene.add_node("Beak", None, {"position": Built("Vector2", (5, 0))})
    scene.set_attribute(scene.add_node("Comb", "Node2D"), "index", "0")
    scene.save(yard, overwrite=True)
    found = nodes(sim, yard)
    assert list(found) == [".", "Comb", "Beak"]
    assert (found["."]["type"], found["Beak"]["type"]) == ("CharacterBody2D", "Marker2D")
    assert found["Beak"]["global_position"] == pytest.approx([1, 11])


def test_a_3d_basis_is_written_row_by_row(sim, yard):
    scene = Document()
    about_y = Built("Transform3D", (0, 0, 1, 0, 1, 0, -1, 0, 0, 10, 0, 0))
    ahead = Built("Transform3D", (1, 0, 0, 0, 1, 0, 0, 0, 1, 2, 0, 0))
    scene.add_node("Mill", "Node3D", {"transform": about_y})
    scene.add_node("Sail", "Node3D", {"transform": ahead})
    scene.save(yard, overwrite=True)
    assert nodes(sim, yard)["Sail"]["global_position"] == [10, 0, -2]


def test_both_layouts_of_tile_data_give_the_same_cells(sim, yard):
    data = struct.pack("<hhHHHH", -2, -1, 0, 3, 0, 0x5001)
    scene, tile_set = scene_with([], tile_map_data=b"\0\0" + data)
    old = Built("PackedInt32Array", struct.unpack("<3i", data))
    scene.add_node("Old", "TileMap", {"tile_set": tile_set, "layer_0/tile_data": old})
    scene.save(yard, overwrite=True)
    layers = sim("scene", "dump", yard, "--json").json["layers"]
    cell = [[-2, -1, 0, 3, 0, 0x5001]]
    assert {it["node_path"]: it["cells"] for it in layers} == {"Ground": cell, "Old:layer_0": cell}


def test_scenes_that_multiply_without_end_are_refused(sim, tmp_path, monkeypatch):
    monkeypatch.setattr("farmtale_sim.editors.godot.tree.MAX_NODES", 1000)
    for n in range(9):
        instancing(f"res://{n + 1}.tscn", 10).save(tmp_path / f"{n}.tscn")
    assert "may have 1,000 nodes" in sim("scene", "dump", tmp_path / "0.tscn").stderr


def test_set_changes_one_line_and_overwrites_only_when_asked(sim, yard, tmp_path):
    out, words = tmp_path / "out.tscn", ("scene", "set", yard, "Shed", "position")
    assert sim(*words, "Vector2(8, 14)", "-o", out).exit_code == 0
    assert out.read_text() == SCENE.replace("1e+02, -3", "8, 14")
    assert "--force" in sim(*words, "-1", "-o", out).stderr
    assert sim(*words, "-1", "-o", out, "--force").exit_code == 0
    assert sim(*words, "1\nscript = 2", "-o", yard).exit_code == 2
    assert yard.read_text() == SCENE


def test_set_overrides_a_node_inside_an_instance(sim, yard):
    assert sim("scene", "set", yard, "Hen/Beak", "visible", "false", "-o", yard).exit_code == 0
    assert not nodes(sim, yard)["Hen/Beak"]["visible"]
    assert sim("scene", "set", yard, "Hen/Tail", "visible", "false", "-o", yard).exit_code == 2


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and modes")
def test_set_through_a_link_edits_the_file_itself_and_keeps_its_mode(sim, yard, tmp_path):
    (link := tmp_path / "link.tscn").symlink_to(yard)
    yard.chmod(0o664)
    sim("scene", "set", link, "Shed", "position", "Vector2(8, 14)", "-o", link)
    assert yard.read_text() == SCENE.replace("1e+02, -3", "8, 14")
    assert (link.is_symlink(), yard.stat().st_mode & 0o777) == (True, 0o664)
