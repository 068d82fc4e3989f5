"""The shore's ground, landmarks and birds."""

from dataclasses import replace

from art.coast.animals import acting
from art.entry import Entry, moving, single, still, varied
from art.grid import frames, grid
from art.ground.autotile import WILD, tiles
from art.pixels import blank, recolour
from art.seaside import flats, landmarks
from art.sheets.night import only
from art.snow import capped

GROUND = (flats.flat_low, flats.flat_mid, flats.flat_high, flats.rock_pool, flats.causeway)
DECALS = ("wrack", "cockles", "starfish", "puddle", "worm_cast", "bird_tracks", "thrift")
SNOWED = ("prop.shore_sign", "prop.tide_post")
GRASSY = ("prop.islet_cliff", "prop.dune")
FLATS = ("flat_low", "flat_mid", "flat_high")
LEAF, FROST = "234567RY", "LMNNOOOO"


def _turned(entry: Entry, old: str, new: str) -> Entry:
    return replace(entry, rows=[[recolour(it, old, new) for it in row] for row in entry.rows])


def _winter(found: dict[str, Entry]) -> dict[str, Entry]:
    """Snow lies only where the tide does not wash it off."""
    cliff = found["prop.islet_cliff"].rows[0][0].copy()
    cliff[:82] = recolour(cliff[:82], LEAF, FROST)
    return {
        **{name: single(capped(found[name].rows[0][0]), found[name].shadow) for name in SNOWED},
        "prop.islet_cliff": single(cliff),
        "prop.upturned_hut": single(landmarks.hut(winter=True), 1),
        "prop.dune": _turned(found["prop.dune"], "lmng34567UV", "IJKOkllmmlm"),
        "prop.dune_fence": single(recolour(capped(landmarks.dune_fence()), "n", "O")),
        "ground.ledge": _turned(found["ground.ledge"], "IJUV", "NOMM"),
        **{f"ground.{it}": _turned(found[f"ground.{it}"], "lmn", "IJK") for it in FLATS},
        "decal.thrift": still(blank(1, 1)),
    }


def sprites() -> dict[str, Entry]:
    seal = moving(acting("island_shore/seal", "0000001010000222222222"), 10)
    found = {
        **{f"ground.{it.__name__}": tiles(it, WILD, 3) for it in (*GROUND, flats.ledge)},
        **{f"ground.{name}": still(blank(16, 16)) for name in ("shoal", "cliff")},
        **{f"decal.{name}": varied(frames(f"island_shore/{name}")) for name in DECALS},
        "prop.islet_cliff": single(landmarks.cliff()),
        "prop.wreck": single(landmarks.ribs()),
        "prop.flat_wreck": still(landmarks.wreck(), (44 + 48, 56)),
        "prop.upturned_hut": single(landmarks.hut(winter=False), 1),
        "prop.dune": varied(map(landmarks.dune, range(3))),
        "prop.dune_fence": single(landmarks.dune_fence()),
        "prop.flat_weedy_rock": varied(map(landmarks.weedy_rock, range(2))),
        "prop.tide_post": single(grid("island_shore/tide_post"), 4),
        "prop.shore_sign": single(grid("island_shore/sign"), 5),
        "prop.shore_seal": _turned(seal, "HIJK", "hijl"),
    }
    return found | {
        **{f"{name}@winter": entry for name, entry in _winter(found).items()},
        **{f"{it}@fall": _turned(found[it], "34567", "STUVn") for it in GRASSY},
        "prop.upturned_hut@glow": only(found["prop.upturned_hut"], "y", "z"),
    }
