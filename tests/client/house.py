"""The client from its title screen on, with no window, in a home folder of its own."""

import attrs

from farmtale_client.framework.settings import read_settings
from farmtale_client.panels.menu import Menu
from farmtale_client.screens.shell import Shell
from farmtale_client.session.playthrough import Playthrough, Start
from farmtale_core.storage.logs import PackChoice
from tests.client.stage import Hands, classic_context


class House(Hands, Shell):
    """Starts as the program does, with the settings that are on the disk."""

    def __init__(self, pack=None, record=None, overrides=None):
        settings, self.damage = read_settings()
        ctx = classic_context(settings, pack if pack == "island" else None)
        self.quits = []
        start = Start(PackChoice(pack, overrides or {}), debug=True)
        super().__init__(ctx, start, lambda: self.quits.append(True), record)
        self.show_title()

    @property
    def panel(self):
        return self.screen.panel

    @property
    def summary(self):
        return self.playthrough.game.summary()

    def begin(self, scenario, *commands):
        self.play(Playthrough(attrs.evolve(self._start, scenario=scenario)))
        self.do(*commands)

    def do(self, *commands):
        for command in commands:
            assert self.playthrough.attempt(command) is None, command

    def choose(self, *names):
        """Click these widgets of the menu in front, one after another."""
        for name in names:
            assert isinstance(self.panel, Menu)
            rect = next(it.rect for it in self.panel.widgets() if it.name == name)
            self.point(
                (rect.right - 6) * self.ctx.viewport.scale, rect.centre[1] * self.ctx.viewport.scale
            )
            self.tap("mouse_left")

    def begin_on_the_farm(self):
        """That of `classic`, which is offered second, unless a pack was named at the start."""
        self.choose("title-new", "new-pack", "new-skip", "new-begin")
        self.dismiss()

    def dismiss(self):
        """Skip and close whatever is in front."""
        for _ in range(30):
            self.run(0.3)
            if self.panel is None:
                return
            self.tap("k", "backspace")
        raise AssertionError(f"{self.panel} does not close")
