"""What any pack with friends, letters, orders or bundles needs: icons, and bubbles overhead."""

from art.entry import Entry, still
from art.grid import grids
from art.pixels import Sprite, blank, blit, outlined, parse, recolour, rect

TASTES = "loved", "liked", "neutral", "disliked"


def in_a_bubble(icon: Sprite) -> Entry:
    """Anchored at the tip of its tail."""
    art = blank(17, 18)
    for height, key in ((15, "K"), (14, "W")):
        for x, y in ((2, 0), (1, 1), (0, 2)):
            rect(art, x, y, 17 - 2 * x, height - 2 * y, key)
    blit(art, parse("KWWWK .KWK. ..K.."), 6, 14)
    art = recolour(outlined(art), "G", "a")
    blit(art, icon, (19 - icon.shape[1]) // 2, (17 - icon.shape[0]) // 2)
    return still(art, (9, 19))


def sprites() -> dict[str, Entry]:
    icons = {name: found[0] for name, found in grids("friends_icons").items()}
    return {
        **{f"ui.{name}": still(it) for name, it in icons.items() if name not in TASTES},
        **{f"ui.taken_{name}": in_a_bubble(icons[name]) for name in TASTES},
        "ui.letter_waits": in_a_bubble(icons["letter"]),
    }
