"""Record island_year.jsonl afresh and approve it. Run this after a change to the island's play."""

import subprocess
import sys
from pathlib import Path

from farmtale_core import Command, Game, Refused, load_pack
from farmtale_core.api.data import DAY
from farmtale_core.storage.logs import Expect, Header, format_line
from farmtale_sim.bots.casual import Finisher

LOG = Path(__file__).with_name("island_year.jsonl")
NOTE = "# A bot played this. After a change to the island, run replays/remake_island_year.py.\n"
ENDING, MOST_DAYS, SEEDS = "ending_seen", 168, range(6)


def play(game: Game, seed: int, most_commands: int) -> list[Command | Expect] | None:
    """Up to the ending, if that comes in time."""
    played: list[Command | Expect] = []
    for command in Finisher(seed).play(game):
        refusals = [it for it in game.apply(command) if isinstance(it, Refused)]
        played += [command, *(Expect({"refused": str(it.reason)}) for it in refusals)]
        if len(played) >= most_commands or game.state.second > MOST_DAYS * DAY:
            break
        if ENDING in game.state.story.flags and not game.state.scene:
            return played
    return None


def main() -> int:
    """Of the seeds, it keeps the one that takes fewest commands."""
    pack, most_commands, lines = load_pack("island"), sys.maxsize, list[Header | Command | Expect]()
    for seed in SEEDS:
        if played := play(game := Game.new(pack, "new_game", seed), seed, most_commands):
            last = Expect(Expect.achieved(game).expect | {"flags": game.summary()["flags"]})
            lines = [Header(1, "island", seed=seed, baseline=True), *played, last]
            most_commands = len(played)
    if not lines:
        sys.exit(f"On none of {len(SEEDS)} seeds did the bot see the ending in {MOST_DAYS} days.")
    header, *rest = map(format_line, lines)
    LOG.write_text("".join([header, NOTE, *rest]), encoding="utf-8", newline="\n")
    LOG.with_suffix(".baseline").unlink(missing_ok=True)
    return subprocess.call([sys.executable, "-m", "farmtale_sim", "replay", LOG, "--approve"])


if __name__ == "__main__":
    sys.exit(main())
