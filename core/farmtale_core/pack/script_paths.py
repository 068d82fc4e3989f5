"""Where dialogues can lead."""

from collections.abc import Iterable, Iterator

from farmtale_core.pack.pack import Pack
from farmtale_core.pack.staging import Ask, Goto, GotoAny
from farmtale_core.pack.steps import Play, Step


def steps_ahead(pack: Pack, dialogues: Iterable[str | None]) -> Iterator[Step]:
    """All that these may lead to, by any way through the script."""
    ahead, read = list(dialogues), set[str]()
    while ahead:
        if not (name := ahead.pop()) or name in read:
            continue
        read.add(name)
        for step in pack.dialogues[name].steps:
            yield step
            match step:
                case Goto(onward) | Play(onward):
                    ahead.append(onward)
                case GotoAny(names):
                    ahead += names
                case Ask(options=further):
                    ahead += (name for it in further for name in (it.goto, it.play))
