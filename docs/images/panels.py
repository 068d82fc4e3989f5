"""The gallery's pictures of the island's panels. They go on from the farm of `farmyard.py`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from farmyard import FILLED, beside, tiles_of

from farmtale_core import commands as c
from farmtale_core.animals import whereabouts

if TYPE_CHECKING:
    from retake import Sitting

PAGES = {"soil": 600, "water": 420, "pantry": 30, "kitchen": 20, "timber": 45, "forge": 12}
GOODS = {"wood": 46, "stone": 31, "copper_bar": 3, "flour": 4, "honey": 2, "egg": 5}
SHIPPED = {"cabbage": 9, "strawberry": 14, "egg": 4, "tulip": 8}
SEEDS = "carrot_seed", "potato_seed", "tulip_seed", "strawberry_seed"
CRATE, MOST_PANELS = (21, 34), 60


def clear(it: "Sitting") -> None:
    it.run(3)
    for _ in range(MOST_PANELS):
        if not it.screen.panel:
            return
        if scene := it.game.game.state.scene:
            it.do(c.Choose(len(scene.options) - 1) if scene.options else c.Skip())
        it.tap("backspace")
    raise RuntimeError(f"{type(it.screen.panel).__name__} will not close")


def scenes(it: "Sitting") -> Iterator[str]:
    it.point(-1000, -1000)
    it.do(*(c.TurnPages(book, pages) for book, pages in PAGES.items()))
    it.do(*(c.Give(item, count) for item, count in GOODS.items()))
    it.do(c.Teleport("barn", 4, 5))
    for animal in ("goat", "sheep"):
        it.do(c.Give(animal), c.Release(animal))
    for day in range(6):
        it.do(c.SetTime(7), c.Teleport("coop", 6, 4), c.Give("hay", 12), c.Store(6, 3, "hay", 12))
        for animal in ("hen_1", "hen_2", "duck_1", "hen_3")[: 7 - day]:
            pet(it, animal)
        if day < 5:
            it.do(c.SetTime(23), c.AdvanceTime(hours=2))
    it.do(c.SetTime(11, day=9), c.Teleport("farm", 31, 27))
    for x, seed in enumerate(SEEDS, 33):
        it.do(c.Give(seed, 2))
        for y in (30, 31):
            for _ in range(2 if it.game.world.here.thing_at(x, y) else 1):
                beside(it, x, y, c.Hoe(x, y))
            beside(it, x, y, c.Sow(x, y, seed))
    for x, y, mark in tiles_of("jp"):
        it.do(c.Give(FILLED[mark]))
        beside(it, x, y, c.Empty(x, y))
        beside(it, x, y, c.Fill(x, y, FILLED[mark]))
    it.do(c.Teleport("farm", 31, 27))
    clear(it)
    for name, keys in {
        "crafting": ("g", "down"),
        "books": ("j", "up", "up"),
        "almanac": ("l",),
        "herd": ("n",),
    }.items():
        it.tap(*keys)
        yield name
    it.tap("n")
    it.do(c.Teleport("cabin", 8, 4), c.OpenRecipes(8, 3))
    it.tap("right")
    yield "cooking"
    clear(it)
    it.do(c.Teleport("cabin", 2, 4), c.Sleep())
    clear(it)
    it.do(c.SetTime(11), c.TurnPages("market", 10), c.Teleport("farm", CRATE[0], CRATE[1] - 1))
    for item, count in SHIPPED.items():
        it.do(c.Give(item, count, count % 3), c.Store(*CRATE, item, count, count % 3))
    it.do(c.Give("strawberry", 3, 2))
    clear(it)
    it.do(c.OpenChest(*CRATE))
    slots, rects = it.game.world.player.slots, it.screen.panel.slot_rects()
    berries = next(slot for slot, stack in slots.items() if stack.item == "strawberry")
    it.point(*(n * it.ctx.viewport.scale for n in rects[berries].centre))
    it.run(2)
    yield "crate"
    it.point(-1000, -1000)
    clear(it)
    it.do(c.Teleport("town", 41, 18), c.Talk("smith"))
    it.run(1)
    it.tap("f", "f")
    yield "orders"
    it.tap("space")
    clear(it)
    it.do(c.Teleport("cabin", 2, 4), c.Sleep())
    it.run(5)
    yield "takings"


def pet(it: "Sitting", animal: str) -> None:
    where = whereabouts(it.game.world, animal)
    it.do(c.Teleport(where.level, *where.tile), c.Pet(animal))
