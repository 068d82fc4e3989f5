"""The games that New Game offers."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from farmtale_client.panels.mod_card import clipped
from farmtale_client.panels.new_game import GameOffer
from farmtale_client.panels.save_notices import listed
from farmtale_core import BadInput
from farmtale_core.storage.mods import Mods
from farmtale_core.storage.packs import (
    BLANK,
    BUNDLED,
    PackNames,
    bundled_packs,
    find_packs,
    option_names,
    read_layer,
)
from farmtale_presentation.words import Words

OFFERED_FIRST = ("island", "classic")


def game_offers(words: Words, given: PackNames | None) -> list[GameOffer]:
    """What the command line has given, or else the bundled games and those among the mods."""
    if given:
        return [_given(words, given)]
    mods, offers = Mods(), list[GameOffer]()
    for name in dict.fromkeys([*OFFERED_FIRST, *(it for it in bundled_packs() if it != BLANK)]):
        offers.append(
            GameOffer(
                name, *_about(words, BUNDLED / name), partial(_mods, words, mods, BUNDLED / name)
            )
        )
    for game in mods.games:
        about = clipped(game.about.name, 30), clipped(game.about.description, 240)
        offers.append(
            GameOffer(option_names([game.path]), *about, partial(_mods, words, mods, game.path))
        )
    return offers


def _given(words: Words, given: PackNames) -> GameOffer:
    with suppress(BadInput):  # beginning it says why
        first, *more = find_packs(given)
        names = listed(words, [_about(words, it)[0] for it in more])
        line = words.say("new-mods", names=names) if more else ""
        return GameOffer(given, *_about(words, first), lambda: line)
    return GameOffer(given, "?", "", lambda: "")


def _about(words: Words, pack: Path) -> tuple[str, str]:
    """Its name and its description."""
    if pack.parent == BUNDLED:
        return words.name("pack", pack.name), words.find(f"pack-{pack.name}.description") or ""
    layer = read_layer(pack)
    return clipped(layer.name, 30), clipped(layer.manifest.description, 240)


def _mods(words: Words, mods: Mods, game: Path) -> str:
    with suppress(BadInput):  # beginning it says why
        lineup = mods.lineup([game])
        return "\n".join(
            words.say(key, names=listed(words, [clipped(it.about.name, 24) for it in some]))
            for key, some in (("new-mods", lineup.used), ("new-mods-unfit", lineup.unfit))
            if some
        )
    return ""
