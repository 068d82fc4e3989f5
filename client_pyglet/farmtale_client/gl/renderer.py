"""A frame's passes on OpenGL 3.3, through pyglet."""

import ctypes

from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram
from pyglet.image import Texture
from pyglet.image.buffer import Framebuffer

from farmtale_client.backend.parts import Picture
from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.colours import Colour
from farmtale_client.paint.frame import QUAD_SIZE, Quads
from farmtale_client.paint.passes import Blend, Passes, Size, Surface, View
from farmtale_client.paint.shaders import PROGRAMS

VERSION = "#version 330 core\n"
_FACTORS = {
    Blend.ADD: (gl.GL_ONE, gl.GL_ONE, gl.GL_ONE, gl.GL_ONE),
    Blend.OVER: (gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE),
}


class Renderer(Passes):
    def __init__(self, atlas: Atlas, offscreen: bool = False) -> None:
        super().__init__(OpenGl(offscreen), atlas)


class OpenGl:
    def __init__(self, offscreen: bool) -> None:
        """Off screen, what is meant for the window goes into a texture too."""
        self._programs = {
            name: ShaderProgram(
                Shader(VERSION + vertex, "vertex"), Shader(VERSION + fragment, "fragment")
            )
            for name, (vertex, fragment) in PROGRAMS.items()
        }
        self._programs["lit"]["map"] = 1
        self._uniforms: dict[tuple[str, str], tuple[float, ...]] = {}
        self._textures = {it: _texture((1, 1)) for it in Surface}
        targets = Surface.MAP, Surface.GROUND, *([Surface.WINDOW] if offscreen else [])
        self._targets = {it: Framebuffer() for it in targets}
        self._array, self._buffer = _quad_buffer()
        self._size = 1, 1

    @property
    def longest_side(self) -> int:
        gl.glGetIntegerv(gl.GL_MAX_TEXTURE_SIZE, ctypes.byref(most := gl.GLint()))
        return most.value

    def load_sheet(self, picture: Picture) -> None:
        self._renew(Surface.SHEET, (picture.shape[1], picture.shape[0]))
        self.patch_sheet(0, 0, picture)

    def patch_sheet(self, u: int, v: int, patch: Picture) -> None:
        (height, width, _), pixels = patch.shape, patch.ctypes.data
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._textures[Surface.SHEET].id)
        gl.glTexSubImage2D(
            gl.GL_TEXTURE_2D, 0, u, v, width, height, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels
        )

    def set_uniform(self, program: str, name: str, *values: float) -> None:
        if self._uniforms.get((program, name)) != values:  # pyglet is slow to set one
            self._uniforms[program, name] = values
            self._programs[program][name] = values if len(values) > 1 else values[0]

    def begin(self, target: Surface, size: Size, colour: Colour) -> None:
        texture, self._size = self._textures[target], size
        if buffer := self._targets.get(target):
            if size != (texture.width, texture.height):
                buffer.attach_texture(self._renew(target, size))
            buffer.bind()
        else:
            gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, 0)
        if target is Surface.MAP:
            # pyglet binds buffers of its own whenever the window is resized.
            gl.glBindVertexArray(self._array)
            gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)
        elif target is Surface.GROUND:
            gl.glActiveTexture(gl.GL_TEXTURE1)
            gl.glBindTexture(gl.GL_TEXTURE_2D, self._textures[Surface.MAP].id)
            gl.glActiveTexture(gl.GL_TEXTURE0)
        gl.glViewport(0, 0, *size)
        gl.glClearColor(*colour)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)

    def draw(self, program: str, source: Surface, blend: Blend, quads: Quads, view: View) -> None:
        if factors := _FACTORS.get(blend):
            gl.glEnable(gl.GL_BLEND)
            gl.glBlendFuncSeparate(*factors)
        else:
            gl.glDisable(gl.GL_BLEND)
        self.set_uniform(program, "view", *view)
        self.set_uniform(program, "size", *self._size)
        self._programs[program].use()
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._textures[source].id)
        gl.glBufferData(gl.GL_ARRAY_BUFFER, quads.nbytes, quads.ctypes.data, gl.GL_STREAM_DRAW)
        gl.glDrawArraysInstanced(gl.GL_TRIANGLE_STRIP, 0, 4, len(quads))

    def _renew(self, surface: Surface, size: Size) -> Texture:
        self._textures[surface].delete()
        self._textures[surface] = _texture(size)
        return self._textures[surface]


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
