"""Which controls are down and where the pointer is, answered in terms of actions."""

import attrs

from farmtale_client.control.bindings import DEFAULT_BINDINGS, DIRECTIONS, Action, Bindings


@attrs.define
class Inputs:
    bindings: Bindings = attrs.Factory(DEFAULT_BINDINGS.copy)
    pointer: tuple[float, float] = (-1000.0, -1000.0)
    """In screen pixels from the top left; far off until the mouse first moves."""
    _down: set[str] = attrs.Factory(set)

    def press(self, control: str) -> Action | None:
        """The action that this begins. A key's auto-repeat begins none."""
        if control in self._down:
            return None
        self._down.add(control)
        return self._action_of(control)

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
