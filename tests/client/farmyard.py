"""The client on the island's farm, beside a patch of clear ground."""

from functools import cache

import attrs

from farmtale_client.control.inputs import Inputs
from farmtale_client.framework.context import Context
from farmtale_client.framework.settings import Settings
from farmtale_client.paint.lettering import Lettering
from farmtale_client.screens.director import Director
from farmtale_client.screens.play import PlayScreen
from farmtale_client.session.playthrough import Playthrough, Resumed
from farmtale_client.systems.table import SYSTEMS
from farmtale_core import Game, Timeline
from farmtale_core import commands as c
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.saves.rulebook import Rulebook
from tests.client.stage import Stage, quads_of

HERE, AHEAD = (30, 20), (30, 21)


@cache
def _island():
    rulebook = Rulebook.of(PackChoice("island", {"rain.percent.spring": 0}))
    game = Game.new(rulebook.pack, "farm", seed=1, debug=True)
    game.state.story.counters["mornings"] = 99  # past the lessons
    game = Game.restore(game.pack, game.snapshot())
    for command in (c.SetTime(12), c.AdvanceTime(1), c.Teleport("farm", *HERE), c.Move(0, 1, 1)):
        while game.state.scene:
            game.apply(c.Skip())
        game.apply(command)
    return rulebook, game, Context.load(SYSTEMS, rulebook.source.folders, "en")


class Farmyard(Stage):
    """The player faces down, at the tile `AHEAD`."""

    frames_per_second = 10

    def __init__(self):
        rulebook, game, ctx = _island()
        ctx.atlas.patches.clear()
        ctx = attrs.evolve(
            ctx, settings=Settings(), inputs=Inputs(), lettering=Lettering(ctx.atlas)
        )
        self.playthrough, self.played = Playthrough(Resumed(rulebook, Timeline(game.fork()))), []
        Director.__init__(self, ctx, PlayScreen(ctx, self.playthrough, lambda: None))
        self.playthrough.timeline.listeners.append(lambda entry, *_: self.played.append(entry))
        self.update(0)

    @property
    def world(self):
        return self.playthrough.world

    @property
    def notice(self):
        return self.screen.hud.notices.line

    def arrange(self, *steps):
        for command in steps:
            assert self.playthrough.attempt(command) is None, command
            while self.playthrough.game.state.scene:
                self.playthrough.attempt(c.Skip())
        super().arrange(c.AdvanceTime(60))

    def hold(self, item, count=1):
        self.arrange(c.Give(item, count))
        slot = next(slot for slot, it in self.world.player.slots.items() if it.item == item)
        if slot > 8:  # the lessons' gifts have filled the hotbar
            self.arrange(c.Lift(slot), c.Place(8), c.Close())
        self.arrange(c.Select(min(slot, 8)))

    def build(self, item, tile=AHEAD):
        self.arrange(c.Give(item), c.Build(*tile, item))

    def label(self, tile=AHEAD):
        return SYSTEMS.first(lambda it: it.tile_label(self.ctx.words, self.world, tile))

    def shown(self, sprite):
        """The quads of the world that show it."""
        frame = self.draw()
        return quads_of(self, sprite, [*frame.ground, *frame.standing, frame.unlit])

    def frames_of(self, sprite):
        it = self.ctx.atlas[sprite]
        return [int(quad[4] - it.u) // it.width for quad in self.shown(sprite)]
