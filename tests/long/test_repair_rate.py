"""Of the recordings that a change breaks and that can be repaired, at least 95% are.

Nothing here takes the repairer's word. A log is broken, or mended, by playing it and comparing what
it did. Every broken log counts as one that can be repaired, unless arithmetic shows that a crop
was watered too few times to ripen.
"""

import shutil
from collections import Counter, defaultdict
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

from farmtale_core import BadInput, Timeline
from farmtale_core import commands as c
from farmtale_core.rules.paths import find_path
from farmtale_core.schema import plain
from farmtale_core.storage.baselines import rule_values
from farmtale_core.storage.logs import Expect, Hold, Log, PackChoice
from farmtale_sim.cli.program import program
from farmtale_sim.replay.results import Replayer
from farmtale_sim.replay.verify import verify
from tests.long.keyboard_farmer import record_a_day

REPLAYS = Path(__file__).parents[2] / "replays"
KEPT = (
    "island_farm",
    "island_shore",
    "sandbox_day",
    "story",
    "prologue",
    "island_neighbours",
    "forest_sync",
)
BOTS = [
    ("classic", "casual", 2, 4),
    ("classic", "diligent", 1, 2),
    ("seasons", "casual", 5, 3),
    ("island", "casual", 2, 3),
    ("island", "diligent", 3, 3),
]
NO_DEED = c.Move | c.WalkTo | c.AdvanceTime | c.Next | c.Skip
WET_MINUTES = 50


def recordings(folder):
    for name in KEPT:
        for suffix in (".jsonl", ".baseline"):
            shutil.copy(REPLAYS / f"{name}{suffix}", folder)
    for seed in range(16):
        record_a_day(folder / f"keys{seed}.jsonl", seed)
    for pack, bot, days, runs in BOTS:
        words = f"simulate --pack {pack} --bot {bot} --days {days} --runs {runs} --workers 1"
        logs = ["--logs", str(folder / f"{pack}_{bot}")]
        assert CliRunner().invoke(program, [*words.split(), *logs]).exit_code == 0
    return sorted(folder.rglob("*.jsonl"))


class Play:
    """What a log does under a pack."""

    def __init__(self, path, pack):
        log = Log.open(path)
        timeline = Timeline(log.start(pack))
        self.pack, self.deeds, self.events, self.stops = pack, [], [], []
        self.interrupted = 0
        for _, line in log.lines():
            if isinstance(line, Expect):
                continue
            try:
                events = timeline.play(line)
            except BadInput:
                break
            player = timeline.game.state.player
            self.events += events
            if isinstance(line, c.Move | c.WalkTo):
                self.stops.append((player.level, *player.tile))
            elif not isinstance(line, NO_DEED):
                refused = [it.reason for it in events if it.kind == "refused"]
                ripe = [it.ripe for it in events if it.kind == "crop_harvested"]
                if refused == ["in_dialogue"]:  # it did nothing, so it need not be sent again
                    self.interrupted += 1
                else:
                    self.deeds.append((line, refused, ripe))
        self.world, summary = timeline.game.world, timeline.game.summary()
        kept = ("money", "items", "level", "day", "story_stage", "tasks")
        self.result = self.deeds, [summary[key] for key in kept]


def speed(ticks):
    return lambda _: {"movement.walk_ticks_per_tile": ticks}


def busy(times):
    return lambda play: {
        f"actions.{name}.busy_ticks": round(it["busy_ticks"] * times)
        for name, it in rule_values(play.pack)["actions"].items()
        if "busy_ticks" in it
    }


def growth(times):
    def change(play):
        sown = {it.crop for it in play.events if it.kind == "crop_sown"}
        crops = play.pack.tables["crops"]
        if plain.write(play.pack)["soil"]["growth"] != "wet_minutes":
            return {}  # a day more of growth needs a day more of watering
        return {f"crops.{it}.stages": [round(n * times) for n in crops[it].stages] for it in sown}

    return change


def in_the_open(world, level, x, y):
    here = world.location(level)
    return all(here.is_open(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))


def trees(play):
    """On tiles where the player turned or stopped, with room to go round, and no deed's target."""
    taken = set()
    for deed, *_ in play.deeds:
        far = 6 if isinstance(deed, c.Build) else 0
        if hasattr(deed, "x"):
            around = range(-far, far + 1)
            taken |= {(deed.x + dx, deed.y + dy) for dx in around for dy in around}
    taken |= {(it.x, it.y) for it in play.events if it.kind in ("items_fell", "arrived")}
    objects, stops = {}, sorted(set(play.stops))
    Random(0).shuffle(stops)
    for level, x, y in stops:
        if (x, y) in taken or play.pack.levels[level].indoors:
            continue
        key, tree = f"levels.{level}.objects", {"x": x, "y": y, "tree": "small"}
        old = objects.get(key) or plain.write(play.pack)["levels"][level].get("objects", [])
        if in_the_open(play.world, level, x, y):
            objects[key] = [*old, tree]
            taken |= {(x + dx, y + dy) for dx in range(-2, 3) for dy in range(-2, 3)}
            if sum(it.get("tree") == "small" for it in objects[key]) >= 4:
                break
    return objects


