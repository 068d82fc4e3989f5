"""Which of a sweep's values matter: the share of a metric's variance that each explains alone.

These are first-order Sobol indices: exact on a grid, and SALib's RBD-FAST estimate on a sample.
"""

import warnings
from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean, pvariance
from typing import Any

from farmtale_core import BadInput
from farmtale_sim.terminal.extras import require

LEAST_SAMPLES = 64
_DUMMIES = 99
"""A value that does nothing beats the best of this many about one time in a hundred."""


def sample(paths: int, samples: int, seed: int) -> Any:
    """A Latin hypercube: a row for each point, with each coordinate from 0 up to 1."""
    require("sweep --samples", "SALib")
    from SALib.sample import latin

    if samples < LEAST_SAMPLES:
        raise BadInput(f"a ranking needs at least {LEAST_SAMPLES} samples")
    return latin.sample(_problem(paths), samples, seed=abs(seed) % 2**31 + 1)


def exact_share(values: Sequence[object], means: Sequence[float]) -> float:
    """From one path's value, and the metric's mean, at each point of a whole grid."""
    groups, variance = defaultdict(list), pvariance(means)
    for value, mean in zip(values, means, strict=True):
        groups[repr(value)].append(mean)
    return pvariance(map(fmean, groups.values())) / variance if variance else 0.0


def estimated_share(coordinates: Any, means: Sequence[float]) -> float:
    """From one column of a sample, and the metric's mean at each of its points."""
    import numpy
    from SALib.analyze import rbd_fast

    if min(means) == max(means):
        return 0.0
    column, harmonics = coordinates.reshape(-1, 1), min(10, len(means) // 16)
    with warnings.catch_warnings(action="ignore"):
        found = rbd_fast.analyze(_problem(1), column, numpy.array(means), harmonics, 2)
    return min(1.0, max(0.0, float(found["S1"][0])))


def noise_floor(means: Sequence[float]) -> float:
    """The largest share that is estimated for dummy values, which no run ever saw."""
    import numpy

    chance = numpy.random.default_rng(0)
    return max(estimated_share(chance.random(len(means)), means) for _ in range(_DUMMIES))


def _problem(paths: int) -> dict[str, Any]:
    return {"num_vars": paths, "names": [*map(str, range(paths))], "bounds": [[0, 1]] * paths}
