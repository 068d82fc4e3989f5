"""A tap walks there and does the obvious thing, and a drag works all that it covers."""

import pytest

from farmtale_client.panels.tasks import TasksPanel
from farmtale_client.systems.containers.bag import BagPanel
from farmtale_core import commands as c
from farmtale_core.api.data import TaskState
from farmtale_core.forestry import Tree
from farmtale_core.people.locating import whereabouts
from tests.client.fingers import Thumb
from tests.client.proofreading import Proof
from tests.client.stage import Stage, replayed

pytestmark = pytest.mark.slow
FIELD = [(x, y) for y in (10, 11) for x in (11, 12, 13)]


class Phone(Stage):
    frames_per_second = 10

    def __init__(self, *steps, **options):
        super().__init__(**options)
        self.arrange(*steps)
        self.thumb = Thumb(self)

    def dismiss(self):
        while self.run(1) or self.screen.panel:
            self.tap("k", "backspace")

    def take(self, item):
        slots = self.playthrough.world.player.slots
        slot = next(n for n, it in slots.items() if it.item == item)
        self.thumb.tap(list(self.screen.touched.targets())[slot])

    def done(self, *kinds):
        return [it for it in self.played if isinstance(it, kinds)]

    @property
    def plots(self):
        return {(it["x"], it["y"]): it for it in self.summary["plots"]}


def test_a_tap_far_off_walks_there_though_a_hoe_is_in_hand():
    phone = Phone()
    phone.take("hoe")
    phone.thumb.tap((15, 13))
    phone.run(4)
    assert phone.summary["tile"] == [15, 13]
    assert not phone.plots


def test_a_tap_within_reach_uses_the_tool_unless_that_would_do_nothing():
    phone = Phone()
    phone.take("hoe")
    phone.thumb.tap((11, 10))
    phone.run(1)
    phone.take("sprinkler")
    phone.thumb.tap((10, 11))
    phone.run(1)
    assert (list(phone.plots), phone.summary["tile"]) == ([(11, 10)], [10, 11])
    assert not phone.done(c.Water)


def test_drags_dig_sow_water_and_harvest_a_field_and_the_log_replays(tmp_path):
    phone = Phone(c.Give("carrot_seed", 8), record=tmp_path / "field.jsonl")
    for item in ("hoe", "carrot_seed", "sprinkler"):
        phone.take(item)
        phone.thumb.drag(FIELD[0], FIELD[-1])
        phone.run(9)
    assert set(phone.plots) == set(FIELD)
    assert all(it["crop"] == "carrot" and it["moisture"] for it in phone.plots.values())
    phone.arrange(c.AdvanceTime(minutes=31))
    phone.take("hoe")
    phone.thumb.drag(FIELD[0], (14, 12))  # the lawn beside it is not dug
    phone.run(9)
    assert {(it.x, it.y) for it in phone.done(c.Hoe)} == set(FIELD)
    phone.playthrough.close()
    assert replayed(tmp_path / "field.jsonl").digest() == phone.playthrough.game.digest()


def test_digging_over_a_plot_that_is_there_leaves_it():
    phone = Phone(c.Teleport("sandbox", 12, 11), c.Hoe(12, 10), c.Teleport("sandbox", 10, 10))
    phone.take("hoe")
    phone.thumb.drag((11, 10), (13, 10))
    phone.run(6)
    assert set(phone.plots) == set(FIELD[:3])


def test_quick_taps_along_a_row_are_all_done_in_turn():
    phone = Phone()
    phone.take("hoe")
    for tile in FIELD[:3]:
        phone.thumb.tap(tile)
        phone.run(0.1)
    phone.run(5)
    assert [(it.x, it.y) for it in phone.done(c.Hoe)] == FIELD[:3]


def test_a_tap_elsewhere_ends_the_work_and_a_cancelled_drag_does_none():
    phone = Phone()
    phone.take("hoe")
    phone.thumb.land(FIELD[0])
    phone.fingers.move(1, *phone.thumb.pixel(FIELD[-1]))
    phone.fingers.cancel(1)
    phone.run(1)
    assert not phone.plots
    phone.thumb.drag(FIELD[0], FIELD[-1])
    phone.run(0.1)
    phone.thumb.tap((7, 13))
    phone.run(4)
    assert (list(phone.plots), phone.summary["tile"]) == (FIELD[:1], [7, 13])


def test_a_resting_finger_only_reads():
    phone = Phone(c.Give("carrot_seed"), c.Hoe(11, 10), c.Sow(11, 10, "carrot_seed"))
    phone.run(1)
    phone.thumb.hold((11, 10), 0.8)
    assert phone.deeds == []
    assert "Carrot" in " ".join(Proof.of(phone).said)


