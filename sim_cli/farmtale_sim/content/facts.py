"""What steps bring about and what conditions wait for, in terms that can be matched."""

import attrs

from farmtale_core.api.data import TaskState
from farmtale_core.api.packs import conditions as c
from farmtale_core.api.packs import staging
from farmtale_core.api.packs import steps as s
from farmtale_core.building import SpawnFurniture
from farmtale_core.people import SetDialogue

Fact = tuple[str, object]
"""A kind of thing and its id, such as ("flag", "met_the_boatman")."""

_NEEDED_BY = {
    c.FlagIsSet: "flag", c.InLevel: "level", c.EnteredLevel: "level", c.InArea: "area",
    c.EnteredArea: "area", c.Collected: "item", c.Carrying: "item", c.DialogueDone: "dialogue",
    c.ChainDone: "chain", c.TaskIs: "task", c.HasAbility: "ability", c.DoorIsOpen: "door",
    c.Defeated: "foe",
}  # fmt: skip
_MADE_BY = {
    s.SetFlag: "flag", s.SetCounter: "counter", s.SetStage: "stage", s.SetDoor: "door",
    s.Unlock: "ability", s.Defeat: "foe", s.Signal: "signal", s.Play: "dialogue", s.Give: "item",
    s.SpawnItem: "item", SpawnFurniture: "item",
    s.AddTask: "task", s.FinishTask: "finish", s.Sail: "dock", staging.Goto: "dialogue",
}  # fmt: skip
_EVENT_FIELDS = ("flag", "signal", "level", "area", "chain", "dialogue", "task", "foe")


def subject(variant: s.Step | c.Condition) -> object:
    """The value of the field that names its kind."""
    return next(getattr(variant, f.name) for f in attrs.fields(type(variant)) if not f.inherited)


def is_understood(variant: s.Step | c.Condition) -> bool:
    """Whether it is the story's own. Of one that a system adds, anything may be true."""
    return type(variant).__module__ in (c.__name__, s.__name__, staging.__name__)


def undone_by(step: s.Step) -> list[Fact]:
    match step:
        case s.SetFlag(flag, False):
            return [("flag", flag)]
        case s.SetDoor(door, False):
            return [("door", door)]
    return []


def made_by(step: s.Step) -> list[Fact]:
    match step:
        case staging.GotoAny(names):
            return [("dialogue", name) for name in names]
        case staging.Ask(_, options):
            return [("dialogue", name) for it in options for name in (it.goto, it.play) if name]
        case SetDialogue(_, name):
            return [("dialogue", name)]
    kind = _MADE_BY.get(type(step))
    return [(kind, subject(step))] if kind and not undone_by(step) else []


def needed_by(condition: c.Condition) -> list[Fact]:
    """What must have come about for a condition, other than a `not` or `any`, to hold."""
    match condition:
        case c.Happened("stage_changed", {"stage": int(stage)}):
            return [("stage", stage)]
        case c.Happened("refused"):  # the story is not told of refusals, since they change nothing
            return [("event", "refused")]
        case c.Happened(_, where):
            return [(k, v) for k, v in where.items() if k in _EVENT_FIELDS and isinstance(v, str)]
        case c.TaskIs(task, TaskState.FINISHED):
            return [("task", task), ("finish", task)]
        case c.StageIs(stage, None):
            return [("stage", stage)]
        case c.CounterIs(counter, least, most) if not (least or 0) <= 0 <= (most or 0):
            return [("counter", counter)]
    kind = _NEEDED_BY.get(type(condition))
    return [(kind, subject(condition))] if kind else []


def live_steps(steps: tuple[s.Step, ...]) -> tuple[s.Step, ...]:
    """Up to the first jump that is always taken."""
    for index, step in enumerate(steps):
        if isinstance(step, staging.Goto | staging.GotoAny) and not step.when:
            return steps[: index + 1]
    return steps
