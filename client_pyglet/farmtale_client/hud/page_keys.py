"""Small buttons under the purse, one for each page that the pack adds."""

from farmtale_client.control.bindings import Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.pages import Page
from farmtale_client.framework.touch import FINGER
from farmtale_client.hud.hints import draw_key
from farmtale_client.paint.canvas import RIGHT, Canvas
from farmtale_client.paint.colours import INK, Colour
from farmtale_client.paint.viewport import Rect
from farmtale_core import Pack
from farmtale_core.api.data import unknown_ids
from farmtale_core.api.game import World
from farmtale_core.api.packs import Condition, per_pack
from farmtale_core.api.story import all_hold

Conditions = tuple[Condition, ...]
AMBER: Colour = (1.0, 0.78, 0.2, 1.0)
SIDE, TOP, PAGE_KEYS_WIDTH = 19, 70, 46
ROWS = 5
"""More would reach the energy gauge, so they begin a second column."""
TOUCH_GRID = 4, FINGER + 5, FINGER
"""Rows, and the steps across and down. The first column has no room to its right."""


@per_pack
def _checked(pack: Pack) -> dict[Action, tuple[Conditions, Conditions]]:
    """Each button's conditions as last seen in the looks, and those that this pack can judge."""
    return {}


def _has_button(ctx: Context, world: World, page: Page) -> bool:
    """A condition that names something which the pack lacks hides nothing."""
    pack = world.pack
    if not (page.has_button and page.is_in and page.is_in(pack) and page.has_begun(world)):
        return False
    when, checked = ctx.atlas.looks.buttons_while.get(page.action, ()), _checked(pack)
    if page.action not in checked or checked[page.action][0] is not when:
        checked[page.action] = when, tuple(it for it in when if not any(unknown_ids(it, pack)))
    return all_hold(checked[page.action][1], world)


def page_buttons(ctx: Context, world: World) -> dict[Page, Rect]:
    """Those that come later follow in the looks' order, so that a new one moves none."""
    pages = [it for it in ctx.systems.pages if _has_button(ctx, world, it)]
    later = {action: n for n, action in enumerate(ctx.atlas.looks.buttons_while)}
    pages.sort(key=lambda it: later.get(it.action, -1))
    left = ctx.viewport.layout.right - SIDE - 4
    rows, across, down = TOUCH_GRID if ctx.inputs.touching else (ROWS, SIDE + 1, SIDE + 1)
    return {
        it: Rect(left - n // rows * across, TOP + n % rows * down, SIDE, SIDE)
        for n, it in enumerate(pages)
    }


def page_buttons_width(ctx: Context, buttons: dict[Page, Rect]) -> float:
    """With their keys."""
    right = ctx.viewport.layout.right
    return max((max(PAGE_KEYS_WIDTH, right - it.x) for it in buttons.values()), default=0)


def page_pointed_at(ctx: Context, world: World) -> Action | None:
    buttons = page_buttons(ctx, world) if ctx.inputs.pointing else {}
    return next((it.action for it, rect in buttons.items() if rect.holds(ctx.pointer)), None)


def draw_page_buttons(
    canvas: Canvas, ctx: Context, world: World, buttons: dict[Page, Rect]
) -> None:
    """A second column takes the place of their keys, which the tabs go on showing."""
    for page, rect in buttons.items():
        pointed_at = ctx.inputs.pointing and rect.holds(ctx.pointer)
        canvas.box("ui.button_lit" if pointed_at else "ui.button", rect)
        canvas.sprite(page.icon, rect.x + 3, rect.y + 3)
        if len(buttons) <= ROWS:
            draw_key(canvas, ctx, page.action, rect.part(-26, 4, 25, 11), RIGHT)
        if page.has_news(world):
            draw_dot(canvas, rect.right - 5, rect.y - 2)


def draw_dot(canvas: Canvas, x: float, y: float) -> None:
    """The mark of something new. Each ring is a square with its corners left off."""
    for square, colour in ((Rect(x, y, 8, 8), INK), (Rect(x + 1, y + 1, 6, 6), AMBER)):
        canvas.fill(square.part(1, 0, square.width - 2, square.height), colour)
        canvas.fill(square.part(0, 1, square.width, square.height - 2), colour)
