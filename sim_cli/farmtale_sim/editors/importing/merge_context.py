"""A drafted level while it is merged: its places, its open ground, and what to tell the user."""

from collections import Counter
from collections.abc import Iterable

import attrs

from farmtale_core import BadInput, Pack
from farmtale_core.api.data import Tile
from farmtale_core.api.packs import Layout
from farmtale_sim.editors.importing.drafting import Landmark

NO_ROOM = "every tile is solid, so nobody can stand in it; a mapping file can say what is ground"


@attrs.define
class MergeContext:
    name: str
    pack: Pack
    layout: Layout
    places: tuple[Landmark, ...]
    notes: list[str]
    unmapped: Counter[tuple[str, str, str]]

    def having(self, *keys: str) -> list[Landmark]:
        return [
            it for it in self.places if any(getattr(it.meaning, key) is not None for key in keys)
        ]

    def skip(self, place: Landmark, why: str) -> None:
        self.unmapped["object", place.marker.path, why] += 1

    def nearest(self, tile: Tile) -> Tile:
        layout = self.layout
        for ring in range(max(layout.width, layout.height) + max(tile)):
            edge = [(n, side) for n in range(-ring, ring + 1) for side in (-ring, ring)]
            around = [(tile[0] + a, tile[1] + b) for it in edge for a, b in (it, it[::-1])]
            inside = (it for it in around if layout.holds(*it))
            if found := [(x, y) for x, y in inside if not layout.solid[y * layout.stride + x]]:
                return closest(found, tile)
        raise BadInput(NO_ROOM)

    def open_near(self, place: Landmark) -> Tile:
        if (tile := self.nearest((place.x, place.y))) != (place.x, place.y):
            self.notes.append(
                f"{place.marker.path} is in something solid: moved to {tile[0]},{tile[1]}"
            )
        return tile


def closest(tiles: Iterable[Tile], to: Tile) -> Tile:
    return min(tiles, key=lambda it: ((it[0] - to[0]) ** 2 + (it[1] - to[1]) ** 2, it))
