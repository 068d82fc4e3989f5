"""Keeps a game's pinned task in the settings, under the name of its save."""

from farmtale_client.framework.context import Context
from farmtale_client.session.playthrough import Playthrough
from farmtale_core.api.data import TaskState


def can_pin(playthrough: Playthrough, task: str | None) -> bool:
    return playthrough.world.state.story.tasks.get(task or "") in (TaskState.OPEN, TaskState.DONE)


def recall_pin(ctx: Context, playthrough: Playthrough) -> None:
    if saver := playthrough.saver:
        playthrough.pinned_task = ctx.settings.pinned_tasks.get(saver.slot.name)
    keep_pin(ctx, playthrough)


def keep_pin(ctx: Context, playthrough: Playthrough) -> None:
    """Call every frame: the task may have finished, or the game may have got a save."""
    if not can_pin(playthrough, playthrough.pinned_task):
        playthrough.pinned_task = None
    task, saver, pins = playthrough.pinned_task, playthrough.saver, ctx.settings.pinned_tasks
    if saver and pins.get(save := saver.slot.name) != task:
        others = {name: it for name, it in pins.items() if name != save}
        ctx.change_settings(pinned_tasks=others | ({save: task} if task else {}))
