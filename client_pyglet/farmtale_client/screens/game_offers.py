"""The games that New Game offers."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from farmtale_client.paint.text_boxes import clipped
from farmtale_client.panels.new_game import GameOffer, Prologue
from farmtale_client.panels.wording import short_list
from farmtale_client.session.playthrough import WITH_PROLOGUE
from farmtale_core import BadInput
from farmtale_core.api.data import value_at
from farmtale_core.storage.mods import Mods, Trial
from farmtale_core.storage.packs import (
    BLANK,
    BUNDLED,
    PackNames,
    bundled_packs,
    find_packs,
    option_names,
    read_layer,
    read_pack,
)
from farmtale_presentation.words import Words

OFFERED_FIRST = ("island", "classic")


def game_offers(words: Words, given: PackNames | None, trial: Trial) -> list[GameOffer]:
    """What the command line has given, or else the bundled games and those among the mods."""
    if given:
        return [_given(words, given)]
    mods, offers = Mods(), list[GameOffer]()

    def its_mods(game: Path) -> Callable[[], str]:
        return cache(partial(_mods, words, mods, game, trial))

    for name in dict.fromkeys([*OFFERED_FIRST, *(it for it in bundled_packs() if it != BLANK)]):
        offers.append(GameOffer(name, *_about(words, BUNDLED / name), its_mods(BUNDLED / name)))
    for game in mods.games:
        about = clipped(game.about.name, 30), clipped(game.about.description, 240)
        pack = option_names([game.path])
        offers.append(GameOffer(pack, *about, its_mods(game.path), partial(_prologue, pack)))
    return offers


def _given(words: Words, given: PackNames) -> GameOffer:
    with suppress(BadInput):  # beginning it says why
        first, *more = find_packs(given)
        names = short_list(words, [_about(words, it)[0] for it in more])
        line = words.say("new-mods", names=names) if more else ""
        return GameOffer(given, *_about(words, first), lambda: line, partial(_prologue, given))
    return GameOffer(given, "?", "", lambda: "")


def _prologue(packs: PackNames) -> Prologue:
    with suppress(BadInput):  # beginning it says why
        source = read_pack(packs)
        if value_at(source.data, ("scenarios", WITH_PROLOGUE)):
            is_usual = any(it.path == BUNDLED / "classic" for it in source.layers)
            return Prologue.USUAL if is_usual else Prologue.OWN
    return Prologue.NONE


def _about(words: Words, pack: Path) -> tuple[str, str]:
    """Its name and its description."""
    if pack.parent == BUNDLED:
        return words.name("pack", pack.name), words.find(f"pack-{pack.name}.description") or ""
    layer = read_layer(pack)
    return clipped(layer.name, 30), clipped(layer.manifest.description, 240)


def _mods(words: Words, mods: Mods, game: Path, trial: Trial) -> str:
    with suppress(BadInput):  # beginning it says why
        lineup = mods.lineup([game], trial)
        kinds = {"new-mods": lineup.used, "new-mods-unfit": lineup.unfit}
        return "\n".join(
            words.say(key, names=short_list(words, [clipped(it.about.name, 24) for it in some]))
            for key, some in (kinds | {"new-mods-broken": lineup.broken}).items()
            if some
        )
    return ""
