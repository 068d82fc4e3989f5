"""A heat map over a level's own picture."""

import numpy
from matplotlib.axes import Axes
from matplotlib.colors import LogNorm
from matplotlib.ticker import FuncFormatter, LogLocator, NullLocator
from PIL import ImageEnhance

from farmtale_presentation.tiling import TILE_PIXELS
from farmtale_sim.lab.output.page import MapHeat

_WIDTH_INCHES, _MOST_INCHES, _KEY_INCHES = 5.2, 4.6, 0.75
_LEAST, _MOST_PIXELS = 0.1, 1400


def draw_map_heat(axes: Axes, heat: MapHeat) -> None:
    """The scale is logarithmic, or a place where somebody stood still would hide every path."""
    picture = ImageEnhance.Color(heat.picture().convert("RGB")).enhance(0.55)
    picture = ImageEnhance.Brightness(picture).enhance(0.8)
    width, height = picture.width // TILE_PIXELS, picture.height // TILE_PIXELS
    picture.thumbnail((_MOST_PIXELS, _MOST_PIXELS))
    grid = numpy.full((height, width), numpy.nan)
    for (x, y), amount in heat.amounts.items():
        if 0 <= x < width and 0 <= y < height:
            grid[y, x] = max(amount, _LEAST)
    extent = (-0.5, width - 0.5, height - 0.5, -0.5)
    axes.figure.set_figheight(  # type: ignore[union-attr]
        _KEY_INCHES + min(_MOST_INCHES, _WIDTH_INCHES * height / width)
    )
    axes.imshow(picture, extent=extent, interpolation="none")
    scale = LogNorm(_LEAST, max(10 * _LEAST, *heat.amounts.values()))
    image = axes.imshow(grid, "YlOrRd", scale, alpha=0.65, extent=extent, interpolation="none")
    key = axes.figure.colorbar(image, location="bottom", shrink=0.6, aspect=35, label=heat.unit)
    key.ax.xaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:g}"))
    key.ax.xaxis.set_major_locator(LogLocator(subs=(1, 3)))
    key.ax.xaxis.set_minor_locator(NullLocator())
    if heat.marks:
        xs, ys = zip(*heat.marks, strict=True)
        axes.plot(xs, ys, "X", color="#1d4ed8", mec="white", mew=0.6, ms=6, label=heat.marked)
        axes.figure.legend(loc="outside upper right", frameon=False)
    axes.axis("off")
