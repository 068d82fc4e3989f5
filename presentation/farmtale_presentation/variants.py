"""Sprites named `NAME@WHEN`, which stand in for NAME in a season, at an hour or in the rain."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from farmtale_core import BadInput
from farmtale_presentation.assets import MAX_SPRITES, TOO_MANY_SPRITES, SpriteSource


def pack_of(source: SpriteSource) -> Path:
    return source.image.parent.parent


def packs_of(sources: Mapping[str, SpriteSource]) -> list[Path]:
    return list(dict.fromkeys(map(pack_of, sources.values())))


def matched(sources: Mapping[str, SpriteSource], packs: Sequence[Path]) -> dict[str, SpriteSource]:
    """An alias gets its model's variants, and a redrawn sprite loses those of the old drawing."""
    rank = {pack: index for index, pack in enumerate(packs)}
    found = {name: source for name, source in sources.items() if "@" not in name}
    variants: dict[SpriteSource, dict[str, SpriteSource]] = {}
    own = {}
    for name, source in sources.items():
        stem, _, when = name.partition("@")
        base = found.get(stem)
        if when and base and rank.get(pack_of(source), 0) >= rank.get(pack_of(base), 0):
            variants.setdefault(base, {}).setdefault(when, source)
            own[name] = source
    if sum(1 + len(variants.get(source, ())) for source in found.values()) > MAX_SPRITES:
        raise BadInput(TOO_MANY_SPRITES).at(packs[-1] / "art")
    inherited = {
        f"{name}@{when}": variant
        for name, source in found.items()
        for when, variant in variants.get(source, {}).items()
    }
    return found | inherited | own
