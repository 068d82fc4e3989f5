"""The sea caves' ground, dripstone, crystals and light."""

from functools import partial

from art.entry import Entry, single, standing, still, strip, varied
from art.grid import frames, grid
from art.ground.autotile import WILD, tiles
from art.pixels import blank
from art.seaside import cavern, grotto
from art.sheets.night import only

GROUND = (cavern.cave_sand, cavern.cave_water, cavern.cave_sill, cavern.cave_roof)


def sprites() -> dict[str, Entry]:
    found = {f"ground.{it.__name__}": tiles(it, WILD, 3) for it in GROUND}
    found["ground.cave_wall"] = tiles(cavern.cave_wall, WILD, len(cavern.SLABS))
    for wave in (1, 2, 3):
        found[f"ground.cave_water@wave{wave}"] = tiles(
            partial(cavern.cave_water, wave=wave), WILD, 3
        )
    found |= {
        "ground.cave_floor": tiles(cavern.cave_floor, (1.0,), 8),
        "decal.cave_grit": varied(frames("island_shore/cave_grit")),
        "tree.crystal_rock": single(grotto.crystal_rock(), 8),
        "prop.cave_crystals": varied(map(grotto.crystals, (grotto.BLUE, grotto.VIOLET))),
        "prop.great_crystal": single(grotto.great_crystal()),
        "prop.stalagmite": varied(map(grotto.stalagmite, range(2)), 8),
        "prop.cave_column": single(grotto.column(), 11),
        "prop.stalactites": standing([[grotto.stalactites(n)] for n in range(2)], sink=-4),
        "prop.cave_arch": single(grotto.arch()),
        "prop.cave_drip": standing([grotto.drip(phase) for phase in (0, 4, 7)], sink=8),
        "prop.cave_glow": standing([grotto.glow()]),
        "prop.cave_shaft": still(blank(1, 1)),
        "prop.cave_shaft@glow": (shaft := strip(grotto.shaft(), (51, 116))),
        "prop.cave_shaft@glow@night": only(shaft, "fW", "LM"),
        "prop.flat_cave_daylight@night": still(blank(1, 1)),
        "prop.flat_cave_daylight": still(grotto.daylight(), (16, 30)),
        "prop.cave_ferns": single(grid("island_shore/ferns"), 7),
        "prop.cave_marks": single(grid("island_shore/midden"), 7),
        "prop.cave_mooring": single(grid("island_shore/mooring"), 6),
    }
    for name in ("prop.cave_crystals", "prop.great_crystal", "tree.crystal_rock"):
        found[f"{name}@glow"] = only(found[name], "CDEFPQRY")
    for name in ("prop.cave_glow", "prop.cave_drip"):
        found[f"{name}@glow"] = only(found[name], "EFW")
    return found
