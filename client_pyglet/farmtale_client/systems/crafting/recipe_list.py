"""A page of recipes on the left, and the chosen one on the right, with the buttons that make it."""

from collections.abc import Callable
from functools import partial

from farmtale_client.control.bindings import Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.pages import Refusing
from farmtale_client.hud.hints import Hint
from farmtale_client.hud.progress import example_of
from farmtale_client.hud.slots import draw_price
from farmtale_client.paint.canvas import CENTRE, RIGHT, SMALL, Canvas
from farmtale_client.paint.colours import BROWN, GREEN, INK, RED
from farmtale_client.paint.text_boxes import paragraph, write
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.count_stepper import CountStepper
from farmtale_client.panels.list_panel import PAGER_WIDTH, ListPanel
from farmtale_client.panels.menu import Button
from farmtale_client.panels.shop_layout import COLUMNS, Card, ShopLayout
from farmtale_client.session.playthrough import Playthrough
from farmtale_client.systems.crafting.recipe_card import SILHOUETTE, draw_recipe
from farmtale_client.systems.crafting.recipes import (
    goal_recipe,
    is_known,
    is_owned,
    most_of,
    outgrown_tool,
    product_of,
)
from farmtale_client.systems.crafting.upgrade import UpgradePanel
from farmtale_core import Reason
from farmtale_core.commands import Craft
from farmtale_core.crafting import Recipe, at_hand, ingredients_for, recipes_of

MADE_SECONDS = 2.0


