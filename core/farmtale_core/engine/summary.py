"""The state in a few plain words, for `expect` lines, reports and scripts."""

from typing import Any

from farmtale_core.rules.energy import ceiling, energy
from farmtale_core.rules.inventory import totals
from farmtale_core.rules.world import World
from farmtale_core.schema.keys import NameTaken
from farmtale_core.schema.kinds import POINT, clock_time


def summarise(world: World) -> dict[str, Any]:
    """Everything but the digest, which costs far more than the rest."""
    state, player = world.state, world.player
    date = world.date
    ground: dict[str, int] = {}
    for piles in world.here.land.ground.values():
        for pile in piles:
            ground[pile.item] = ground.get(pile.item, 0) + pile.count
    summary: dict[str, Any] = {
        "year": date.year,
        "month": date.month,
        "day": date.day,
        "time": clock_time(state.second),
        "season": date.season.value,
        "tick": state.tick,
        "weather": state.weather,
        "level": player.level,
        "tile": list(player.tile),
        "energy": _rounded(energy(world)),
        "energy_ceiling": _rounded(ceiling(world)),
        "health": world.pack.health.max - player.wounds,
        "money": player.money,
        "items": totals(player.slots),
        "ground": dict(sorted(ground.items())),
        "story_stage": state.story.stage,
        "flags": sorted(state.story.flags),
        "tasks": {name: task.value for name, task in sorted(state.story.tasks.items())},
        "in_dialogue": state.scene is not None,
        "busy": max(0, player.busy_until_tick - state.tick),
    }
    for system in world.systems.all:
        for key, value in system.summarise(world).items():
            if key in summary or key in ("digest", "refused"):
                raise NameTaken(f"{system.name}'s key {key!r} of the summary is taken")
            summary[key] = value
    return summary


def _rounded(units: int) -> int | float:
    hundredths = (units * 100 + POINT // 2) // POINT
    return hundredths / 100 if hundredths % 100 else hundredths // 100
