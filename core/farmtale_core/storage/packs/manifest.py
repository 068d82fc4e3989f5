"""What a pack says of itself. None of it is inherited, and none of it is a rule."""

import attrs

from farmtale_core.schema.classes import frozen


@frozen
class Manifest:
    """The keys at the top of a pack's `pack.toml` that say what it is."""

    name: str = ""
    """What players and saves call it. By default, the name of its folder or zip."""
    version: str = ""
    """Any text, such as "1.2"."""
    author: str = ""
    """Who made it."""
    description: str = ""
    """A sentence or two, for the Mods screen."""
    game: bool = False
    """It is a game of its own, which New Game offers, though it extends another."""


MANIFEST_KEYS = tuple(attrs.fields_dict(Manifest))
