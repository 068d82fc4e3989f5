"""A player who does anything at all, mostly legally. A new command needs no code here."""

from collections.abc import Collection, Iterator
from enum import Enum
from itertools import accumulate, islice
from math import ceil
from typing import Any, cast, get_args, get_origin

import attrs

from farmtale_core import BadInput, Command, Game, Pack
from farmtale_core.api.data import Names, Range, mark_of, required
from farmtale_core.api.game import ANY_ACTIVITY, IN_THE_WORLD, Goods, offer_to, totals, use_of
from farmtale_core.api.packs import Conversion, Spot, per_pack, systems_of
from farmtale_core.building import Build, Furniture, furniture_of
from farmtale_core.commands import AdvanceTime, Give, WalkTo
from farmtale_core.containers import chest_slots
from farmtale_sim.bots.bot import Bot
from farmtale_sim.systems.adapter import Adapter
from farmtale_sim.systems.bundled import ADAPTERS

WEIGHTS = {
    "move": 60, "advance_time": 20, "walk_to": 16, "pick_up": 20, "eat": 20, "give": 10,
    "next": 300, "skip": 60, "choose": 300,
} | {name: weight for it in ADAPTERS for name, weight in it.weights.items()}  # fmt: skip
"""Any other command weighs 8, or 1 if it is for debugging."""
_RANDOM_PLAYS = [it.random_play for it in ADAPTERS if it.random_play is not Adapter().random_play]
_LIKELY = {field: values for it in ADAPTERS for field, values in it.likely.items()}
TRIES = 6
RECKLESS = 0.05
"""How often a command is sent without asking whether it is allowed."""
CURIOUS = 0.03
"""How often it goes to a placed thing and does the obvious, which few random tiles would."""
_LARGEST = {"ticks": 90, "minutes": 60, "hours": 12, "days": 2, "option": 3, "year": 3, "gold": 300}
_SMALL = 12
_LONGEST_THOUGHT = 500
"""During an activity, of which an hour's wait might use up much."""


def _worth_sending(game: Game, command: Command) -> bool:
    try:
        return not game.check(command)
    except Exception:
        return True  # so that the fault shows where the command is played, and lands in its log


def _usable_items(game: Game) -> set[str]:
    """Those that can be built, and then used."""
    pieces = ((item, furniture_of(game.pack, Goods(item))) for item in game.pack.items)
    special = {item: it for item, it in pieces if it.suits(game.pack)}.items()
    usable = {item for item, it in special if type(it) is not Furniture or it.use(game.world, 0, 0)}
    conversions = game.world.systems.conversions(game.pack)
    return usable | {it.machine for it in conversions if it.machine and not it.home}


@per_pack
def _machine_jobs(pack: Pack) -> list[Conversion]:
    conversions = systems_of(pack).conversions(pack)
    return [it for it in conversions if it.machine and it.takes.goods and not it.home]


@per_pack
def _items_by_kind(pack: Pack) -> list[list[str]]:
    kinds = sorted({item.kind for item in pack.items.values()})
    return [[name for name, it in pack.items.items() if it.kind is kind] for kind in kinds]


def _suits(kind: type[Command], talking: bool, activity: str) -> bool:
    if kind.activity == ANY_ACTIVITY or kind.debug_only:
        return not talking
    return (kind.in_dialogue, kind.activity) == (talking, activity)


