"""What the island's farm shows of its state."""

from itertools import pairwise
from math import dist

import pytest

from farmtale_client.hud.status import minutes_awake
from farmtale_client.paint.viewport import Viewport
from farmtale_client.panels.tooltip import item_notes
from farmtale_client.systems.animals.figures import FASTEST_PIXELS_PER_SECOND, Figures
from farmtale_client.world import depth
from farmtale_client.world.camera import Camera
from farmtale_client.world.placing import in_range
from farmtale_core import commands as c
from farmtale_core.animals import herd_in
from farmtale_core.api.game import Goods, Stack
from farmtale_core.building import furniture_of
from farmtale_core.farming import plots_in
from tests.client.farmyard import AHEAD, HERE, Farmyard
from tests.client.stage import feet_of


@pytest.fixture
def yard():
    return Farmyard()


def test_a_machine_is_seen_idle_then_working_then_ready_with_its_product(yard):
    def seen():
        states = [it for it in ("", ".working", ".ready") if yard.shown(f"furniture.mill{it}")]
        return states, len(yard.shown("item.flour"))

    yard.build("mill")
    assert seen() == ([""], 0)
    yard.arrange(c.Give("wheat", 9), c.Fill(*AHEAD, "wheat"))
    assert seen() == ([".working"], 0)
    assert "to go" in yard.label()
    yard.arrange(c.AdvanceTime(hours=8))
    assert seen() == ([".ready"], 1)


def test_a_building_moved_by_one_tile_is_drawn_once_at_its_new_site(yard):
    yard.build("coop")
    [(x, y)] = feet_of(yard, "furniture.coop", yard.draw().standing)
    yard.arrange(c.Relocate(*AHEAD, AHEAD[0] - 1, AHEAD[1]))
    assert feet_of(yard, "furniture.coop", yard.draw().standing) == [(x - 16, y)]


def test_a_gate_turns_to_suit_its_fence_and_opens_for_the_player(yard):
    for item, y in (("fence", 19), ("gate", 20), ("fence", 21)):
        yard.build(item, (32, y))
    assert yard.frames_of("furniture.gate.across") == [0]
    assert sorted(yard.frames_of("furniture.fence")) == [0b0001, 0b0100]  # north, and south
    yard.arrange(c.Teleport("farm", 31, 20))
    assert yard.frames_of("furniture.gate.across") == [1]


def test_the_range_that_is_shown_is_the_ground_that_a_sprinkler_wets(yard):
    row = [(x, 20) for x in range(28, 33)]
    for x, y in row:
        yard.arrange(c.Teleport("farm", x, y), c.Hoe(x, y), c.Sow(x, y, "carrot_seed"))
    piece = furniture_of(yard.world.pack, Goods("copper_sprinkler"))
    promised = in_range(yard.ctx.systems, yard.world, piece, AHEAD)
    yard.build("copper_sprinkler")
    assert not yard.shown("furniture.copper_sprinkler.working")
    yard.arrange(c.SetTime(23, 58), c.AdvanceTime(minutes=3), c.SetTime(7))
    plots = plots_in(yard.world.here.land)
    assert [it for it in row if plots[it].moisture] == [it for it in row if it in promised]
    assert yard.shown("furniture.copper_sprinkler.working")


def test_a_piece_in_hand_is_shown_red_where_it_cannot_go(yard):
    yard.hold("scarecrow")
    [welcome] = yard.shown("furniture.scarecrow")
    yard.build("fence")
    [unwelcome] = yard.shown("furniture.scarecrow")
    assert unwelcome[depth.BLUE] < 0.5 < welcome[depth.BLUE]


def test_a_sheep_is_woolly_and_has_a_bubble_only_while_it_has_wool(yard):
    yard.arrange(c.SetTime(21), c.Teleport("barn", 6, 5), c.Give("sheep"), c.Release("sheep"))
    yard.run(2)
    assert yard.shown("animal.sheep_shorn.sleep")
    herd_in(yard.world.state)["sheep_1"].ready = True
    yard.run(0.2)
    assert len(yard.shown("animal.sheep.sleep")) == len(yard.shown("item.wool")) == 1


