"""A frame's passes, handed to WebGL."""

from farmtale_client.backend.parts import Picture
from farmtale_client.paint.colours import Colour
from farmtale_client.paint.frame import Quads
from farmtale_client.paint.passes import Blend, Size, Surface, View
from farmtale_client.paint.shaders import PROGRAMS
from farmtale_web.page.host import JsGpu


class WebGl:
    def __init__(self, js: JsGpu) -> None:
        self._js, self.longest_side = js, js.prepare()
        # Looking a method up in JavaScript costs as much as calling it.
        self._begin, self._draw, self._set_uniform = js.begin, js.draw, js.setUniform
        for name, sources in PROGRAMS.items():
            js.addProgram(name, *sources)

    def load_sheet(self, picture: Picture) -> None:
        self._js.newSheet(picture.shape[1], picture.shape[0])
        self.patch_sheet(0, 0, picture)

    def patch_sheet(self, u: int, v: int, patch: Picture) -> None:
        self._js.patchSheet(u, v, patch.shape[1], patch.shape[0], patch)

    def set_uniform(self, program: str, name: str, *values: float) -> None:
        self._set_uniform(program, name, *map(float, values))

    def begin(self, target: Surface, size: Size, colour: Colour) -> None:
        self._begin(target, *size, *colour)

    def draw(self, program: str, source: Surface, blend: Blend, quads: Quads, view: View) -> None:
        self._draw(program, source, blend, quads, *view)
