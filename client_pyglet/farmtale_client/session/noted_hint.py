"""Which hint the corner note shows, and the arrows follow."""

from collections.abc import Container

from farmtale_core.api.game import World
from farmtale_core.api.story import present_hint, shown_hint


def noted_hint(world: World, pinned: str | None, hidden: Container[str]) -> str | None:
    """The one that the story shows or, if the player has hidden that, the next by rank."""
    if (hint := shown_hint(world, pinned)) is None or hint not in hidden:
        return hint
    return present_hint(world, hidden=hidden)
