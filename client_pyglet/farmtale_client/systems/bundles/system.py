"""Bundles, as the client sees them."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from farmtale_client.control.bindings import Action
from farmtale_client.framework.drawing import Effects, WorldLayer
from farmtale_client.framework.pages import Page, Tie
from farmtale_client.framework.system import ClientSystem
from farmtale_client.paint.atlas import Atlas
from farmtale_client.systems.bundles.cheer import Cheer
from farmtale_client.systems.bundles.lists import (
    asked_for,
    at_hand,
    is_asked_for,
    nearest_wants,
    share_lacking,
)
from farmtale_client.systems.bundles.panel import BundlesPanel
from farmtale_core import Command, Event
from farmtale_core.api.data import Tile
from farmtale_core.api.game import World
from farmtale_core.api.packs import Hint, conditions
from farmtale_core.api.story import Progress
from farmtale_core.bundles import bundles_of, still_wanted
from farmtale_core.bundles.events import BundleFinished
from farmtale_core.commands import Examine
from farmtale_presentation.words import Words


class Bundles(ClientSystem):
    pages: ClassVar[tuple[Page, ...]] = (
        Page(
            Action.BUNDLES,
            "ui.bundle",
            BundlesPanel,
            lambda pack: bool(bundles_of(pack)),
            has_begun=lambda world: any(is_asked_for(world, it) for it in bundles_of(world.pack)),
        ),
    )

    def layer(self, atlas: Atlas, effects: Effects) -> WorldLayer:
        return Cheer(effects)

    def uses_near(self, world: World) -> Iterator[tuple[Tile, Command]]:
        """Unlike other scenery, a table can be used while someone stands by."""
        for at in (bundles_of(world.pack)[it].at for it in at_hand(world)):
            if (at.x, at.y) in world.here.layout.looks:
                yield (at.x, at.y), Examine(at.x, at.y)

    def verb_of(self, world: World, command: Command) -> str | None:
        return "see_bundles" if any(command == it for _, it in self.uses_near(world)) else None

    def news_of(self, words: Words, world: World, event: Event) -> str | None:
        if isinstance(event, BundleFinished):
            return words.say("notice-bundle", name=words.name("bundle", event.bundle))
        return None

    def hint_parts(self, world: World, hint: Hint) -> Iterable[Progress]:
        """For one that points at a table: the shortest way to finish a bundle there."""
        if hint.spot and conditions.Not(conditions.EnteredLevel(hint.spot.level)) in hint.when:
            return ()  # it is about getting in, and the counts would seem to be the door's price
        here = (it for it in asked_for(world) if bundles_of(world.pack)[it].at == hint.spot)
        ways = filter(None, (nearest_wants(world, it) for it in here))
        return min(ways, key=lambda way: sum(map(share_lacking, way)), default=())

    def item_ties(self, words: Words, world: World, item: str) -> Iterator[tuple[Tie, str]]:
        for name in asked_for(world):
            if any(item in world.pack.items_matching[it] for it in still_wanted(world, name)):
                yield Tie.WANTED, words.say("tip-task", task=words.name("bundle", name))
