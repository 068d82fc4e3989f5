"""A held direction steps on through a menu, as a held key types on."""

from farmtale_client.control.bindings import DIRECTIONS, Action
from farmtale_client.control.inputs import Inputs

FIRST_SECONDS, LATER_SECONDS = 0.4, 0.11


class Repeat:
    def __init__(self, inputs: Inputs) -> None:
        self._inputs = inputs
        self._action: Action | None = None
        self._due_in_seconds = 0.0

    def press(self, action: Action) -> None:
        self._action = action if action in DIRECTIONS else None
        self._due_in_seconds = FIRST_SECONDS

    def due(self, seconds: float) -> Action | None:
        if self._action and not self._inputs.holds(self._action):
            self._action = None
        self._due_in_seconds -= seconds
        if self._due_in_seconds > 0:
            return None
        self._due_in_seconds = LATER_SECONDS
        return self._action
