"""Farmtale as a Gymnasium environment. Importing this registers it as `Farmtale-v0`."""

from farmtale_sim.terminal.extras import require

require("the Gymnasium environment", "gymnasium", extra="gym")

import gymnasium  # noqa: E402

from farmtale_sim.gym.environment import FarmtaleEnv  # noqa: E402

gymnasium.register("Farmtale-v0", entry_point="farmtale_sim.gym:FarmtaleEnv")

__all__ = ["FarmtaleEnv"]
