"""Finding the windows in a finished house, to light them."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from art.grid import grid
from art.pixels import Mask, Sprite, keyed

GLASS, SHUTTERS = "BCDEF", "1234"
GLAZED = ("window", "attic", "porthole", "casement", "door")
LIKENESS = 0.75
"""Ivy and flower boxes cover a part of some windows."""


def panes(house: Sprite) -> Mask:
    found = np.zeros(house.shape, np.bool_)
    for window in (grid(f"fittings/{name}") for name in GLAZED):
        glass = keyed(window, GLASS)
        if not glass.any() or (np.array(window.shape) > house.shape).any():
            continue
        telling = (window > 0) & ~keyed(window, SHUTTERS)
        views = sliding_window_view(house, window.shape)
        alike = (views[:, :, telling] == window[telling]).mean(axis=2) > LIKENESS
        for y, x in np.argwhere(alike):
            found[y : y + glass.shape[0], x : x + glass.shape[1]] |= glass
    return found & keyed(house, GLASS)