def test_a_chest_is_opened_and_not_struck():
    steps = c.Give("closet_3"), c.Build(11, 10, "closet_3"), c.Teleport("sandbox", 15, 13)
    phone = Phone(*steps)
    phone.take("axe")
    phone.run(1)
    phone.thumb.tap((11, 10))
    phone.run(4)
    assert isinstance(phone.screen.panel, BagPanel)
    assert not phone.done(c.Chop)


def test_one_tap_fells_a_tree():
    phone = Phone(scenario="farm")
    phone.dismiss()
    here = phone.playthrough.world.here
    x, y = next((x, y) for x, y in here.things(Tree) if here.is_open(x, y + 1))
    phone.arrange(c.Give("axe"), c.Teleport("farm", x, y + 1))
    phone.take("axe")
    phone.run(1)
    phone.thumb.tap((x, y))
    phone.run(12)
    assert len(phone.done(c.Chop)) > 1
    assert (x, y) not in here.land.hits


def test_a_tap_on_someone_walks_over_and_talks():
    phone = Phone(c.Teleport("sandbox", 14, 13))
    who = next(iter(phone.ctx.systems.characters(phone.playthrough.world)))
    phone.thumb.tap(whereabouts(phone.playthrough.world, who.name).tile)
    phone.run(4)
    assert phone.done(c.Talk) == [who.use]


@pytest.mark.parametrize("pack", ["classic", "island"])
def test_every_way_out_of_the_farm_is_taken_by_a_tap(pack):
    phone = Phone(pack=pack, scenario="farm")
    world = phone.playthrough.world
    ways = {it.to.level: tile for tile, it in world.exits.doorways("farm").items() if not it.door}
    assert ways
    for level, tile in ways.items():
        x, y = world.location("farm").nearest_open(*tile)
        for _ in range(20):
            if world.state.scene:
                phone.playthrough.attempt(c.Skip())
            elif phone.screen.panel or phone.screen.transition.holds:
                phone.tap("backspace")
                phone.run(0.5)
            elif world.player.level != "farm" or world.player.tile != (x, y):
                phone.arrange(c.Teleport("farm", x, y))
        phone.run(0.5)
        phone.thumb.tap(tile)
        phone.run(2)
        assert phone.summary["level"] == level


def test_a_piece_is_shown_by_one_tap_and_put_down_by_the_next():
    phone = Phone(c.Give("closet_3"))
    phone.take("closet_3")
    phone.thumb.tap((14, 12))
    phone.run(3)
    assert phone.summary["built"] == []
    phone.thumb.tap((14, 12))
    phone.run(1)
    assert [(it["x"], it["y"]) for it in phone.summary["built"]] == [(14, 12)]


def test_a_built_thing_is_moved_by_its_button_and_two_taps():
    phone = Phone(pack="island", scenario="farm")
    for step in (c.SetTime(12), c.Teleport("farm", 14, 32), c.Give("jar"), c.Build(14, 31, "jar")):
        while phone.playthrough.world.state.scene:
            phone.arrange(c.Skip())
        phone.arrange(step)
    phone.dismiss()
    phone.thumb.hold((14, 31), 0.8)
    phone.thumb.tap("Move", (15, 32))
    phone.run(1)
    assert not phone.done(c.Relocate)
    phone.thumb.tap((15, 32))
    phone.run(1)
    assert phone.done(c.Relocate) == [c.Relocate(14, 31, 15, 32)]


def test_the_tasks_button_works_in_every_frame():
    phone = Phone()
    phone.playthrough.world.state.story.tasks["boatman_request"] = TaskState.OPEN
    assert "Tasks" in phone.thumb.buttons
    phone.thumb.tap("Tasks")
    assert isinstance(phone.screen.panel, TasksPanel)


def test_a_double_tap_runs():
    phone = Phone()
    phone.thumb.tap((16, 13), (16, 13))
    phone.run(3)
    assert {it.run for it in phone.done(c.Move)} == {True}
    assert phone.summary["tile"] == [16, 13]


def test_eating_and_dropping_have_buttons():
    phone = Phone(c.Give("carrot", 3), c.Hoe(11, 10))
    phone.take("carrot")
    phone.run(1)
    phone.thumb.tap("Eat")
    phone.run(2)
    phone.thumb.tap("Drop")
    assert [type(it) for it in phone.done(c.Eat, c.Drop)] == [c.Eat, c.Drop]
