"""Any Godot value, and damage to any text."""

from hypothesis import strategies as st

from farmtale_sim.editors import godot

SCENE = """\
; The yard.
[gd_scene load_steps=4 format=3 uid="uid://abc"]

[ext_resource type="Texture2D" path="res://a.png" id="1_a"]
[ext_resource type="PackedScene" path="res://hen.tscn" id="2_b"]

[sub_resource type="CircleShape2D" id="Circle"]
radius = 4.50 ; as typed

[node name="Yard" type="Node2D"]
metadata/note = "two
[node name=\\"lines\\"]"

[node name="Shed" type="Sprite2D" parent="." groups=["solid"]]
position = Vector2(1e+02, -3)
texture = ExtResource("1_a")

[node name="Door" type="CollisionShape2D" parent="Shed"]
shape = SubResource("Circle")

; Keep the hen last.
[node name="Hen" parent="." instance=ExtResource("2_b")]

[connection signal="hidden" from="Shed/Door" to="." method="shut" flags=3 binds= [1]]
"""

_numbers = st.integers(-(2**63), 2**63 - 1) | st.floats(allow_nan=False)
_names = st.from_regex(r"[A-Z][a-z0-9]{0,6}", fullmatch=True)


def _built(name, *sizes):
    lists = st.sampled_from(sizes).flatmap(lambda n: st.tuples(*[_numbers] * n))
    return st.builds(godot.Built, st.just(name), lists)


def _holders(inner):
    tables = st.builds(godot.Dictionary, st.lists(st.tuples(inner, inner), max_size=3).map(tuple))
    return st.one_of(
        st.lists(inner, max_size=4),
        tables,
        st.builds(godot.Typed, st.tuples(_names), st.lists(inner, max_size=3)),
        st.builds(godot.Typed, st.tuples(_names, _names), tables),
        st.builds(godot.Object, _names, tables),
    )


values = st.recursive(
    st.one_of(
        st.none(),
        st.booleans(),
        _numbers,
        st.text(),
        st.binary(max_size=90),
        st.builds(godot.StringName, st.text()),
        st.builds(godot.NodePath, st.text()),
        _built("Vector2", 2),
        _built("Transform3D", 12),
        _built("PackedVector2Array", 0, 2, 6),
    ),
    _holders,
    max_leaves=8,
)
_SCRAPS = [*'[](){}",:;=#&\\\r\n<>/ ', "-1", "1e999", "9" * 30, "null", "inf", "..", "\0", "é"]


def damaged(text, chance):
    """A few cuts, copies and stray signs, chosen by a `random.Random`."""
    for _ in range(chance.randint(1, 3)):
        start, other = chance.randrange(len(text)), chance.randrange(len(text))
        new = chance.choice(
            ["", chance.choice(_SCRAPS), text[other : other + chance.randint(1, 30)]]
        )
        text = text[:start] + new + text[start + chance.choice([0, 1, 1, 2, 8]) :]
    return text
