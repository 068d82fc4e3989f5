"""The machines, each empty, at work and done. All stand in the same frame, so that none jumps."""

from math import cos, sin, tau
from typing import NamedTuple

import numpy as np

from art.easel import Easel
from art.grid import frames
from art.pixels import Sprite, outlined, parse, placed, shift
from art.rooms.parts import flames

WIDTH, HEIGHT = 16, 28
BEATS = range(6)
Layer = tuple[Sprite, int, int]


class Machine(NamedTuple):
    idle: Sprite
    working: list[Sprite]
    ready: Sprite


def part(name: str, frame: int = 0) -> Sprite:
    return frames(f"island_machines/{name}")[frame]


def built(body: Sprite, *layers: Layer) -> Sprite:
    """The body stands at the foot of the frame; the layers are placed from its top left."""
    top = HEIGHT - body.shape[0]
    return placed(WIDTH, HEIGHT, (body, 0, top), *((it, x, top + y) for it, x, y in layers))


def fuming(art: Sprite, x: int, y: int, beat: int, tones: str = "JW") -> Sprite:
    """Two puffs that rise from a point to the top of the frame."""
    air = Easel(WIDTH, HEIGHT)
    air.stamp(art, 0, 0)
    for age in (beat % len(BEATS), (beat + 3) % len(BEATS)):
        size = (1.2, 1.7, 2.0, 2.4, 1.9, 1.1)[age]
        puff = air.oval(x + (0, 0, -1, -2, -3, -4)[age], y - age * (y - 1) / 5, size, size)
        air.fill(puff, tones[0])
        air.fill(puff & shift(puff, -1, -1), tones[1])
    return air.art


def jar() -> Machine:
    empty, brine, pickled = frames("island_machines/jar")

    def bubbling(beat: int) -> Sprite:
        big, small = parse(".W. W8W .W."), parse("W")
        rising = [(big, 6, 13 - beat), (small, 4, 15 - (beat + 3) % 6)]
        rising.append((small, 11, 15 - (beat + 1) % 6))
        lid = (brine[:4], 0, -1 if beat == BEATS[-1] else 0)
        return built(brine, *rising, lid)

    return Machine(built(empty), [bubbling(beat) for beat in BEATS], built(pickled))


def press() -> Machine:
    body, fruit, handle = part("press"), part("press_fruit"), part("press_handle")

    def turning(beat: int) -> Sprite:
        thread = np.roll(body[1:5, 7:9], beat, axis=0)
        juice = parse(("yx z. .. ..", "yx yx z. ..", "yx .x yx zy", "yx y. .x yx")[beat])
        return built(
            body,
            (thread, 7, 1),
            (part("press_handle", beat), 0, -2),
            (fruit[beat % 2 :], 3, 9 + beat % 2),
            (part("press_pail"), 4, 19),
            (parse("y..y..y.x"), 3, 15 + beat % 2),
            (juice, 7, 17),
        )

    screwed_down = built(body[3:], (handle, 0, -2), (part("press_jug"), 3, 12))
    return Machine(built(body, (handle, 0, -2)), [*map(turning, range(4))], screwed_down)


def mill() -> Machine:
    def with_sails(turn: int, *layers: Layer) -> Sprite:
        arm = placed(13, 13, (part("sails", turn), 0, 0))
        sails = outlined(placed(13, 13, *((np.rot90(arm, n), 0, 0) for n in range(4))))
        return built(part("mill"), (sails, 0, -3), *layers)

    dust = [parse(it) for it in ("W.. ... ..K WWK", "... .W. ... WWK")]
    working = [with_sails(turn, (dust[turn % 2], 6, 17)) for turn in range(4)]
    sacks = (part("flour"), 0, 14), (part("flour"), 8, 14)
    return Machine(with_sails(2), working, with_sails(2, *sacks))


def smoker() -> Machine:
    body = part("smoker")

    def hung(kind: int) -> list[Layer]:
        return [(part("smoked_fish", kind), x, 9 + down) for x, down in ((4, 0), (8, 1))]

    def smoking(beat: int) -> Sprite:
        embers = np.roll(parse("pwppwp wxwwyx xzyxzy"), beat, axis=1)
        return fuming(built(body, *hung(0), (embers, 5, 19)), 11, 5, beat)

    return Machine(built(body), [smoking(beat) for beat in BEATS], built(body, *hung(1)))


def furnace() -> Machine:
    body = part("furnace")

    def burning(beat: int) -> Sprite:
        fire = Easel(WIDTH, len(body), "p")
        flames(fire, 6, 17, 2, beat, 6)
        fire.rect(0, 0, WIDTH, 4, "x" if beat % 2 else "y")
        lit = np.where(body == ord("#"), fire.art, body)
        return fuming(built(lit), 8, 8, beat, "HJ")

    bars = [(part("ingot"), x, y) for x, y in ((0, 15), (7, 15), (4, 12))]
    return Machine(built(body), [burning(beat) for beat in BEATS], built(body, *bars))


def compost_bin() -> Machine:
    body = part("compost_bin")

    def rotting(beat: int) -> Sprite:
        wisp = np.roll(parse(".K. .W. W.. W.. .K. ..."), -beat, axis=0)
        steam = (wisp, 3, -7), (np.roll(wisp[:, ::-1], 3, axis=0), 10, -7)
        return built(body, (part("compost_heap"), 2, -1), (part("worm", beat), 7, 0), *steam)

    heap = outlined(part("compost_heap", 1))[:-1]
    spilt = outlined(parse("..jj.. .jkjih jjiihh"))
    done = built(body, (heap, 1, -4), (heap[-3:, 1:-1], 2, 4), (spilt, 4, 12))
    return Machine(built(body), [rotting(beat) for beat in BEATS], done)


def cheese_vat() -> Machine:
    body, milk = part("cheese_vat"), (part("milk"), 2, 2)
    paddle = outlined(parse("gf fe .e .e .e .e .e fe"))[:-1]

    def stirred(beat: int) -> Sprite:
        x, y = round(6 + 3 * cos(tau * beat / 6)), round(-4 + sin(tau * beat / 6))
        wake = parse("J..J .JJ."), x, y + 8
        return built(body, milk, (parse("gg"), 13 - x, 4), wake, (paddle, x, y))

    working = [stirred(beat) for beat in BEATS]
    return Machine(
        built(body, (paddle, 9, -4)), working, built(body, milk, (part("cheese"), 2, -2))
    )


def hive() -> Machine:
    body = part("hive")

    def swarming(beat: int) -> Sprite:
        bees = []
        for index, (y, rise) in enumerate(((-4, 2), (2, -3), (11, 2))):
            angle = tau * (beat / 6 + index / 3)
            bee = outlined(part("bee", (beat + index) % 2))
            bees.append((bee, round(5.5 + 5.5 * cos(angle)), round(y + rise * sin(angle))))
        return built(body, *bees)

    done = built(body, (part("honey"), 2, 2), (part("honey_pot"), 6, 12))
    return Machine(built(body), [swarming(beat) for beat in BEATS], done)


def machines() -> dict[str, Machine]:
    makers = (jar, press, mill, smoker, furnace, compost_bin, cheese_vat, hive)
    return {maker.__name__: maker() for maker in makers}
