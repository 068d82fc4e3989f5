"""The real program in a real window, with real key and mouse events."""

import signal
import sys
from itertools import groupby, pairwise

import pytest

from farmtale_core import commands as c
from farmtale_core import parse_command
from farmtale_core.people.locating import whereabouts
from farmtale_core.rules.inventory import totals
from farmtale_core.rules.paths import find_path
from farmtale_core.storage.logs import Log, PackChoice
from farmtale_core.storage.saves.loading import load_slot
from farmtale_core.storage.saves.slots import list_slots
from tests.client.desktop import SIZE, Player, shows, twin, virtual_screen
from tests.client.stage import replayed


@pytest.fixture(scope="module")
def environment():
    with virtual_screen(*SIZE) as environment:
        yield environment


def test_the_pointer_still_finds_its_tile_after_resizing(environment, tmp_path):
    log, size = tmp_path / "play.jsonl", (700, 400)
    layout = twin(size)
    with Player(environment, log, "--language", "zh-CN") as player:
        player.begin()
        player.xdotool("windowsize", "--sync", player.window, *size)
        pixel = layout.pixel_of_tile(12, 10)
        player.sees("hoe", x=12, y=10, nudge=lambda: player.click(pixel))
        assert player.end(signal.SIGINT)[0] == 0


def test_a_crash_saves_first_and_names_a_log_that_reproduces_it(environment, tmp_path):
    log = tmp_path / "play.jsonl"
    broken = (
        "from farmtale_client.__main__ import main\n"
        "from farmtale_core.commands import Drop\n"
        "Drop.perform = lambda *_: 1 / 0\n"
        "main()"
    )
    program = sys.executable, "-c", broken
    with Player(environment, log, program=program, scenario=None) as player:
        begin_on_the_farm(player)
        player.sees("select", slot=1, nudge=lambda: player.key("2"))
        player.key("q")
        code, _, err = player.end()
    assert code == 1
    assert "ZeroDivisionError" in err
    assert log.with_suffix(".baseline").read_text().splitlines()[-1].startswith('{"end"')
    (slot,), (report,) = list_slots(tmp_path / "saves"), (tmp_path / "crashes").iterdir()
    assert load_slot(slot.path).timeline.game.digest() == replayed(log).digest()
    assert err.endswith(f"This log reproduces it: {report}\n")
    assert [line for _, line in Log.open(report).lines()][-1] == c.Drop("sprinkler", 1)


def wait_for_title(player, row):
    """Until that row of its menu is lit."""
    player.find_window()
    lit, pixel = (163, 208, 94), (410, 240 + 42 * row)
    player.until(lambda: shows(player, pixel, lit), "the title's menu")


def begin_on_the_farm(player):
    wait_for_title(player, 1)
    player.key("space", "w", "space", "w", "d", "s", "s", "space")  # no prologue, and classic
    player.until(player.lines, "a new game")


class Walker:
    """Finds its way by the log, which a change of slot brings up to date."""

    def __init__(self, player):
        self._player, self._read = player, 0
        log = Log.open(player.log)
        self._game = log.start(log.pack_source(PackChoice()).build())

    def catch_up(self):
        for line in self._player.lines()[1 + self._read :]:
            self._game.apply(parse_command(line))
            self._read += 1
        return self._game

    def look(self):
        slot = 7 if self.catch_up().world.player.chosen_slot == 8 else 8
        self.choose(slot)
        return self._game

    def choose(self, slot):
        def chosen():
            return self.catch_up().world.player.chosen_slot == slot

        self._player.until(chosen, f"slot {slot}", lambda: self._player.key(slot + 1))

    def walk(self, *goals):
        for _ in range(60):
            here, tile = (world := self.look().world).here, world.player.tile
            if tile in goals:
                return
            path = find_path(here.solid, here.stride, tile, goals, False)
            steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path)]
            step, same = next(groupby(steps))
            seconds = len(list(same)) * world.pack.movement.walk_ticks_per_tile / 60
            key = {(0, -1): "w", (-1, 0): "a", (0, 1): "s", (1, 0): "d"}[step]
            self._player.xdotool("keydown", key, "sleep", seconds * 0.9, "keyup", key)
        raise AssertionError(f"never reached {goals}")


def around(x, y, reach):
    span = range(-reach, reach + 1)
    return [(x + dx, y + dy) for dx in span for dy in span]


def test_from_the_title_to_a_first_sale_and_back_through_continue(environment, tmp_path):
    log, quick = tmp_path / "play.jsonl", ("--set", "crops.carrot.stages=[1, 2]")
    opening_hours = "--set", 'scenarios.farm.time="11:00"'
    with Player(environment, log, *quick, *opening_hours, scenario=None) as player:
        begin_on_the_farm(player)
        walker = Walker(player)
        walker.walk(*[(x, 29) for x in range(19, 24)])
        for slot, cmd in ((0, "hoe"), (2, "sow"), (1, "water")):
            walker.choose(slot)
            player.key("c")
            player.sees(cmd)
        player.until(lambda: walker.look().summary()["plots"][0]["stage"] == 2, "a ripe carrot")
        walker.choose(0)
        player.key("c")
        player.until(lambda: "carrot" in walker.catch_up().summary()["items"], "the harvest")
        walker.walk(*around(22, 38, 1))
        player.key("e")
        player.sees("choose", nudge=lambda: player.key("k", "space"))
        keeper = whereabouts(walker.catch_up().world, "shopkeeper")
        walker.walk(*around(*keeper.tile, 2))
        player.key("e")
        player.sees("talk", npc="shopkeeper")
        player.sees("skip", nudge=lambda: player.key("k"))
        parchment, shop_edge = (249, 223, 152), (116, 270)
        player.until(lambda: shows(player, shop_edge, parchment), "the shop")
        wares = list(totals(walker.catch_up().world.player.slots))
        player.key("f", *["d"] * (wares.index("carrot") + 1), "space")
        player.sees("sell", item="carrot")
        player.key("Escape", "Escape", "w", "space")
        wait_for_title(player, 0)
        player.key("w", "space")
        assert player.end()[0] == 0
    sold = replayed(log)
    assert sold.summary()["money"] > 100

    with Player(environment, tmp_path / "next_day.jsonl", scenario=None) as player:
        wait_for_title(player, 0)
        player.key("space")
        player.sees("advance_time")
        assert player.end(signal.SIGTERM)[0] == 0
    assert Log.open(player.log).start(sold.pack).digest() == sold.digest()
