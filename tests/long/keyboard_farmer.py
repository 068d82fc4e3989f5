"""A farm day played through the client's keys and mouse, and recorded as a player's is."""

from itertools import pairwise
from random import Random

from farmtale_core import commands as c
from farmtale_core.rules.paths import find_path
from tests.client.stage import Stage

KEYS = {(0, -1): "w", (-1, 0): "a", (0, 1): "s", (1, 0): "d"}


class Farmer(Stage):
    frames_per_second = 30

    @property
    def world(self):
        return self.playthrough.game.world

    def walk(self, *goals):
        here, player = self.world.here, self.world.player
        path = find_path(here.solid, here.stride, player.tile, goals, False)
        for (x, y), tile in pairwise(path):
            self.press(key := KEYS[tile[0] - x, tile[1] - y])
            for _ in range(120):
                self.run(1 / 30)
                along = (player.x, player.y)[tile[0] == x] % 3840
                if player.tile == tile and abs(along - 1920) < 600:
                    break
            self.release(key)
        assert player.tile in goals

    def use(self, item, tile):
        slot = next(n for n, it in self.world.player.slots.items() if it.item == item)
        self.tap(str(slot + 1))
        self.run(0.1)
        self.click_tile(*tile)
        self.run(1)

    def trade(self, command):
        self.walk((11, 12), (13, 12), (12, 11), (12, 13))
        self.run(0.3)
        self.arrange(c.Talk("trader"), c.Skip(), command)
        self.tap("escape")
        self.run(0.3)


def record_a_day(log, seed):
    """Buy seeds, sow them far apart, wait, harvest and sell. Only the shop's panel is bypassed."""
    dice, farmer = Random(seed), Farmer(record=log, debug=False)
    here = farmer.world.here
    free = [
        (x, y)
        for x in range(14, 36)
        for y in range(6, 24)
        if all(here.is_open(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
        and farmer.world.pack.levels["sandbox"].rows[y][x] == "."
    ]
    plots = dice.sample(free, dice.randint(1, 3))
    farmer.trade(c.Buy("carrot_seed", len(plots)))
    for x, y in plots:
        farmer.walk((x + dice.choice((-1, 1)), y))
        for item in ("hoe", "carrot_seed", "sprinkler"):
            farmer.use(item, (x, y))
    while any(it["stage"] < 3 for it in farmer.summary["plots"]):
        assert farmer.summary["tick"] < 6000
        farmer.run(1)
    for x, y in plots:
        farmer.walk((x, y + dice.choice((-1, 1))))
        farmer.use("hoe", (x, y))
    farmer.trade(c.Sell("carrot", 3 * len(plots)))
    farmer.playthrough.close()
