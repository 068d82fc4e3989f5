"""The picture of a staged scene: a background and actors, and the cues that change them."""

import attrs

from farmtale_client.dialogue.actors import Performer, art_pixel
from farmtale_client.dialogue.backdrop import SECONDS, Backdrop
from farmtale_client.dialogue.cues import Clear, Cue, Restyle
from farmtale_client.dialogue.layout import STRIP
from farmtale_client.framework.context import Context
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.colours import NIGHT
from farmtale_client.paint.tween import Tween
from farmtale_client.world.gestures import Jolt
from farmtale_core.api import events as e
from farmtale_core.api.packs import Transition
from farmtale_core.api.story import Scene

APRON_SECONDS = 0.25


class Stage:
    """It begins at rest, as the scene has it."""

    def __init__(self, ctx: Context, scene: Scene | None) -> None:
        self._ctx, self._jolt = ctx, Jolt()
        self.backdrop = Backdrop(ctx, scene.background if scene else None)
        self._focus = scene.focus if scene else ()
        cast = scene.actors if scene else {}
        self._cast = {who: Performer(who, look, self._lit(who)) for who, look in cast.items()}
        self._leaving: list[Performer] = []
        self._apron = Tween(self.in_use)
        """The dark band along the bottom, on which the buttons lie."""

    @property
    def settled(self) -> bool:
        """A line may begin: gestures, poses and focus play on while it is typed."""
        return not self.backdrop.moving and not any(it.travelling for it in self._everyone)

    @property
    def in_use(self) -> bool:
        return bool(self.backdrop.name or self._cast)

    def ready_for(self, cue: Cue) -> bool:
        """Different actors move together; each does one thing after another."""
        match cue:
            case _ if self.backdrop.moving:
                return False
            case Restyle(who) if who in self._cast:
                return not self._cast[who].changing
            case e.GestureMade(_, _, who) if who in self._cast:
                return not (self._cast[who].travelling or self._cast[who].jolt.moving)
            case e.GestureMade():
                return not self._jolt.moving
            case Clear() | e.BackgroundChanged():
                return self.settled
        return True

    def take(self, cue: Cue) -> None:
        match cue:
            case e.BackgroundChanged(_, name, transition):
                self.backdrop.change(name, transition)
            case Restyle(who, None, seconds) if who in self._cast:
                self._dismiss(who, seconds)
            case Restyle(who, look, seconds) if look:
                if who not in self._cast:
                    self._cast[who] = Performer(who, attrs.evolve(look, opacity=0), self._lit(who))
                self._cast[who].become(look, seconds)
            case e.GestureMade(_, gesture, None) if self._ctx.settings.camera_shake:
                self._jolt.begin(gesture)
            case e.GestureMade(_, gesture, who) if who in self._cast:
                self._cast[who].jolt.begin(gesture)
            case e.FocusChanged(_, actors):
                self._focus = actors
                for name, performer in self._cast.items():
                    performer.light(self._lit(name))
            case Clear(keep_background):
                self._focus = ()
                for name in list(self._cast):
                    self._dismiss(name, SECONDS[Transition.FADE] / 2)
                if self.backdrop.name and not keep_background:
                    self.backdrop.change(None, Transition.FADE)

    def update(self, seconds: float) -> None:
        self.backdrop.update(seconds)
        self._jolt.update(seconds)
        self._apron.head_for(self.in_use, APRON_SECONDS)
        self._apron.update(seconds)
        for performer in self._everyone:
            performer.update(seconds)
        self._leaving = [it for it in self._leaving if it.travelling]

    def draw(self, canvas: Canvas) -> None:
        dx, dy = (n * art_pixel(self._ctx.viewport) for n in self._jolt.offset)
        self.backdrop.draw(canvas, (dx, dy))
        for performer in sorted(self._everyone, key=lambda it: (it.layer, it.lit)):
            performer.draw(canvas, self._ctx, (dx, dy))
        self.backdrop.draw_curtain(canvas)
        if height := STRIP * self._apron.value:
            whole = self._ctx.viewport.layout
            canvas.fill(whole.part(0, whole.height - height, whole.width + 1, height + 1), NIGHT)

    @property
    def _everyone(self) -> list[Performer]:
        return [*self._leaving, *(self._cast[who] for who in sorted(self._cast))]

    def _lit(self, who: str) -> bool:
        return not self._focus or who in self._focus

    def _dismiss(self, who: str, seconds: float) -> None:
        self._leaving.append(self._cast.pop(who))
        self._leaving[-1].leave(seconds)