class RecipeList(ListPanel):
    """It draws no board: that is the shop's, or the crafting page's."""

    columns = COLUMNS

    def __init__(
        self,
        ctx: Context,
        playthrough: Playthrough,
        refuse: Refusing,
        wanted: Callable[[Recipe], bool],
    ) -> None:
        super().__init__(ctx)
        self._playthrough, self._refuse = playthrough, refuse
        self._recipes = recipes_of(playthrough.game.pack)
        self.times, self._made_until_seconds = 1, 0.0
        self._goal = goal_recipe(playthrough)
        self.show(wanted)

    def show(self, wanted: Callable[[Recipe], bool]) -> None:
        """The known ones come first. The goal's is chosen, or the first that can be made now."""
        self.names = [name for name, it in self._recipes.items() if wanted(it)]
        self._take_stock()
        self._leave_out_other_ways()
        self.names.sort(key=self._rank)
        self.index = next((n for n, it in enumerate(self.names) if self._most[it]), 0)
        if self._goal and self.holds_the_goal:
            self.index = self.names.index(self._goal)
        self.times = 1

    @property
    def holds_the_goal(self) -> bool:
        return self._goal in self._known - self._owned

    @property
    def layout(self) -> ShopLayout:
        return ShopLayout.on(self.ctx.viewport)

    @property
    def board(self) -> Rect:
        return self.layout.board

    @property
    def pager(self) -> Rect:
        return self.layout.back._replace(width=PAGER_WIDTH)

    @property
    def count(self) -> int:
        return len(self.names)

    def places(self) -> tuple[Rect, ...]:
        return self.layout.cells

    def choose(self, index: int) -> None:
        self.times, self._made_until_seconds = 1, 0.0
        super().choose(index)

    def buttons(self) -> list[Button]:
        card = self.layout.card
        made_here = [*self._stepper.buttons(card), Button("make", card.deal, self._make)]
        return made_here if self._is_made_here else []

    def act(self, action: Action) -> None:
        if action is Action.ACCEPT and not self._recipes[self._name].needs_machine:
            self._make()
        else:
            self._stepper.press(action)

    def hints(self) -> list[Hint]:
        if not self._is_made_here or self._playthrough.game.check(Craft(self._name)):
            return []
        hints: list[Hint] = [] if self.ctx.inputs.touching else [(Action.ACCEPT, self._verb)]
        if self._most[self._name] > 1:
            hints += [] if self.ctx.inputs.pointing else [((Action.EAT, Action.USE), "quantity")]
            hints.append((Action.DROP, "most"))
            hints += [(Action.RUN, "by_tens")] if self.ctx.inputs.touching else []
        return hints

    def draw(self, canvas: Canvas) -> None:
        card, world = self.layout.card, self._playthrough.world
        for index, cell in self.cells().items():
            canvas.box("ui.chosen" if index == self.index else "ui.slot", cell)
            self._draw_cell(canvas, cell, self.names[index])
            if self.names[index] == self._goal and self.holds_the_goal:
                canvas.sprite("ui.goal", cell.right - 10, cell.y + 1)
        self.draw_pager(canvas)
        canvas.box("ui.slot", card.frame)
        draw_recipe(canvas, self.ctx, world, card, self._name, self._held, self.times)
        if self._name in self._known:
            canvas.fill(card.rule, BROWN)
            self._draw_foot(canvas, card)

    def draw_hints(self, canvas: Canvas, *hints: Hint) -> None:
        super().draw_hints(canvas, *hints, *self.hints())

    @property
    def _stepper(self) -> CountStepper:
        take_most = partial(self._set_times, self._most[self._name])
        return CountStepper(self, self.times, self._set_times, take_most)

    @property
    def _name(self) -> str:
        return self.names[self.index]

    @property
    def _is_made_here(self) -> bool:
        return self._name in self._known and not self._recipes[self._name].needs_machine

    @property
    def _verb(self) -> str:
        recipe = self._recipes[self._name]
        return "order" if recipe.shop else "cook" if recipe.at else "craft"

    def _take_stock(self) -> None:
        world, recipes = self._playthrough.world, self._recipes
        self._held = held = at_hand(world)
        self._known = {it for it in self.names if is_known(world, recipes[it])}
        self._owned = {it for it in self.names if is_owned(world, recipes[it], held)}
        usable = self._known - self._owned
        self._most = {it: it in usable and most_of(world, recipes[it], held) for it in self.names}

    def _leave_out_other_ways(self) -> None:
        """Of the recipes not yet learnt, one for each product is enough to show."""
        products = {it: product_of(it, self._recipes[it]) for it in self.names}
        firsts: dict[str, str] = {}
        for name in sorted(self.names, key=lambda it: (it not in self._known, it != products[it])):
            firsts.setdefault(products[name], name)
        self.names = [it for it in self.names if it in self._known or it == firsts[products[it]]]

    def _rank(self, name: str) -> tuple[object, ...]:
        recipe, items = self._recipes[name], self._playthrough.game.pack.items
        if recipe.at and recipe.needs_machine:
            return items[recipe.at].number, recipe.at, name not in self._known, name
        number = min((items[it].number for it in recipe.makes), default=0)
        later = name in self._owned, name not in self._known
        return *later, recipe.gold, number, name

    def _draw_cell(self, canvas: Canvas, cell: Rect, name: str) -> None:
        recipe, most = self._recipes[name], self._most[name]
        icon = f"item.{product_of(name, recipe)}"
        if name not in self._known:
            canvas.sprite(icon, cell.x + 8, cell.y + 9, tint=SILHOUETTE)
            return
        canvas.sprite(icon, cell.x + 8, cell.y + 3)
        if recipe.needs_machine:
            canvas.stretch(f"item.{recipe.at}", cell.part(19, 20, 32 / 3, 32 / 3))
            for query in list(recipe.takes)[:1]:
                first = example_of(self._playthrough.game.pack, query)
                canvas.stretch(f"item.{first}", cell.part(3, 20, 32 / 3, 32 / 3))
        elif name in self._owned:
            canvas.sprite("ui.tick", cell.x + 12, cell.y + 22)
        else:
            colour = (INK if recipe.gold else GREEN) if most else RED
            figure = str(recipe.gold or int(most))
            draw_price(canvas, cell, figure, colour)

    def _draw_foot(self, canvas: Canvas, card: Card) -> None:
        words, recipe = self.ctx.words, self._recipes[self._name]
        if recipe.at and recipe.needs_machine:
            key = "craft-how-to-fill" if recipe.takes else "craft-by-itself"
            how = words.say(key, machine=words.name("item", recipe.at))
            paragraph(canvas, how, card.rule.part(0, 5, card.rule.width, 41), colour=BROWN)
            return
        if self._name in self._owned:
            write(canvas, words.say("craft-owned"), card.deal, colour=GREEN, align=CENTRE)
            return
        reason = self._playthrough.game.check(self._crafts()[0])
        self._stepper.draw(canvas, card, words.say("shop-max"), self._most[self._name])
        label = words.say(f"do-{self._verb}")
        self.draw_button(canvas, card.deal, label, lit=True, enabled=not reason)
        if self.seconds < self._made_until_seconds:
            write(canvas, words.say("craft-made"), card.total, SMALL, GREEN, RIGHT)
        elif reason is Reason.OUT_OF_REACH and recipe.at:
            why = words.say("craft-needs-place", place=words.name("item", recipe.at))
            write(canvas, why, card.total, SMALL, RED, RIGHT)
        elif reason:
            why = words.find(f"craft-why.{reason}") or words.say("craft-why")
            write(canvas, why, card.total, SMALL, RED, RIGHT)

    def _set_times(self, times: int) -> None:
        self.times = max(1, min(times, self._most[self._name]))

    def _crafts(self) -> list[Craft]:
        """One command, unless the batch would mix kinds of an ingredient that cannot be mixed."""
        world, recipe = self._playthrough.world, self._recipes[self._name]
        if ingredients_for(world, recipe, self._held, self.times):
            return [Craft(self._name, self.times)]
        return [Craft(self._name)] * self.times

    def _make(self) -> None:
        for craft in self._crafts():
            if reason := self._playthrough.attempt(craft):
                self._refuse(craft, reason)
                self._take_stock()
                return
        world, recipe = self._playthrough.world, self._recipes[self._name]
        if (old := outgrown_tool(world.pack, recipe)) or (recipe.shop and recipe.makes):
            self.open(UpgradePanel(self.ctx, world, old, product_of(self._name, recipe)))
        self._made_until_seconds = self.seconds + MADE_SECONDS
        self._take_stock()
        self._set_times(self.times)
