"""The shore's ground, landmarks and birds."""

from art.coast.animals import acting
from art.entry import Entry, moving, single, standing, still, varied
from art.grid import frames, grid
from art.ground.autotile import WILD, tiles
from art.pixels import blank
from art.seaside import flats, landmarks

GROUND = (flats.flat_low, flats.flat_mid, flats.flat_high, flats.rock_pool, flats.causeway)
DECALS = ("wrack", "cockles", "starfish", "puddle", "worm_cast", "bird_tracks")


def sprites() -> dict[str, Entry]:
    return {
        **{f"ground.{it.__name__}": tiles(it, WILD, 3) for it in (*GROUND, flats.ledge)},
        **{f"ground.{name}": still(blank(16, 16)) for name in ("shoal", "cliff")},
        **{f"decal.{name}": varied(frames(f"island_shore/{name}")) for name in DECALS},
        "prop.islet_cliff": single(landmarks.cliff()),
        "prop.wreck": single(landmarks.wreck()),
        "prop.upturned_hut": single(landmarks.hut(), 1),
        "prop.dune_fence": single(landmarks.dune_fence()),
        "prop.weedy_rock": standing([[landmarks.weedy_rock(n)] for n in range(2)]),
        "prop.tide_post": single(grid("island_shore/tide_post"), 4),
        "prop.shore_sign": single(grid("island_shore/sign"), 5),
        "prop.shore_seal": moving(acting("island_shore/seal", "0000001010000222222222"), 10),
    }
