"""Changing what a control does, without ever leaving the player unable to work the menus."""

from collections.abc import Mapping

from farmtale_client.control.bindings import (
    DEFAULT_BINDINGS,
    DIRECTIONS,
    Action,
    Bindings,
    device_of,
)

ESSENTIAL = (*DIRECTIONS, Action.ACCEPT, Action.PAUSE)


def bindings_with(changes: Mapping[str, tuple[str, ...]]) -> Bindings:
    return {action: changes.get(action) or usual for action, usual in DEFAULT_BINDINGS.items()}


def changes_in(bindings: Bindings) -> dict[str, tuple[str, ...]]:
    return {str(it): bound for it, bound in bindings.items() if bound != DEFAULT_BINDINGS[it]}


def rebound(bindings: Bindings, action: Action, control: str) -> Bindings | None:
    """The control replaces the action's first on its device; any action that had it gets that one.

    None if the other action cannot do without it.
    """
    own, device = bindings[action], device_of(control)
    if control in own:
        return bindings
    old = next((it for it in own if device_of(it) is device), None)
    result = bindings | {action: _swapped(own, old, control) if old else (*own, control)}
    for other, bound in bindings.items():
        if control in bound:
            result[other] = left = _swapped(bound, control, old)
            if not left or (other in ESSENTIAL and device not in map(device_of, left)):
                return None
    return result


def _swapped(bound: tuple[str, ...], old: str, new: str | None) -> tuple[str, ...]:
    return tuple(filter(None, (new if it == old else it for it in bound)))
