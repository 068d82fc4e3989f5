"""The gallery's pictures of the island's farm, built up by commands."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from farmtale_client.session.playthrough import Playthrough, Start
from farmtale_core import Command
from farmtale_core import commands as c
from farmtale_core.api.data import POINT
from farmtale_core.api.game import carries, energy
from farmtale_core.farming import plots_in
from farmtale_core.storage.logs import PackChoice
from farmtale_presentation.tiling import TILE_PIXELS

if TYPE_CHECKING:
    from retake import Sitting

LEFT, TOP = 24, 17
PLAN = """
..........C.........
........ff....ff..T.
.tttLcccf......f....
.ttt=cccf......f.T..
.ttt=cccf......f....
.bbbSwwwffffgfff.jjp
.bbb=www.l..=.......
.bbb=www.===========
.=========.m.k.v.u.h
""".strip()
BUILT = {
    "C": "coop", "L": "scarecrow", "S": "iron_sprinkler", "T": "cherry_sapling", "f": "fence",
    "g": "gate", "h": "hive", "j": "jar", "k": "smoker", "l": "garden_lamp", "m": "mill",
    "p": "press", "u": "furnace", "v": "cheese_vat", "=": "stone_path",
}  # fmt: skip
SOWN = {"t": "tulip_seed", "c": "cabbage_seed", "b": "pea_seed", "w": "strawberry_seed"}
FILLED = {"j": "cabbage", "p": "cherry", "m": "wheat", "k": "fish", "v": "milk", "u": "copper_ore"}
DRY_SPRING = {"rain.percent.spring": 0}


def tiles_of(marks: str) -> list[tuple[int, int, str]]:
    cells = ((x, y, it) for y, row in enumerate(PLAN.split("\n")) for x, it in enumerate(row))
    return [(LEFT + x, TOP + y, it) for x, y, it in cells if it in marks]


def beside(it: "Sitting", x: int, y: int, command: Command) -> None:
    if energy(it.game.world) < 10 * POINT:
        it.do(c.Give("pumpkin"), c.Eat("pumpkin"))
    for dx, dy in ((0, 1), (0, -1), (-1, 0), (1, 0)):
        moved = not it.game.attempt(c.Teleport(it.game.world.here.name, x + dx, y + dy))
        if moved and not it.game.game.check(command):
            it.do(command)
            return


def hold(it: "Sitting", item: str) -> None:
    slots = it.game.world.player.slots
    slot = next(slot for slot, stack in slots.items() if stack.item == item)
    if slot > 8:  # the lessons' gifts have filled the hotbar
        it.do(c.Lift(slot), c.Place(8), c.Close())
    it.do(c.Select(min(slot, 8)))


def supply(it: "Sitting", item: str, count: int = 1) -> None:
    if not carries(it.game.world, item):
        it.do(c.Give(item, count))


def lay_out(it: "Sitting") -> None:
    it.close()
    it.game = Playthrough(Start(PackChoice("island", DRY_SPRING), "farm", debug=True))
    it.do(c.Give("axe"), c.Give("pickaxe"), c.Give("copper_sprinkler", 2), c.GiveGold(3150))
    it.do(c.Unlock("coop"))
    for x, y, _ in tiles_of(PLAN):
        for command in (c.Hoe(x, y), *[c.Chop(x, y), c.Mine(x, y)] * 8):
            if it.game.world.here.thing_at(x, y):
                beside(it, x, y, command)
                it.do(c.PickUp())
    for x, y, mark in tiles_of("".join(SOWN)):
        supply(it, SOWN[mark])
        beside(it, x, y, c.Hoe(x, y))
        beside(it, x, y, c.Sow(x, y, SOWN[mark]))
    for x, y, mark in tiles_of("".join(BUILT)):
        supply(it, BUILT[mark])
        beside(it, x, y, c.Build(x, y, BUILT[mark]))
    it.do(c.Teleport("coop", 6, 4), c.Give("hay", 300), c.Store(6, 3, "hay", 300))
    for animal in ("hen", "hen", "duck", "hen", "duck", "hen"):
        it.do(c.Give(animal), c.Release(animal))


def grow(it: "Sitting", days: int) -> None:
    for day in range(days):
        it.do(c.Teleport("farm", LEFT, TOP + 8))
        for x, y in list(plots_in(it.game.world.here.land)):
            beside(it, x, y, c.Water(x, y))
        for x, y, mark in tiles_of("jp" if day == days - 3 else ""):
            supply(it, FILLED[mark])
            beside(it, x, y, c.Fill(x, y, FILLED[mark]))
        it.do(c.SetTime(23), c.AdvanceTime(hours=4))


def scenes(it: "Sitting") -> Iterator[str]:
    lay_out(it)
    grow(it, 17)
    it.do(c.Teleport("farm", LEFT, TOP + 8), c.Give("charcoal"), c.Give("wood"))
    for x, y, mark in tiles_of("mkvu"):
        it.do(c.Give(FILLED[mark], 5))
        beside(it, x, y, c.Fill(x, y, FILLED[mark]))
    it.play(it.game)
    it.do(*[c.Move(way, 0, 60, run=True) for way in (1, -1) * 8])  # or hints would teach walking
    it.do(c.SetTime(10), c.Teleport("farm", LEFT + 12, TOP + 6), c.Move(0, 1, 6))
    it.run(14)
    yield "farmyard"
    it.do(c.SetTime(7), c.Teleport("coop", 6, 4))
    it.run(40)
    yield "coop"
    x, y = LEFT + 7, TOP + 11
    it.do(c.SetTime(15), c.Teleport("farm", x, y), c.Give("compost", 4))
    for at in [(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]:
        for command in (c.Hoe(*at), c.Hoe(*at), c.Fertilise(*at, "compost")):
            beside(it, *at, command)
        it.do(c.PickUp())
    it.do(c.Teleport("farm", x - 2, y), c.Move(1, 0, 1))
    hold(it, "copper_sprinkler")
    it.run(6)
    left, top = it.screen.view.camera.to_layout(((x + 0.9) * TILE_PIXELS, (y + 0.8) * TILE_PIXELS))
    it.point(left * it.ctx.viewport.scale, top * it.ctx.viewport.scale)
    it.run(0.2)
    yield "placing"
