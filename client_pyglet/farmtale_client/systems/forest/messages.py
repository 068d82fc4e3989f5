"""The words and sounds for what the player notices."""

from collections.abc import Iterator, Mapping

from farmtale_client.panels.wording import listed
from farmtale_client.systems.forest.layout import COMPASS
from farmtale_core import Event
from farmtale_core.api.game import World
from farmtale_core.forest import PLAYER, Sound, Stance, View, dressing
from farmtale_core.forest import events as e
from farmtale_core.trade import price_paid
from farmtale_presentation.words import Words

LOUD = 4
"""The strength of a monster's step in the next room."""
_DEED_CUES = {
    "go": "step_grass",
    "fall_back": "footsteps",
    "explore": "rummage",
    "lurk": "rustle",
    "ambush": "rustle",
    "equip": "slot",
    "reload": "reload",
    "bandage": "bandage",
    "discard": "drop",
}


def cues_for(event: Event, seen: View) -> Iterator[str]:
    """These must come as it is shown, so they cannot be left to the pack's table of events."""
    match event:
        case e.Acted(foiled=True):
            yield "refuse"
        case e.Acted(action=action) if action in _DEED_CUES:
            yield _DEED_CUES[action]
        case e.Met(actor=actor):
            yield "growl" if seen.is_monster(actor) else "startle"
        case e.Struck(weapon=weapon):
            if weapon and seen.gear[weapon].ammo:
                muffled = event.seat == PLAYER and any(seen.gear[it].muffles for it in seen.fitted)
                yield "shot_silenced" if muffled else "shot"
            else:
                yield "stab" if event.damage else "sword"
            if event.damage and event.target == PLAYER:
                yield "hurt"
        case e.HaulChanged(count=count) if count > 0:
            yield "find"
        case e.SoundHeard(strength=strength):
            yield "footsteps" if strength >= LOUD - 1 else "twig"


def line_for(words: Words, event: Event, seen: View, finds: Mapping[str, int]) -> str | None:
    """`seen` is from before the event. `finds` are all that its stage brings."""

    def who(seat: int) -> str:
        return words.name(
            "forest-actor", next((a.actor for a in seen.others if a.seat == seat), "")
        )

    match event:
        case e.Acted(foiled=True):
            return words.say("forest-foiled")
        case e.TurnLost():
            return words.say("forest-turn-lost" if seen.others else "forest-left-behind")
        case e.Acted(timed_out=True, action="lurk"):
            return words.say("forest-timed-out")
        case e.Acted(action="go" | "fall_back") if event.seat != PLAYER:
            way = words.say(f"forest-way-{COMPASS[event.dx, event.dy]}")
            return words.say("forest-went", who=who(event.seat), way=way)
        case e.Acted(action="explore") if event.seat == PLAYER and not finds:
            return words.say("forest-searched")
        case e.Acted(action="bandage") if event.seat == PLAYER:
            if (used := event.item or dressing(seen)) and seen.gear[used].helps:
                return words.say("forest-meal-helps", item=words.name("item", used))
        case e.Met(actor=actor, unseen=unseen):
            name = words.name("forest-actor", actor)
            return words.say("forest-met-unseen" if unseen else "forest-met", who=name)
        case e.Struck(seat=seat, target=target, damage=damage):
            how = "kill" if event.fatal else "surprise" if event.surprise else "hit"
            side = "you" if seat == PLAYER else "they" if target == PLAYER else "others"
            foe = who(target if seat == PLAYER else seat)
            key = "forest-others-fight" if side == "others" else f"forest-{side}-{how}"
            return words.say(key if damage else f"forest-{side}-miss", who=foe, damage=damage)
        case e.HaulChanged(count=count) if count > 0:
            found = (counted(words, *each) for each in finds.items())
            return words.say("forest-found", finds=listed(words, found))
    return None


def line_for_second_blow(words: Words, blow: e.Struck, before: e.Struck | None) -> str | None:
    """Two blows running would otherwise read as one."""
    if not before or (before.seat, before.target) != (blow.seat, PLAYER):
        return None
    if blow.target != PLAYER or blow.fatal or not (blow.damage and before.damage):
        return None
    return words.say("forest-they-hit-again", damage=blow.damage, total=before.damage + blow.damage)


def counted(words: Words, item: str, count: int) -> str:
    return words.say("forest-count", item=words.name("item", item), count=count)


def worth(world: World, finds: Mapping[str, int]) -> int:
    """What a shop would pay."""
    return sum(
        price_paid(world, it) * count for it, count in finds.items() if it in world.pack.items
    )


def item_summary(words: Words, world: World, seen: View, item: str) -> str:
    """What a thing is good for."""
    gear = seen.gear[item]
    if gear.damage:
        key = "forest-item-gun" if gear.ammo and gear.ammo not in seen.bag else "forest-item-weapon"
        return words.say(key, damage=gear.damage, noise=gear.noise)
    if gear.light:
        return words.say("forest-item-light", rooms=gear.sight)
    good = {"heals": gear.heals, "hushes": gear.hushes, "strengthens": gear.strengthens}
    lines = [words.say(f"forest-item-{name}", by=by) for name, by in good.items() if by]
    lines += [words.say("forest-item-sight")] if gear.sight else []
    if not lines and seen.packing:
        return words.say("forest-item-ammo")
    price = words.say("forest-item-price", price=price_paid(world, item))
    return words.say("forest-space").join(lines) or price


def sound_line(words: Words, sound: Sound) -> str:
    way = words.say(f"forest-way-{COMPASS[sound.dx, sound.dy]}")
    return words.say(f"forest-sound-{min(sound.strength, LOUD)}", way=way)


def gun_is_empty(seen: View) -> bool:
    return bool(seen.weapon and seen.gear[seen.weapon].ammo and not seen.rounds)


def warnings(words: Words, seen: View) -> list[str]:
    """What the picture makes look safer than it is."""
    due = {
        "lit": seen.hidden and seen.lit and seen.stance is not Stance.DEAD,
        "empty": gun_is_empty(seen),
        "unarmed": not seen.weapon and any(_could_strike(seen, item) for item in seen.bag),
    }
    return [words.say(f"forest-warn-{name}") for name, holds in due.items() if holds]


def _could_strike(seen: View, item: str) -> bool:
    gear = seen.gear[item]
    return bool(gear.damage) and (not gear.ammo or gear.ammo in seen.bag)


def room_clues(words: Words, seen: View) -> list[str]:
    clues = [
        words.say(
            "forest-clue-foe",
            who=words.name("forest-actor", it.actor),
            health=it.health,
            most=it.max_health,
        )
        for it in seen.others
        if it.max_health
    ]
    if seen.signs:
        clues.append(words.say("forest-clue-signs"))
    for actor in dict.fromkeys(seen.corpses):
        clues.append(words.say("forest-clue-corpse", who=words.name("forest-actor", actor)))
    if seen.floor:
        clues.append(words.say("forest-clue-floor"))
    if not seen.searchable:
        return clues if seen.floor else [*clues, words.say("forest-clue-bare")]
    return [*clues, words.say("forest-clue-searched" if seen.here.explored else "forest-clue-new")]
