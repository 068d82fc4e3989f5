"""Draws a frame into a picture, which may be larger than the desktop and needs none."""

from PIL import Image
from pyglet import gl

from farmtale_client.gl.renderer import Renderer
from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.frame import Frame
from farmtale_client.paint.viewport import Viewport


class Offscreen(Renderer):
    def __init__(self, atlas: Atlas) -> None:
        super().__init__(atlas, offscreen=True)

    def picture(self, frame: Frame, viewport: Viewport) -> Image.Image:
        size = viewport.width, viewport.height
        self.draw(frame, viewport)
        pixels = (gl.GLubyte * (size[0] * size[1] * 4))()
        gl.glReadPixels(0, 0, *size, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)
        picture = Image.frombytes("RGBA", size, bytes(pixels)).convert("RGB")
        return picture.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
