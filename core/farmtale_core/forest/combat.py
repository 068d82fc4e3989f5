"""One blow, the same for the player, rivals and monsters."""

from farmtale_core.forest import events as e
from farmtale_core.forest.state import PLAYER, Noise, Stance
from farmtale_core.forest.tables import ForestActor, Gear
from farmtale_core.forest.woods import Woods, add
from farmtale_core.story.events import FoeDefeated


def strike(woods: Woods, seat: int, target: int) -> None:
    """An empty gun is no better than bare hands. A blow from hiding never misses."""
    world, me, victim = woods.world, woods.rovers[seat], woods.rovers[target]
    surprise = me.stance is not Stance.STANDING
    stand_up(woods, seat)
    weapon = me.weapon
    ammo = woods.gear[weapon].ammo if weapon else None
    if ammo and weapon not in me.loaded:
        weapon = ammo = None
    arms: Gear | ForestActor = woods.gear[weapon] if weapon else woods.tables.forest_actors[me.kind]
    if weapon and ammo:
        add(me.loaded, weapon, -1)
        woods.change_bag(seat, ammo, -1)
        muffled = max([woods.gear[item].muffles for item in me.fitted], default=0)
        woods.leave_trace(seat, Noise.SHOT, arms.noise - muffled)
    else:
        woods.leave_trace(seat, Noise.BLOW, arms.noise)

    if surprise:
        damage = arms.damage * woods.rules.surprise_percent // 100
    else:
        damage = arms.damage if woods.roll("forest_aim", seat) < arms.hit_percent else 0
    woods.wound(target, damage)
    fatal = victim.wounds == woods.max_health(target)
    if woods.in_sight(seat):
        world.emit(e.Struck(world.tick, seat, target, damage, weapon, surprise, fatal))
    if fatal:
        victim.stance = Stance.DEAD
        if target != PLAYER:  # their fall ends the expedition, which settles what they carried
            for item, count in sorted(victim.bag.items()):
                woods.put_down(target, item, count)
        if seat == PLAYER and (foe := woods.tables.forest_actors[victim.kind].foe):
            world.emit(FoeDefeated(world.tick, foe))


def stand_up(woods: Woods, seat: int) -> None:
    """Come out of hiding."""
    if woods.rovers[seat].stance is not Stance.STANDING:
        woods.rovers[seat].stance = Stance.STANDING
        show(woods, seat)


def show(woods: Woods, seat: int) -> None:
    """Tell the player of someone who has just come into their sight, if they have."""
    if seat != PLAYER and woods.in_sight(seat):
        unseen = woods.rovers[PLAYER].stance is not Stance.STANDING
        woods.world.emit(e.Met(woods.world.tick, seat, woods.rovers[seat].kind, unseen))
