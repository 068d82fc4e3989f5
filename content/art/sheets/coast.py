"""The smaller scenery of the village and the farm."""

from art.coast import animals, shore, yard
from art.entry import Entry, moving, single, standing, varied
from art.grid import frames, grid
from art.pixels import placed
from art.plants import greenery, trees
from art.sheet import draw

PLAIN = {
    "water_butt": ("barrel", 7),
    "quay_lamp": ("lamp", 5),
    "coast_stone": ("rock", 7),
    "creel": ("creel", 7),
    "old_anchor": ("anchor", 6),
    "sandcastle": ("castle", 8),
    "beach_bottle": ("bottle", 4),
    "coast_sunflower": ("sunflower", 4),
    "leaning_scarecrow": ("scarecrow", 7),
    "rusty_barrow": ("barrow", 9),
    "coast_logs": ("logs", 9),
    "driftwood": ("driftwood", 10),
    "gull_nest": ("nest", 6),
    "pond_reeds": ("reeds", 0),
    "marram": ("marram", 0),
    "coast_blooms": ("blooms", 0),
    "flat_shells": ("shells", 0),
    "flat_pond_lily": ("lily", 0),
}
"""Props that are just a grid, whose frames are variants: the grid and the shadow's radius."""


def sprites() -> dict[str, Entry]:
    found = {name: varied(frames(f"coast/{key}"), shadow) for name, (key, shadow) in PLAIN.items()}
    crags, grown, steps = [shore.crag(seed) for seed in range(3)], draw("crops"), range(6)
    perch = placed(38, 35, (crags[0], 2, 9))
    perched = [placed(38, 35, (perch, 0, 0), (gull, 10, 2)) for gull in animals.gulls()[0]]
    crab = animals.acting("coast/crab", "00101000")
    found |= {
        "apple_tree": single(greenery.apple_tree(), 20),
        "coast_tree": varied(trees.large(), 18),
        "coast_shrub": varied(
            [greenery.hydrangea(p, n) for n, p in enumerate(("RR", "QP", "ED"))], 10
        ),
        "crag": varied(crags, 15),
        "sea_crag": standing([[shore.awash(crag, n) for n in steps] for crag in crags], sink=4),
        "gull_crag": standing([[shore.awash(art, n % 6) for n, art in enumerate(perched)]], sink=4),
        "sea_buoy": standing([[shore.awash(grid("coast/buoy"), n) for n in steps]]),
        "flat_wave": standing([shore.wave(phase) for phase in (0, 3, 5, 8)]),
        "coast_gull": standing(animals.gulls(), 5),
        "coast_crab": moving(crab, 4),
        "coast_hens": moving(animals.hen_and_chicks()),
        "quay_cat": moving(animals.acting("coast/cat", "00000101"), 7),
        "village_sign": single(yard.signpost(), 5),
        "village_washing": standing([[yard.washing(gust) for gust in (0, 0, 1, 2, 2, 1)]]),
        "drying_nets": single(yard.nets()),
        "fish_rack": single(yard.fish_rack()),
        "fish_crate": single(yard.crate(), 7),
        "fruit_crate": varied([yard.crate(0), yard.crate(3)], 7),
        "coast_bench": single(yard.bench(), 13),
        "broken_fence": varied(yard.fence_posts(), 4),
    }
    for crop in ("cabbage", "pumpkin", "tomato"):
        found[f"{crop}_bed"] = single(yard.vegetable_bed(grown[f"crop.{crop}"].rows[0][-1]))
    return {f"prop.{name}": entry for name, entry in found.items()}
