"""Short lines that come and go: why something was refused, and what was gained."""

import attrs

from farmtale_client.control.intents import held_stack
from farmtale_client.kit import Kit
from farmtale_client.paint.canvas import CENTRE, SMALL, Canvas
from farmtale_client.paint.colours import CREAM, PLAIN, faded
from farmtale_client.paint.screen import Rect
from farmtale_core import Command, Event, Reason
from farmtale_core.rules.inventory import Cause, ItemsGained
from farmtale_core.rules.rest import WokeUp
from farmtale_core.rules.slots import SlotChosen
from farmtale_core.rules.travel import DoorTried, LevelEntered
from farmtale_core.rules.world import World

SHOWN_SECONDS, FADE_SECONDS = 2.4, 0.3
MOST_GAINS = 6


@attrs.define
class Gain:
    count: int
    seconds: float = SHOWN_SECONDS


class Notices:
    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self.line = ""
        self._plate, self._seconds = "ui.tag", 0.0
        self._gains: dict[str, Gain] = {}

    def refuse(self, command: Command, reason: Reason) -> None:
        words = self._kit.words
        line = words.find(f"refused-{reason}.{command.cmd}") or words.say(f"refused-{reason}")
        self._show(line, "ui.warning")

    def note(self, event: Event, world: World) -> None:
        words = self._kit.words
        match event:
            case ItemsGained(item=item, count=count, cause=cause) if cause is not Cause.CHEST:
                self._gains[item] = Gain(count + self._gains.get(item, Gain(0)).count)
            case SlotChosen():
                stack = held_stack(world)
                self._show(words.name("item", stack.item) if stack else "")
            case LevelEntered(level=level):
                self._show(words.name("level", level))
            case WokeUp():
                self._show(words.say("notice-morning"))
            case DoorTried():
                self._show(words.say("notice-locked"), "ui.warning")

    def update(self, seconds: float) -> None:
        self._seconds -= seconds
        if self._seconds <= 0:
            self.line = ""
        for gain in self._gains.values():
            gain.seconds -= seconds
        self._gains = {item: gain for item, gain in self._gains.items() if gain.seconds > 0}

    def draw(self, canvas: Canvas, over_panel: bool) -> None:
        whole = self._kit.screen.layout
        if self.line:
            opacity, width = self._seconds / FADE_SECONDS, canvas.measure(self.line) + 16
            top = whole.bottom - (24 if over_panel else 56)
            plate = Rect((whole.width - width) // 2, top, width, 17)
            canvas.box(self._plate, plate, faded(PLAIN, min(0.9, opacity)))
            canvas.text(self.line, *plate.centre, colour=faded(CREAM, opacity), align=CENTRE)
        for row, (item, gain) in enumerate(list(self._gains.items())[-MOST_GAINS:]):
            label = f"{self._kit.words.name('item', item)} +{gain.count}"
            opacity = gain.seconds / FADE_SECONDS
            plate = Rect(4, 4 + row * 21, canvas.measure(label, SMALL) + 28, 20)
            canvas.box("ui.tag", plate, faded(PLAIN, min(0.8, opacity)))
            canvas.sprite(f"item.{item}", plate.x + 3, plate.y + 2, tint=faded(PLAIN, opacity))
            canvas.text(label, plate.x + 22, plate.y + 10, SMALL, faded(CREAM, opacity))

    def _show(self, line: str, plate: str = "ui.tag") -> None:
        self.line, self._plate, self._seconds = line, plate, SHOWN_SECONDS
