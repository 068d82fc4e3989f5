"""What is new to a player as the days pass, and how long gold has something left to buy."""

from itertools import pairwise

from farmtale_core import Event, Game, Pack
from farmtale_core.api.data import TaskState
from farmtale_core.api.events import AbilityUnlocked, DialogueFinished, ItemsGained, LevelEntered
from farmtale_core.api.game import Cause, totals
from farmtale_core.api.packs import Carrying, Collected, Play, Task, per_pack, staging, systems_of
from farmtale_core.crafting import MAKING
from farmtale_core.crafting.events import Crafted, MachineStarted
from farmtale_core.farming import PLOT
from farmtale_core.farming.events import CropHarvested
from farmtale_core.trade import BUYING
from farmtale_sim.lab.investments import investments_of, within_reach

_NOT_FOUND = (Cause.BUY, Cause.STORY, Cause.TASK)


class Progress:
    EVENTS = (
        CropHarvested, Crafted, MachineStarted, ItemsGained, DialogueFinished, LevelEntered,
        AbilityUnlocked,
    )  # fmt: skip

    def __init__(self, game: Game, scenario: str | None) -> None:
        self._pack, self._home = game.pack, game.state.player.level
        self.firsts: dict[str, int] = {}
        """The day of each, such as `crop carrot`."""
        self.lacks = dict(
            within_reach(game.pack, scenario) if scenario else investments_of(game.pack)
        )
        """Those of which the player has never had one."""
        tasks = game.state.story.tasks
        self._for_tasks = {
            item
            for task, items in _task_purchases(game.pack).items()
            if tasks.get(task) is not TaskState.FINISHED
            for item in items
        }
        """Likewise, the other things that tasks ask for and that only gold can get."""
        self.all_affordable_day: int | None = None
        """The first on which the gold in hand would have bought all that was still lacking."""
        for name in (*totals(game.state.player.slots), *game.state.story.abilities):
            self._had(name)
        self.weigh(game.state.player.money, 1)

    def note(self, event: Event, day: int) -> None:
        first = None
        match event:
            case CropHarvested(crop=crop, ripe=True):
                first = f"crop {crop}"
            case Crafted(recipe=recipe) | MachineStarted(recipe=recipe):
                first = f"recipe {recipe}"
            case ItemsGained(item=item, cause=cause):
                self._had(item)
                if item in _catches(self._pack) and cause not in _NOT_FOUND:
                    first = f"catch {item}"
            case DialogueFinished(dialogue=dialogue) if dialogue in _scenes(self._pack):
                first = f"scene {dialogue}"
            case LevelEntered(level=level) if level != self._home:
                first = f"place {level}"
            case AbilityUnlocked(ability=ability):
                self._had(ability)
        if first:
            self.firsts.setdefault(first, day)

    def weigh(self, gold: int, day: int) -> None:
        if self.all_affordable_day is None:
            for_tasks = sum(self._pack.items[it].price for it in self._for_tasks)
            if gold >= for_tasks + sum(it.cost for it in self.lacks.values()):
                self.all_affordable_day = day

    def _had(self, name: str) -> None:
        self._for_tasks.discard(name)
        if name in _wanted(self._pack):
            for it in [it for it in self.lacks.values() if name == (it.ability or it.id)]:
                del self.lacks[it.id]
                self._had(it.replaces or "")


def longest_gap(days: list[int], last_day: int) -> int:
    """Between any two of these days, counting from the start and to the end."""
    return max(after - before for before, after in pairwise([0, *sorted(days), last_day]))


def asked_by(task: Task) -> list[str]:
    """The items and tags that it cannot be finished without."""
    asked = [*task.needs, *(it.carrying for it in task.when if isinstance(it, Carrying))]
    return asked + [it.collected for it in task.when if isinstance(it, Collected)]


@per_pack
def _wanted(pack: Pack) -> frozenset[str]:
    return frozenset(it.ability or it.id for it in investments_of(pack).values())


@per_pack
def _task_purchases(pack: Pack) -> dict[str, set[str]]:
    """By task, what it asks for that is only ever bought. Of a tag, it is the cheapest item."""
    every = systems_of(pack).conversions(pack)
    sold = {item for it in every if it.kind == BUYING for item in it.gives.goods}
    sold -= {item for it in every if it.kind != BUYING for item in it.gives.goods}
    found = {}
    for name, task in pack.tasks.items():
        choices = (pack.items_matching[it] for it in asked_by(task))
        bought = (sorted(it) for it in choices if it and sold.issuperset(it))
        found[name] = {min(it, key=lambda item: pack.items[item].price) for it in bought}
    return {name: items - _wanted(pack) for name, items in found.items()}


@per_pack
def _catches(pack: Pack) -> frozenset[str]:
    """Whatever is fished, gathered, mined or had from an animal or a tree."""
    every = systems_of(pack).conversions(pack)
    won = (it for it in every if it.land != PLOT and it.kind not in (BUYING, MAKING))
    return frozenset(item for it in won for item in it.gives.goods)


@per_pack
def _scenes(pack: Pack) -> frozenset[str]:
    """The dialogues that chains play, and those that are staged. Small talk is neither."""
    played = {
        it.play for chain in pack.chains.values() for it in chain.steps if isinstance(it, Play)
    }
    staged = {
        name
        for name, dialogue in pack.dialogues.items()
        if any(isinstance(it, staging.Background | staging.PlaceFigure) for it in dialogue.steps)
    }
    blocks = {name for name in staged if "-" in name and name.partition("-")[0] in staged}
    return frozenset(played | (staged - blocks))
