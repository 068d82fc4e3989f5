"""Letting time go by at once, as on a bench."""

from farmtale_core.pack.steps import PassMinutes
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import MINUTE
from farmtale_core.story.conditions import all_hold
from farmtale_core.story.events import WaitBegan


def pass_time(step: PassMinutes, world: World) -> None:
    minutes = _minutes_to_wait(step, world)
    world.go_away(world.tick + minutes * MINUTE)
    world.emit(WaitBegan(world.tick, minutes))


def _minutes_to_wait(step: PassMinutes, world: World) -> int:
    """Looks ahead by moving the clock, and puts it back."""
    now = world.tick
    try:
        for minutes in range(1, step.pass_minutes) if step.until else ():
            world.state.tick = now + minutes * MINUTE
            if all_hold(step.until, world):
                return minutes
    finally:
        world.state.tick = now
    return step.pass_minutes
