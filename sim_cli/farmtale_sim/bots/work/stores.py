"""The bag and the farm's chests as one store. Until the day ends, a shipping crate is one too."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager

import attrs

from farmtale_core import Game
from farmtale_core import commands as c
from farmtale_core.api.game import Stack, carried, own_slots, stack_limit
from farmtale_core.api.packs import Spot
from farmtale_core.containers import Chest
from farmtale_core.shipping import Crate
from farmtale_core.trade import paid_for
from farmtale_sim.bots import errands
from farmtale_sim.bots.bot import Errand

_FULL = 0.75


@attrs.define
class Stores:
    game: Game
    level: str
    uses_crates: bool = True
    overflowed: bool = False
    """There was something to keep, and no chest with room for it."""
    is_bag_alone: bool = False
    """The farm has no chest and no crate. A harvest that does not fit in the bag then lies on the
    ground, and is sold a load at a time."""
    _spots: list[Spot] = attrs.Factory(list)

    def look_round(self) -> None:
        """Call it when a chest may have come or gone."""
        pack, found = self.game.pack, self.game.world.location(self.level).things(Chest)
        keeping = [tile for tile, it in found.items() if it.is_for_keeping(pack)]
        shipping = [tile for tile, it in found.items() if isinstance(it, Crate)]
        self.is_bag_alone = not (keeping or shipping)
        used = keeping + shipping if self.uses_crates else keeping
        self._spots = [Spot(self.level, *tile) for tile in used]

    @contextmanager
    def without_crates(self) -> Iterator[None]:
        """Leave the shipping crates out, from now until the first `look_round` after the block."""
        before, self.uses_crates = self.uses_crates, False
        self.look_round()
        yield
        self.uses_crates = before

    def chests(self) -> Iterator[tuple[Spot, Chest]]:
        """Each chest with its spot, and then each crate."""
        return ((spot, self._at(spot)) for spot in self._spots)

    def crates(self) -> list[Spot]:
        return [spot for spot, it in self.chests() if isinstance(it, Crate)]

    def stacks(self) -> list[Stack]:
        stored = (stack for _, it in self.chests() for stack in it.slots.values())
        return [*self.game.state.player.slots.values(), *stored]

    def stock(self) -> Counter[str]:
        found = Counter[str]()
        for stack in self.stacks():
            found[stack.item] += stack.count
        return found

    def shipped(self) -> Counter[str]:
        found = Counter[str]()
        for stack in (it for spot in self.crates() for it in self._at(spot).slots.values()):
            found[stack.item] += stack.count
        return found

    def free_slots(self) -> int:
        return len(own_slots(self.game.world)) - len(self.game.state.player.slots)

    def is_nearly_full(self) -> bool:
        chests = [it for _, it in self.chests() if not isinstance(it, Crate)]
        room = sum(it.capacity(self.game.pack) for it in chests)
        return self.free_slots() < 3 or sum(len(it.slots) for it in chests) > _FULL * room

    def worth(self, stack: Stack) -> int:
        """What a shop would pay for one of a stack."""
        return paid_for(self.game.pack, self.game.world.stats, stack.goods)

    def best_of(self, counts: Mapping[str, int]) -> list[Stack]:
        """Up to so many of each item from the bag, of the best grades. The dearest come first."""
        left, found = dict(counts), []
        wanted = (it for it in self.game.state.player.slots.values() if it.item in left)
        for stack in sorted(wanted, key=lambda it: -self.worth(it)):
            if (count := min(stack.count, left[stack.item])) > 0:
                found.append(Stack(stack.goods, count))
                left[stack.item] -= count
        return sorted(found, key=lambda it: -self.worth(it) * it.count)

    def fetch(self, wanted: Mapping[str, int], crates: bool | None = None) -> Errand:
        """Come to carry as much of this as there is and as fits: from any chest, or by `crates`
        from crates alone or from all but them."""
        game, world = self.game, self.game.world
        for spot, chest in self.chests():
            held = {stack.item for stack in chest.slots.values()}
            short = {it: n - carried(world, it) for it, n in wanted.items() if it in held}
            short = {item: count for item, count in short.items() if count > 0}
            if not short or crates not in (None, isinstance(chest, Crate)):
                continue
            slots = sum(1 + count // stack_limit(game.pack, it) for it, count in short.items())
            yield from self.make_room(slots, wanted, use_crates=not crates)
            if (yield from self._go(spot)):
                for item, count in short.items():
                    for stack in self._at(spot).contents():
                        if stack.item == item and (part := min(count, stack.count)):
                            if (yield from errands.send(game, c.Fetch(spot.x, spot.y, item, part))):
                                count -= part
        return all(carried(world, item) >= count for item, count in wanted.items())

    def make_room(self, slots: int, kept: Collection[str] = (), use_crates: bool = True) -> Errand:
        """With fewer slots free than this, put away all but tools and `kept`. False if none fit."""
        game, before = self.game, self.free_slots()
        for spot, chest in self.chests():
            if self.free_slots() >= slots or (isinstance(chest, Crate) and not use_crates):
                break
            bag = game.state.player.slots.values()
            spare = [it for it in bag if it.item not in kept and it.item not in game.pack.tool_uses]
            yield from self.put(spot, spare)
        return self.free_slots() > before or before >= slots

    def put(self, spot: Spot, stacks: list[Stack]) -> Errand:
        """Store as many of these as fit. False if none did."""
        chest, stored = self._at(spot), False
        if stacks and len(chest.slots) < chest.capacity(self.game.pack):
            if (yield from self._go(spot)):
                for stack in stacks:
                    goods = stack.goods
                    only = goods.quality, goods.made_of
                    store = c.Store(spot.x, spot.y, goods.item, stack.count, *only)
                    stored |= yield from errands.send(self.game, store)
        return stored

    def _at(self, spot: Spot) -> Chest:
        chest = self.game.world.location(spot.level).thing_at(spot.x, spot.y)
        assert isinstance(chest, Chest)
        return chest

    def _go(self, spot: Spot) -> Errand:
        return errands.go_near(self.game, spot, self.game.pack.reach["chest"])
