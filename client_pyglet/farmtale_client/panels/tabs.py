"""The row of tabs that joins the bag, the tasks, the map and the pages that systems add."""

from farmtale_client.control.bindings import Action, Device
from farmtale_client.framework.context import Context
from farmtale_client.framework.pages import Page, Refusing
from farmtale_client.framework.panel import Panel
from farmtale_client.framework.touch import Handling
from farmtale_client.hud.hints import control_name, draw_key
from farmtale_client.hud.page_keys import draw_dot
from farmtale_client.paint.canvas import CENTRE, SMALL, Canvas
from farmtale_client.paint.colours import BROWN, CREAM, INK
from farmtale_client.paint.text_boxes import write
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.tasks import TasksPanel
from farmtale_client.panels.world_map import MapPanel
from farmtale_client.session.playthrough import Playthrough

TAB_WIDTH, TAB_HEIGHT, KEYS_WIDTH = 60, 17, 60
NAMED_WIDTH = 50
"""A narrower tab shows its name with no icon or, if some name would not fit, its icon and key."""
SQUEEZE = 0.85
"""How much smaller than usual a tab's name may be written."""
_USUAL = (
    Page(Action.TASKS, "ui.goal", lambda ctx, playthrough, _: TasksPanel(ctx, playthrough)),
    Page(Action.MAP, "ui.map", lambda ctx, playthrough, _: MapPanel(ctx, playthrough)),
)
_WAYS = {Action.PREVIOUS: -1, Action.NEXT: 1}
_TURNING = {Action.LINE_BACK: Action.PREVIOUS, Action.LINE_FORWARD: Action.NEXT}
"""The usual keys for turning a list's pages change the tab, so these do it instead."""


def open_page(
    ctx: Context, playthrough: Playthrough, refuse: Refusing, action: Action
) -> Panel | None:
    """A pack that has only the pages which every pack has gets no tabs."""
    pack, order = playthrough.game.pack, list(Action)
    pages = [it for it in (*ctx.systems.pages, *_USUAL) if not it.is_in or it.is_in(pack)]
    pages = [it for it in pages if it.action is action or it.has_begun(playthrough.world)]
    if not (page := next((it for it in pages if it.action is action), None)):
        return None
    if not any(it.is_in for it in pages):
        return page.open(ctx, playthrough, refuse)
    return Tabs(
        ctx, playthrough, refuse, sorted(pages, key=lambda it: order.index(it.action)), page
    )


class Tabs(Panel):
    def __init__(
        self, ctx: Context, playthrough: Playthrough, refuse: Refusing, pages: list[Page], at: Page
    ) -> None:
        super().__init__(ctx)
        self._playthrough, self._refuse, self._pages = playthrough, refuse, pages
        self.page, self.shown = at, self._opened(at)

    @property
    def front(self) -> Panel:
        return self if self.shown.front is self.shown else self.shown.front

    @property
    def is_open(self) -> bool:
        return self.shown.is_open

    def close(self) -> None:
        self.shown.close()

    def tabs(self) -> dict[Action, Rect]:
        count = len(self._pages)
        width = min(TAB_WIDTH, int(self.ctx.viewport.layout.width - KEYS_WIDTH) // count)
        left = (self.ctx.viewport.layout.width - count * width) // 2
        top = self.ctx.viewport.centred(0, 270).y + 1
        return {
            it.action: Rect(left + n * width, top, width - 1, TAB_HEIGHT)
            for n, it in enumerate(self._pages)
        }

    def press(self, action: Action) -> None:
        inputs, tabs = self.ctx.inputs, self.tabs()
        if action is Action.USE and inputs.pointing:
            if clicked := next((it for it in tabs if tabs[it].holds(self.ctx.pointer)), None):
                self._turn_to(clicked)
                return
        if action in _WAYS and inputs.last_pressed in (Device.KEYS, Device.PAD):
            actions = list(tabs)
            self._turn_to(actions[(actions.index(self.page.action) + _WAYS[action]) % len(tabs)])
        elif action is self.page.action:
            self.close()
        elif action in tabs:
            self._turn_to(action)
        else:
            self.shown.press(_TURNING.get(action, action))

    def release(self, action: Action) -> None:
        self.shown.release(action)

    def point(self) -> None:
        self.shown.point()

    def handling(self) -> Handling:
        return self.shown.handling()

    def targets(self) -> list[Rect]:
        return [*self.tabs().values(), *self.shown.targets()]

    def update(self, seconds: float) -> None:
        self.shown.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        ctx, rects = self.ctx, list(self.tabs().values())
        self.shown.draw(canvas)
        widest = max(canvas.measure(self._title(it), SMALL) for it in self._pages)
        names_alone = widest * SQUEEZE + 4 <= rects[0].width < NAMED_WIDTH
        for page, rect in zip(self._pages, rects, strict=True):
            canvas.box("ui.chosen" if page is self.page else "ui.button", rect)
            (self._draw_name if names_alone else self._draw_tab)(canvas, page, rect)
        draw_key(canvas, ctx, Action.PREVIOUS, rects[0].part(-27, 3, 25, 11), 1.0)
        draw_key(canvas, ctx, Action.NEXT, rects[-1].part(rects[-1].width + 2, 3, 25, 11), 0.0)

    def _title(self, page: Page) -> str:
        return self.ctx.words.say(f"{page.action}-title")

    def _draw_name(self, canvas: Canvas, page: Page, rect: Rect) -> None:
        room = rect.part(2, 0, rect.width - 4, rect.height - 1)
        write(canvas, self._title(page), room, SMALL, INK, CENTRE)
        if page.has_news(self._playthrough.world):
            draw_dot(canvas, rect.right - 6, rect.y - 1)

    def _draw_tab(self, canvas: Canvas, page: Page, rect: Rect) -> None:
        ctx, named, title = self.ctx, rect.width >= NAMED_WIDTH, self._title(page)
        keyed = not named and ctx.inputs.device in (Device.KEYS, Device.MOUSE)
        x = rect.x + (10 if named or keyed else rect.width // 2) + (rect.width > 40 and keyed) * 4
        canvas.centred(page.icon, x, rect.y + 8)
        room = Rect(x + 8, rect.y, rect.right - x - 11, rect.height - 1)
        if named:
            write(canvas, title, room, SMALL, INK, CENTRE)
        elif keyed:
            keys = ctx.inputs.controls_on(Device.KEYS, page.action)
            key = min((control_name(ctx, it) for it in keys), key=len, default="")
            write(canvas, key, room, SMALL, BROWN, CENTRE)
        if page.has_news(self._playthrough.world):
            draw_dot(canvas, x + 1, rect.y + 1)
        if not named and page is not self.page and ctx.inputs.pointing and rect.holds(ctx.pointer):
            width = canvas.measure(title, SMALL) + 10
            tag = rect.part((rect.width - width) // 2, rect.height + 1, width, 15)
            canvas.box("ui.tag", tag)
            canvas.text(title, *tag.centre, SMALL, CREAM, CENTRE)

    def _turn_to(self, action: Action) -> None:
        if action is not self.page.action:
            self.shown.close()
            self.page = next(it for it in self._pages if it.action is action)
            self.shown = self._opened(self.page)
            self.ctx.sound.cue("click")

    def _opened(self, page: Page) -> Panel:
        panel = page.open(self.ctx, self._playthrough, self._refuse)
        panel.under_tabs = True
        return panel
