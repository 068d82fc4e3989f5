"""Whether a `System` record says all that its package defines. What it omits would go unchecked."""

import sys
from importlib import import_module

import attrs

from farmtale_core.pack.conditions import Condition
from farmtale_core.pack.steps import Step
from farmtale_core.rules.command import Command
from farmtale_core.rules.event import Event
from farmtale_core.rules.system import System
from farmtale_core.schema.keys import Part
from farmtale_core.state.placed import Placed

_FAMILIES: dict[str, type] = {
    "parts": Part,
    "placed": Placed,
    "commands": Command,
    "events": Event,
    "conditions": Condition,
    "steps": Step,
}


def check_record(system: object, package: str) -> None:
    """Raises an error that says what is amiss."""
    if not isinstance(system, System):
        raise TypeError("its entry point is not a System")
    modules = [it for name, it in sys.modules.items() if name.partition(".")[0] == package]
    values = [it for module in modules for it in vars(module).values()]
    records = [it for it in values if isinstance(it, System)] or [system]
    own = [
        it for it in values if isinstance(it, type) and it.__module__.partition(".")[0] == package
    ]
    for field, family in _FAMILIES.items():
        if not isinstance(getattr(system, field), tuple | dict):
            raise TypeError(f"its `{field}` must be a tuple, or for conditions and steps a dict")
        listed = [kind for record in records for kind in getattr(record, field)]
        for kind in own:
            if issubclass(kind, family) and attrs.has(kind):
                if not any(issubclass(it, kind) for it in listed):
                    raise TypeError(f"{kind.__name__} is missing from its `{field}`")
    if system.assets and not hasattr(import_module(system.assets), "__path__"):
        raise TypeError("its `assets` must name a package, not a single module")
