"""The game from its title to the first sale, with nothing but a gamepad's events."""

from pyglet.event import EventDispatcher
from pyglet.math import Vec2

from farmtale_client.control.gamepad import Gamepad
from farmtale_client.dialogue.panel import DialoguePanel
from farmtale_client.systems.trade.shop import ShopPanel
from farmtale_core.api.game import Goods
from farmtale_core.pack.places import Spot
from farmtale_core.people.locating import whereabouts
from farmtale_core.rules.paths import find_path
from farmtale_core.rules.routes import doorsteps, find_route


class Device(EventDispatcher):
    """Raises the events that pyglet's `Controller` does."""


for _event in ("button_press", "button_release", "dpad_motion", "stick_motion", "trigger_motion"):
    Device.register_event_type(f"on_{_event}")


class Hands:
    def __init__(self, house):
        self.house, self.device = house, Device()
        self.gamepad = Gamepad(house.press, house.release)
        self.device.push_handlers(self.gamepad)

    @property
    def world(self):
        return self.house.playthrough.world

    def send(self, event, *values):
        self.device.dispatch_event(f"on_{event}", self.device, *values)

    def tap(self, *buttons):
        for button in buttons:
            self.send("button_press", button)
            self.send("button_release", button)
            self.house.run(0.1)

    def flick(self, x, y):
        self.send("dpad_motion", Vec2(x, y))
        self.send("dpad_motion", Vec2(0, 0))

    def lean(self, dx, dy, seconds):
        self.send("stick_motion", "leftstick", Vec2(dx, -dy))
        self.house.update(seconds)
        self.send("stick_motion", "leftstick", Vec2(0, 0))

    def read_on(self):
        """Through dialogues, by each first choice, and past popups, as far as a shop."""
        for _ in range(200):
            panel = self.house.panel
            if not self.house.screen.transition.holds and isinstance(panel, ShopPanel | None):
                return
            self.tap(*(("rightstick", "a") if isinstance(panel, DialoguePanel) else ("b",)))
        raise AssertionError(f"stuck in {panel}")

    def walk(self, level, x, y):
        for _ in range(4000):
            self.read_on()
            world, tile = self.world, self.world.player.tile
            if (world.here.name, tile) == (level, (x, y)):
                return
            gate = find_route(world, Spot(world.here.name, *tile), Spot(level, x, y), True)[0].gate
            ends = (
                doorsteps(world, world.here, gate.name) if gate.kind == "exit" else {(x, y): None}
            )
            path = find_path(world.here.solid, world.here.stride, tile, tuple(ends), False)
            ahead = ends.get(tile) or path[1]
            self.lean(ahead[0] - tile[0], ahead[1] - tile[1], 0.25)
        raise AssertionError(f"never reached {level} {x},{y}")

    def talk_at(self, level, x, y):
        self.walk(level, x, y)
        self.house.run(0.3)
        self.tap("a")
        self.read_on()

    def use(self, item):
        for _ in range(9):
            stack = self.world.player.slots.get(self.world.player.chosen_slot)
            if stack and stack.item == item:
                break
            self.tap("rightshoulder")
        self.tap("x")
        self.house.run(1)


def test_from_the_title_through_the_prologue_to_a_first_sale(launch):
    house = launch(overrides={"crops.carrot.stages": [1, 2]})
    hands = Hands(house)
    hands.tap("a")
    for way in ((0, 1), (0, 1), (1, 0), (0, -1), (0, -1)):  # up to the rules, and on to classic
        hands.flick(*way)
    hands.tap("a")
    hands.walk("hall", 4, 6)
    for _ in range(4):
        house.run(1)
        hands.read_on()
    hands.talk_at("hall", 8, 5)
    hands.walk("alf_room", 1, 5)
    hands.tap("y")
    hands.walk("hall", 8, 9)
    hands.walk("town", 43, 8)
    hands.talk_at("village", 21, 25)
    hands.walk("farm", 29, 28)
    assert house.summary["tasks"]["farm_caretaker"] == "finished"
    for item in ("hoe", "carrot_seed", "sprinkler"):
        hands.use(item)
    house.run(4)
    hands.use("hoe")
    house.run(1)
    carrots, gold = house.summary["items"]["carrot"], house.summary["money"]
    hands.talk_at("farm", 21, 38)
    x, y = whereabouts(hands.world, "shopkeeper").tile
    hands.talk_at("village", x, y + 1)
    hands.tap("y")
    for _ in range(list(house.panel.cells()).index(Goods("carrot")) + 1):
        hands.flick(1, 0)
    hands.tap("x", "a", "b")
    assert house.summary["items"].get("carrot", 0) == carrots - 2
    assert house.summary["money"] > gold
    assert house.panel is None


def test_a_stick_near_its_threshold_does_not_chatter_and_unplugging_lets_go():
    heard = []
    gamepad = Gamepad(lambda it: heard.append(f"+{it}"), lambda it: heard.append(f"-{it}"))
    for x in (0.2, 0.51, 0.49, 0.52):
        gamepad.on_stick_motion(None, "leftstick", Vec2(x, 0.1))
    gamepad.on_trigger_motion(None, "righttrigger", 1.0)
    gamepad.let_go()
    assert heard == ["+pad_stick_right", "+pad_rt", "-pad_rt", "-pad_stick_right"]
