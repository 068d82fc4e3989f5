"""Pools: no step comes again until the others that fit have been spent, and news comes first."""

from farmtale_core.pack.pack import Pack, per_pack_and_args
from farmtale_core.rules.chance import draw
from farmtale_core.rules.system import Systems
from farmtale_core.rules.world import World
from farmtale_core.story.conditions import Poll


@per_pack_and_args
def _poll(pack: Pack, systems: Systems, name: str) -> Poll[int]:
    return Poll(systems, enumerate(step.when for step in pack.dialogues[name].steps))


@per_pack_and_args
def _news(pack: Pack, name: str) -> set[int]:
    steps = enumerate(pack.dialogues[name].steps)
    return {index for index, step in steps if any(it.is_news for it in step.when)}


def next_from(world: World, name: str) -> int | None:
    """The step to run now, if any fits."""
    story, news = world.state.story, _news(world.pack, name)
    fitting = _poll(world.pack, world.systems, name).those_that_hold(world)
    spent = story.spent.get(name, ())
    if not (fresh := [it for it in fitting if it not in spent]):
        # They all begin again, but for the last one said, which would otherwise come twice running.
        last = [it for it in spent if it in fitting][-1:] if len(fitting) > 1 else []
        spent = tuple(it for it in spent if it not in fitting or it in last)
        fresh = [it for it in fitting if it not in last]
    if not fresh:
        return None
    fresh = [it for it in fresh if it in news] or fresh
    chosen = fresh[draw(world.state, f"pool.{name}", len(fresh))]
    story.spent[name] = (*spent, chosen)
    return chosen