def test_an_animal_never_jumps_even_when_the_clock_does(yard):
    yard.arrange(c.Teleport("cabin", 6, 6), c.Give("cat"), c.Release("cat"))
    yard.arrange(c.SetTime(12, month=4))
    [layer], feet = [it for it in yard.screen.view._painter.layers if isinstance(it, Figures)], []
    for step in range(40):
        yard.playthrough.attempt(c.AdvanceTime(minutes=4 * (step == 10)))
        yard.run(0.1)
        feet += [it[depth.FOOT_X : depth.SHADOW_RADIUS] for it in layer.things()]
    assert 0 < max(dist(a, b) for a, b in pairwise(feet)) <= FASTEST_PIXELS_PER_SECOND * 0.101


def test_alf_stays_seated_until_he_walks(yard):
    yard.build("chair_1")
    yard.tap("e")
    yard.run(2)
    standing = yard.draw().standing
    assert feet_of(yard, "person.alf.sit.down", standing) == [(30 * 16 + 8, 21 * 16 + 14)]
    yard.arrange(c.Move(1, 0, 1))
    assert not yard.shown("person.alf.sit.down")


def test_things_show_on_tables_in_troughs_and_on_trellises(yard):
    yard.build("table")
    yard.build("trough", (31, 19))
    yard.arrange(c.Give("egg"), c.PutOn(*AHEAD, "egg"), c.Give("hay"), c.Store(31, 19, "hay"))
    yard.arrange(c.Hoe(29, 21), c.Give("pea_seed"), c.Sow(29, 21, "pea_seed"))
    yard.arrange(c.Give("compost"), c.Fertilise(29, 21, "compost"))
    for sprite in ("item.egg", "furniture.trough.full", "crop.pea", "soil.compost"):
        assert len(yard.shown(sprite)) == 1


def test_the_greenhouse_has_no_winter(yard):
    yard.arrange(c.SetTime(12, month=4), c.Teleport("greenhouse", 5, 5))
    yard.arrange(c.Give("cherry_sapling"), c.Build(5, 6, "cherry_sapling"))
    assert yard.shown("furniture.cherry_sapling")


def test_dozing_is_counted_down_over_its_last_two_hours(yard):
    yard.arrange(c.SetTime(23))
    assert minutes_awake(yard.world) is None
    yard.playthrough.attempt(c.SetTime(1, 15))
    assert minutes_awake(yard.world) == 45


def test_a_stall_shows_its_hours_to_one_who_is_near(yard):
    def signs():
        found = yard.ctx.systems.every(lambda it: it.signs(yard.ctx.words, yard.world))
        return [sign for _, sign in found]

    assert signs() == []
    yard.arrange(c.SetTime(20), c.Teleport("village", 21, 9))
    assert signs() == ["Shut. Hours: 08:00–19:00, not Sun"]


def test_a_machine_with_no_sprites_for_its_states_still_shows_them(yard, monkeypatch):
    for state in ("working", "ready"):
        monkeypatch.delitem(
            yard.screen.view._painter.level.atlas._sprites, f"furniture.mill.{state}"
        )
    yard.build("mill")
    yard.arrange(c.Give("wheat", 9), c.Fill(*AHEAD, "wheat"))
    assert yard.shown("ui.clock")
    yard.arrange(c.AdvanceTime(hours=8))
    assert yard.shown("item.flour")
    assert not yard.shown("ui.clock")


@pytest.mark.parametrize("room", ["cabin", "coop"])
def test_a_room_fits_a_small_window(room):
    yard = Farmyard()
    camera, layout = Camera(Viewport(960, 540)), yard.world.pack.layout(room)
    yard.arrange(c.Teleport(room, 4, 5))
    camera.follow(yard.world, (72, 88), 0)
    assert camera.view.width >= layout.width * 16
    assert camera.view.height >= layout.height * 16


@pytest.mark.parametrize(("level", "warns"), [("farm", True), ("greenhouse", False)])
def test_no_seed_is_called_out_of_season_in_the_greenhouse(yard, level, warns):
    yard.arrange(c.Teleport(level, *(HERE if level == "farm" else (5, 5))))
    notes = [text for text, _ in item_notes(yard.ctx, yard.world, Goods("tomato_seed"))]
    assert ("It won't grow in Spring." in notes) == warns


def test_made_goods_have_one_name_over_the_machine_and_over_the_hotbar(yard):
    yard.build("jar")
    yard.arrange(c.Give("strawberry"), c.Fill(*AHEAD, "strawberry"))
    assert "Strawberry Jam" in yard.label()
    yard.world.player.slots[1] = Stack(Goods("jam", made_of="strawberry"), 1)
    yard.tap("2")
    yard.run(0.1)
    assert yard.notice == "Strawberry Jam"
