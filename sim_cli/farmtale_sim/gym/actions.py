"""Numbered actions. The numbers depend on the pack alone, and a tile is always the one ahead."""

from collections.abc import Callable
from operator import attrgetter

from farmtale_core import Command, Game, Pack
from farmtale_core.api.packs import systems_of
from farmtale_core.api.scripting import choices


class Actions:
    def __init__(self, pack: Pack) -> None:
        self.names: list[str] = []
        """Such as `hoe`, `move 0 -1` and `sow carrot_seed`."""
        self._numbers: dict[type[Command], tuple[Callable[[Command], object], dict[object, int]]]
        self._numbers = {}
        for kind, fields, values in choices(systems_of(pack), pack):
            # Asked for with its name, a command's key is a tuple unless it has no such fields.
            keys = [(kind.cmd, *it) if fields else kind.cmd for it in values]
            numbers: dict[object, int] = {key: n for n, key in enumerate(keys, len(self.names))}
            self._numbers[kind] = attrgetter("cmd", *fields), numbers
            given = ([part for part in it if part is not None] for it in values)
            self.names += [" ".join(map(str, (kind.cmd, *it))) for it in given]

    def allowed(self, game: Game) -> dict[int, Command]:
        """Where several commands share a number, the first listed has it."""
        player = game.state.player
        (x, y), (dx, dy), found = player.tile, player.facing, {}
        for command in reversed(game.allowed((x + dx, y + dy))):
            key, numbers = self._numbers[type(command)]
            found[numbers[key(command)]] = command
        return found
