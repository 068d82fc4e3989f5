"""Keeps what a game has pinned or hidden in the settings, under the name of its save."""

from farmtale_client.framework.context import Context
from farmtale_client.session.playthrough import Playthrough
from farmtale_core.api.data import TaskState
from farmtale_core.api.game import World
from farmtale_core.api.story import all_hold, task_of
from farmtale_presentation.words import Words


def tips(words: Words, world: World) -> list[str]:
    """The hints that are listed among the tasks, by rank."""
    hints = world.pack.hints
    listed = (it for it in hints if words.find(f"goal-{it}") and _is_open_tip(world, it))
    return sorted(listed, key=lambda it: hints[it].rank)


def _is_open_tip(world: World, name: str) -> bool:
    pack = world.pack
    is_tip = name in pack.hints and name not in pack.tasks and not task_of(pack, name)
    return is_tip and all_hold(pack.hints[name].when, world)


def can_pin(playthrough: Playthrough, task: str | None) -> bool:
    state = playthrough.world.state.story.tasks.get(task or "")
    return state in (TaskState.OPEN, TaskState.DONE) or _is_open_tip(playthrough.world, task or "")


def recall_pin(ctx: Context, playthrough: Playthrough) -> None:
    if saver := playthrough.saver:
        playthrough.pinned_task = ctx.settings.pinned_tasks.get(saver.slot.name)
        playthrough.hidden_tips = ctx.settings.hidden_tips.get(saver.slot.name, ())
    keep_pin(ctx, playthrough)


def keep_pin(ctx: Context, playthrough: Playthrough) -> None:
    """Call every frame: the task may have finished, or the game may have got a save."""
    if not can_pin(playthrough, playthrough.pinned_task):
        playthrough.pinned_task = None
    task, saver, pins = playthrough.pinned_task, playthrough.saver, ctx.settings.pinned_tasks
    if saver and pins.get(save := saver.slot.name) != task:
        others = {name: it for name, it in pins.items() if name != save}
        ctx.change_settings(pinned_tasks=others | ({save: task} if task else {}))
    hidden, kept = playthrough.hidden_tips, ctx.settings.hidden_tips
    if saver and kept.get(saver.slot.name, ()) != hidden:
        ctx.change_settings(hidden_tips=kept | {saver.slot.name: hidden})
