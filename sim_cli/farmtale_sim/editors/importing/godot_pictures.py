"""Godot's textures as image files, and what its sprites show of them."""

from pathlib import Path
from typing import NamedTuple

from farmtale_sim.editors import drawing as d
from farmtale_sim.editors.godot import Node
from farmtale_sim.editors.godot.project import Held, Project
from farmtale_sim.editors.godot.values import (
    Dictionary,
    NodePath,
    StringName,
    Value,
    number,
    numbers,
)
from farmtale_sim.editors.images import size_of


class Texture(NamedTuple):
    file: Path | None
    part: d.Box | None = None
    """What an `AtlasTexture` picks."""

    @property
    def box(self) -> d.Box:
        return self.part or (0, 0, *size_of(self.file))


def plain(value: Value) -> object:
    return value.text if isinstance(value, StringName | NodePath) else value


def texture_of(project: Project, held: Held | None) -> Texture | None:
    texture, part = project.resource(held), None
    if texture and texture.type == "AtlasTexture":
        x, y, width, height = numbers(texture.get("region"), (0, 0, 0, 0))
        part = (x, y, width, height) if width and height else None
        texture = project.resource(texture.properties.get("atlas"))
    if texture and texture.type == "CanvasTexture":
        texture = project.resource(texture.properties.get("diffuse_texture"))
    return Texture(project.image_of(texture), part) if texture else None


def frames_of(project: Project, node: Node) -> tuple[d.Frame, ...]:
    """Each has a part, and all are of one size. None for a node that is no sprite."""
    if node.type == "AnimatedSprite2D":
        return _animation(project, node)
    if node.type != "Sprite2D" or not (
        texture := texture_of(project, node.properties.get("texture"))
    ):
        return ()
    x, y, width, height = texture.box
    if node.get("region_enabled") is True:
        left, top, width, height = numbers(node.get("region_rect"), (0, 0, 0, 0))
        x, y = x + left, y + top
    columns, rows = (max(number(node.get(key), 1), 1) for key in ("hframes", "vframes"))
    row, column = divmod(number(node.get("frame")), columns)
    width, height = width / columns, height / rows
    return (
        d.Frame(texture.file, (*d.checked((x + column * width, y + row * height)), width, height)),
    )


def _animation(project: Project, node: Node) -> tuple[d.Frame, ...]:
    """It moves if it plays by itself and loops. Otherwise it is the frame that the editor shows."""
    library = project.resource(node.properties.get("sprite_frames"))
    if not library or not (held := library.properties.get("animations")):
        return ()
    playing = plain(node.get("autoplay"))
    name = playing or plain(node.get("animation")) or "default"
    animation = next((it for it in _tables(held.value) if plain(it.get("name")) == name), {})
    speed = number(animation.get("speed"), 5) * number(node.get("speed_scale"), 1)
    listed = _tables(animation.get("frames"))
    if not (playing and animation.get("loop") and speed > 0):
        listed, speed = listed[max(0, int(number(node.get("frame")))) :][:1], 1
    frames = []
    for it in d.few_enough(listed):
        if texture := texture_of(project, Held(it.get("texture"), held.document)):
            time = d.milliseconds(1000 * number(it.get("duration"), 1) / speed)
            frames.append(d.Frame(texture.file, texture.box, time))
    return tuple(frames if len({it.size for it in frames}) == 1 else frames[:1])


def _tables(value: Value) -> list[dict[str, Value]]:
    held = value if isinstance(value, list) else []
    return [{str(plain(k)): v for k, v in it.pairs} for it in held if isinstance(it, Dictionary)]
