"""Trees, their stumps, and the darker foliage beyond a level's edge."""

from art.entry import Entry, varied
from art.grid import frames
from art.pixels import recolour
from art.plants.trees import distant, hedge, large, medium, small


def sprites() -> dict[str, Entry]:
    bushes, woods = hedge(), [*large(), *medium()]
    return {
        "tree.small": varied(small(), 9),
        "tree.medium": varied(medium(), 13),
        "tree.large": varied(large(), 18),
        "stump.small": varied(frames("trees/stump_small"), 5),
        "stump.medium": varied(frames("trees/stump_medium"), 7),
        "stump.large": varied(frames("trees/stump"), 9),
        "brush": varied((recolour(it, "1", "2") for it in frames("trees/brush")), 6),
        "border.bush": varied([distant(bush) for bush in bushes], 11),
        "border.tree": varied([distant(sprite) for sprite in woods], 18),
    }
