"""Bringing goods to a bundle, one want at a time."""

from collections import Counter
from enum import StrEnum, auto

import attrs

from farmtale_core.bundles.events import BundleFinished, Contributed
from farmtale_core.bundles.tables import BundleDone, BundleId, bundles_of
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.inventory import carried, supply, take_plainest, totals
from farmtale_core.rules.readings import Reading
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define, frozen
from farmtale_core.schema.keys import Part
from farmtale_core.schema.kinds import ItemQuery, Refusal
from farmtale_core.state.state import State
from farmtale_core.story.conditions import all_hold

BUNDLE = "bundle"


class BundleReason(StrEnum):
    NOT_ASKED_YET = auto()
    ALREADY_BROUGHT = auto()


@define
class Brought(Part):
    holder = State
    brought: dict[BundleId, tuple[str, ...]] = attrs.Factory(dict)
    """The wants that have been met. They still count if the pack has since changed them."""


@frozen
class Contribute(Command):
    """Meet one of a bundle's wants, an item or a `#tag`, with the plainest goods that will do."""

    bundle: BundleId
    want: ItemQuery
    sparing: bool = False
    """Leave what the other wants at this place ask for, as far as can be."""

    def check(self, world: World) -> Refusal | None:
        bundle = bundles_of(world.pack)[self.bundle]
        if not world.is_near(bundle.at, world.pack.reach["talk"]):
            return Reason.OUT_OF_REACH
        if self.want not in bundle.wants:
            return Reason.BAD_TARGET
        if not all_hold(bundle.when, world):
            return BundleReason.NOT_ASKED_YET
        if self.want not in still_wanted(world, self.bundle):
            return BundleReason.ALREADY_BROUGHT
        return None if carried(world, self.want) >= bundle.wants[self.want] else Reason.NO_ITEM

    def perform(self, world: World) -> None:
        for item, count in self.goods(world).items():
            take_plainest(world, item, count, BUNDLE)
        world.state.parts[Brought].brought[self.bundle] = (
            *brought_to(world, self.bundle),
            self.want,
        )
        world.emit(Contributed(world.tick, self.bundle, self.want))
        if is_done(world, self.bundle):
            world.emit(BundleFinished(world.tick, self.bundle))

    def goods(self, world: World) -> dict[str, int]:
        """How many of each item it would take. It is empty if too few are carried."""
        needs = {self.want: bundles_of(world.pack)[self.bundle].wants[self.want]}
        free = Counter(totals(world.player.slots))
        for want, count in self.rivals(world) if self.sparing else ():
            kept = supply(world, {want: min(count, carried(world, want))}, free)
            if supply(world, needs, rest := free - Counter(kept)):
                free = rest
        return supply(world, needs, free) or {}

    def rivals(self, world: World) -> list[tuple[str, int]]:
        """The wants here that would still be open afterwards, the most nearly carried first."""
        bundles = bundles_of(world.pack)
        own, found = bundles[self.bundle], list[tuple[str, int]]()
        finishes = len(brought_to(world, self.bundle)) + 1 >= own.choose
        for name, it in bundles.items():
            if it.at == own.at and all_hold(it.when, world) and not (it is own and finishes):
                wants = still_wanted(world, name).items()
                found += (want for want in wants if it is not own or want[0] != self.want)
        return sorted(found, key=lambda it: -min(100, 100 * carried(world, it[0]) // it[1]))


def brought_to(world: World, name: str) -> tuple[str, ...]:
    return world.state.parts[Brought].brought.get(name, ())


def is_done(world: World, name: str) -> bool:
    return len(brought_to(world, name)) >= bundles_of(world.pack)[name].choose


def still_wanted(world: World, name: str) -> dict[str, int]:
    """Nothing, once it is done."""
    wants = {} if is_done(world, name) else bundles_of(world.pack)[name].wants
    return {want: count for want, count in wants.items() if want not in brought_to(world, name)}


def read_bundle(it: BundleDone, world: World, _: object) -> Reading:
    name = it.bundle_done
    seen = f"{len(brought_to(world, name))} of {bundles_of(world.pack)[name].choose} brought"
    return Reading(is_done(world, name), seen, ((BundleFinished, "bundle", name),))
