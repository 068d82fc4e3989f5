"""Short lines that come and go: why something was refused, and what was gained."""

import attrs

from farmtale_client.control.bindings import Action
from farmtale_client.framework.context import Context
from farmtale_client.hud.hints import key_name
from farmtale_client.interaction.intents import held_stack
from farmtale_client.paint.canvas import CENTRE, SMALL, Canvas
from farmtale_client.paint.colours import CREAM, PLAIN, faded
from farmtale_client.paint.viewport import Rect
from farmtale_core import Command, Event, Timeline
from farmtale_core.api.data import Refusal, TaskState
from farmtale_core.api.events import DoorTried, ItemsGained, PanelShown, RegionRevealed, TaskChanged
from farmtale_core.api.game import Cause, World
from farmtale_core.api.packs import ItemKind

SHOWN_SECONDS, FADE_SECONDS = 2.4, 0.3
MOST_GAINS = 3
_SHOWN_ELSEWHERE = ("chest", Cause.TASK, Cause.STORY)
_USED_IN_HAND = (ItemKind.TOOL, ItemKind.SEED, ItemKind.FURNITURE)


@attrs.define
class Gain:
    count: int
    seconds: float = SHOWN_SECONDS


def _is_out_of_sight(world: World, gain: ItemsGained) -> bool:
    """Whether something that has to be held to be used has gone past a full hotbar."""
    if gain.cause == "chest" or world.pack.items[gain.item].kind not in _USED_IN_HAND:
        return False
    slots = [slot for slot, it in world.player.slots.items() if it.item == gain.item]
    return min(slots, default=0) >= world.pack.inventory.hotbar


class Notices:
    def __init__(self, ctx: Context, timeline: Timeline) -> None:
        self._ctx, self._timeline = ctx, timeline
        self.line = ""
        self._plate, self._seconds = "ui.tag", 0.0
        self._urgent = False
        """Whether the line shows even over a panel."""
        self._gains: dict[str, Gain] = {}
        self._news: list[tuple[str, str | None]] = []
        """Lines that wait until the player is free to read them, each with any task it is about."""
        self._task: str | None = None
        """The task that the line now showing is about."""

    def refuse(self, command: Command, reason: Refusal) -> None:
        words, world = self._ctx.words, self._timeline.game.world
        line = self._ctx.systems.first(lambda it: it.explain(words, world, command, reason))
        line = line or words.find(f"refused-{reason}.{command.cmd}")
        self._show(line or words.say(f"refused-{reason}"), "ui.warning")
        self._ctx.sound.cue("refuse")

    def prolong(self) -> None:
        self._seconds = SHOWN_SECONDS

    def announce(self, key: str) -> None:
        self._show(self._ctx.words.say(key))
        self._urgent = True

    def caution(self, key: str) -> None:
        self._show(self._ctx.words.say(key, run=key_name(self._ctx, Action.RUN)), "ui.warning")
        self._ctx.sound.cue("refuse")

    def warn(self, key: str) -> None:
        self._show(self._ctx.words.say(key), "ui.warning")
        self._seconds *= 3

    def name_held_item(self, world: World) -> None:
        stack = held_stack(world)
        self._show(self._ctx.words.goods(stack.item, stack.goods.made_of) if stack else "")

    def note(self, event: Event, world: World) -> None:
        words = self._ctx.words
        if news := self._ctx.systems.first(lambda it: it.news_of(words, world, event)):
            self._tell(news)
        if isinstance(event, ItemsGained) and _is_out_of_sight(world, event):
            self._tell(words.say("notice-in-bag", item=words.name("item", event.item)))
        match event:
            case ItemsGained(item=item, count=count, cause=cause) if cause not in _SHOWN_ELSEWHERE:
                self._gains[item] = Gain(count + self._gains.get(item, Gain(0)).count)
            case TaskChanged(task=task, state=TaskState.DONE) if (
                world.state.story.tasks.get(task) is not TaskState.DONE
            ):
                pass  # it has finished by itself, so there is nothing to hand in
            case TaskChanged(task=task, state=state):
                line = words.say(f"notice-task-{state}", task=words.name("task", task))
                self._tell(line, task)
            case RegionRevealed(region=region):
                self._tell(words.say("notice-region", region=words.name("region", region)))
            case PanelShown(panel="credits"):
                self._news.clear()  # nothing is news after the ending
            case DoorTried():
                self._show(words.say("notice-locked"), "ui.warning")

    def update(self, seconds: float, attended: bool) -> None:
        self._seconds -= seconds
        if self._seconds <= 0:
            line, task = self._news.pop(0) if self._news and attended else ("", None)
            self._show(line)
            self._task = task
        for gain in self._gains.values():
            gain.seconds -= seconds
        self._gains = {item: gain for item, gain in self._gains.items() if gain.seconds > 0}

    def draw(self, canvas: Canvas, over_panel: bool, below: float = 0) -> None:
        """Over a panel it lies at the top, `below` anything that it must not hide."""
        whole = self._ctx.viewport.layout
        if self.line and (self._urgent or not over_panel):
            size = canvas.fitting(self.line, whole.width - (24 if over_panel else 230))
            opacity, width = self._seconds / FADE_SECONDS, canvas.measure(self.line, size) + 16
            top = below + 3 if over_panel else whole.bottom - 56
            plate = Rect((whole.width - width) // 2, top, width, 17)
            canvas.box(self._plate, plate, faded(PLAIN, min(0.9, opacity)))
            canvas.text(self.line, *plate.centre, size, faded(CREAM, opacity), CENTRE)

    def draw_gains(self, canvas: Canvas, top: float) -> None:
        for row, (item, gain) in enumerate(list(self._gains.items())[-MOST_GAINS:]):
            label = f"{self._ctx.words.name('item', item)} +{gain.count}"
            opacity = gain.seconds / FADE_SECONDS
            plate = Rect(4, top + row * 21, canvas.measure(label, SMALL) + 28, 20)
            canvas.box("ui.tag", plate, faded(PLAIN, min(0.8, opacity)))
            canvas.sprite(f"item.{item}", plate.x + 3, plate.y + 2, tint=faded(PLAIN, opacity))
            canvas.text(label, plate.x + 22, plate.y + 10, SMALL, faded(CREAM, opacity))

    def _tell(self, line: str, task: str | None = None) -> None:
        """News of a task replaces any older news of it, which would no longer be true."""
        if task and task == self._task:
            self._show("")
        kept = [it for it in self._news if it[0] != line and not (task and it[1] == task)]
        self._news = [*kept[-2:], (line, task)]

    def _show(self, line: str, plate: str = "ui.tag") -> None:
        self.line, self._plate, self._seconds = line, plate, SHOWN_SECONDS if line else 0
        self._urgent, self._task = plate == "ui.warning", None
