"""The state in which a scenario begins."""

from farmtale_core.pack.pack import Pack
from farmtale_core.pack.scripts import Scenario
from farmtale_core.rules.calendar import second_at
from farmtale_core.rules.collision import centre
from farmtale_core.rules.ground import give
from farmtale_core.rules.inventory import Cause
from farmtale_core.rules.travel import LevelEntered, announce_areas
from farmtale_core.rules.world import World
from farmtale_core.schema import plain
from farmtale_core.schema.errors import BadInput, Problem, unknown
from farmtale_core.schema.kinds import Seed
from farmtale_core.state.goods import Goods
from farmtale_core.state.player import Player
from farmtale_core.state.state import State
from farmtale_core.state.story import Story


def opening_state(pack: Pack, name: str, seed: int, debug: bool) -> State:
    if not isinstance(name, str) or name not in pack.scenarios:
        raise BadInput(unknown("scenario", name, pack.scenarios))
    scenario, start = pack.scenarios[name], pack.scenarios[name].start
    layout = pack.layout(start.level)
    if layout.solid[start.y * layout.stride + start.x]:
        raise BadInput(Problem("is inside something solid", ("scenarios", name, "start")))
    second = second_at(pack.calendar, scenario.year, scenario.month, scenario.day, scenario.time)
    return State(
        Player(start.level, centre(start.x), centre(start.y), money=scenario.money),
        calendar_lead=0 if scenario.calendar_held else second,
        held_second=second if scenario.calendar_held else None,
        weather=scenario.weather,
        story=Story(
            stage=scenario.stage,
            flags=set(scenario.flags),
            abilities=set(scenario.abilities),
            doors={door: True for door in scenario.open_doors if not pack.doors[door].open},
            regions=set(scenario.regions),
            tasks=dict(scenario.tasks),
        ),
        seed=plain.reader(Seed)(seed, Seed),
        debug=plain.reader(bool)(debug, bool),
    )


def stock_up(world: World, scenario: Scenario) -> None:
    """Hand over the scenario's items, and let the story know where the player stands."""
    for bundle in scenario.items:
        give(world, Goods(bundle.item, bundle.quality), bundle.count, Cause.STORY)
    world.events.clear()
    world.emit(LevelEntered(0, world.player.level))
    announce_areas(world, ())
    for hooks in world.systems.hooks:
        hooks.game_began(world)
