"""What the forest tells a player before it costs them: gear, worth, the way home and the end."""

import pytest
from PIL import Image

from farmtale_client.paint.viewport import Rect
from farmtale_client.systems.forest.cards import HowTo, MapCard, OutcomeCard
from farmtale_client.systems.forest.chart import Chart
from farmtale_core import commands as c
from farmtale_core.forest import events
from farmtale_core.forest.state import Stance
from farmtale_core.storage.saves.slot_files import THUMBNAIL
from tests.client.proofreading import Proof
from tests.client.test_forest_screen import PROWLER, Trip
from tests.client.theatre import Theatre


@pytest.fixture
def trip():
    return Trip()


def test_an_empty_gun_is_called_empty_until_it_is_loaded(trip):
    trip.put(0, bag={"revolver": 1}, weapon=None)
    trip.tap("tab")
    assert "Space to equip, Q to drop. Damage 36, noise 14. Needs bullets." in trip.proofread()
    trip.put(0, bag={"bullets": 3, "revolver": 1})
    assert "No weapon in hand." in trip.proofread()
    trip.put(0, weapon="revolver")
    trip.put(PROWLER, next_stage=9)
    assert "you would strike bare-handed" in trip.proofread()
    assert "Your gun is empty!" in trip.proofread()
    trip.put(0, loaded={"revolver": 3})
    assert "empty" not in trip.proofread()


@pytest.mark.parametrize("cornered", [False, True])
def test_falling_back_is_advised_only_where_it_is_allowed(trip, cornered):
    x, y = trip.seen.room
    trip.put(0, came_from=None if cornered else (x, y - 1))
    trip.put(PROWLER, next_stage=9)
    assert bool(trip.playthrough.game.check(c.FallBack())) == cornered
    trip.tap("1")
    said = trip.proofread()
    assert ("or fall back!" in said, "nowhere to fall back to" in said) == (not cornered, cornered)


def test_an_item_is_not_offered_for_a_use_that_is_refused(trip):
    trip.put(0, bag={"bandage": 1})
    trip.tap("tab")
    assert "Bandage: Q to drop." in trip.proofread()
    trip.put(0, wounds=50)
    assert "Space to use" in trip.proofread()
    trip.put(PROWLER, next_stage=9)
    trip.tap("tab")
    assert "Bandage: not with someone so close." in trip.proofread()


@pytest.mark.parametrize(("fitted", "warned"), [((), False), (("lamp",), True)])
def test_hiding_with_a_lit_lamp_is_warned_of(trip, fitted, warned):
    trip.put(0, stance=Stance.LURKING, fitted=fitted)
    assert ("Your lamp gives you away!" in trip.proofread()) == warned


def test_finds_are_valued_at_what_a_shop_pays(trip):
    """A shop pays four fifths of a silencer's 35."""
    trip.state.floor[trip.seen.room] = {"silencer": 2}
    trip.tap("e")
    trip.watch()
    assert trip.seen.bag["silencer"] == 2
    assert "Finds: 56" in trip.proofread()
    trip.click(trip.layout.slot(list(trip.seen.bag).index("silencer")), "mouse_middle")
    assert "Sells for 28 gold." in trip.proofread()
    trip.tap("8")
    trip.watch()
    assert "Sells for 56 gold" in trip.proofread()


def test_all_the_finds_of_a_search_are_told_in_one_line(trip):
    found = ("silencer", "revolver", "silencer")
    trip.forest.note([events.HaulChanged(0, item, 1) for item in found])
    trip.watch()
    assert "Found: Silencer ×2, Revolver ×1" in trip.proofread()


def test_the_walk_to_the_nearest_gate_is_counted(trip):
    for said in ("At a gate", "Gate: 1 room", "Gate: 2 rooms"):
        assert said in trip.proofread()
        trip.tap("w")
        trip.watch()


def test_a_new_room_brings_the_cursor_back_from_the_bag(trip):
    for key in ("tab", "w", "space"):
        trip.tap(key)
        trip.watch()
    assert trip.deeds == [c.Go(0, -1), c.Explore()]


def test_the_map_marks_the_sealed_centre(trip):
    canvas, marks = Proof(trip.ctx), []
    canvas.sprite = lambda name, *_, **options: marks.append(name)
    Chart(canvas, trip.ctx, trip.seen, Rect(0, 0, 150, 150))
    assert marks == ["forest.mark.sealed"] * 5 * 5
    assert "forest.mark.sealed" in trip.ctx.atlas


