"""The order in which a game is drawn, whether it is played or watched."""

from typing import Protocol

from farmtale_client.dialogue.panel import DialoguePanel
from farmtale_client.framework.activity import ActivityScreens, InWorldScreen
from farmtale_client.framework.panel import Panel
from farmtale_client.hud.hud import Hud
from farmtale_client.hud.transition import Transition
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.frame import Frame
from farmtale_client.panels.tabs import Tabs
from farmtale_client.world.view import WorldView
from farmtale_core.api.data import Tile
from farmtale_core.api.game import World


class GameParts(Protocol):
    view: WorldView
    hud: Hud
    activities: ActivityScreens
    transition: Transition

    @property
    def dialogue(self) -> DialoguePanel: ...

    @property
    def panel(self) -> Panel | None: ...


def draw_game(
    frame: Frame, canvas: Canvas, shown: GameParts, world: World, aim: Tile | None
) -> None:
    """With nobody at the controls there is no `aim`."""
    panel, transition, hud, dialogue = shown.panel, shown.transition, shown.hud, shown.dialogue
    activity = shown.activities.open
    if activity and not isinstance(activity, InWorldScreen):
        activity.draw_world(frame)
        (panel or activity).draw(canvas)
        hud.notices.draw(canvas, over_panel=True)
        return
    if transition.holds:
        transition.replay(frame)
        transition.draw_veil(canvas, world)
        return
    shown.view.draw(frame, aim if not panel and hud.slot_pointed_at() is None else None)
    transition.remember(None if dialogue.is_open and dialogue.covers_world else frame)
    if isinstance(activity, InWorldScreen) and panel is activity:
        if activity.shows_gauges:
            hud.draw_over_activity(canvas)
        activity.draw_over(canvas, shown.view.camera.to_layout)
    elif panel:
        transition.draw_veil(canvas, world)
        panel.draw(canvas)
    else:
        hud.draw(canvas, aim or world.player.tile, shown.view.present)
        transition.draw_name(canvas, world)
        transition.draw_veil(canvas, world)
    if panel is not dialogue:
        below = panel.tabs()[panel.page.action].bottom if isinstance(panel, Tabs) else 0
        hud.notices.draw(canvas, panel is not None, below)
