"""Every job that a bot can do. To teach it a new kind of work, add a `Job` here."""

from farmtale_core.api.packs import Conversion
from farmtale_sim.bots.jobs.building import SetUp, TakeDown
from farmtale_sim.bots.jobs.crops import Crops
from farmtale_sim.bots.jobs.expeditions import Expeditions
from farmtale_sim.bots.jobs.fishing import Fishing
from farmtale_sim.bots.jobs.flowers import Flowers
from farmtale_sim.bots.jobs.gathering import Gathering, PickingUp
from farmtale_sim.bots.jobs.herd import Herd
from farmtale_sim.bots.jobs.job import Job
from farmtale_sim.bots.jobs.machines import Machines
from farmtale_sim.bots.jobs.making import ByHand
from farmtale_sim.bots.jobs.orchard import Orchard
from farmtale_sim.bots.jobs.perks import Perks
from farmtale_sim.bots.jobs.pots import Pots
from farmtale_sim.bots.jobs.resting import Eating, Savouring, Sitting
from farmtale_sim.bots.jobs.roaming import Roaming
from farmtale_sim.bots.jobs.shops import Shipping, Shopping

CROPS, MACHINES, ROAMING, SHOPPING = Crops(), Machines(), Roaming(), Shopping()
JOBS: list[Job] = [
    Perks(), Savouring(), Sitting(), ByHand(), TakeDown(), SetUp(), Flowers(), MACHINES,
    CROPS, Orchard(), Herd(), ROAMING, Gathering(), PickingUp(), Pots(), Fishing(),
    Eating(), Shipping(), Expeditions(), SHOPPING,
]  # fmt: skip
"""In the order in which a round does them."""


def job_for(conversion: Conversion) -> Job | None:
    """The job that does this conversion, or None if no bot can."""
    return next((job for job in JOBS if job.handles(conversion)), None)
