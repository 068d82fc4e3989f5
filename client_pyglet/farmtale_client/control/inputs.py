"""Which controls are down and where the pointer is, answered in terms of actions."""

import attrs

from farmtale_client.control.bindings import (
    DEFAULT_BINDINGS,
    DIRECTIONS,
    PAD_STAND_INS,
    SLOTS,
    Action,
    Bindings,
    Device,
    device_of,
)

MOUSE_REST_SECONDS = 2.5
"""Keys take over from a mouse that has lain still this long. Any sooner, and one who walks with
keys and works with the mouse would keep losing the pointer."""
_WITH_THE_MOUSE = (Action.RUN, Action.DROP, Action.RELOCATE, *SLOTS)
"""These are pressed while the pointer rests on something."""
NOWHERE = -1000.0, -1000.0


@attrs.define
class Inputs:
    bindings: Bindings = attrs.Factory(DEFAULT_BINDINGS.copy)
    pointer: tuple[float, float] = NOWHERE
    """In screen pixels from the top left; far off until the mouse first moves."""
    device: Device = Device.KEYS
    """What the player aims with. Hints speak in its terms."""
    last_pressed: Device = Device.KEYS
    """Where the latest press came from, whatever the player aims with."""
    letters: dict[str, str] = attrs.Factory(dict)
    """What the player's keyboard shows on the keys that differ between layouts."""
    touched: set[Action] = attrs.Factory(set)
    """What fingers hold. They have no controls to bind."""
    resting: bool = False
    """The finger that points has been down for too long to be a tap."""
    switch: Action | None = None
    """The action whose touch toggle is on, if any."""
    _down: set[str] = attrs.Factory(set)
    _rested_seconds: float = 0.0
    _typed_since_mouse: bool = False

    @property
    def pointing(self) -> bool:
        return self.device is Device.MOUSE or self.device is Device.TOUCH

    @property
    def touching(self) -> bool:
        return self.device is Device.TOUCH

    @property
    def naming(self) -> object:
        """All that decides how a hint names a control."""
        return self.device, self.bindings, self.letters

    def controls_on(self, device: Device, action: Action) -> list[str]:
        own = [it for it in self.bindings[action] if device_of(it) is device]
        if not own and device is Device.PAD and action in PAD_STAND_INS:
            return self.controls_on(device, PAD_STAND_INS[action])
        return own

    def control_for(self, action: Action) -> str | None:
        """The control that a hint should name, if the device in use has one."""
        spare = self.controls_on(Device.KEYS, action) if self.device is Device.MOUSE else []
        return next(iter(self.controls_on(self.device, action) or spare), None)

    def stands_in(self, pressed: Action, action: Action) -> bool:
        """Whether the gamepad's button for `pressed` also serves for `action`."""
        shared = self.controls_on(Device.PAD, pressed) == self.controls_on(Device.PAD, action)
        return self.device is Device.PAD and PAD_STAND_INS.get(action) is pressed and shared

    def point(self, x: float, y: float) -> None:
        self.pointer = x, y
        self._take_up(Device.MOUSE)

    def take_up_touch(self) -> None:
        self._take_up(Device.TOUCH)
        self.last_pressed = Device.TOUCH

    def update(self, seconds: float) -> None:
        if Device.MOUSE not in map(device_of, self._down):
            self._rested_seconds += seconds
        if self._typed_since_mouse and self._rested_seconds >= MOUSE_REST_SECONDS:
            self._take_up(Device.KEYS)

    def press(self, control: str) -> Action | None:
        """The action that this begins. A key's auto-repeat begins none."""
        if control in self._down:
            return None
        self._down.add(control)
        action, device = self._action_of(control), device_of(control)
        self.last_pressed = device
        beside_mouse = self.device is Device.MOUSE and device is Device.KEYS
        if not beside_mouse or action in (Action.USE, Action.EAT):
            self._take_up(device)
        elif action and action not in _WITH_THE_MOUSE:
            self._typed_since_mouse = True
            self.update(0)
        return action

    def release(self, control: str) -> Action | None:
        """The action that this ends, unless another control still holds it."""
        if control not in self._down:
            return None
        self._down.remove(control)
        action = self._action_of(control)
        return action if action and not self.holds(action) else None

    def release_all(self) -> None:
        self._down.clear()
        self.touched.clear()

    def holds(self, action: Action) -> bool:
        if self.device is Device.TOUCH:
            return action in self.touched or action is self.switch is Action.RUN
        return not self._down.isdisjoint(self.bindings[action])

    @property
    def direction(self) -> tuple[int, int]:
        held = [step for action, step in DIRECTIONS.items() if self.holds(action)]
        return sum(dx for dx, _ in held), sum(dy for _, dy in held)

    def _take_up(self, device: Device) -> None:
        self.device, self._rested_seconds, self._typed_since_mouse = device, 0.0, False

    def _action_of(self, control: str) -> Action | None:
        return next((action for action, bound in self.bindings.items() if control in bound), None)
