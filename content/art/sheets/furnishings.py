"""The furniture that is bought to be looked at, and the closets: world sprites and icons."""

from dataclasses import replace

import numpy as np

from art.entry import Entry, standing, still
from art.grid import frames, grid, grids
from art.pixels import Sprite, blit, centred, outlined, parse, placed

ICON = 16

# What each small piece is shown on. Dishes not listed get the low table; the rest, the floor.
STANDS = {
    "tea_table": "dish_1 dish_2 dish_7 dish_9 dish_11 dish_18 dish_19 dish_20 dish_21 dish_30",
    "laid_table": "dish_6 dish_12 dish_23 dish_24 dish_27 dish_29 dish_32",
    "low_table": "bowl books_2 plate_1 plate_2 plate_3 plate_4",
    "block": "knife pork napa_cabbage",
    "stool": "candle books_4 spice_1 spice_2 spice_3 spice_4 spice_5 spice_6 spice_7",
}
STAND_OF = {piece: stand for stand, pieces in STANDS.items() for piece in pieces.split()}
TABLE_TOP, EASEL_LEDGE = 5, 19  # rows of a stand, and of the easel, above which a piece ends

# The light, middle and dark colours of each closet's doors.
DOORS = {"closet_1": "gfd", "closet_2": "FEC", "closet_3": "srq"}
DOOR_TOP = {"closet_1": 5, "closet_2": 6, "closet_3": 6}


def resting(piece: Sprite, stand: Sprite, ledge: int) -> Sprite:
    """A piece in the middle of a stand, ending just above the stand's row `ledge`."""
    (tall, wide), (stand_tall, stand_wide) = piece.shape, stand.shape
    width, rise = max(wide, stand_wide), max(tall - ledge, 0)
    return placed(
        width,
        rise + stand_tall,
        (stand, (width - stand_wide) // 2, rise),
        (piece, (width - wide) // 2, rise + ledge - tall),
    )


def shortened(sprite: Sprite) -> Sprite:
    """Cut to an icon's height by dropping the inner rows most like the row above them."""
    while len(sprite) > ICON:
        colour = sprite[1:] != sprite[:-1]
        shape = (sprite[1:] > 0) != (sprite[:-1] > 0)
        loss = colour.sum(1) + 2 * shape.sum(1)
        sprite = np.delete(sprite, int(loss[1:-1].argmin()) + 2, 0)
    return sprite


def icon(name: str, piece: Sprite) -> Sprite:
    if own := grids("furnishings").get(f"{name}_icon"):
        piece = own[0]
    return centred(shortened(shortened(piece).T).T, ICON, ICON)


def closet(name: str) -> list[Sprite]:
    """Shut, and with both doors swung out."""
    shut = np.pad(grid(f"furnishings/{name}"), ((0, 0), (1, 1)))
    inside, top = grid("furnishings/wardrobe_inside"), DOOR_TOP[name]
    light, middle, dark = tuple(DOORS[name])
    panel = [light + middle + dark] * 5
    door = outlined(
        parse(" ".join([f".{light * 2}", *panel, f"z{middle}{dark}", *panel, dark * 2]))
    )
    ajar = shut.copy()
    blit(ajar, inside, 5, top)
    blit(ajar, door, 0, top - 1)
    blit(ajar, door[:, ::-1], 17, top - 1)
    return [shut, ajar]


def aquarium_channel() -> list[Sprite]:
    """The wide television, with a fish swimming there and back."""
    screen, fish = grid("furnishings/tv_2"), grid("furnishings/fish")
    height, width = screen.shape
    swim = ((fish, 5, 4), (fish, 9, 3), (fish[:, ::-1], 10, 4), (fish[:, ::-1], 6, 3))
    return [placed(width, height, (screen, 0, 0), layer) for layer in swim]


def pieces() -> dict[str, tuple[Sprite, list[Sprite]]]:
    """Each piece by itself, and its frames in the world."""
    found = {}
    for file in ("dishes", "ornaments"):
        for name, drawn in grids(file).items():
            if name in STANDS:
                continue
            stand = STAND_OF.get(name, "low_table" if file == "dishes" else None)
            shown = drawn
            if stand:
                shown = [resting(frame, grid(f"ornaments/{stand}"), TABLE_TOP) for frame in drawn]
            found[name] = drawn[0], shown
    for name, (picture,) in grids("paintings").items():
        if name != "easel":
            found[name] = picture, [resting(picture, grid("paintings/easel"), EASEL_LEDGE)]
    for name in grids("furnishings"):
        if name not in ("fish", "wardrobe_inside") and not name.endswith("_icon"):
            drawn = frames(f"furnishings/{name}")
            if name in DOORS:
                drawn = closet(name)
            elif name == "tv_2":
                drawn = aquarium_channel()
            found[name] = drawn[0], drawn
    return found


def sprites() -> dict[str, Entry]:
    world, icons = {}, {}
    for name, (piece, shown) in pieces().items():
        shadow = min(shown[0].shape[1] // 2 - 1, 9)
        use = "shut_open" if name in DOORS else ""
        world[f"furniture.{name}"] = replace(standing([shown], shadow), frames_are=use)
        icons[f"item.{name}"] = still(icon(name, piece))
    return world | icons
