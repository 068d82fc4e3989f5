"""Which controls are down and where the pointer is, answered in terms of actions."""

import attrs

from farmtale_client.control.bindings import (
    DEFAULT_BINDINGS,
    DIRECTIONS,
    Action,
    Bindings,
    Device,
    device_of,
)


@attrs.define
class Inputs:
    bindings: Bindings = attrs.Factory(DEFAULT_BINDINGS.copy)
    pointer: tuple[float, float] = (-1000.0, -1000.0)
    """In screen pixels from the top left; far off until the mouse first moves."""
    device: Device = Device.KEYS
    """What the player aims with. Walking with keys does not take the aim from the mouse."""
    _down: set[str] = attrs.Factory(set)

    @property
    def pointing(self) -> bool:
        return self.device is Device.MOUSE

    def control_for(self, action: Action) -> str | None:
        """The control that a hint should name, if the device in use has one."""
        if self.device is Device.PAD and action is Action.INTERACT:
            action = Action.ACCEPT
        fitting = (self.device, Device.KEYS) if self.pointing else (self.device,)
        return next((it for it in self.bindings[action] if device_of(it) in fitting), None)

    def press(self, control: str) -> Action | None:
        """The action that this begins. A key's auto-repeat begins none."""
        if control in self._down:
            return None
        self._down.add(control)
        action, device = self._action_of(control), device_of(control)
        if not (self.pointing and device is Device.KEYS) or action in (Action.USE, Action.EAT):
            self.device = device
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

    def holds(self, action: Action) -> bool:
        return not self._down.isdisjoint(self.bindings[action])

    @property
    def direction(self) -> tuple[int, int]:
        held = [step for action, step in DIRECTIONS.items() if self.holds(action)]
        return sum(dx for dx, _ in held), sum(dy for _, dy in held)

    def _action_of(self, control: str) -> Action | None:
        return next((action for action, bound in self.bindings.items() if control in bound), None)
