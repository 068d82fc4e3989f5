"""The crafting page: what is made by hand, what is cooked, and what the machines make."""

from collections.abc import Callable
from functools import partial

from farmtale_client.control.bindings import Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.pages import Refusing
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.menu import Button
from farmtale_client.session.playthrough import Playthrough
from farmtale_client.systems.crafting.recipe_list import RecipeList
from farmtale_core import Pack
from farmtale_core.api.packs import per_pack
from farmtale_core.crafting import Recipe, recipes_of

BY_HAND, COOKING, MACHINES = "by_hand", "cooking", "machines"
_SECTIONS: dict[str, Callable[[Recipe], bool]] = {
    BY_HAND: lambda it: not (it.at or it.shop),
    COOKING: lambda it: bool(it.at) and not it.needs_machine,
    MACHINES: lambda it: it.needs_machine,
}
ROW_WIDTH = 171


@per_pack
def sections_in(pack: Pack) -> list[str]:
    return [name for name, has in _SECTIONS.items() if any(map(has, recipes_of(pack).values()))]


class CraftingPanel(RecipeList):
    def __init__(
        self, ctx: Context, playthrough: Playthrough, refuse: Refusing, section: str | None = None
    ) -> None:
        self._sections = sections_in(playthrough.game.pack)
        self.section = section or self._sections[0]
        super().__init__(ctx, playthrough, refuse, _SECTIONS[self.section])

    def tabs(self) -> dict[str, Rect]:
        width = ROW_WIDTH // len(self._sections)
        places = enumerate(self._sections)
        return {it: self.board.part(10 + n * width, 17, width - 2, 19) for n, it in places}

    def buttons(self) -> list[Button]:
        tabs = (Button(it, rect, partial(self._turn_to, it)) for it, rect in self.tabs().items())
        return [*tabs, *super().buttons()]

    def act(self, action: Action) -> None:
        if action is Action.PICK_UP:
            self.ctx.sound.cue("click")
            self._turn_to(self._next_section)
        elif action in (Action.CRAFTING, Action.BAG, Action.INTERACT):
            self.close()
        elif action is not Action.ACCEPT or self.under_tabs or not self.just_opened:
            # The button that opens a stove also cooks, so a double press must not.
            super().act(action)

    def draw(self, canvas: Canvas) -> None:
        words = self.ctx.words
        self.draw_frame(canvas, words.say(f"craft-title.{self.section}"))
        for section, rect in self.tabs().items():
            self.draw_button(canvas, rect, words.say(f"do-to_{section}"), section == self.section)
        super().draw(canvas)
        if len(self._sections) > 1:
            self.draw_hints(canvas, (Action.PICK_UP, f"to_{self._next_section}"))
        else:
            self.draw_hints(canvas)

    @property
    def _next_section(self) -> str:
        return self._sections[(self._sections.index(self.section) + 1) % len(self._sections)]

    def _turn_to(self, section: str) -> None:
        self.section = section
        self.show(_SECTIONS[section])


class MadeToOrderTab(RecipeList):
    """What one shop makes to order, drawn on that shop's board."""

    def __init__(self, ctx: Context, playthrough: Playthrough, refuse: Refusing, shop: str) -> None:
        super().__init__(ctx, playthrough, refuse, lambda it: it.shop == shop)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.draw_hints(canvas, (Action.PICK_UP, "to_buying"))
