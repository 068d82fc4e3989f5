"""What a task gives the player reason to buy, or to save up for."""

from farmtale_core.pack.pack import Pack, per_pack
from farmtale_core.pack.scripts import Repeat
from farmtale_core.pack.steps import SpawnItem
from farmtale_core.rules.conversions import Conversion
from farmtale_core.rules.world import World
from farmtale_core.story.hints import Progress, task_progress
from farmtale_core.trade.conversions import BUYING
from farmtale_core.trade.shops import sells
from farmtale_core.trade.tables import shops_of


def savings(world: World, task: str) -> Progress | None:
    """The player's gold against the price of what the task still lacks and only a shop has."""
    pack = world.pack
    price = sum(
        min(prices) * (part.need - part.have)
        for part in _lacking(world, task)
        if part.may_buy and not any(_is_free(world, it) for it in pack.items_matching[part.name])
        if (
            prices := [
                pack.items[it].price for it in pack.items_matching[part.name] if _is_sold(world, it)
            ]
        )
    )
    return Progress("gold", "", world.player.money, price) if price else None


def wares_for(world: World, task: str) -> list[str]:
    """What is worth buying for a task: what each thing is made from, in season, or else itself."""
    pack, wares = world.pack, list[str]()
    season = world.date.season
    for part in _lacking(world, task):
        for item in pack.items_matching[part.name]:
            if ways := [it for it in _ways_to_make(world, item) if it.takes.goods]:
                now = (it for it in ways if not it.seasons or season in it.seasons)
                wares += [ware for it in now for ware in it.takes.goods]
            elif part.may_buy and item not in _left_lying(pack):
                wares.append(item)
    return wares


def _ways_to_make(world: World, item: str) -> list[Conversion]:
    """The sure ones that cost no gold, and give more than what is put in."""
    return [
        it
        for it in world.systems.conversions(world.pack)
        if item in it.gives.goods and item not in it.takes.goods
        if not (it.kind == BUYING or it.takes.gold or it.at_most)
    ]


def _is_free(world: World, item: str) -> bool:
    return item in _left_lying(world.pack) or bool(_ways_to_make(world, item))


def _is_sold(world: World, item: str) -> bool:
    return any(sells(world, shop, item) for shop in shops_of(world.pack))


def _lacking(world: World, name: str) -> list[Progress]:
    return [it for it in task_progress(world, name) if it.kind == "item" and it.have < it.need]


@per_pack
def _left_lying(pack: Pack) -> set[str]:
    """The items that the story puts on the ground again and again."""
    repeating = (chain for chain in pack.chains.values() if chain.repeat is not Repeat.NEVER)
    return {it.spawn_item for chain in repeating for it in chain.steps if isinstance(it, SpawnItem)}