class RandomPlayer(Bot):
    _usable: Collection[str] = ()

    def play(self, game: Game) -> Iterator[Command]:
        systems, self._usable = game.world.systems, _usable_items(game)
        kinds = list(systems.commands.values())
        weights: list[float] = [WEIGHTS.get(k.cmd, 1 if k.debug_only else 8) for k in kinds]
        if not game.state.debug:
            weights = [
                w * (0.02 if k.debug_only else 1) for k, w in zip(kinds, weights, strict=True)
            ]
        odds = {
            (talking, doing): list(
                accumulate(
                    w * (1 if _suits(k, talking, doing) else 0.01)
                    for k, w in zip(kinds, weights, strict=True)
                )
            )
            for talking in (False, True)
            for doing in (IN_THE_WORLD, *systems.activities)
        }
        while True:
            activity = game.world.activity
            now = game.state.scene is not None, activity.name if activity else IN_THE_WORLD
            if now == (False, IN_THE_WORLD) and self.random.random() < CURIOUS:
                yield from self._use_something(game)
                yield from self._feed_a_machine(game)
                yield from self.random.choice(_RANDOM_PLAYS)(game, self.random)
                continue
            kind = self.random.choices(kinds, cum_weights=odds[now])[0]
            reckless = self.random.random() < RECKLESS
            for _ in range(TRIES):
                if (command := self.invent(game, kind)) and (
                    reckless or _worth_sending(game, command)
                ):
                    yield command
                    break

    def _use_something(self, game: Game) -> Iterator[Command]:
        """First it puts down anything that it carries which could be used."""
        world, pick = game.world, self.random
        for item in totals(world.player.slots):
            if item in self._usable:
                sites = (Build(it.x, it.y, item) for it in map(self._nearby, [game] * TRIES))
                yield from islice((it for it in sites if _worth_sending(game, it)), 1)
        by_kind = (world.here.things(kind) for kind in world.systems.placed)
        usable = [[at for at, it in things.items() if it.use(world, *at)] for things in by_kind]
        if any(usable):
            x, y = pick.choice(pick.choice([tiles for tiles in usable if tiles]))
            yield WalkTo(*world.here.nearest_open(x, y))
            if command := use_of(world, x, y):
                yield command
        held, things = list(world.player.slots.values()), world.here.land.placed
        offers = [it for at in things for stack in held[-3:] if (it := offer_to(world, *at, stack))]
        if offers:
            offer = cast(Any, pick.choice(offers))
            yield WalkTo(*world.here.nearest_open(offer.x, offer.y))
            yield offer

    def _feed_a_machine(self, game: Game) -> Iterator[Command]:
        """Go to one with what a conversion there takes, and offer it that in every way."""
        world, pick = game.world, self.random
        if not (fed := _machine_jobs(game.pack)):
            return
        job = pick.choice(fed)
        tiles = [at for at, it in world.here.things(Furniture).items() if it.item == job.machine]
        wanted = job.takes.goods if tiles else {job.machine or "": 1}
        if game.state.debug:
            yield from (Give(item, ceil(count)) for item, count in wanted.items())
        if tiles:
            x, y = pick.choice(tiles)
            yield WalkTo(*world.here.nearest_open(x, y))
            for kind in world.systems.commands.values():
                if list(attrs.fields_dict(kind)) == ["x", "y", "item"]:
                    offer = cast(Any, kind)(x, y, pick.choice(list(wanted)))
                    yield from [offer] if _worth_sending(game, offer) else []

    def invent(self, game: Game, kind: type[Command]) -> Command | None:
        """A command of this kind with likely values, which may well be refused."""
        fields, chance = attrs.fields(kind), self.random.random
        values: dict[str, Any] = {}
        if "x" in (names := [field.name for field in fields]):
            spot = self._landmark(game) if "level" in names else self._nearby(game)
            values = {"x": spot.x, "y": spot.y} | (
                {"level": spot.level} if "level" in names else {}
            )
        if "to_x" in names:
            to = self._nearby(game)
            values |= {"to_x": to.x, "to_y": to.y}
        if kind is AdvanceTime and game.world.activity and chance() < 0.99:
            return AdvanceTime(self.random.randrange(_LONGEST_THOUGHT))
        try:
            for field in fields:
                if field.name not in values and (field.default is attrs.NOTHING or chance() < 0.35):
                    values[field.name] = self._value(game, field.name, field.type)
            return kind(**values)
        except (BadInput, IndexError):  # the pack has none of what it names
            return None

    def _nearby(self, game: Game) -> Spot:
        (x, y), here, pick = game.state.player.tile, game.world.here, self.random
        around = [(x + dx, y + dy) for dx in range(-2, 3) for dy in range(-2, 3)]
        used = [hooks.tiles_in_use(here.land) for hooks in game.world.systems.hooks]
        worked = sorted(
            {
                tile
                for tiles in (here.land.placed, *used)
                if tiles
                for tile in around
                if tile in tiles
            }
        )
        return Spot(
            game.state.player.level,
            *pick.choice(worked if worked and pick.random() < 0.6 else around),
        )

    def _landmark(self, game: Game) -> Spot:
        """Somewhere beside something: mostly in this level, and now and then in any."""
        pack, pick = game.pack, self.random
        level = (
            game.state.player.level if pick.random() < 0.85 else pick.choice(sorted(pack.levels))
        )
        place = game.world.location(level)
        layout, land = place.layout, place.land
        groups = [
            *(adapter.landmarks(game.world, place) for adapter in ADAPTERS),
            [(area.x, area.y) for area in layout.areas.values()],
            [(pick.randrange(layout.width), pick.randrange(layout.height))],
            *(layout.kept_clear, layout.exits, layout.looks),
            *(place.things(kind) for kind in game.world.systems.placed),
            land.ground,
        ]
        x, y = pick.choice(sorted(pick.choice([group for group in groups if group])))
        return Spot(level, x + pick.randint(-1, 1), y + pick.randint(-1, 1))

    def _value(self, game: Game, name: str, kind: Any) -> Any:
        pick, mark, kind = self.random, mark_of(kind), required(kind)
        slots = game.state.player.slots
        if get_origin(kind) is tuple:
            return [self._value(game, "slot", get_args(kind)[0]) for _ in range(pick.randint(1, 4))]
        if name in _LIKELY:
            return pick.choice(_LIKELY[name](game.world))
        if kind is bool:
            return pick.random() < 0.7
        if isinstance(kind, type) and issubclass(kind, Enum):
            return pick.choice(list(kind))
        if isinstance(mark, Names):
            return self._id(game, mark)
        if name == "quality":
            return pick.choice([0, 0, 1, 2, 9])
        if name == "slot":
            held = sorted(slot for slot in slots if slot >= 0)
            anywhere = pick.randrange(chest_slots(game.world).stop + 1)
            return pick.choice([anywhere, *held[:1], *pick.sample(held, min(1, len(held)))])
        if name == "count" and pick.random() < 0.1:
            return pick.choice([63, 64, 65, 700])
        bounds = mark if isinstance(mark, Range) else Range(0, _SMALL)
        return pick.randint(
            bounds.low, min(bounds.high, max(bounds.low, _LARGEST.get(name, _SMALL)))
        )

    def _id(self, game: Game, names: Names) -> str:
        pick, pack = self.random, game.pack
        if names.table != "items":
            return pick.choice(sorted(pack.ids(names)))
        held = sorted({stack.item for stack in game.state.player.slots.values()})
        if game.world.activity:  # which may keep the player's things in an account of its own
            kept = (it.holdings(game.state) for it in game.world.systems.hooks)
            held = sorted({item for accounts in kept for _, item in accounts}) or held
        if held and pick.random() < 0.5:
            return pick.choice(held)
        # By kind first, or a pack's many pieces of furniture would crowd out its few tools.
        fit = pick.choice(_items_by_kind(pack))
        special = [name for name in fit if name in self._usable]
        return pick.choice(special if special and pick.random() < 0.5 else fit)
