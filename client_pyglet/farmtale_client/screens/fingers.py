"""Fingers on a touch screen, turned into the pointing and the presses that a screen knows."""

from collections.abc import Callable
from math import dist
from typing import TYPE_CHECKING

import attrs

from farmtale_client.control.bindings import Action
from farmtale_client.control.inputs import NOWHERE
from farmtale_client.framework.context import Context
from farmtale_client.framework.touch import FINGER, Handling, Touchable, TouchButton
from farmtale_client.paint.viewport import Point, Rect

if TYPE_CHECKING:
    from farmtale_client.screens.director import Screen

SLOP, NEAR_MISS, BUTTON_MISS, PAGE_SWIPE, LINE_SWIPE = 8, 9, 3, 30, 24
"""In layout units: how far a tap may slide, how far it may miss, and how long a swipe is."""
REST_SECONDS = 0.5


@attrs.define
class _Finger:
    """The one that points. Any number of others may hold buttons."""

    number: int
    front: Touchable
    handling: Handling
    start: Point
    seconds: float = 0.0
    has_swiped: bool = False


class Fingers:
    """Places come in screen pixels. Each finger has a number for as long as it is down."""

    def __init__(self, ctx: Context, screen: Callable[[], "Screen"]) -> None:
        self._ctx, self._screen = ctx, screen
        self._finger: _Finger | None = None
        self._held: dict[int, Action] = {}
        self._pointed_in: Touchable | None = None

    def land(self, number: int, x: float, y: float) -> None:
        ctx, spot = self._ctx, self._in_layout(x, y)
        ctx.inputs.take_up_touch()
        buttons = {it.rect: it for it in ctx.touch_buttons}
        front = self._screen().touched
        misses = dict.fromkeys(buttons, BUTTON_MISS)
        misses |= {it: NEAR_MISS for it in front.targets() if it not in buttons}
        rect = _nearest(misses, spot, ctx.viewport.layout)
        if rect in buttons:
            self._push(number, buttons[rect])
            return
        if self._finger:
            self.cancel(self._finger.number)
        self._point(_within(rect, spot) if rect else spot)
        self._finger = _Finger(number, front, front.handling(), spot)
        if self._finger.handling is Handling.AT_ONCE:
            self._click(number)

    def move(self, number: int, x: float, y: float) -> None:
        if not (finger := self._pointing(number)):
            return
        spot = self._in_layout(x, y)
        if number in self._held:
            self._point(spot)
        elif finger.handling is not Handling.THINGS:
            self._swipe(finger, spot)
        elif dist(spot, finger.start) > SLOP:
            self._click(number)
            self._point(spot)

    def lift(self, number: int) -> None:
        if (finger := self._pointing(number)) and number not in self._held:
            has_rested = finger.handling is Handling.THINGS and finger.seconds >= REST_SECONDS
            if not (has_rested or finger.has_swiped):
                self._click(number)
        self._let_go(number, tell=True)

    def cancel(self, number: int) -> None:
        """The system has taken the finger for itself, so a drag comes to nothing."""
        finger = self._pointing(number)
        self._let_go(number, tell=not finger or finger.handling is Handling.AT_ONCE)

    def forget(self) -> None:
        self._finger, self._held, self._ctx.inputs.resting = None, {}, False

    def update(self, seconds: float) -> None:
        inputs = self._ctx.inputs
        if self._finger:
            self._finger.seconds += seconds
            is_long = self._finger.seconds >= REST_SECONDS
            inputs.resting = is_long and bool(self._pointing(self._finger.number))
        elif self._pointed_in and self._pointed_in is not self._screen().touched:
            self._pointed_in, inputs.pointer = None, NOWHERE  # nothing new lies under a finger
        if not any(it.is_switch and it.action is inputs.switch for it in self._ctx.touch_buttons):
            inputs.switch = None

    def _pointing(self, number: int) -> _Finger | None:
        """A finger does nothing to what has come in front since it landed."""
        finger = self._finger
        is_it = finger and finger.number == number and finger.front is self._screen().touched
        return finger if is_it else None

    def _push(self, number: int, button: TouchButton) -> None:
        inputs = self._ctx.inputs
        if button.is_switch:
            inputs.switch = None if inputs.switch is button.action else button.action
            self._ctx.sound.cue("click")
        else:
            inputs.pointer = NOWHERE
            self._hold(number, button.action)

    def _click(self, number: int) -> None:
        self._hold(number, Action.EAT if self._ctx.inputs.switch is Action.EAT else Action.USE)

    def _hold(self, number: int, action: Action) -> None:
        self._held[number] = action
        self._ctx.inputs.touched.add(action)
        self._screen().press(action)

    def _let_go(self, number: int, tell: bool) -> None:
        if self._finger and self._finger.number == number:
            self._finger, self._ctx.inputs.resting = None, False
        if (action := self._held.pop(number, None)) and action not in self._held.values():
            self._ctx.inputs.touched.discard(action)
            if tell:
                self._screen().release(action)

    def _swipe(self, finger: _Finger, spot: Point) -> None:
        """Leftwards or upwards brings on what follows."""
        way = max(spot[0] - finger.start[0], spot[1] - finger.start[1], key=abs)
        if finger.handling is Handling.LINES:
            is_due = abs(way) >= LINE_SWIPE
        else:
            is_due = abs(way) >= PAGE_SWIPE and not finger.has_swiped
        if is_due:
            finger.start, finger.has_swiped = spot, True
            self._screen().press(Action.NEXT if way < 0 else Action.PREVIOUS)

    def _point(self, spot: Point) -> None:
        scale, screen = self._ctx.viewport.scale, self._screen()
        self._ctx.inputs.pointer = spot[0] * scale, spot[1] * scale
        self._pointed_in = screen.touched
        screen.point()

    def _in_layout(self, x: float, y: float) -> Point:
        return x / self._ctx.viewport.scale, y / self._ctx.viewport.scale


def _within(rect: Rect, spot: Point) -> Point:
    """The place in it that is nearest to the spot. Its far edges are not part of it."""
    right, bottom = rect.right - 0.1, rect.bottom - 0.1
    return max(rect.x, min(spot[0], right)), max(rect.y, min(spot[1], bottom))


def _hit_area(rect: Rect, miss: float, whole: Rect) -> Rect:
    """A small thing's is as large as a finger, even at the edge of the screen."""
    width, height = (max(FINGER, side + 2 * miss) for side in rect[2:])
    x, y = rect.centre[0] - width / 2, rect.centre[1] - height / 2
    x, y = max(0, min(x, whole.right - width)), max(0, min(y, whole.bottom - height))
    return Rect(x, y, width, height)


def _nearest(misses: dict[Rect, int], spot: Point, whole: Rect) -> Rect | None:
    """Each comes with how far it may be missed. Of two that are equally near, the first."""
    near = (it for it, miss in misses.items() if _hit_area(it, miss, whole).holds(spot))
    return min(
        near, key=lambda it: (not it.holds(spot), dist(_within(it, spot), spot)), default=None
    )
