"""What opening a save does to it, in the player's language, and the question whether to go on."""

from collections import Counter
from collections.abc import Callable

from farmtale_client.framework.context import Context
from farmtale_client.panels.menu import Button
from farmtale_client.panels.message import MessagePanel
from farmtale_core.api.tools import Notice
from farmtale_core.storage.saves.rulebook import CUSTOM
from farmtale_presentation.words import Words

_MOST_NAMED, _MOST_LETTERS = 5, 80


def sentences(words: Words, notices: list[Notice]) -> list[str]:
    """One for each kind."""
    kinds = dict.fromkeys(it.kind for it in notices)
    return [_sentence(words, [it for it in notices if it.kind is kind]) for kind in kinds]


def pack_name(words: Words, label: str) -> str:
    name = label.removeprefix(CUSTOM)[:40]
    return name if label.startswith(CUSTOM) else words.name("pack", name)


def _sentence(words: Words, alike: list[Notice]) -> str:
    counts = Counter[str]()
    for pile in (pile for it in alike for pile in it.things):
        counts[pile.item] += pile.count
    things = [f"{words.name('item', item)} ×{count}" for item, count in counts.items()]
    literal = _listed(words, [it.literal for it in alike])
    return words.say(
        f"recovery-{alike[0].kind}",
        count=sum(it.tiles for it in alike),
        places=_listed(words, [words.name("level", it.level) for it in alike if it.level]),
        things=_listed(words, things),
        literal=literal if len(literal) <= _MOST_LETTERS else f"{literal[:_MOST_LETTERS]}…",
    )


def _listed(words: Words, names: list[str]) -> str:
    shown, more = words.say("saves-comma").join(names[:_MOST_NAMED]), len(names) - _MOST_NAMED
    return words.say("saves-and-more", names=shown, more=more) if more > 0 else shown


class PackQuestion(MessagePanel):
    """The safe answer plays the save under its own pack. Escape still leaves it unopened."""

    def __init__(
        self,
        ctx: Context,
        text: str,
        detail: str,
        move: Callable[[], None],
        keep: Callable[[], None],
    ) -> None:
        super().__init__(ctx, "saves-pack-title", text, detail, ("saves-pack-move", move))
        self._keep = keep

    def widgets(self) -> list[Button]:
        cancel, move = super().widgets()
        return [Button("saves-pack-keep", cancel.rect, self._keep_its_pack), move]

    def _keep_its_pack(self) -> None:
        self.close()
        self._keep()
