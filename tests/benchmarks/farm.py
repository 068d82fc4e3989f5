"""A working farm on top of the whole classic pack, and a day's real commands for it."""

from random import Random

from farmtale_core import Game, Timeline, load_pack
from farmtale_core import commands as c
from farmtale_core.farming import soil
from farmtale_core.farming.state import plots_in
from farmtale_core.storage.logs import Header
from farmtale_core.storage.recorder import Recorder

MARGIN = 4
DIRECTIONS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
PACK = """
extend = "classic"
# So that a long run needs neither meals nor trips to the shop.
energy.max = 1000000
inventory.stack = 1000000

[scenarios.bench]
start = {{ level = "bench", x = 2, y = 2 }}
month = 3
day = 1
time = "07:00"
stage = 8
items = [{{ item = "hoe" }}, {{ item = "sprinkler" }}, {{ item = "axe" }},
         {{ item = "carrot_seed", count = 1000000 }}]

[levels.bench]
exits.gate = {{ x = 0, y = 0, to = {{ level = "sandbox", x = 1, y = 1 }} }}
legend."." = {{ terrain = "grass" }}
legend.t = {{ terrain = "grass", tree = "large" }}
grid = '''
{grid}
'''
{extra}
"""


class Farm:
    """`side` squared plots, all sown and watered, with a tree on every tenth tile among them."""

    def __init__(self, folder, side, extra=""):
        rng, inner = Random(1), round(side * 1.06 + 0.5)
        self.low, self.high, size = MARGIN, MARGIN + inner, inner + 2 * MARGIN
        tiles = [(x, y) for y in range(self.low, self.high) for x in range(self.low, self.high)]
        trees = set(rng.sample(tiles, len(tiles) // 10))
        grid = "\n".join("".join(".t"[(x, y) in trees] for x in range(size)) for y in range(size))
        (folder / "pack.toml").write_text(PACK.format(grid=grid, extra=extra))
        self.folder, self.pack = folder, load_pack(folder)
        self.game = Game.new(self.pack, "bench", debug=True)
        for command in (c.Teleport("farm", 21, 38), c.Skip()):  # which wakes the island's chains
            self.game.apply(command)
        for x, y in [tile for tile in tiles if tile not in trees][: side * side]:
            for command in (c.Teleport("bench", x, y), c.Hoe(x, y), c.Sow(x, y, "carrot_seed")):
                self.game.apply(command)
            self.game.apply(c.Water(x, y))
        self.game.apply(
            c.Teleport("bench", *self.game.world.here.nearest_open(size // 2, size // 2))
        )
        assert len(self.game.summary()["plots"]) == side * side

    def commands(self, count):
        """60% moves of 15 to 60 ticks, 30% work and 10% waits of 1 to 60 minutes. None refused."""
        rng, game, made = Random(2), self.game.fork(), []
        work_owed = 0
        while len(made) < count:
            turn = len(made) % 10
            work_owed += turn in (2, 5, 8)
            command = self._work(game, rng) if work_owed and turn != 9 else None
            work_owed -= command is not None
            if turn == 9:
                command = c.AdvanceTime(minutes=rng.randint(1, 60))
            command = command or self._move(game, rng)
            assert game.check(command) is None
            game.apply(command)
            made.append(command)
        assert work_owed < count / 200
        return made

    def record(self, path, count):
        timeline = Timeline(self.game.fork())
        header = Header(1, pack=str(self.folder), snapshot=self.game.snapshot())
        recorder = Recorder(path, header, timeline)
        for command in self.commands(count):
            timeline.play(command)
            recorder.flush()
        recorder.close()
        return path

    def _move(self, game, rng):
        x, y = game.state.player.tile
        inward = [
            (dx, dy)
            for dx, dy in DIRECTIONS
            if all(self.low <= n + 2 * d < self.high for n, d in ((x, dx), (y, dy)) if d)
        ]
        return c.Move(*rng.choice(inward or DIRECTIONS), rng.randint(15, 60))

    def _work(self, game, rng):
        """As a farmer would: sow what is empty, water what is dry, and lift what is ripe."""
        x, y = game.state.player.tile
        jobs = {c.Sow: [], c.Water: [], c.Hoe: [], None: []}
        for dx, dy in [(0, 0), *DIRECTIONS]:
            if plot := plots_in(game.world.here.land).get(tile := (x + dx, y + dy)):
                wet = soil.is_wet(game.world, plot)
                job = (
                    c.Sow
                    if not plot.crop
                    else c.Hoe
                    if plot.stage == 3
                    else None
                    if wet
                    else c.Water
                )
                jobs[job].append(tile)
        for job, tiles in jobs.items():
            if tiles:
                return (job or c.Water)(*rng.choice(tiles), *["carrot_seed"] * (job is c.Sow))
        return None


def play(game, commands):
    apply = game.apply
    for command in commands:
        apply(command)
