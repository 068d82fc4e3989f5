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


def by_place(bindings: Bindings, places: Mapping[str, str]) -> Bindings:
    """Bindings that go by the letter, given the place of each letter on the player's keyboard.

    A key that the player chose stays under the same finger. A default key takes its usual place or,
    if a chosen one lies there, another that is free.
    """
    controls = [(action, it) for action, bound in bindings.items() for it in bound]
    moved = {
        (action, it): places[it]
        for action, it in controls
        if it in places and it not in DEFAULT_BINDINGS[action]
    }
    chosen = set(moved.values())
    moved |= {it: it[1] for it in controls if it not in moved and it[1] not in chosen}
    for action, it in controls:
        if (action, it) not in moved:
            usual = (key for key in DEFAULT_BINDINGS[action] if key in places.values())
            spare = (places.get(it, it), *usual, *places.values())
            moved[action, it] = next((key for key in spare if key not in moved.values()), it)
    return {action: tuple(moved[action, it] for it in bound) for action, bound in bindings.items()}


def _swapped(bound: tuple[str, ...], old: str, new: str | None) -> tuple[str, ...]:
    return tuple(filter(None, (new if it == old else it for it in bound)))
