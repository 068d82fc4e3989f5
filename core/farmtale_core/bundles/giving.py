"""Bringing goods to a bundle, one want at a time."""

from enum import StrEnum, auto

import attrs

from farmtale_core.bundles.events import BundleFinished, Contributed
from farmtale_core.bundles.tables import BundleDone, BundleId, bundles_of
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.inventory import carried, supply, take_plainest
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
        needs = {self.want: bundles_of(world.pack)[self.bundle].wants[self.want]}
        for item, count in (supply(world, needs) or {}).items():
            take_plainest(world, item, count, BUNDLE)
        world.state.parts[Brought].brought[self.bundle] = (
            *brought_to(world, self.bundle),
            self.want,
        )
        world.emit(Contributed(world.tick, self.bundle, self.want))
        if is_done(world, self.bundle):
            world.emit(BundleFinished(world.tick, self.bundle))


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