def test_a_step_that_is_pressed_while_the_last_is_shown_is_kept(trip):
    trip.tap("w")
    assert trip.forest.busy
    trip.tap("w")
    trip.watch()
    assert trip.deeds == [c.Go(0, -1)] * 2


def test_two_blows_running_are_told_as_two(trip):
    trip.put(PROWLER, next_stage=9)
    blow, lines = events.Struck(0, PROWLER, 0, 5, None, False, False), []
    trip.forest.note([blow, blow])
    trip.watch(lambda: lines.append(trip.proofread()))
    assert any("hits you for 5." in it for it in lines)
    assert "Hit twice! 5 more, and 10 in all." in lines[-1]


def test_a_mode_is_explained_when_it_is_new(trip):
    for mode, explained in (("async", True), ("polling", False)):
        trip.tap("8")
        trip.watch()
        trip.turn_the_page()
        trip.embark(mode)
        assert isinstance(trip.screen.panel, HowTo) == explained
        if explained:
            trip.turn_the_page()


@pytest.mark.parametrize("key", ["c", "space", "mouse_left", "pad_x"])
def test_hammering_at_the_attack_does_not_close_the_outcome(trip, key):
    trip.tap("8")
    trip.watch()
    for _ in range(8):
        trip.update(0.2)
        trip.tap(key)
    assert isinstance(trip.screen.panel, OutcomeCard)
    trip.turn_the_page()
    assert trip.screen.panel is None


def test_a_gamepad_enlarges_the_map_and_puts_it_away(trip):
    trip.tap("pad_r3")
    assert isinstance(trip.screen.panel, MapCard)
    trip.run(0.5)
    trip.tap("pad_r3")
    assert trip.screen.panel is trip.forest


def test_load_names_the_forest_from_setting_out_until_coming_home(launch):
    house = launch()
    house.begin("forest")
    house.playthrough.keep()
    saver, pictures = house.playthrough.saver, []
    for command, title in ((c.Embark("sync", "easy"), "The Dark Forest"), (c.Leave(), "Guild")):
        house.do(command)
        house.update(0)
        assert saver.flush()
        # The game is still open, so the disk holds no more than a kill would leave.
        other = launch()
        other.choose("title-load")
        assert Proof.of(other).said[1].endswith(title)
        with Image.open(saver.slot / THUMBNAIL) as picture:
            pictures.append(picture.tobytes())
    assert pictures[0] != pictures[1]


@pytest.mark.parametrize(("wounds", "warned"), [(49, False), (50, True), (90, True)])
def test_at_half_health_or_less_each_question_on_the_way_in_warns(launch, wounds, warned):
    house = launch()
    house.begin("forest")
    house.playthrough.world.player.wounds = wounds
    line = f"You are badly hurt: {100 - wounds} / 100 health. Sleep will heal you."
    for command in (c.Talk("clerk"), c.Choose(0), c.Choose(0)):
        house.do(command)
        house.tap("k")
        assert house.panel.option_rects()
        assert (line in Proof.of(house).said) == warned


def test_a_question_that_cannot_lead_to_the_forest_says_nothing_of_wounds():
    options = [{"text": "Again", "goto": "trader"}, {"text": "Bye"}]
    theatre = Theatre([{"ask": "Well?", "options": options}])
    theatre.playthrough.world.player.wounds = 90
    theatre.run(1)
    assert "Again" in theatre.look().words
    assert not any("hurt" in words for words in theatre.look().words)


def test_a_task_that_the_finds_finish_shows_its_reward_and_not_the_finds():
    task = {"needs": {"silencer": 1}, "finishes_at_once": True, "reward": [{"item": "pumpkin"}]}
    chain = {"when": [{"in_level": "sandbox"}], "steps": [{"add_task": "hush"}]}
    trip = Trip(overrides={"tasks.hush": task, "chains.hush": chain})
    trip.state.floor[trip.seen.room] = {"silencer": 2}
    for key in ("e", "8"):
        trip.tap(key)
        trip.watch()
    trip.turn_the_page()
    assert trip.summary["tasks"]["hush"] == "finished"
    assert trip.screen.panel.gifts == [("pumpkin", 1)]
