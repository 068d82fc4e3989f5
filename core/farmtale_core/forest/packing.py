"""What goes into the forest: each one's kit, and the player's own gear."""

from collections.abc import Mapping

from farmtale_core.forest.searching import what_fits
from farmtale_core.forest.state import PLAYER
from farmtale_core.forest.tables import Gear
from farmtale_core.forest.world import ForestWorld, add
from farmtale_core.rules.command import Reason
from farmtale_core.rules.inventory import carried


def fit_out(forest: ForestWorld, seat: int, last_packed: Mapping[str, int]) -> None:
    """The kit, then the player's own gear: all that fits or, if they choose, what they last did."""
    kit, gear = forest.tables.forest_actors[forest.rovers[seat].kind].kit, forest.gear
    for item, count in sorted(kit.items()):
        forest.change_bag(seat, item, count)
    if seat == PLAYER:
        forest.trip.lent = dict(kit)
        own = {item: carried(forest.world, item) for item in gear}
        if forest.rules.packing:
            own = {it: min(n, last_packed.get(it, 0)) for it, n in packable(forest).items()}
        # One of each comes first, so that a stack of spares cannot crowd anything out.
        for most in (1, None):
            for item in sorted(own, key=lambda it: (-gear[it].damage, it)):
                packed = forest.trip.brought.get(item, 0)
                left = own[item] - packed
                if count := what_fits(forest, seat, item, min(left, most or left)):
                    bring(forest, item, packed + count)
    _take_up_the_best_blade(forest, seat)


def packable(forest: ForestWorld) -> dict[str, int]:
    """The player's own things that are of some use in the forest, and how many they have."""
    ammo = {it.ammo for it in forest.gear.values()}
    useful = (item for item, it in sorted(forest.gear.items()) if _is_used(it) or item in ammo)
    return {item: count for item in useful if (count := carried(forest.world, item))}


def why_not_bring(forest: ForestWorld, item: str, count: int) -> Reason | None:
    more = count - forest.trip.brought.get(item, 0)
    if more > 0 and count > carried(forest.world, item):
        return Reason.NO_ITEM
    if not more or (more > 0 and item not in packable(forest)):
        return Reason.BAD_TARGET
    return Reason.BAG_FULL if more > 0 and what_fits(forest, PLAYER, item, more) < more else None


def bring(forest: ForestWorld, item: str, count: int) -> None:
    more = count - forest.trip.brought.get(item, 0)
    add(forest.trip.brought, item, more)
    forest.change_bag(PLAYER, item, more)


def make_ready(forest: ForestWorld) -> None:
    """Having packed, the player sets out with weapons loaded, and wearing all that does no harm."""
    me, gear = forest.rovers[PLAYER], forest.gear
    _take_up_the_best_blade(forest, PLAYER)
    worn = (it for it in me.bag if gear[it].can_be_equipped and not gear[it].damage)
    me.fitted = tuple(sorted(it for it in worn if not gear[it].light))
    for item in sorted(me.bag):
        if rounds := min(gear[item].rounds, me.bag.get(gear[item].ammo or "", 0)):
            me.loaded[item] = rounds


def _take_up_the_best_blade(forest: ForestWorld, seat: int) -> None:
    rover, gear = forest.rovers[seat], forest.gear
    blades = [item for item in sorted(rover.bag) if gear[item].damage and not gear[item].ammo]
    rover.weapon = max(blades, key=lambda item: gear[item].damage, default=None)


def _is_used(gear: Gear) -> bool:
    return gear.can_be_equipped or bool(gear.heals)
