"""Commands that would destroy something are warned of, and done only on a second press."""

from farmtale_client.framework.grip import Grip
from farmtale_client.framework.system import ClientSystems
from farmtale_core import Command, Game

SECOND_PRESS_TICKS = range(18, 180)
"""When after a warning a second press counts: later than a double click, and not much later."""


class Warnings:
    def __init__(self, systems: ClientSystems, grip: Grip) -> None:
        self._systems, self._grip = systems, grip
        self._warned: tuple[Command | None, int] = None, 0
        """What was last warned of, and on which tick."""

    def question(self, game: Game, command: Command) -> str:
        """The key of what is asked first. Empty if nothing is."""
        slips_easily = self._grip.by_touch or self._grip.one_button
        question = self._systems.advise(game.world, command).question if slips_easily else ""
        return question if question and not game.check(command) else ""

    def press(self, game: Game, command: Command) -> str:
        """The key of the warning. Empty if it needs none, or if this is the second press."""
        (warned_of, then), now = self._warned, game.world.tick
        warning = self._systems.advise(game.world, command).warning
        if not warning or game.check(command):
            return ""
        if self._grip.one_button and not (self._grip.careful or self._grip.by_touch):
            return f"{warning}.careful"
        if command == warned_of and now - then in SECOND_PRESS_TICKS:
            return ""
        self._warned = command, now
        return warning
