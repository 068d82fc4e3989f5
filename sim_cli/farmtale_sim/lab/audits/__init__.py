"""`audit`: looking for flaws in a pack's economy, without being told where."""

import attrs

from farmtale_core import BadInput, Game
from farmtale_core.api.data import Problem, plain, unknown
from farmtale_core.storage.packs import files_in
from farmtale_core.storage.toml import locating, read_toml
from farmtale_sim.bots.bot import carry_out
from farmtale_sim.bots.story_bot import play_prologue
from farmtale_sim.lab.advantages import Advantages
from farmtale_sim.lab.audits import arbitrage, crop_balance, dead_ends, gifts, returns
from farmtale_sim.lab.audits.finding import KINDS, Finding
from farmtale_sim.lab.audits.uses import Uses
from farmtale_sim.lab.setup import Setup

ACCEPTED_FILE = "lab/accepted.toml"


def audit(setup: Setup, scenario: str = "farm") -> list[Finding]:
    """Every finding, accepted or not, for a player who starts from the scenario."""
    pack, reasons = setup.build(), _accepted(setup)
    header, start = setup.header(scenario, 0), Game.new(pack, scenario)
    if carry_out(start, play_prologue(start)):
        header = attrs.evolve(header, snapshot=start.snapshot())
    best = Advantages(pack, scenario)
    uses = Uses(best)
    found = [
        *crop_balance.findings(setup, scenario, uses),
        *arbitrage.findings(header, start, uses.conversions),
        *returns.findings(best, uses),
        *uses.findings(),
        *gifts.findings(header, start),
        *dead_ends.unobtainable(best.reach),
        *dead_ends.ruin(header, start),
    ]
    found.sort(key=lambda it: KINDS.index(it.kind))
    return [attrs.evolve(it, accepted=reasons.get((it.kind, it.subject))) for it in found]


def _accepted(setup: Setup) -> dict[tuple[str, str], str]:
    """From the pack and those it extends: a table for each kind, of subjects and reasons."""
    reasons: dict[tuple[str, str], str] = {}
    for file in (it for folder in setup.base.folders for it in files_in(folder, ACCEPTED_FILE)):
        with locating(file):
            for kind, table in plain.read(read_toml(file), dict[str, dict[str, str]]).items():
                if kind not in KINDS:
                    raise BadInput(Problem(unknown("kind", kind, KINDS), (kind,)))
                reasons |= {(kind, name): why or "no reason given" for name, why in table.items()}
    return reasons
