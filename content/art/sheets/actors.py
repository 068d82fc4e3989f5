"""Standing figures for staged scenes, cut off at the thighs."""

from art.cast import alf, wuning
from art.entry import Entry, still


def sprites() -> dict[str, Entry]:
    return {
        **{f"actor.alf.{pose}": still(alf.actor(pose)) for pose in alf.POSES},
        **{f"actor.wuning.{pose}": still(wuning.actor(pose)) for pose in wuning.POSES},
    }
