import difflib
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from farmtale_core import BadInput
from farmtale_sim.editors.godot import (
    Built,
    Dictionary,
    Document,
    ExtResource,
    NodePath,
    Object,
    StringName,
    SubResource,
    Typed,
    parse_value,
    problems,
    text_of,
)
from tests.editors.strategies import SCENE, values

QUICK = settings(max_examples=40, deadline=None, database=None, derandomize=True)


def changes(document, before=SCENE):
    assert problems(Document(document.text)) == []
    found = difflib.ndiff(before.splitlines(), document.text.splitlines())
    return [line for line in found if line[0] in "+-" and line[1:].strip()]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("null", None),
        ("-1.5e-05", -0.000015),
        ("inf_neg", -math.inf),
        ("-inf", -math.inf),
        (r'"a\"\\\n\u00e9\U01F33E\ud83c\udf3e"', 'a"\\\né🌾🌾'),
        ('&"idle"', StringName("idle")),
        ('NodePath("../A:x")', NodePath("../A:x")),
        ("Vector2i(1, -2)", Built("Vector2i", (1, -2))),
        ("PackedFloat32Array(1, inf)", Built("PackedFloat32Array", (1, math.inf))),
        ('PackedStringArray("a", "b")', Built("PackedStringArray", ("a", "b"))),
        ("PackedByteArray(1, 255)", b"\x01\xff"),
        ('PackedByteArray("Af8=")', b"\x01\xff"),
        ("ExtResource( 1 )", ExtResource("1")),
        ("{\n1: [true,],\n1.0: {}\n}", Dictionary(((1, [True]), (1.0, Dictionary())))),
        ('Array[ExtResource("s")]([])', Typed((ExtResource("s"),), [])),
        ('Dictionary[String, int]({"a": 1})', Typed(("String", "int"), Dictionary((("a", 1),)))),
        (
            'Object(InputEventKey,"echo":false)',
            Object("InputEventKey", Dictionary((("echo", False),))),
        ),
    ],
)
def test_each_form_of_value_is_read(text, value):
    assert parse_value(text) == value


@QUICK
@given(values, st.sampled_from(["\n", "\r\n"]))
def test_any_value_reads_back_as_it_was_written(value, newline):
    assert repr(parse_value(text_of(value, newline))) == repr(value)


@QUICK
@given(st.text(min_size=1).filter(lambda key: key not in ("position", "texture")), values)
def test_setting_any_key_and_unsetting_it_leaves_the_text_as_it_was(key, value):
    scene = Document(SCENE)
    scene.set("Shed", key, value)
    assert repr(Document(scene.text)["Shed"].properties[key]) == repr(value)
    scene.unset("Shed", key)
    assert scene.text.replace("format=4", "format=3") == SCENE


@pytest.mark.parametrize(
    "data", [SCENE, SCENE.replace("\n", "\r\n"), "\ufeff" + SCENE, SCENE.strip()]
)
def test_an_untouched_file_is_written_back_byte_for_byte(data, tmp_path):
    (tmp_path / "a.tscn").write_bytes(data.encode())
    scene = Document.load(tmp_path / "a.tscn")
    scene.save(tmp_path / "b.tscn")
    assert (tmp_path / "b.tscn").read_bytes() == data.encode()
    assert [it.path for it in scene.tagged("node")] == [".", "Shed", "Shed/Door", "Hen"]


def test_an_edit_changes_only_its_own_line_and_keeps_the_comment_there():
    scene = Document(SCENE)
    scene.set(SubResource("Circle"), "radius", 6.0)
    assert scene.text == SCENE.replace("4.50", "6.0")


def test_an_equal_value_keeps_its_spelling():
    scene = Document(SCENE)
    scene.set(SubResource("Circle"), "radius", 4.5)
    assert scene.text == SCENE


def test_new_lines_in_a_crlf_file_are_crlf():
    scene = Document(SCENE.replace("\n", "\r\n"))
    scene.set("Hen", "metadata/says", Dictionary((("cluck", "a\nb"),)))
    scene.add_node("Well", "Node2D", {"visible": False})
    assert "\n" not in scene.text.replace("\r\n", "")


def test_a_new_node_follows_its_parents_last_descendant():
    scene = Document(SCENE)
    scene.add_node("Shed/Roof", "Node2D", groups=["top"])
    assert changes(scene) == ['+ [node name="Roof" type="Node2D" parent="Shed" groups=["top"]]']
    assert [it.path for it in scene.tagged("node")][-2:] == ["Shed/Roof", "Hen"]
    scene.remove_node("Shed/Roof")
    assert scene.text == SCENE


