"""The panels that the game has asked for, which wait their turn behind any dialogue."""

from collections import Counter

from farmtale_client.control.controller import Refusing
from farmtale_client.kit import Kit
from farmtale_client.panels.bag import BagPanel
from farmtale_client.panels.panel import Panel
from farmtale_client.panels.reward import MOST_GIFTS, RewardPanel
from farmtale_client.panels.shop import ShopPanel
from farmtale_client.panels.tasks import TasksPanel
from farmtale_client.panels.world_map import MapPanel
from farmtale_client.playthrough import Playthrough
from farmtale_core import Event
from farmtale_core.pack.steps import Panel as Asked
from farmtale_core.rules.chests import ChestOpened
from farmtale_core.rules.inventory import Cause, ItemsGained, MoneyChanged
from farmtale_core.schema.names import TaskState
from farmtale_core.story.events import PanelShown, ShopOpened, TaskChanged

REWARDING = (Cause.TASK, Cause.STORY)


class Waiting:
    def __init__(self, kit: Kit, playthrough: Playthrough, refuse: Refusing) -> None:
        self._kit, self._playthrough, self._refuse = kit, playthrough, refuse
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
        self._events += [(depth, event) for event in events if _wants_a_panel(event)]

    def take(self) -> list[Panel]:
        """Rewards first, and all together."""
        events, self._events = [event for _, event in self._events], []
        gifts: Counter[str | None] = Counter()
        task, panels = None, []
        for event in events:
            if isinstance(event, ItemsGained):
                gifts[event.item] += event.count
            elif isinstance(event, MoneyChanged):
                gifts[None] += event.amount
            elif isinstance(event, TaskChanged):
                task = event.task
            else:
                panels.append(self._panel_for(event))
        listed = list(gifts.items())
        pages = [listed[n : n + MOST_GIFTS] for n in range(0, len(listed), MOST_GIFTS)]
        return [*(RewardPanel(self._kit, page, task) for page in pages), *panels]

    def _panel_for(self, event: Event) -> Panel:
        match event:
            case ShopOpened(shop=shop):
                return ShopPanel(self._kit, self._playthrough, self._refuse, shop)
            case PanelShown(panel=Asked.TASKS):
                return TasksPanel(self._kit, self._playthrough)
            case PanelShown(panel=Asked.MAP):
                return MapPanel(self._kit, self._playthrough)
        return BagPanel(self._kit, self._playthrough, self._refuse)


def _wants_a_panel(event: Event) -> bool:
    match event:
        case ItemsGained(cause=cause):
            return cause in REWARDING
        case MoneyChanged(cause=cause, amount=amount):
            return cause in REWARDING and amount > 0
        case TaskChanged(state=state):
            return state is TaskState.FINISHED
    return isinstance(event, ShopOpened | ChestOpened | PanelShown)
