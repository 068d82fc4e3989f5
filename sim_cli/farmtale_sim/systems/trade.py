"""Trade in the CLI."""

from collections.abc import Iterator, Mapping
from typing import Any

from farmtale_core import Pack
from farmtale_core.api.data import KeyPath
from farmtale_core.api.game import World
from farmtale_core.api.packs import Spot
from farmtale_core.trade import keepers_of, shops_of
from farmtale_sim.systems.adapter import Adapter
from farmtale_sim.systems.people import places_of


def _target_spots(world: World, event: Mapping[str, Any]) -> list[Spot]:
    keepers = (name for name, shop in keepers_of(world.pack).items() if shop == event.get("shop"))
    return [spot for name in keepers for spot in places_of(world, name)]


def _texts(pack: Pack) -> Iterator[tuple[KeyPath, str]]:
    return ((("shops", name), f"shop-{name}") for name in shops_of(pack))


ADAPTER = Adapter(weights={"buy": 20}, target_spots=_target_spots, texts=_texts)
