"""What the player might do next. It is read from the state, and changes nothing."""

from farmtale_core.rules.world import World
from farmtale_core.story.conditions import all_hold


def present_hint(world: World) -> str | None:
    """The id of the hint with the lowest rank whose conditions hold."""
    ranked = sorted(world.pack.hints.items(), key=lambda entry: (entry[1].rank, entry[0]))
    return next((name for name, hint in ranked if all_hold(hint.when, world)), None)
