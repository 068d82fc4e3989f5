"""What a client or a bot may show and use: the player's view, and nothing beyond it."""

from typing import Any

from farmtale_core.forest import commands as c
from farmtale_core.forest.checks import why_not
from farmtale_core.forest.graph import WAYS
from farmtale_core.forest.packing import packable
from farmtale_core.forest.senses import view_of
from farmtale_core.forest.state import PLAYER, ForestState, Homecoming, expedition_in
from farmtale_core.forest.view import View
from farmtale_core.forest.world import ForestWorld
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import Refusal

PLAIN = (c.Explore, c.Lurk, c.Ambush, c.Reload, c.Bandage, c.Attack, c.FallBack, c.Leave)


def view(world: World) -> View | None:
    """None outside the forest."""
    return view_of(ForestWorld(world), PLAYER) if expedition_in(world.state) else None


def actions(seen: View) -> dict[c.Action, Refusal | None]:
    """Every action that could be offered now, with what `Game.check` says of it."""
    offered: list[c.Action] = [c.Go(*way) for way in WAYS]
    offered += [kind() for kind in PLAIN]
    offered += [kind(item) for kind in (c.Equip, c.Discard) for item in seen.bag]
    offered += [c.Bandage(item) for item in [it for it in seen.bag if seen.gear[it].heals][1:]]
    return {action: why_not(seen, action) for action in offered}


def packing_list(world: World) -> dict[str, tuple[int, int]]:
    """For each thing that could be packed, how many are, and how many the player has."""
    forest = ForestWorld(world)
    return {it: (forest.trip.brought.get(it, 0), n) for it, n in packable(forest).items()}


def finds(world: World) -> dict[str, int]:
    """What getting out now would bring home."""
    return trip.finds() if (trip := expedition_in(world.state)) else {}


def outcome(world: World) -> Homecoming | None:
    """How the last expedition ended; None before the first and during one."""
    return world.state.parts[ForestState].homecoming


def summary(world: World) -> dict[str, Any] | None:
    if not (seen := view(world)):
        if not (home := outcome(world)):
            return None
        return {
            "outcome": home.outcome.value,
            "mode": home.mode.value,
            "difficulty": home.difficulty.value,
            "stage": home.stages,
            "finds": dict(sorted(home.finds.items())),
        }
    return {
        "outcome": None,
        "mode": seen.mode.value,
        "difficulty": seen.difficulty.value,
        "stage": seen.stage,
        "finds": finds(world),
        "ticks_left": seen.ticks_left,
        "room": list(seen.room),
        "kind": seen.here.kind,
        "exit": seen.here.exit,
        "stance": seen.stance.value,
        "others": [other.actor for other in seen.others],
        "signs": seen.signs,
        "corpses": list(seen.corpses),
        "sounds": [sound._asdict() for sound in seen.sounds],
        "floor": seen.floor,
        "bag": seen.bag,
        "weapon": seen.weapon,
        "rounds": seen.rounds,
        "fitted": list(seen.fitted),
        "known_rooms": seen.known.bit_count(),
    }
