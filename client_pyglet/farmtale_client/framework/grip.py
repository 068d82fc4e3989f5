"""`Grip`: how the player holds what is in hand. It is no part of the game's state."""

import attrs

from farmtale_core.api.data import Tile


@attrs.define
class Grip:
    one_button: bool = False
    rearranging: bool = False
    """Both as the pack's looks say."""
    careful: bool = False
    """The run button is held, so a tool works one tile only."""
    by_touch: bool = False
    """There is no run button to hold."""
    moving: Tile | None = None
    """Where the thing stands that the player is finding a new site for."""
