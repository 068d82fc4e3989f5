"""Commands in their JSON form."""

from typing import Any

from farmtale_core.rules.command import Command
from farmtale_core.schema import plain
from farmtale_core.schema.errors import BadInput, shown, unknown
from farmtale_core.schema.keys import keys_of
from farmtale_core.systems.loading import BY_NAME


def parse_command(data: object) -> Command:
    """A command from its JSON form, such as `{"cmd": "hoe", "x": 11, "y": 10}`."""
    if not isinstance(data, dict) or "cmd" not in data:
        raise BadInput(f'expected a table with a "cmd", not {shown(data)}')
    name = data["cmd"]
    if not isinstance(name, str) or name not in BY_NAME:
        raise BadInput(unknown("command", name, BY_NAME))
    plain.check_keys(data, {"cmd": True} | keys_of(BY_NAME[name]), "field")
    return BY_NAME[name](**{key: value for key, value in data.items() if key != "cmd"})


def command_data(command: Command) -> dict[str, Any]:
    """The JSON form of a command."""
    return {"cmd": command.cmd, **plain.write(command)}
