"""What is listed of the story's commands."""

from farmtale_core.pack.pack import Pack
from farmtale_core.pack.staging import Ask
from farmtale_core.pack.validation import all_steps
from farmtale_core.rules.command import Command
from farmtale_core.rules.offers import Nearby, Offer
from farmtale_core.rules.world import World
from farmtale_core.story.dialogue import Choose, Next, Skip
from farmtale_core.story.examining import Examine


def _looks(world: World, near: Nearby) -> list[Command]:
    looks = world.here.layout.looks
    return [Examine(*it) for it in near.tiles(world, world.pack.reach["talk"]) if it in looks]


def _answers(world: World, _: Nearby) -> list[Command]:
    scene = world.state.scene
    return [Choose(n) for n in range(len(scene.options))] if scene else []


def _most_options(pack: Pack) -> range:
    asks = (step for _, step in all_steps(pack) if isinstance(step, Ask))
    return range(max((len(it.options) for it in asks), default=0))


OFFERS: dict[type[Command], Offer] = {
    Examine: Offer(_looks),
    Next: Offer(lambda world, _: [Next()] if world.state.scene else ()),
    Skip: Offer(lambda world, _: [Skip()] if world.state.scene else ()),
    Choose: Offer(_answers, by=("option",), among=_most_options),
}
