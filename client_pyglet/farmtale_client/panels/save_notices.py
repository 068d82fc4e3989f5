"""Words for a save's packs, and for what opening the save does to it."""

import os
from collections import Counter

from farmtale_client.paint.text_boxes import clipped
from farmtale_client.panels.wording import short_list
from farmtale_core.api.tools import Notice
from farmtale_core.storage.packs import BUNDLED, CUSTOM, Layer, PackNames, each_name, mods_folder
from farmtale_presentation.words import Words

_MOST_LETTERS = 80


def sentences(words: Words, notices: list[Notice]) -> list[str]:
    """One for each kind."""
    kinds = dict.fromkeys(it.kind for it in notices)
    return [_sentence(words, [it for it in notices if it.kind is kind]) for kind in kinds]


def pack_name(words: Words, label: PackNames) -> str:
    names = [
        it.removeprefix(CUSTOM)[:40] if it.startswith(CUSTOM) else words.name("pack", it[:40])
        for it in each_name(label)
    ]
    return short_list(words, names)


def layer_name(words: Words, layer: Layer) -> str:
    return words.name("pack", layer.path.name) if layer.path.parent == BUNDLED else layer.name[:40]


def in_mods_folder(text: str) -> str:
    """With the files named from that folder."""
    return text.replace(f"{mods_folder()}{os.sep}", "")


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
    literal = short_list(words, [it.literal for it in alike])
    return words.say(
        f"recovery-{alike[0].kind}",
        count=sum(it.tiles for it in alike),
        places=short_list(words, [words.name("level", it.level) for it in alike if it.level]),
        things=short_list(words, things),
        literal=clipped(literal, _MOST_LETTERS),
    )
