"""A small farm on the island, and a tour of its panels that stops at each and yields its name."""

from farmtale_client.systems.shipping.takings import TakingsPanel
from farmtale_client.systems.trade.shop import ShopPanel
from farmtale_core import commands as c
from farmtale_core.people.locating import whereabouts

CRATE, STOVE = (21, 34), (8, 3)


def play(house, *commands):
    """Whatever the story says of them is skipped."""
    for command in commands:
        house.do(command)
        while house.playthrough.game.state.scene:
            house.do(c.Skip())


def arrange(house, *commands):
    play(house, *commands)
    house.dismiss()


def settle_in(house):
    house.begin("farm")
    house.dismiss()
    arrange(house, c.SetTime(12))
    return house


def sow(house, seed, *tiles):
    for x, y in tiles:
        play(house, c.Teleport("farm", x, y + 1), c.Give(seed), c.Hoe(x, y), c.Sow(x, y, seed))
    house.dismiss()


def make_jam(house):
    play(house, c.Teleport("farm", 14, 32), c.Give("jar"), c.Build(14, 31, "jar"))
    arrange(house, c.Give("strawberry"), c.Fill(14, 31, "strawberry"))


def keep(house, home, *animals):
    play(house, c.Teleport(home, 4, 5))
    arrange(house, *(it for kind in animals for it in (c.Give(kind), c.Release(kind))))


def open_shop(house, keeper):
    where = whereabouts(house.playthrough.world, keeper)
    arrange(house, c.Teleport(where.level, where.tile[0], where.tile[1] + 1))
    play(house, c.Talk(keeper))
    house.run(0.6)
    assert isinstance(house.panel, ShopPanel)
    return house.panel


def tour(house):
    settle_in(house)
    house.tap("n")
    yield "no herd"
    house.tap("n")
    sow(house, "strawberry_seed", (29, 29), (30, 29))
    sow(house, "carrot_seed", (29, 30))
    make_jam(house)
    keep(house, "coop", "hen", "hen", "hen", "duck", "duck")
    keep(house, "barn", "goat", "goat", "sheep", "sheep")
    play(house, c.TurnPages("soil", 600), c.TurnPages("kitchen", 20), c.TurnPages("pantry", 15))
    play(house, c.Give("wood", 40), c.Give("egg", 3, 1), c.Give("egg", 2, 2), c.Give("dish_3"))
    arrange(house, c.Give("stone", 18), c.GiveGold(900), c.Teleport("farm", 21, 33))
    house.run(3)
    yield "the farm"
    house.tap("g")
    yield "crafting"
    house.tap("down", "down", "down")
    yield "not learnt"
    house.tap("f")
    yield "cooking"
    house.tap("f", "right")
    yield "machines"
    house.tap("r")
    yield "a perk"
    house.tap("space")
    yield "choosing a perk"
    house.tap("escape", "up")
    yield "a chapter"
    house.tap(*["right"] * 3)
    yield "how to read"
    house.tap("r")
    yield "almanac"
    house.tap("r")
    yield "catches"
    house.tap("r")
    yield "herd"
    house.tap("space")
    yield "naming"
    house.tap("escape", "x")
    yield "tasks"
    house.tap("pad_rb")
    yield "map"
    house.tap("pad_rb", "right", "right")
    house.run(1.3)
    yield "bag"
    house.tap("escape")
    play(house, c.Give("cabbage", 12, 1), c.Store(*CRATE, "cabbage", 12), c.OpenChest(*CRATE))
    house.run(1.3)
    yield "crate"
    house.tap("escape")
    open_shop(house, "grocer")
    house.tap("right", "right")
    yield "seeds"
    house.tap("f", "right", "down")
    yield "selling"
    house.tap("escape")
    open_shop(house, "furniture_seller")
    house.tap("f", "f")
    yield "orders"
    house.tap("escape")
    arrange(house, c.Teleport("cabin", 2, 4))
    play(house, c.Sleep())
    house.run(4)
    while not isinstance(house.panel, TakingsPanel):
        assert house.panel, "the takings follow whatever the morning's lesson gave"
        house.tap("space")
        house.run(1)
    yield "takings"
