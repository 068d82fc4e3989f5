"""What opening a save does to it, in the player's language, and the question whether to go on."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from farmtale_client.framework.context import Context
from farmtale_client.panels.menu import Button
from farmtale_client.panels.message import MessagePanel
from farmtale_core.api.tools import Notice
from farmtale_core.storage.packs import BUNDLED, CUSTOM, Layer, PackNames, each_name
from farmtale_presentation.words import Words

_MOST_NAMED, _MOST_LETTERS = 5, 80


def sentences(words: Words, notices: list[Notice]) -> list[str]:
    """One for each kind."""
    kinds = dict.fromkeys(it.kind for it in notices)
    return [_sentence(words, [it for it in notices if it.kind is kind]) for kind in kinds]


def pack_name(words: Words, label: PackNames) -> str:
    names = [
        it.removeprefix(CUSTOM)[:40] if it.startswith(CUSTOM) else words.name("pack", it[:40])
        for it in each_name(label)
    ]
    return listed(words, names)


def layer_name(words: Words, layer: Layer) -> str:
    return words.name("pack", layer.path.name) if layer.path.parent == BUNDLED else layer.name[:40]


def short_pack_name(words: Words, label: PackNames) -> str:
    """The first, and how many more there are."""
    first, *more = each_name(label)
    name = pack_name(words, first)[:24]
    return words.say("saves-with-mods", pack=name, count=len(more)) if more else name


def _sentence(words: Words, alike: list[Notice]) -> str:
    counts = Counter[str]()
    for pile in (pile for it in alike for pile in it.things):
        counts[pile.item] += pile.count
    things = [f"{words.name('item', item)} ×{count}" for item, count in counts.items()]
    literal = listed(words, [it.literal for it in alike])
    return words.say(
        f"recovery-{alike[0].kind}",
        count=sum(it.tiles for it in alike),
        places=listed(words, [words.name("level", it.level) for it in alike if it.level]),
        things=listed(words, things),
        literal=literal if len(literal) <= _MOST_LETTERS else f"{literal[:_MOST_LETTERS]}…",
    )


def listed(words: Words, names: list[str]) -> str:
    shown, more = words.say("saves-comma").join(names[:_MOST_NAMED]), len(names) - _MOST_NAMED
    return words.say("saves-and-more", names=shown, more=more) if more > 0 else shown


class Labels(NamedTuple):
    """The keys of a question's title and of its two answers."""

    title: str
    keep: str
    move: str


class PackQuestion(MessagePanel):
    """The safe answer plays the save under its own pack. Escape still leaves it unopened."""

    def __init__(
        self,
        ctx: Context,
        labels: Labels,
        text: str,
        detail: str,
        move: Callable[[], None],
        keep: Callable[[], None],
    ) -> None:
        super().__init__(ctx, labels.title, text, detail, (labels.move, move))
        self._labels, self._keep = labels, keep

    def widgets(self) -> list[Button]:
        cancel, move = super().widgets()
        return [Button(self._labels.keep, cancel.rect, self._keep_its_pack), move]

    def _keep_its_pack(self) -> None:
        self.close()
        self._keep()
