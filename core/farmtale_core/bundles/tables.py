"""The pack's bundles: lists of goods, of which the player chooses which to bring."""

from collections.abc import Iterator
from typing import Annotated

import attrs

from farmtale_core.pack.conditions import Condition
from farmtale_core.pack.pack import Pack, PackPart
from farmtale_core.pack.places import Spot
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import KeyPath, Problem
from farmtale_core.schema.kinds import Count, ItemQuery, Names

BundleId = Annotated[str, Names("bundles", "bundle")]


@frozen
class Bundle:
    at: Spot
    """Where things are handed in."""
    wants: dict[ItemQuery, Count]
    """How many it wants of each item or `#tag`."""
    choose: Count
    """How many of those wants finish it."""
    when: tuple[Condition, ...] = ()
    """It takes nothing until these hold."""


@frozen
class BundleTables(PackPart):
    bundles: dict[str, Bundle] = attrs.Factory(dict)
    """Lists of goods to hand in. Each needs the text `bundle-ID`."""

    def landmarks(self) -> Iterator[tuple[KeyPath, Spot]]:
        return ((("bundles", name, "at"), it.at) for name, it in self.bundles.items())

    def conditions(self) -> Iterator[tuple[KeyPath, tuple[Condition, ...]]]:
        return ((("bundles", name), it.when) for name, it in self.bundles.items())


@frozen
class BundleDone(Condition):
    """Enough of this bundle's wants are met."""

    bundle_done: BundleId


def bundles_of(pack: Pack) -> dict[str, Bundle]:
    return pack.parts[BundleTables].bundles


def check_pack(pack: Pack) -> Iterator[Problem]:
    for name, bundle in bundles_of(pack).items():
        if bundle.choose > len(bundle.wants):
            yield Problem(f"it wants only {len(bundle.wants)} things", ("bundles", name, "choose"))
