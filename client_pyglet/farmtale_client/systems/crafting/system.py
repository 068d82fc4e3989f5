"""Crafting, as the client sees it."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from farmtale_client.control.bindings import Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.pages import DayEntry, Page, Tie
from farmtale_client.framework.panel import Panel
from farmtale_client.framework.system import ClientSystem, OpenPanel, Refusing
from farmtale_client.session.playthrough import Playthrough
from farmtale_client.systems.crafting import recipes
from farmtale_client.systems.crafting.panel import (
    COOKING,
    CraftingPanel,
    MadeToOrderTab,
    sections_in,
)
from farmtale_core import Event, Game
from farmtale_core.api.game import World
from farmtale_core.api.packs import Hint
from farmtale_core.api.story import Progress
from farmtale_core.crafting import HintedRecipe, at_hand, recipes_of
from farmtale_core.crafting import events as e
from farmtale_presentation.words import Words


class Crafting(ClientSystem):
    pages: ClassVar[tuple[Page, ...]] = (
        Page(Action.CRAFTING, "ui.hammer", CraftingPanel, lambda pack: bool(sections_in(pack))),
    )
    panels: ClassVar[Mapping[Action | type[Event], OpenPanel]] = {
        e.RecipesOpened: lambda ctx, played, refuse, _: CraftingPanel(ctx, played, refuse, COOKING)
    }

    def begin(self, playthrough: Playthrough) -> None:
        def note(entry: object, events: list[Event], game: Game) -> None:
            made = (it for it in events if isinstance(it, e.Crafted))
            playthrough.day_news += (it for it in made if recipes_of(game.pack)[it.recipe].unlock)

        if recipes_of(playthrough.game.pack):
            playthrough.timeline.listeners.append(note)

    def recap_of(self, words: Words, world: World, event: Event) -> tuple[str, str] | None:
        """For what is made once and for good, such as a room."""
        if not isinstance(event, e.Crafted) or not (it := recipes_of(world.pack).get(event.recipe)):
            return None
        icon = f"item.{recipes.product_of(event.recipe, it)}"
        return icon, recipes.recipe_name(words, event.recipe, it)

    def item_ties(self, words: Words, world: World, item: str) -> Iterable[tuple[Tie, str]]:
        return recipes.ties(words, world, item)

    def hint_parts(self, world: World, hint: Hint) -> Iterable[Progress]:
        """Until the first one has been made."""
        if not (name := hint.parts[HintedRecipe].recipe):
            return ()
        recipe, had = recipes_of(world.pack)[name], world.state.story.collected
        made = any(it in had for it in recipe.makes)
        return () if made else recipes.needs_of(world, recipe, at_hand(world))

    def day_entries(self, words: Words, world: World, days: range) -> Iterable[DayEntry]:
        return recipes.batches_due(words, world)

    def made_to_order_tab(
        self, ctx: Context, playthrough: Playthrough, refuse: Refusing, shop: str
    ) -> Panel | None:
        takes_orders = any(it.shop == shop for it in recipes_of(playthrough.game.pack).values())
        return MadeToOrderTab(ctx, playthrough, refuse, shop) if takes_orders else None
