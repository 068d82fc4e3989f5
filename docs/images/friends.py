"""Gifts, the journal, letters, the board and bundles, some weeks into a game."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from panels import clear

from farmtale_client.session.playthrough import Playthrough, Start
from farmtale_core import Command
from farmtale_core import commands as c
from farmtale_core.orders import orders_of, posted_in
from farmtale_core.people import whereabouts
from farmtale_core.storage.logs import PackChoice

if TYPE_CHECKING:
    from retake import Sitting

MOST_QUESTIONS = 4
GIFTS = {
    "wuning": ("carrot", "tulip", "mackerel", "mint", "cabbage", "quartz"),
    "shopkeeper": ("cabbage", "egg", "tulip", "jam"),
    "pip": ("quartz", "sea_glass"),
    "boatman": ("mackerel", "egg", "crab"),
    "smith": ("quartz",),
    "baker": ("egg",),
    "grocer": ("jam", "tulip"),
}
GOODS = {
    "carrot": 12,
    "cabbage": 7,
    "strawberry": 9,
    "wheat": 4,
    "fibre": 34,
    "stone": 41,
    "tulip": 9,
}


def do(it: "Sitting", *commands: Command) -> None:
    """Any question on the way gets its first answer."""
    for command in commands:
        it.do(command)
        for _ in range(MOST_QUESTIONS if it.game.game.state.scene else 0):
            it.do(c.Choose(0))


def call_on(it: "Sitting", who: str) -> None:
    for _ in range(24):
        if (at := whereabouts(it.game.world, who)).walking:
            do(it, c.AdvanceTime(minutes=5))
    do(it, c.Teleport(at.level, *at.tile))
    x, y = whereabouts(it.game.world, who).tile
    do(it, *(c.Teleport(at.level, *tile) for tile in ((x, y + 1), (x - 1, y))))


def hold(it: "Sitting", item: str) -> None:
    slots = it.game.world.player.slots
    do(it, c.Select(next(slot for slot, stack in slots.items() if stack.item == item)))


def scenes(it: "Sitting") -> Iterator[str]:
    it.close()
    it.game = Playthrough(Start(PackChoice("island"), "farm", debug=True))
    it.pass_first_lessons()
    it.play(it.game)
    it.point(-1000, -1000)
    do(it, c.Give("cabbage", 2), *[c.Move(way, 0, 60, run=True) for way in (1, -1) * 8])
    for day in range(6):
        do(it, c.SetTime(10))
        for who, gifts in GIFTS.items():
            call_on(it, who)
            do(it, c.Talk(who))
            for item in gifts[day : day + 1]:
                do(it, c.Give(item), c.Gift(who, item))
        do(it, c.SetTime(23), c.Teleport("cabin", 2, 4), c.Sleep())
    do(it, c.Teleport("farm", 17, 29))
    do(it, *[c.ReadLetter()] * 6, *(c.Give(item, count) for item, count in GOODS.items()))
    do(it, c.SetTime(11))
    call_on(it, "shopkeeper")
    hold(it, "cabbage")
    clear(it)
    it.run(8)
    yield "gift"
    it.tap("f")
    it.run(0.6)
    it.screen.dialogue.complete()
    yield "thanks"
    it.tap("k")
    clear(it)
    do(it, c.Talk("shopkeeper"))
    clear(it)
    it.tap("p")
    it.screen.panel.shown.choose(it.screen.panel.shown.people.index("wuning"))
    yield "people"
    it.tap("i")
    yield "letters"
    clear(it)
    order, item = min(posted_in(it.game.world.state).items())
    do(it, c.Give(item, orders_of(it.game.game.pack)[order].count), c.Teleport("village", 18, 8))
    clear(it)
    do(it, c.Examine(18, 7))
    yield "board"
    clear(it)
    do(it, c.Teleport("lighthouse_1", 6, 5), c.Contribute("shelves", "carrot"))
    do(it, c.Contribute("garden", "fibre"), c.Contribute("garden", "stone"))
    clear(it)
    it.tap("e", "down", "down", "left")
    yield "bundles"
    clear(it)