def test_resources_get_ids_of_their_own_and_load_steps_follows():
    scene = Document(SCENE)
    new = scene.add_ext_resource("Texture2D", "res://b.png"), scene.add_sub_resource("Gradient")
    assert scene.add_ext_resource("Texture2D", "res://a.png") == ExtResource("1_a")
    assert "load_steps=6" in scene.text
    assert len(changes(scene)) == 4
    for resource in new:
        scene.remove_resource(resource)
    assert scene.text == SCENE


def test_a_file_without_load_steps_gains_none():
    scene = Document(SCENE.replace("load_steps=4 ", ""))
    scene.add_sub_resource("Gradient")
    assert "load_steps" not in scene.text


def test_a_resource_moves_ahead_of_an_earlier_one_that_comes_to_use_it():
    scene = Document(SCENE)
    inner = scene.add_sub_resource("Gradient")
    outer = scene.add_sub_resource("GradientTexture1D", {"gradient": inner})
    scene.set(SubResource("Circle"), "metadata/skin", outer)
    assert [it.word("id") for it in scene.tagged("sub_resource")] == [inner.id, outer.id, "Circle"]
    with pytest.raises(BadInput, match="loop"):
        scene.set(inner, "metadata/back", SubResource("Circle"))


def test_removing_a_node_takes_its_children_and_connections_but_no_comment():
    scene = Document(SCENE)
    scene.remove_node("Shed")
    scene.remove_unused()
    assert [it.tag for it in scene.sections] == ["gd_scene", "ext_resource", "node", "node"]
    assert "; Keep the hen last.\n[node" in scene.text
    assert scene.sections[0].attributes["load_steps"] == 2


def test_renaming_a_node_carries_its_children_and_connections():
    scene = Document(SCENE)
    scene.rename_node("Shed", "Barn")
    assert scene.text == SCENE.replace("Shed", "Barn")
    assert scene["Barn/Door"].word("type") == "CollisionShape2D"


PATHS = """[gd_scene format=3]

[sub_resource type="Animation" id="open"]
tracks/0/path = NodePath("Shed/Door:rotation")

[sub_resource type="AnimationLibrary" id="all"]
_data = {
&"open": SubResource("open")
}

[node name="Yard" type="Node2D"]
targets = [NodePath("Shed"), NodePath("Pen/SHED"), NodePath("/root/SHED"), NodePath("%Shed/Door")]

[node name="Shed" type="Node2D" parent="."]
unique_name_in_owner = true
door = NodePath("Door")

[node name="Player" type="AnimationPlayer" parent="."]
libraries/ = SubResource("all")
follows = NodePath("../Shed:position:x")
own = NodePath("SHED")
"""


def test_renaming_a_node_carries_the_paths_that_lead_to_it_and_no_namesakes():
    scene = Document(PATHS.replace("SHED", "Shed"))
    scene.rename_node("Shed", "Barn")
    assert scene.text == PATHS.replace("Shed", "Barn").replace("SHED", "Shed")


def test_connections_are_added_changed_and_removed():
    scene = Document(SCENE)
    made = scene.connect("ready", "Hen/Beak", ".", "peck", binds=[2])
    scene.set_attribute(made, "method", "cluck")
    line = '+ [connection signal="ready" from="Hen/Beak" to="." method="cluck" binds=[2]]'
    assert changes(scene) == [line]
    scene.disconnect("ready", "Hen/Beak", ".", "cluck")
    assert scene.text == SCENE


@pytest.mark.parametrize(("size", "version"), [(64, 3), (65, 4)])
def test_more_than_64_bytes_need_format_4(size, version):
    scene = Document(SCENE)
    scene.set(".", "data", bytes(size))
    assert scene.sections[0].attributes["format"] == version


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda it: it.set("Shad", "x", 1), "did you mean 'Shed'"),
        (lambda it: it.set("Shed", "x", ExtResource("9")), "unknown ExtResource"),
        (lambda it: it.set("Shed", "x", Built("Vector2", (1,))), "takes 2 numbers"),
        (lambda it: it.set("Shed", "x", {1, 2}), "no value like"),
        (lambda it: it.add_node("Shed", "Node"), "already a node"),
        (lambda it: it.add_node("a:b", "Node"), "cannot name"),
        (lambda it: it.add_node("Shed/Loft/Bat", "Node"), "unknown node"),
        (lambda it: it.remove_resource(SubResource("Circle")), "still used"),
        (lambda it: it.remove_node("."), "needs its root"),
        (lambda it: it.connect("hidden", "Shed/Door", ".", "shut"), "already connected"),
    ],
)
def test_an_edit_that_would_break_the_file_changes_nothing(edit, cause):
    scene = Document(SCENE)
    with pytest.raises(BadInput, match=cause):
        edit(scene)
    assert scene.text == SCENE
