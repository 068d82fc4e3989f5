"""Where the game meets the forest. Each hook loads the engine only if there is a use for it."""

from collections.abc import Iterator
from typing import Any

from farmtale_core.forest import events as events  # so that a pack can wait for them
from farmtale_core.pack.pack import Pack
from farmtale_core.pack.steps import StartExpedition
from farmtale_core.rules.world import World
from farmtale_core.schema.errors import Problem
from farmtale_core.state.state import State


def start(step: StartExpedition, world: World) -> None:
    from farmtale_core.forest import stages

    stages.begin(world, step.expedition, step.difficulty, step.map_seed, None)


def set_timers(world: World) -> None:
    if world.state.expedition:
        from farmtale_core.forest import stages, woods

        stages.set_timer(woods.Woods(world))


def summarise(world: World) -> dict[str, Any] | None:
    if not (world.state.expedition or world.state.homecoming):
        return None
    from farmtale_core.forest import screen

    return screen.summary(world)


def problems(pack: Pack, state: State) -> Iterator[Problem]:
    if state.expedition:
        from farmtale_core.forest import soundness

        yield from soundness.problems(pack, state, state.expedition)
