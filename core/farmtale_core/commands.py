"""Every command. Exporting one here gives it its JSON form, its short form and its reference."""

from typing import Any

from farmtale_core.forest.commands import (
    Ambush,
    Attack,
    Bandage,
    Discard,
    Embark,
    Equip,
    Explore,
    FallBack,
    Go,
    Leave,
    Lurk,
    Reload,
)
from farmtale_core.rules.building import Build
from farmtale_core.rules.chests import OpenChest
from farmtale_core.rules.clock import AdvanceTime
from farmtale_core.rules.command import Command
from farmtale_core.rules.farming import Hoe, Sow, Water
from farmtale_core.rules.forestry import Chop, Swing
from farmtale_core.rules.ground import Drop, Give, PickUp
from farmtale_core.rules.movement import Move
from farmtale_core.rules.rest import Eat, Sleep
from farmtale_core.rules.slots import Close, Gather, Lift, Place, QuickMove, Select, Spread
from farmtale_core.rules.talking import Examine, Talk
from farmtale_core.rules.trade import Buy, Sell
from farmtale_core.rules.travel import Teleport
from farmtale_core.rules.wayfinding import WalkTo
from farmtale_core.schema import plain
from farmtale_core.schema.errors import BadInput, shown, unknown
from farmtale_core.story.debug import ForceChain, GiveGold, ResetChain, SetFlag, SetStage, SetTime
from farmtale_core.story.dialogue import Choose, Next, Skip

__all__ = [  # noqa: RUF022 (in the order of the reference)
    "AdvanceTime", "Move", "WalkTo", "Sleep", "Eat",
    "Hoe", "Sow", "Water", "Chop", "Build", "Swing",
    "PickUp", "Drop", "Buy", "Sell",
    "Talk", "Examine", "Next", "Skip", "Choose",
    "Select", "OpenChest", "Close", "Lift", "Place", "Spread", "Gather", "QuickMove",
    "Go", "Explore", "Lurk", "Ambush", "Equip", "Reload", "Bandage", "Discard",
    "Attack", "FallBack", "Leave",
    "Give", "GiveGold", "Teleport", "SetFlag", "SetStage", "SetTime", "ForceChain", "ResetChain",
    "Embark",
]  # fmt: skip

BY_NAME: dict[str, type[Command]] = {globals()[name].cmd: globals()[name] for name in __all__}
_KEYS = {name: {"cmd": True} | plain.keys_of(kind) for name, kind in BY_NAME.items()}


def parse_command(data: object) -> Command:
    """A command from its JSON form, such as `{"cmd": "hoe", "x": 11, "y": 10}`."""
    if not isinstance(data, dict) or "cmd" not in data:
        raise BadInput(f'expected a table with a "cmd", not {shown(data)}')
    name = data["cmd"]
    if not isinstance(name, str) or name not in BY_NAME:
        raise BadInput(unknown("command", name, BY_NAME))
    plain.check_keys(data, _KEYS[name], "field")
    return BY_NAME[name](**{key: value for key, value in data.items() if key != "cmd"})


def command_data(command: Command) -> dict[str, Any]:
    """The JSON form of a command."""
    return {"cmd": command.cmd, **plain.write(command)}
