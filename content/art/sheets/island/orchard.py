"""Fruit trees in six frames: sapling, young, grown, and grown with one, two and three fruits."""

from dataclasses import dataclass

from art.entry import Entry, Point, single, standing, still
from art.grid import grid
from art.pixels import Sprite, blit, keyed, placed, recolour, shift
from art.plants.bare import bare_tree
from art.plants.foliage import GREEN, YOUNG, Lobe, canopy, tree
from art.plants.trees import DUSKY
from art.seasons import LEAF, flowering

WIDTH, HEIGHT = 36, 46
YOUTH = 0.62  # a young crown's size, as a part of a grown one's
BARE, SNOWY, FLOWERING = "bare", "snowy", "flowering"


@dataclass(frozen=True)
class FruitTree:
    name: str
    crown: Point  # width and height
    lobes: list[Lobe]
    tones: str
    bark: str  # as `bare_tree` takes it
    fruits: tuple[Point, Point, Point]  # their centres in the frame, in the order of ripening
    seasons: dict[str, str]  # BARE, SNOWY, FLOWERING, or the colours that replace LEAF


# fmt: off
TREES = (
    FruitTree(
        "cherry", (34, 31),
        [(17, 17, 13, 8), (17, 8, 11, 7), (26, 15, 7, 7), (8, 15, 7, 7), (17, 17, 7, 6),
         (28, 23, 5, 7), (6, 23, 5, 7)],
        GREEN, "abcdc", ((18, 13), (9, 23), (27, 22)),
        {"spring": "pXRRYYYW", "fall": "apqwxxyz", "winter": BARE},
    ),
    FruitTree(
        "peach", (36, 29),
        [(18, 9, 9, 7), (27, 14, 7, 7), (9, 14, 7, 7), (18, 17, 8, 6), (27, 21, 7, 5),
         (9, 21, 7, 5)],
        YOUNG, "acded", ((17, 17), (9, 26), (27, 25)),
        {"spring": "ppqXRRYW", "fall": "acdxyyzg", "winter": BARE},
    ),
    FruitTree(
        "hawthorn", (34, 33),
        [(17, 19, 8, 8), (15, 8, 9, 6), (24, 16, 8, 5), (9, 19, 7, 5), (22, 26, 9, 5),
         (11, 27, 6, 4)],
        GREEN, "aijlk", ((16, 11), (10, 24), (25, 26)),
        {"spring": FLOWERING, "fall": "123Vyyzg", "winter": BARE},
    ),
    FruitTree(
        "mandarin", (30, 33),
        [(15, 17, 12, 13), (15, 10, 10, 8), (21, 17, 7, 8), (9, 17, 7, 8), (15, 24, 11, 7)],
        DUSKY, "acded", ((19, 17), (11, 25), (23, 28)),
        {"spring": FLOWERING, "winter": SNOWY},
    ),
)
# fmt: on


def part(kind: FruitTree, name: str) -> Sprite:
    return grid(f"island_orchard/{kind.name}_{name}")


def snowy(leaves: Sprite) -> Sprite:
    """Snow lies on the brightest leaves, which are the tops of the lobes."""
    art, snow = leaves.copy(), keyed(leaves, "578")
    snow |= shift(snow, 1, 0) & keyed(leaves, "34")
    art[snow] = ord("N")
    art[snow & ~shift(snow, 0, -1)] = ord("M")
    return art


def dressed(leaves: Sprite, look: str) -> Sprite:
    if look == FLOWERING:
        return flowering(leaves, 0)
    if look == SNOWY:
        return snowy(leaves)
    return recolour(leaves, LEAF, look)


def stem(kind: FruitTree, look: str) -> Sprite:
    if look == BARE:
        return recolour(grid("island_orchard/bare_sapling"), "dc", kind.bark[3] + kind.bark[2])
    return dressed(part(kind, "sapling"), look)


def sapling(kind: FruitTree, look: str) -> Sprite:
    plant = stem(kind, look)
    return placed(13, 16, (grid("island_orchard/mound"), 1, 11), (plant[:-1], 0, 14 - len(plant)))


def standard(kind: FruitTree, look: str, size: float, trunk: Sprite) -> Sprite:
    """A tree with a crown of `size` times the full one."""
    width, height = (2 * round(side * size / 2) for side in kind.crown)
    if look == BARE:
        boughs = bare_tree(width, height + len(trunk) - 5, trunk[4:], len(kind.name), kind.bark)
        return recolour(boughs, "ON", "MN")
    lobes = [
        (round(x * size), round(y * size), round(rx * size), round(ry * size))
        for x, y, rx, ry in kind.lobes
    ]
    return tree(dressed(canopy(width, height, lobes, kind.tones, 3), look), trunk, 5)


def growth(kind: FruitTree, look: str) -> Entry:
    thin = recolour(grid("trees/trunk_thin"), "bcde", kind.bark[1] + kind.bark[1:4])
    grown = standard(kind, look, 1, part(kind, "trunk"))
    laden = [placed(WIDTH, HEIGHT, (grown, (WIDTH - grown.shape[1]) // 2, HEIGHT - len(grown)))]
    fruit = part(kind, "fruit")
    for x, y in kind.fruits:
        laden.append(laden[-1].copy())
        blit(laden[-1], fruit, x - fruit.shape[1] // 2, y - len(fruit) // 2)
    return standing([[sapling(kind, look), standard(kind, look, YOUTH, thin), *laden]], 7)


def icon(kind: FruitTree) -> Sprite:
    """A sapling in sacking, labelled with its fruit."""
    fruit = part(kind, "fruit")
    return placed(
        16,
        16,
        (part(kind, "sapling"), 0, 0),
        (grid("island_orchard/root_ball"), 2, 10),
        (fruit, 16 - fruit.shape[1], 16 - len(fruit)),
    )


def sprites() -> dict[str, Entry]:
    found = {}
    for kind in TREES:
        found[f"item.{kind.name}_sapling"] = still(icon(kind))
        for when, look in {"": LEAF, **{f"@{s}": it for s, it in kind.seasons.items()}}.items():
            found[f"furniture.{kind.name}_sapling{when}"] = single(sapling(kind, look), 4)
            found[f"orchard.{kind.name}{when}"] = growth(kind, look)
    return found
