"""Draws a frame, with one call for each pass.

The ground is drawn at the art's resolution and enlarged once, as its layers overlap many times.
What stands on it is drawn at the window's, so that it moves as smoothly as the camera.
"""

import ctypes

import numpy as np
from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram
from pyglet.image import Texture
from pyglet.image.buffer import Framebuffer

from farmtale_client.gl import shaders
from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.colours import NIGHT, PLAIN, Colour
from farmtale_client.paint.frame import QUAD_SIZE, Frame, Lighting, Quads, as_array
from farmtale_client.paint.viewport import Viewport
from farmtale_core import BadInput

View = tuple[int, int, int]
Size = tuple[int, int]


class Renderer:
    def __init__(self, atlas: Atlas) -> None:
        self._load(atlas)
        self._plain = _program(shaders.VERTEX, shaders.PLAIN)
        self._lit = _program(shaders.VERTEX, shaders.LIT)
        self._lamp = _program(shaders.VERTEX, shaders.LAMP)
        self._cast = _program(shaders.CAST_VERTEX, shaders.CAST)
        self._lit["map"] = 1
        self._lighting: Lighting | None = None
        self._ground, self._map = _Target(), _Target()
        self._array, self._buffer = _quad_buffer()

    def use(self, atlas: Atlas) -> None:
        """Another pack, or a reload, brings another atlas."""
        if atlas is not self._atlas:
            self._sheet.delete()
            self._load(atlas)

    def draw(self, frame: Frame, viewport: Viewport, onto: Framebuffer | None = None) -> None:
        """By default, onto the window."""
        for u, v, patch in self._atlas.patches:
            self._upload(u, v, patch.size, patch.tobytes())
        self._atlas.patches.clear()
        size, view = (viewport.width, viewport.height), (*frame.origin, frame.zoom)
        # pyglet binds buffers of its own whenever the window is resized.
        gl.glBindVertexArray(self._array)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)
        self._light(frame.lighting)
        enlarged = self._draw_ground(frame, viewport)
        if onto:
            onto.bind()
        gl.glViewport(0, 0, *size)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        gl.glDisable(gl.GL_BLEND)
        _draw(self._plain, self._ground.texture, [enlarged], view, size)
        gl.glEnable(gl.GL_BLEND)
        self._lit["shadow"] = 0.0
        _draw(self._lit, self._sheet, frame.standing, view, size)
        _draw(self._plain, self._sheet, [as_array(frame.unlit)], view, size)
        _draw(self._plain, self._sheet, [as_array(frame.interface)], (0, 0, 1), size)

    def _load(self, atlas: Atlas) -> None:
        most, (width, height) = gl.GLint(), atlas.picture.size
        gl.glGetIntegerv(gl.GL_MAX_TEXTURE_SIZE, ctypes.byref(most))
        if max(width, height) > most.value:  # OpenGL would only draw nothing
            raise BadInput(
                f"the pack's sprites fill a picture of {width:,}×{height:,} pixels, "
                f"and this graphics card takes {most.value:,} a side"
            )
        self._atlas, self._sheet = atlas, _texture(atlas.picture.size)
        self._upload(0, 0, atlas.picture.size, atlas.picture.tobytes())

    def _draw_ground(self, frame: Frame, viewport: Viewport) -> Quads:
        """Returns the quad that shows it."""
        zoom = frame.zoom
        width, height = size = viewport.width // zoom + 2, viewport.height // zoom + 2
        left, top = frame.origin[0] // zoom, frame.origin[1] // zoom
        view = left, top, 1
        gl.glViewport(0, 0, *size)
        gl.glEnable(gl.GL_BLEND)
        self._map.begin(size, (0, 0, 0, 1))
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE)
        _draw(self._lamp, self._sheet, frame.lamps, view, size)
        _draw(self._cast, self._sheet, frame.casters, view, size)
        self._ground.begin(size, NIGHT)
        gl.glActiveTexture(gl.GL_TEXTURE1)
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._map.texture.id)
        gl.glActiveTexture(gl.GL_TEXTURE0)
        gl.glBlendFuncSeparate(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)
        self._lit["map_corner"] = left, top + height - 1
        self._lit["shadow"] = frame.lighting.shadow
        _draw(self._lit, self._sheet, frame.ground, view, size)
        self._ground.buffer.unbind()
        return as_array([(left, top, width, height, 0, height, width, -height, *PLAIN)])

    def _light(self, lighting: Lighting) -> None:
        if lighting != self._lighting:
            self._lighting, lit = lighting, self._lit
            lit["tint"], lit["lift"] = lighting.tint, lighting.lift
            lit["dullness"], self._cast["sun"] = lighting.dullness, lighting.sun

    def _upload(self, u: int, v: int, size: Size, pixels: bytes) -> None:
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._sheet.id)
        gl.glTexSubImage2D(
            gl.GL_TEXTURE_2D, 0, u, v, size[0], size[1], gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels
        )


class _Target:
    """A texture to draw into."""

    def __init__(self) -> None:
        self.texture, self.buffer = _texture((1, 1)), Framebuffer()

    def begin(self, size: Size, colour: Colour) -> None:
        if size != (self.texture.width, self.texture.height):
            self.texture.delete()
            self.texture = _texture(size)
            self.buffer.attach_texture(self.texture)
        self.buffer.bind()
        gl.glClearColor(*colour)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)


def _program(vertex: str, fragment: str) -> ShaderProgram:
    return ShaderProgram(Shader(vertex, "vertex"), Shader(fragment, "fragment"))


def _texture(size: Size) -> Texture:
    return Texture.create(*size, min_filter=gl.GL_NEAREST, mag_filter=gl.GL_NEAREST)


def _quad_buffer() -> tuple[int, int]:
    """A vertex array, and the buffer from which it reads one quad for each instance."""
    array, buffer = gl.GLuint(), gl.GLuint()
    gl.glGenVertexArrays(1, ctypes.byref(array))
    gl.glBindVertexArray(array)
    gl.glGenBuffers(1, ctypes.byref(buffer))
    gl.glBindBuffer(gl.GL_ARRAY_BUFFER, buffer)
    for index in range(QUAD_SIZE // 4):
        gl.glEnableVertexAttribArray(index)
        gl.glVertexAttribPointer(index, 4, gl.GL_FLOAT, gl.GL_FALSE, QUAD_SIZE * 4, index * 16)
        gl.glVertexAttribDivisor(index, 1)
    return array.value, buffer.value


def _draw(
    program: ShaderProgram, texture: Texture, parts: list[Quads], view: View, size: Size
) -> None:
    if not any(map(len, parts)):
        return
    quads = np.ascontiguousarray(np.concatenate(parts), np.float32)
    program["view"], program["size"] = view, size
    program.use()
    gl.glBindTexture(gl.GL_TEXTURE_2D, texture.id)
    gl.glBufferData(gl.GL_ARRAY_BUFFER, quads.nbytes, quads.ctypes.data, gl.GL_STREAM_DRAW)
    gl.glDrawArraysInstanced(gl.GL_TRIANGLE_STRIP, 0, 4, len(quads))
