"""What the client draws the tide with."""

from art.entry import Entry, standing, still, strip
from art.grid import frames, grid
from art.pixels import blank, centred
from art.seaside import signs
from art.sheet import draw

SWATCHES = {"water": "DEWj", "cave_water": "CDFA"}
"""By sea: its body, its shallows, its foam, and what darkens wet ground."""


def _afloat() -> dict[str, Entry]:
    found = {}
    for pose, model, sunk in (("swept", "carry_idle", 7), ("wade", "idle", 5)):
        for facing in ("down", "up", "left", "right"):
            figure = draw("alf")[f"person.alf.{model}.{facing}"].rows[0][0]
            steps = [signs.afloat(figure, sunk, step) for step in range(4)]
            found[f"person.alf.{pose}.{facing}"] = strip(steps, (17, 33))
    return found


def sprites() -> dict[str, Entry]:
    bird, steps = frames("island_shore/sandpiper"), range(signs.DIAL_STEPS)
    return {
        **{
            f"tide.{sea}": strip([blank(1, 1, it) for it in keys]) for sea, keys in SWATCHES.items()
        },
        "tide.ring": strip([signs.ring(step) for step in range(4)], (12, 6)),
        "tide.bird": standing([bird, [it[:, ::-1] for it in bird]]),
        **_afloat(),
        "ui.tide_rising": strip([signs.dial_sea(step, rising=True) for step in steps]),
        "ui.tide_falling": strip([signs.dial_sea(step, rising=False) for step in steps]),
        "ui.wave": still(centred(grid("island_shore/wave"), 16, 16)),
        **{f"ui.moon_{eighth}": still(signs.moon(eighth)) for eighth in range(8)},
    }
