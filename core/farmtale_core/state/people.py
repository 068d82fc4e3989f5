"""People who are not simply standing at their scheduled post."""

import attrs

from farmtale_core.schema.kinds import DialogueId, LevelId, Natural, Tile


@attrs.frozen
class Station:
    """Where the story has sent someone."""

    level: LevelId
    tile: Tile


@attrs.frozen
class Walk:
    """One level's part of a journey, a tile at a time from `start_tick`."""

    level: LevelId
    tiles: tuple[Tile, ...]
    start_tick: Natural


@attrs.frozen
class PersonState:
    walk: Walk | None = None
    station: Station | None = None
    dialogue: DialogueId | None = None
