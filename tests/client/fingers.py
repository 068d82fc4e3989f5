"""A player with a touch screen and nothing else. A frame is drawn before each touch, as in play."""

from farmtale_client.framework.touch import Handling
from tests.client.stage import pixel_of_tile


class Thumb:
    def __init__(self, director):
        self._director, self.ctx = director, director.ctx
        self.ctx.inputs.take_up_touch()

    @property
    def buttons(self):
        self._director.draw()
        return {it.label: it for it in self.ctx.touch_buttons}

    def pixel(self, place):
        """Of a button's label, a rectangle's middle, or a tile."""
        if isinstance(place, str):
            place = self.buttons[place].rect
        if not hasattr(place, "centre"):
            return pixel_of_tile(self._director, *place)
        return tuple(it * self.ctx.viewport.scale for it in place.centre)

    def land(self, place, finger=1):
        pixel = self.pixel(place)
        self._director.draw()
        self._director.fingers.land(finger, *pixel)

    def lift(self, finger=1):
        self._director.fingers.lift(finger)

    def tap(self, *places):
        for place in places:
            self.land(place)
            self.lift()

    def hold(self, place, seconds):
        self.land(place)
        self._director.run(seconds)
        self.lift()

    def drag(self, start, end):
        self.land(start)
        self._director.fingers.move(1, *self.pixel(end))
        self.lift()

    def swipe(self, dx, dy=0):
        start = self.ctx.viewport.centred(0, 0).part(-150, 100, 0, 0)
        self.land(start)
        assert self._director.screen.touched.handling() in (Handling.PAGES, Handling.LINES)
        self._director.fingers.move(1, *self.pixel(start.part(dx, dy, 0, 0)))
        self.lift()

    def choose(self, *names):
        """Tap these widgets of the menu in front, one after another."""
        for name in names:
            rect = next(it.rect for it in self._director.screen.panel.widgets() if it.name == name)
            self.tap(rect.part(rect.width - 12, 0, 12, rect.height))
