"""The smaller scenery of the village and the farm."""

from art.coast import wild, yard
from art.grid import frames, grid
from art.pixels import Sprite, placed
from art.sheet import Entry, standing
from art.sheets import crops, trees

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


def any_of(found: list[Sprite], shadow: int = 0) -> Entry:
    return standing([[sprite] for sprite in found], shadow)


def sprites() -> dict[str, Entry]:
    found = {name: any_of(frames(f"coast/{key}"), shadow) for name, (key, shadow) in PLAIN.items()}
    crags, grown, steps = [wild.crag(seed) for seed in range(3)], crops.sprites(), range(6)
    perch = placed(38, 35, (crags[0], 2, 9))
    perched = [placed(38, 35, (perch, 0, 0), (gull, 10, 2)) for gull in wild.gulls()[0]]
    crab = wild.acting("coast/crab", "00101000")
    found |= {
        "apple_tree": any_of([wild.apple_tree()], 20),
        "coast_tree": any_of(trees.large(), 18),
        "coast_shrub": any_of([wild.shrub(p, n) for n, p in enumerate(("RR", "QP", "ED"))], 10),
        "crag": any_of(crags, 15),
        "sea_crag": standing([[wild.awash(crag, n) for n in steps] for crag in crags], sink=4),
        "gull_crag": standing([[wild.awash(art, n % 6) for n, art in enumerate(perched)]], sink=4),
        "sea_buoy": standing([[wild.awash(grid("coast/buoy"), n) for n in steps]]),
        "flat_wave": standing([wild.wave(phase) for phase in (0, 3, 5, 8)]),
        "coast_gull": standing(wild.gulls(), 5),
        "coast_crab": standing([crab], 4),
        "coast_hens": standing([wild.hen_and_chicks()]),
        "quay_cat": standing([wild.acting("coast/cat", "00000101")], 7),
        "village_stall": any_of([yard.stall()]),
        "village_well": standing([[yard.well()]], 15, sink=3),
        "village_sign": any_of([yard.signpost()], 5),
        "village_washing": standing([[yard.washing(gust) for gust in (0, 0, 1, 2, 2, 1)]]),
        "drying_nets": any_of([yard.nets()]),
        "fish_rack": any_of([yard.fish_rack()]),
        "fish_crate": any_of([yard.crate()], 7),
        "fruit_crate": any_of([yard.crate(0), yard.crate(3)], 7),
        "coast_bench": any_of([yard.bench()], 13),
        "broken_fence": any_of(yard.broken_fences()),
    }
    for crop in ("cabbage", "pumpkin", "tomato"):
        found[f"{crop}_bed"] = any_of([yard.vegetable_bed(grown[f"crop.{crop}"].rows[0][-1])])
    return {f"prop.{name}": entry for name, entry in found.items()}
