"""The five rooms. Furniture is painted in, on the tiles round the wall where nobody walks."""

import numpy as np

from art.grid import frames, grid
from art.lighthouse import furniture as f
from art.lighthouse.instruments import chart_table, dial, great_lamp, oil_can, telescope
from art.lighthouse.shell import WALL, Round
from art.pixels import Sprite, blit, recolour
from art.rooms.parts import small


def lamp(room: Round, x: int) -> None:
    lantern = grid("island_buildings/lantern")
    room.pin(lantern if room.mended else recolour(lantern, "xyzW", "GGGH"), x, 22)


def storeroom(mended: bool, stocked: bool = False) -> Sprite:
    """Its shelves may be `stocked` before the rest is mended."""
    room = Round(mended)
    room.flags("jkl")
    room.fill(room.wall, "K")
    joints = (room.rise % 7 == 0) | ((room.along + room.rise // 7 * 7) % 14 == 0)
    room.fill(room.wall & joints & ((room.along + room.rise * 3) % 23 < 14), "J")
    room.dado("234")
    room.settle()
    room.window(72)
    room.stairs_up()
    lamp(room, 104)
    room.rug("STVUTVUV")
    if mended:
        for index, x in enumerate((48, 56, 91, 117, 158, 174)):
            room.pin(frames("island_buildings/onions")[index % 2], x, 24)
        room.pin(grid("island_buildings/ham"), 166, 23)
        for x, y in ((156, 74), (168, 80), (180, 92)):
            room.stand(f.cask(), x, y)
        for x, y in ((168, 98), (184, 108), (171, 112), (178, 124), (54, 78), (44, 82)):
            room.stand(small("sack"), x, y)
        room.stand(grid("island_buildings/egg_basket"), 166, 132)
        room.stand(small("greens"), 154, 144)
        for index, (x, y) in enumerate(((42, 138), (54, 146))):
            room.stand(frames("island_buildings/pot")[index + 1], x, y)
    else:
        room.stand(f.cask(), 160, 76)
        room.stand(np.rot90(f.cask()), 176, 94)
        for x, y in ((174, 112), (170, 126), (50, 80)):
            room.stand(f.slumped_sack(), x, y)
        room.stand(grid("scenery/shards"), 48, 140)
        room.stand(grid("island_buildings/mushrooms"), 156, 142)
    room.stand(f.shelves(mended or stocked), 33, 124)
    return room.finish()


def boat_room(mended: bool) -> Sprite:
    room = Round(mended)
    room.boards("klm" if mended else "jkl")
    room.fill(room.wall, "D")
    room.fill(room.wall & (room.rise % 5 == 0), "C")
    room.fill(room.wall & (room.rise % 5 == 4) & ((room.along + room.rise * 5) % 31 < 17), "E")
    room.dado("JKW", 11)
    room.settle()
    room.window(72, frame="AKWW")
    room.pin(grid("fittings/ring"), 54, 18)
    room.stairs_up()
    room.hang(f.oars(mended), 104, 14)
    net = room.wall & (room.xs > 154) & (room.xs < 186) & (room.rise < 38)
    net &= room.rise > (14 if mended else 24) + abs(room.xs - 170) ** 2 // 20
    room.fill(net & (((room.xs + room.ys) % 4 == 0) | ((room.xs - room.ys) % 4 == 0)), "n")
    lamp(room, 40)
    room.rug("ABWBCCWC")
    room.stand(grid("coast/anchor"), 54, 78)
    room.stand(grid("coast/creel"), 158, 76)
    if mended:
        for x, y, paint in ((174, 94, "1345"), (178, 116, "pqrs")):
            room.stand(f.buoy(paint), x, y)
        room.stand(grid("coast/creel"), 52, 146)
    else:
        room.stand(np.rot90(f.buoy("pqrs")), 176, 104)
        room.stand(grid("coast/driftwood"), 50, 144)
    room.stand(f.rope(mended), 170, 132)
    room.stand(f.dinghy(mended), 33, 132)
    return room.finish()


def keepers_room(mended: bool) -> Sprite:
    room = Round(mended)
    room.boards("cde")
    room.fill(room.wall, "g")
    room.fill(room.wall & (room.along % 8 == 0), "f")
    sprig = abs(room.along % 8 - 4) + abs((room.rise + room.along // 8 * 5) % 10 - 5) == 1
    room.fill(room.wall & sprig, "s")
    room.dado("bcd")
    room.settle()
    for x in (72, 166):
        room.window(x)
        for side in (-1, 1) if mended else ():
            off = (room.xs - x) * side
            drape = (off < 12) & (off > 8 - abs(room.rise - 20) // 4) & (abs(room.rise - 26) < 13)
            room.tint(room.form(drape, "pqrs", 1) & (room.rise == 20), "qrs", "xyz")
    room.stairs_up()
    room.stand(f.hearth(mended), 104, 58)
    room.rug("pqfrsrfq")
    room.stand(f.bookcase(mended), 50, 80)
    room.stand(small("stool"), 158, 78)
    if mended:
        room.stamp(small("vase"), 152, 58)
        room.stand(small("laundry"), 176, 94)
        room.stand(grid("scenery/fern"), 158, 146)
        room.stand(grid("coast/nest"), 50, 144)
    else:
        room.stand(small("pail")[6:], 176, 94)
        room.stand(grid("scenery/paper"), 50, 144)
    room.stand(f.armchair(mended), 174, 126)
    room.stand(f.bed(mended), 33, 130)
    return room.finish()


def watch_room(mended: bool) -> Sprite:
    room = Round(mended)
    room.boards("bcd")
    room.fill(room.wall, "3")
    room.fill(room.wall & (room.along % 5 == 0), "2")
    room.dado("cde")
    room.settle()
    for x, half in ((44, 9), (104, 15), (168, 11)):
        room.window(x, half)
    room.pin(dial(7, "12,5" if mended else "8,3"), 72, 18)
    room.stairs_up()
    points = abs((room.angle + 22.5) % 45 - 22.5) / 45
    long = (room.angle + 22.5) // 45 % 2 == 0
    rose = room.radius < np.where(long, 0.42, 0.28) / (1 + points * np.where(long, 5, 3))
    worn = np.ones_like(rose) if mended else (room.xs * 3 + room.ys * 5) % 17 < 7
    room.fill(worn & (abs(room.radius - 0.34) < 0.014), "e")
    room.fill(worn & rose, "f")
    room.fill(worn & rose & ((room.angle + 22.5) % 45 > 22.5), "d")
    room.stand(f.bookcase(mended), 158, 82)
    room.stand(small("stool") if mended else np.flipud(small("stool")), 54, 80)
    if mended:
        room.stamp(grid("scenery/lamp"), 50, 58)
        room.stand(small("umbrellas"), 156, 146)
        room.stand(small("stool"), 46, 140)
    else:
        for index, (x, y) in enumerate(((48, 140), (158, 142), (70, 92))):
            room.stand(frames("scenery/paper")[index], x, y)
    room.stand(telescope(mended), 175, 126)
    room.stand(chart_table(mended), 33, 128)
    return room.finish()


def _inlaid_sun(room: Round) -> None:
    """In brass and pale stone, within a chequered ring."""
    far, angle = room.radius, room.angle + 180
    room.fill(far < 0.62, "A")
    ring = (far > 0.54) & (far < 0.6)
    room.fill(ring, "e")
    room.fill(ring & (angle // 7.5 % 2 == 0), "K")
    for turn, reach, lit, shaded in ((22.5, 0.43, "K", "I"), (0, 0.54, "f", "d")):
        aside = (angle + turn + 22.5) % 45 - 22.5
        ray = far < reach - abs(aside) / 60
        room.fill(ray, shaded)
        room.fill(ray & (aside < 0), lit)
    for size, key in ((0.21, "A"), (0.19, "f"), (0.16, "c"), (0.14, "e"), (0.06, "g")):
        room.fill(far < size, key)
    room.fill((far < 0.14) & (far > 0.06) & (angle // 22.5 % 2 == 0), "f")


def lantern(mended: bool, lit: bool = True) -> Sprite:
    room = Round(mended)
    room.flags("ABC" if mended else "GHI")
    room.fill(room.wall, "r")
    room.dado("qrs", 9)
    room.settle()
    glass = room.wall & (room.rise > 9)
    room.art[glass] = 0
    pane = (room.along + 14) // 28
    if not mended:
        boarded = glass & np.isin(pane, (-3, -1, 2)) & (room.rise % 16 < 11)
        room.fill(boarded, "d")
        room.fill(boarded & (room.rise % 16 % 5 == 0), "b")
    bars = pane != np.roll(pane, 1, 1)
    room.fill(glass & (bars | (room.rise > WALL - 2)), "K")
    room.fill(glass & (np.roll(bars, 1, 1) | (room.rise == WALL - 2)), "H")
    if mended:
        _inlaid_sun(room)
        room.stand(grid("scenery/fern"), 54, 80)
        room.stand(small("stool"), 34, 104)
        room.stamp(grid("scenery/teapot"), 27, 88)
        room.stand(small("stool"), 36, 124)
        room.stand(small("laundry"), 158, 78)
    else:
        room.stand(grid("coast/nest"), 52, 78)
        room.stand(grid("scenery/shards"), 34, 104)
        room.stand(small("stool"), 36, 124)
        room.stand(small("pail")[6:], 158, 78)
    for index, (x, y) in enumerate(((174, 96), (184, 108), (170, 112), (176, 126))):
        can = oil_can(("pqrs", "1345")[index % 2])
        room.stand(can if mended or index % 2 else np.rot90(can), x, y)
    room.stand(great := great_lamp(mended, lit), 104, 66)
    art = room.finish("pqrs")
    if not mended:  # the one thing that somebody looks after
        blit(art, grid("scenery/lamp"), 100, 35)
    else:
        blit(art, great, 82, 0)
    if not lit:  # it has been moved to the window
        blit(art, recolour(grid("scenery/lamp"), "xyzW", "HIIJ"), 140, 38)
    return art


ROOMS = (storeroom, boat_room, keepers_room, watch_room, lantern)
