"""Bundles, as the kernel sees them."""

from collections.abc import Iterator
from typing import Any

from farmtale_core.bundles import events, scripting
from farmtale_core.bundles.giving import (
    BUNDLE,
    Brought,
    BundleReason,
    Contribute,
    brought_to,
    read_bundle,
)
from farmtale_core.bundles.tables import BundleDone, BundleTables, bundles_of, check_pack
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.conversions import Amounts, Conversion
from farmtale_core.rules.event import events_in
from farmtale_core.rules.fitting import Refit
from farmtale_core.rules.stats import Stats
from farmtale_core.rules.system import System, Terms
from farmtale_core.rules.world import World


def _conversions(pack: Pack, _: Stats) -> Iterator[Conversion]:
    for name, bundle in bundles_of(pack).items():
        for want, count in bundle.wants.items():
            for item in pack.items_matching[want]:
                yield Conversion(
                    kind="contribute",
                    subject=name,
                    takes=Amounts({item: count}),
                    spots=(bundle.at,),
                    reach=pack.reach["talk"],
                    when=bundle.when,
                )


def _fit(refit: Refit) -> None:
    brought = refit.state.parts[Brought].brought
    for name, wants in brought.items():
        brought[name] = tuple(refit.pack.current_id("items", it) for it in wants)


def _summarise(world: World) -> dict[str, Any]:
    found = {name: list(brought_to(world, name)) for name in sorted(bundles_of(world.pack))}
    return {"bundles": found} if found else {}


SYSTEM = System(
    "bundles",
    parts=(BundleTables, Brought),
    commands=(Contribute,),
    offers=scripting.OFFERS,
    sight=scripting.Bundles,
    events=events_in(events),
    conditions={BundleDone: read_bundle},
    terms=Terms(causes=(BUNDLE,), reasons=tuple(BundleReason), panels=("bundles",)),
    fit=_fit,
    check_pack=check_pack,
    summarise=_summarise,
    achievements=_summarise,
    conversions=_conversions,
)
