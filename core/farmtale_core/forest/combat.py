"""One blow, the same for the player, rivals and monsters."""

from farmtale_core.forest import events as e
from farmtale_core.forest.state import PLAYER, Noise, Stance
from farmtale_core.forest.tables import ForestActor, Gear
from farmtale_core.forest.world import ForestWorld, add
from farmtale_core.story.events import FoeDefeated


def strike(forest: ForestWorld, seat: int, target: int) -> None:
    """An empty gun is no better than bare hands. A blow from hiding never misses."""
    world, me, victim = forest.world, forest.rovers[seat], forest.rovers[target]
    surprise = me.stance is not Stance.STANDING
    stand_up(forest, seat)
    weapon = me.weapon
    ammo = forest.gear[weapon].ammo if weapon else None
    if ammo and weapon not in me.loaded:
        weapon = ammo = None
    arms: Gear | ForestActor = (
        forest.gear[weapon] if weapon else forest.tables.forest_actors[me.kind]
    )
    if weapon and ammo:
        add(me.loaded, weapon, -1)
        forest.change_bag(seat, ammo, -1)
        muffled = max([forest.gear[item].muffles for item in me.fitted], default=0)
        forest.leave_trace(seat, Noise.SHOT, arms.noise - muffled)
    else:
        forest.leave_trace(seat, Noise.BLOW, arms.noise)

    damage = arms.damage + sum([it.strengthens for it in forest.helping(me)])
    if surprise:
        damage = damage * forest.rules.surprise_percent // 100
    elif forest.roll("forest_aim", seat) >= arms.hit_percent:
        damage = 0
    if target == PLAYER:
        damage = damage * forest.rules.fierceness_percent.get(forest.trip.difficulty, 100) // 100
    forest.wound(target, damage)
    fatal = victim.wounds == forest.max_health(target)
    if forest.in_sight(seat):
        world.emit(e.Struck(world.tick, seat, target, damage, weapon, surprise, fatal))
    if fatal:
        victim.stance = Stance.DEAD
        if target != PLAYER:  # their fall ends the expedition, which settles what they carried
            for item, count in sorted(victim.bag.items()):
                forest.put_down(target, item, count)
        if seat == PLAYER and (foe := forest.tables.forest_actors[victim.kind].foe):
            world.emit(FoeDefeated(world.tick, foe))


def stand_up(forest: ForestWorld, seat: int) -> None:
    """Come out of hiding."""
    if forest.rovers[seat].stance is not Stance.STANDING:
        forest.rovers[seat].stance = Stance.STANDING
        show(forest, seat)


def show(forest: ForestWorld, seat: int) -> None:
    """Tell the player of someone who has just come into their sight, if they have."""
    if seat != PLAYER and forest.in_sight(seat):
        unseen = forest.rovers[PLAYER].stance is not Stance.STANDING
        forest.world.emit(e.Met(forest.world.tick, seat, forest.rovers[seat].kind, unseen))