def moved_people(play):
    """Everyone whom the log dealt with stands five or more tiles from each of their old posts."""
    met = {it.person for it in play.events if it.kind in ("talked", "gifted")}
    shops = {it.shop for it in play.events if it.kind in ("bought", "sold")}
    people = plain.write(play.pack)["people"]
    moved = {name: it for name, it in people.items() if name in met or it.get("shop") in shops}
    for it in moved.values():
        rounds = [post for each in it.get("rounds", ()) for post in each["schedule"]]
        for post in (*it["schedule"], *it.get("also_at", ()), *rounds):
            here, x, y = play.world.location(post["level"]), post["x"], post["y"]
            for dx, dy in ((5, 0), (0, -5), (-5, 0), (0, 5), (5, -5), (-5, -5), (3, 0), (-3, 0)):
                to = x + dx, y + dy
                if not post.get("indoors") and in_the_open(play.world, post["level"], *to):
                    if find_path(here.solid, here.stride, (x, y), (to,), False):
                        post["x"], post["y"] = to
                        break
    return {f"people.{name}": it for name, it in moved.items()}


CHANGES = {
    "walk 16": speed(16),
    "walk 20": speed(20),
    "walk 12": speed(12),
    "busy x2": busy(2),
    "busy x0.5": busy(0.5),
    "trees": trees,
    "people": moved_people,
    "growth x1.3": growth(1.3),
    "growth x0.7": growth(0.7),
}


def is_watered_too_little(old, pack):
    """Even if walking took no time, and each watering came just as its plot went dry."""
    if pack.rain or plain.write(pack)["soil"]["growth"] != "wet_minutes":
        return False
    minutes, wet, needs, since = 0, Counter(), Counter(), Counter()
    for it in old.events:
        if it.kind == "worked":
            minutes += pack.actions[it.action].busy_ticks / 60
        elif it.kind in ("crop_sown", "plot_watered", "crop_harvested"):
            tile = it.x, it.y
            passed, since[tile] = minutes - since[tile], minutes
            if it.kind == "crop_sown":
                needs[tile] = pack.tables["crops"][it.crop].stages[-1]
                wet[tile] = max(0, wet[tile] - passed)
            elif it.kind == "plot_watered":
                needs[tile], wet[tile] = max(0, needs[tile] - wet[tile]), WET_MINUTES
            elif it.ripe and needs[tile] > wet[tile]:
                return True
            else:
                wet[tile] = max(0, wet[tile] - max(passed, needs.pop(tile, 0) * it.ripe))
    return False


def verdict(path, old, overrides, scratch):
    choice = PackChoice(None, overrides)
    pack = Log.open(path).pack_source(choice).build()
    if Play(path, pack).result == old.result:
        return "unharmed", ""
    scratch.mkdir()
    log = Path(shutil.copy(path, scratch))
    shutil.copy(path.with_suffix(".baseline"), scratch)
    result = (replayer := Replayer(choice)).repair(log)
    mended = Play(log, pack).result == old.result
    assert mended or not result.ok, f"{path}: a repair claimed more than it did"
    if is_watered_too_little(old, pack):
        assert not mended
        return "impossible", ""
    if mended and result.ok and replayer.check(log).ok:
        return "repaired", result.text()
    return "missed", result.text()


@pytest.mark.parametrize("path", sorted(REPLAYS.glob("*.jsonl")), ids=lambda path: path.stem)
def test_a_log_that_matches_its_ticks_matches_its_outcomes(path):
    log = Log.open(path).held_to(Hold.OUTCOMES)
    assert verify(log, log.pack_source(PackChoice()).build()) is None


def test_nearly_all_that_can_be_repaired_are(tmp_path, monkeypatch):
    monkeypatch.setenv("FARMTALE_HOME", str(tmp_path / "home"))
    (folder := tmp_path / "logs").mkdir()
    counts, logs, interrupted = defaultdict(Counter), recordings(folder), 0
    for number, path in enumerate(logs):
        old = Play(path, Log.open(path).pack_source(PackChoice()).build())
        interrupted += bool(old.interrupted)
        for name, change in CHANGES.items():
            if overrides := change(old):
                found, said = verdict(path, old, overrides, tmp_path / f"{number} {name}")
                counts[name][found] += 1
                if found == "missed":
                    print(f"{path.relative_to(folder)}, {name}: {said}")
    total = sum(counts.values(), Counter())
    print(*(f"{name}: {dict(it)}" for name, it in (counts | {"all": total}).items()), sep="\n")
    assert len(logs) >= 30
    assert interrupted >= 3
    for kind in ("walk", "busy", "trees", "people", "growth"):
        assert any(it["repaired"] for name, it in counts.items() if name.startswith(kind)), kind
    assert total["repaired"] >= 0.95 * (total["repaired"] + total["missed"])
