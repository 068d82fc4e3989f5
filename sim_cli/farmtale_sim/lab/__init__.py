"""The balance lab: bots play the real game, and these functions add up what happened."""

from farmtale_sim.bots.bot import Bot
from farmtale_sim.bots.casual import Casual
from farmtale_sim.bots.optimizer import Optimizer
from farmtale_sim.bots.simple.farmer import Diligent, Farmer
from farmtale_sim.lab.audits import audit
from farmtale_sim.lab.comparison import compare
from farmtale_sim.lab.crops import measure_crops
from farmtale_sim.lab.experiments import run_experiment
from farmtale_sim.lab.limits import limit
from farmtale_sim.lab.paybacks.study import payback
from farmtale_sim.lab.setup import Setup
from farmtale_sim.lab.simulation import simulate
from farmtale_sim.lab.sweeping import sweep
from farmtale_sim.lab.tuning import tune, write_overlay
from farmtale_sim.lab.workers import Workers

__all__ = [
    "Bot",
    "Casual",
    "Diligent",
    "Farmer",
    "Optimizer",
    "Setup",
    "Workers",
    "audit",
    "compare",
    "limit",
    "measure_crops",
    "payback",
    "run_experiment",
    "simulate",
    "sweep",
    "tune",
    "write_overlay",
]
