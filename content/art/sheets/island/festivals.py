"""The festivals' dressing, their contests' pictures, and their prizes."""

from art.entry import Entry, moving, single, standing, still, strip
from art.fair import dressing as d
from art.fair import kitchenware, pieces, stages
from art.fair.dressing import PAPERS, RED, piece
from art.farmstead.parts import snowed_on
from art.pixels import Sprite, blank, centred, outlined, placed
from art.sheets.night import only

PRIZES = ("swallow_kite", "dragon_paddle", "rabbit_lantern", "show_rosette", "paper_fish")
LIT = ("riddle_stall", "moon_lanterns", "red_lanterns", "moon_lantern_pole", "red_lantern_pole")


def _props() -> dict[str, Entry]:
    kites = zip(PAPERS, ((44, 76), (68, 58), (30, 70), (66, 74), (56, 64)), strict=True)
    boats = [d.moored_boat(it) for it in pieces.CREWS]
    found = {
        "kite_stall": single(d.kite_stall(), 14),
        "flying_kite": Entry(
            [[d.flying_kite(it, *at, n) for n in range(6)] for it, at in kites], d.KITE_FLYER
        ),
        "spring_pennant": standing([[d.banner(it, n, False) for n in (0, 1)] for it in PAPERS], 2),
        "drum_stand": single(d.drum_stand(), 12),
        "dragon_boat": standing(
            [[placed(82, 25, (it, 0, n // 3)) for n in range(6)] for it in boats]
        ),
        "dragon_banner": standing([[d.banner(it, n, True) for n in range(4)] for it in PAPERS], 2),
        "riddle_stall": single(d.riddle_stall(), 14),
        "show_table": single(d.show_table(), 14),
        "moon_lanterns": moving(d.lantern_string((PAPERS[4], RED, PAPERS[3]), n) for n in range(4)),
        "moon_lantern_pole": single(d.lantern_pole(PAPERS[4]), 2),
        "dumpling_table": moving((d.dumpling_table(n) for n in range(6)), 20),
        "red_lanterns": moving(d.lantern_string((RED,), n) for n in range(4)),
        "red_lantern_pole": single(d.lantern_pole(RED), 2),
        "firework": still(blank(1, 1)),
        "firework@glow": standing(
            [[d.firework(it, n) for n in range(d.FIREWORK_BEATS)] for it in ("zyx", "YRr", "8FD")]
        ),
    }
    for name, width in (("trestle", 32), ("long_trestle", 48)):
        found[name] = single(d.trestle(width, 16), width // 2 - 2)
        found[f"{name}@winter"] = snowed_on(found[name])
    return found | {f"{name}@glow": only(found[name], "rsxyzRY") for name in LIT}


def _middle(*pictures: Sprite) -> Entry:
    return strip(pictures, (pictures[0].shape[1] // 2, pictures[0].shape[0] // 2))


def _contests() -> dict[str, Entry]:
    backdrops = {
        "kite": stages.beach(),
        "race": stages.harbour(),
        "riddles": stages.riddle_stall(),
        "show": stages.show_table(),
        "pleats": stages.kitchen(),
    }
    return {
        **{f"stage_{name}": still(it, (0, 0)) for name, it in backdrops.items()},
        "swallow_kite": _middle(pieces.swallow()),
        "cloud": _middle(*map(pieces.drifting_cloud, (44, 30))),
        "drum": _middle(pieces.drum()),
        "blossom": _middle(outlined(piece("blossom"))),
        "plate": _middle(kitchenware.plate()),
        "dot": still(blank(1, 1, "W"), (0, 0)),
        "ring": _middle(pieces.ring(False), pieces.ring(True)),
        "arrow": _middle(pieces.arrow(), pieces.arrow()[:, ::-1]),
        "boat": Entry(
            [[pieces.dragon_boat(it, n) for n in (0, 1)] for it in pieces.CREWS], (150, 36)
        ),
        "lantern": _middle(pieces.big_lantern(False), pieces.big_lantern(True)),
        "wrapper": _middle(*(kitchenware.wrapper(n) for n in range(kitchenware.FOLDS + 1))),
        "dumpling": _middle(*map(kitchenware.dumpling, range(3))),
    }


def sprites() -> dict[str, Entry]:
    return {
        **{f"prop.{name}": it for name, it in _props().items()},
        **{f"contest.{name}": it for name, it in _contests().items()},
        **{f"item.{name}": still(centred(piece(name), 16, 16)) for name in PRIZES},
        **{f"furniture.{name}": single(piece(name)) for name in PRIZES},
        **{
            f"furniture.{name}.hung": single(piece(name)) for name in PRIZES if "rabbit" not in name
        },
    }
