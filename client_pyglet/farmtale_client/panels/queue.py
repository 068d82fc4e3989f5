"""The panels that the game has asked for, which wait their turn behind any dialogue."""

from collections import Counter
from collections.abc import Iterator

import attrs

from farmtale_client.control.bindings import Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import Panel
from farmtale_client.framework.system import Refusing
from farmtale_client.panels.reward import MOST_GIFTS, RewardPanel
from farmtale_client.panels.tabs import open_page
from farmtale_client.session.playthrough import Playthrough
from farmtale_core import Event, Pack
from farmtale_core.api.data import TaskState
from farmtale_core.api.events import (
    ItemsFell,
    ItemsGained,
    ItemsLost,
    MoneyChanged,
    PanelShown,
    TaskChanged,
)
from farmtale_core.api.game import Cause
from farmtale_core.api.packs import Chain, Dialogue, SpawnItem, Spot

REWARDING = (Cause.TASK, Cause.STORY)


@attrs.define
class Receipt:
    """What changed hands for one task or, with none, in the story. Gold is counted under None."""

    task: str | None = None
    handed: Counter[str | None] = attrs.Factory(Counter)
    gifts: Counter[str | None] = attrs.Factory(Counter)
    spilt: bool = False
    """Some of the gifts did not fit in the bag."""

    def panels(self, ctx: Context) -> Iterator[Panel]:
        """As many as it takes to show everything, and one even for a task that pays nothing."""
        things, split = [*self.handed.items(), *self.gifts.items()], len(self.handed)
        for first in range(0, max(len(things), bool(self.task)), MOST_GIFTS):
            page, cut = things[first : first + MOST_GIFTS], max(0, split - first)
            yield RewardPanel(ctx, page[cut:], self.task, page[:cut], self.spilt)


class PanelQueue:
    def __init__(self, ctx: Context, playthrough: Playthrough, refuse: Refusing) -> None:
        self._ctx, self._playthrough, self._refuse = ctx, playthrough, refuse
        self._events: list[tuple[int, Event]] = []
        """Each with how far into the open dialogue it came, so that going back can forget it."""

    def __bool__(self) -> bool:
        return bool(self._events)

    def note(self, events: list[Event], went_back: bool) -> None:
        depth = len(self._playthrough.timeline.since_opening)
        if went_back:
            self._events = [it for it in self._events if it[0] <= depth]
        elif not depth:
            self._events = [(0, event) for _, event in self._events]
        pack, panels = self._playthrough.game.pack, self._ctx.systems.panels
        latest = {type(it): it for it in events if type(it) in panels}  # of a week's nights, one
        self._events += [
            (depth, it) for it in events if latest.get(type(it)) is it or _wants_a_panel(pack, it)
        ]
        if (activity := self._playthrough.world.activity) and not activity.in_world:
            # What was handed over for a trip is no news once it is over.
            self._events = [it for it in self._events if not isinstance(it[1], ItemsGained)]

    def take(self) -> list[Panel]:
        """Rewards first: each finished task's in turn, and then all of the story's together."""
        events, self._events = [event for _, event in self._events], []
        tasks: list[Receipt] = []
        handed: Counter[str | None] = Counter()
        story, others = Receipt(), []
        for event in events:
            # A task takes its goods just before it is said to be finished, and pays just after.
            paid = tasks[-1] if tasks and getattr(event, "cause", None) == Cause.TASK else story
            if isinstance(event, ItemsLost):
                handed[event.item] += event.count
            elif isinstance(event, TaskChanged):
                tasks.append(Receipt(event.task, handed))
                handed = Counter()
            elif isinstance(event, ItemsGained | ItemsFell):
                paid.gifts[event.item] += event.count
                paid.spilt |= isinstance(event, ItemsFell)
            elif isinstance(event, MoneyChanged):
                paid.gifts[None] += event.amount
            elif panel := self.panel_for(_cause_of(event)):
                others.append(panel)
        return [*(panel for it in (*tasks, story) for panel in it.panels(self._ctx)), *others]

    def panel_for(self, cause: Action | Event) -> Panel | None:
        """The one that this button or event opens, if any."""
        ctx, playthrough = self._ctx, self._playthrough
        if isinstance(cause, Action) and (page := open_page(ctx, playthrough, self._refuse, cause)):
            return page
        open_panel = ctx.systems.panels.get(type(cause) if isinstance(cause, Event) else cause)
        return open_panel(ctx, playthrough, self._refuse, cause) if open_panel else None


def _cause_of(event: Event) -> Action | Event:
    """A panel that has a button opens as if that were pressed."""
    if not isinstance(event, PanelShown):
        return event
    return next((it for it in Action if it.value == event.panel), event)


def _was_spawned(pack: Pack, fell: ItemsFell) -> bool:
    """Whether the story put it there. Its other items fall only from a full bag."""
    scripts: list[Chain | Dialogue] = [*pack.chains.values(), *pack.dialogues.values()]
    steps = (step for script in scripts for step in script.steps if isinstance(step, SpawnItem))
    return (fell.item, Spot(fell.level, fell.x, fell.y)) in ((it.spawn_item, it.at) for it in steps)


def _wants_a_panel(pack: Pack, event: Event) -> bool:
    match event:
        case ItemsFell(cause=Cause.STORY):
            return not _was_spawned(pack, event)
        case ItemsGained(cause=cause) | ItemsFell(cause=cause):
            return cause in REWARDING
        case ItemsLost(cause=cause):
            return cause == Cause.TASK
        case MoneyChanged(cause=cause, amount=amount):
            return cause in REWARDING and amount > 0
        case TaskChanged(state=state):
            return state is TaskState.FINISHED
    return isinstance(event, PanelShown)
