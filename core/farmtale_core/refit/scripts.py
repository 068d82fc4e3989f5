"""Finding the place again in a script that was edited while it was under way.

No step that has run is run again, and none that has not is passed over, as far as comparing the
old steps with the new can tell.
"""

from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher

import attrs

from farmtale_core.engine.snapshot import digest
from farmtale_core.pack.pack import Pack
from farmtale_core.pack.staging import Ask, Say
from farmtale_core.rules.fitting import Notice, NoticeKind
from farmtale_core.schema import plain
from farmtale_core.state.state import State
from farmtale_core.state.story import Position, Scene


def _hashes(pack: Pack, table: str, name: str) -> tuple[str, ...]:
    return tuple(digest(plain.write(step))[:8] for step in getattr(pack, table)[name].steps)


def step_hashes(pack: Pack, state: State) -> dict[str, tuple[str, ...]]:
    scripts = [("chains", thread.chain) for thread in state.threads if thread.chain]
    scripts += [("dialogues", at.dialogue) for thread in state.threads for at in thread.calls]
    return {f"{table}.{name}": _hashes(pack, table, name) for table, name in scripts}


def refit_scripts(
    pack: Pack, state: State, old_steps: Mapping[str, Sequence[str]]
) -> Iterator[Notice]:
    story, scene = state.story, state.scene
    before = {}
    for key, hashes in old_steps.items():
        table, _, name = key.partition(".")
        before[table, pack.current_id(table, name)] = tuple(hashes)
    edited: dict[str, None] = {}

    def place(table: str, name: str, step: int) -> int | None:
        if name not in getattr(pack, table):
            edited[name] = None
            return None
        now = _hashes(pack, table, name)
        if (was := before.get((table, name), now)) != now or step > len(now):
            edited[name] = None
        return _aligned(was, now, step)

    shown = scene.thread.calls[-1].dialogue if scene and scene.thread.calls else None
    for thread in state.threads:
        if thread.chain:
            step = place("chains", thread.chain, thread.step)
            served = thread.delayed_step >= thread.step
            thread.chain, thread.step = (None, 0) if step is None else (thread.chain, step)
            thread.delayed_step = thread.step if served else 0
        places = ((at.dialogue, place("dialogues", at.dialogue, at.step)) for at in thread.calls)
        thread.calls = tuple(Position(name, step) for name, step in places if step is not None)
    if scene:
        _forget_the_cast(pack, scene)
        if shown in edited:
            _show_again(pack, scene, shown)
            story.queued.insert(0, scene.thread)
            state.scene = None

    # What has merely been seen or done goes with its script.
    story.chains = {name: record for name, record in story.chains.items() if name in pack.chains}
    story.dialogues_done &= pack.dialogues.keys()
    story.spent = {name: it for name, it in story.spent.items() if name in pack.dialogues}
    story.areas_entered &= pack.areas.keys()
    for name in edited:
        yield Notice(
            NoticeKind.SCRIPT_CHANGED,
            f"{name} changed while under way, and goes on from the nearest step",
        )


def _aligned(was: Sequence[str], now: Sequence[str], step: int) -> int:
    """Just after whatever became of the last step that ran."""
    for change, start, end, new_start, new_end in SequenceMatcher(
        None, was, now, False
    ).get_opcodes():
        if start < step <= end:
            whole = change == "replace" and step == end
            return new_end if whole else min(new_end, new_start + step - start)
    return min(step, len(now))


def _show_again(pack: Pack, scene: Scene, dialogue: str) -> None:
    """Step back to the line or question that was waiting, if something like it is still there."""
    calls = scene.thread.calls
    if calls and (at := calls[-1]).dialogue == dialogue and at.step:
        if pack.dialogues[dialogue].pool:  # it picks again
            scene.thread.calls = (*calls[:-1], Position(dialogue))
        elif isinstance(pack.dialogues[dialogue].steps[at.step - 1], Say | Ask):
            scene.thread.calls = (*calls[:-1], Position(dialogue, at.step - 1))


def _forget_the_cast(pack: Pack, scene: Scene) -> None:
    scene.history = tuple(
        line if line.speaker in pack.speakers else attrs.evolve(line, speaker=None)
        for line in scene.history
    )
    scene.actors = {name: actor for name, actor in scene.actors.items() if name in pack.speakers}
    scene.focus = tuple(name for name in scene.focus if name in pack.speakers)
    figures = scene.figures.items()
    scene.figures = {n: it for n, it in figures if n in pack.speakers and it.level in pack.levels}
