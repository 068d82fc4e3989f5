"""The festivals' dressing, their contests' pictures, and their prizes."""

from art.entry import Entry, moving, single, standing, still, strip
from art.fair import dressing as d
from art.fair import stages
from art.fair.dressing import PAPERS, RED, piece
from art.grid import frames
from art.pixels import Sprite, blank, centred, placed
from art.sheets.night import only

PRIZES = ("swallow_kite", "dragon_paddle", "rabbit_lantern", "show_rosette", "paper_fish")
LIT = ("riddle_stall", "moon_lanterns", "red_lanterns", "moon_lantern_pole", "red_lantern_pole")


def _props() -> dict[str, Entry]:
    kites = zip(PAPERS, (14, -10, 18, 6, -16), strict=True)
    boats = [d.dragon_boat(it, None) for it in PAPERS[:3]]
    found = {
        "kite_stall": single(d.kite_stall(), 14),
        "flying_kite": standing([[d.flying_kite(*it, n) for n in range(8)] for it in kites]),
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
        "firework": standing([[d.firework(it, n) for n in range(14)] for it in ("zx", "YR", "FE")]),
    }
    found |= {f"{name}@glow": only(found[name], "rsxyzRY") for name in LIT}
    return found | {"firework@glow": found["firework"]}


def _middle(*pictures: Sprite) -> Entry:
    return strip(pictures, (pictures[0].shape[1] // 2, pictures[0].shape[0] // 2))


def _contests() -> dict[str, Entry]:
    backdrops = {
        "kite": stages.sky(),
        "race": stages.harbour(),
        "riddles": stages.night(),
        "show": stages.judging(),
        "pleats": stages.kitchen(),
    }
    return {
        **{f"stage_{name}": still(it, (0, 0)) for name, it in backdrops.items()},
        **{name: _middle(piece(name)) for name in ("swallow_kite", "cloud", "drum", "blossom")},
        "dot": still(blank(1, 1, "W"), (0, 0)),
        "ring": _middle(stages.ring(False), stages.ring(True)),
        "arrow": _middle(piece("arrow"), piece("arrow")[:, ::-1]),
        "boat": Entry([[d.dragon_boat(it, n) for n in (0, 1)] for it in PAPERS[:3]], (80, 20)),
        "lantern": _middle(stages.big_lantern(False), stages.big_lantern(True)),
        "wrapper": _middle(*(stages.wrapper(n) for n in range(8))),
        "dumpling": _middle(*frames("island_festivals/dumpling")),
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
