"""The corner note follows the task that the player pins, and shows how far it has come."""

import pytest

from farmtale_client.world.way_arrows import WayArrows
from farmtale_core import commands as c
from farmtale_core.bundles import bundles_of
from farmtale_core.crafting import recipes_of
from farmtale_core.schema.names import TaskState
from farmtale_core.story.hints import present_hint, task_of
from farmtale_presentation.languages import OWN_LANGUAGES
from tests.client import homestead
from tests.client.proofreading import Proof

LESSONS = [c.SetFlag(f"has_{it}") for it in ("hoed", "sown", "watered", "harvested", "sold")]
STORAGE = {"Save up for a chest", "0 / 1", "100 / 40"}


@pytest.fixture
def house(launch):
    house = launch(pack="seasons")
    house.begin("farm")
    return house


def said(house):
    house.run(0.3)
    proof = Proof.of(house)
    assert proof.faults() == []
    return set(proof.said)


def go_to(house, task, down="down"):
    panel = getattr(house.panel, "shown", house.panel)
    for _ in range(3 * (panel is not house.panel)):
        if all(it.name != task for it in panel.widgets()):
            house.tap("pagedown")
    for _ in range(20):
        if panel.focused.name == task:
            return
        house.tap(down)
    raise AssertionError(f"{task} is not listed")


def pin(house, task):
    house.tap("x")
    go_to(house, task)
    house.tap("space", "x")


def test_a_pinned_task_takes_the_note_until_it_is_unpinned(house):
    pin(house, "goal_storage")
    assert said(house) >= STORAGE
    pin(house, "goal_storage")
    assert "Hoe a plot in the field" in said(house)


def test_pinning_is_no_part_of_the_game(house):
    before = house.playthrough.game.digest()
    pin(house, "goal_storage")
    assert (house.playthrough.pinned_task, house.playthrough.game.digest()) == (
        "goal_storage",
        before,
    )


def test_a_gamepad_pins_from_the_pause_menu(house):
    house.tap("pad_start", "pad_down", "pad_a")
    go_to(house, "goal_storage", "pad_down")
    house.tap("pad_a", "pad_b", "pad_b")
    assert said(house) >= STORAGE


def test_a_click_on_a_task_only_shows_it_and_the_button_pins_it(house):
    house.tap("x")
    house.choose("goal_storage")
    assert {"Pin", "100 / 40"} <= said(house)
    house.point(*(n * house.ctx.viewport.scale for n in house.panel.widgets()[2].rect.centre))
    house.point(*(n * house.ctx.viewport.scale for n in house.panel.pin_button.centre))
    house.tap("mouse_left")
    assert {"Unpin", "Pinned"} <= said(house)
    assert house.playthrough.pinned_task == "goal_storage"


def test_a_finished_task_gives_the_note_back_and_cannot_be_pinned(house):
    pin(house, "goal_storage")
    house.do(c.Give("chest"))
    house.dismiss()
    pin(house, "goal_storage")
    assert "Hoe a plot in the field" in said(house)
    assert house.playthrough.pinned_task is None


def test_a_pin_stays_with_its_own_save(house, launch):
    pin(house, "goal_storage")
    house.playthrough.keep()
    house.run(0.1)
    house.close()
    again = launch(pack="seasons")
    again.choose("title-continue")
    assert said(again) >= STORAGE
    again.new_game("seasons", skip_prologue=True)
    assert again.playthrough.pinned_task is None


def test_the_arrows_lead_where_the_pinned_task_points(house):
    house.do(c.ForceChain("goal_picnic"), c.Teleport("town", 20, 17))
    world = house.playthrough.world
    end = WayArrows(house.ctx.atlas).path(world, "goal_picnic")[-1]
    assert max(abs(end[0] - 28), abs(end[1] - 16)) <= 2, "beside the furniture seller"
    assert WayArrows(house.ctx.atlas).path(world)[-1] != end


def test_the_boatman_does_not_keep_the_note_from_other_goals(house):
    house.playthrough.world.state.story.tasks["boatman_request"] = TaskState.OPEN
    house.do(*LESSONS, c.Give("carrot", 2))
    assert {"Harvest 5 carrots", "2 / 5"} <= said(house)


@pytest.mark.parametrize("language", OWN_LANGUAGES)
def test_every_task_can_be_pinned_and_fits_its_note(house, language):
    house.ctx.change_settings(language=language, text_size=150)
    playthrough, words = house.playthrough, house.ctx.words
    pack = playthrough.game.pack
    house.run(3)
    for task in pack.tasks:
        playthrough.world.state.story.tasks[task] = TaskState.OPEN
        playthrough.pinned_task = task
        house.screen.hud.update(1, attended=False)
        proof = Proof.of(house)
        shown = "".join(proof.said).replace(" ", "")
        hints = [it for it in pack.hints if task_of(pack, it) == task]
        names = words.name("task", task), *(words.say(f"hint-{it}") for it in hints)
        assert any(it.replace(" ", "") in shown for it in names), task
        assert proof.faults() == []


@pytest.fixture
def fourth_week(launch):
    """The first field is worked, the lighthouse is open, and every lesson has gone unheeded."""
    house = homestead.settle_in(launch(pack="island"))
    homestead.arrange(house, *LESSONS, c.SetFlag("lighthouse_open"))
    house.playthrough.world.state.story.counters["mornings"] = 17
    homestead.arrange(house, c.Teleport("lighthouse_1", 6, 5))
    return house


def sleep(house, nights):
    for _ in range(nights):
        homestead.play(house, c.Teleport("cabin", 2, 4), c.SetTime(22), c.Sleep())
    house.run(4)
    house.dismiss()


@pytest.mark.slow
def test_a_tip_counts_its_price_and_gives_way_to_the_lighthouse_until_it_is_pinned(fourth_week):
    house, world = fourth_week, fourth_week.playthrough.world
    sleep(house, 1)
    price = recipes_of(world.pack)["coop"].gold
    assert f"{world.player.money} / {price}" in said(house)
    sleep(house, 2)
    assert present_hint(world) == "floor_1"
    pin(house, "learn_hens")
    assert f"{world.player.money} / {price}" in said(house)
    homestead.arrange(house, c.Unlock("coop"))
    assert house.playthrough.pinned_task is None


@pytest.mark.slow
def test_the_lighthouse_counts_the_wants_that_are_nearest_to_finishing_a_bundle(fourth_week):
    house, world = fourth_week, fourth_week.playthrough.world
    wants = bundles_of(world.pack)["garden"].wants
    homestead.arrange(house, *(c.Give(it, wants[it] - 1) for it in ("fibre", "stone", "wheat")))
    pin(house, "lighthouse")
    counts = {f"{it.title()} {wants[it] - 1} / {wants[it]}" for it in ("fibre", "wheat")}
    assert counts <= said(house)


@pytest.mark.slow
def test_the_arrows_lead_to_the_lighthouse_though_its_table_is_solid(fourth_week):
    homestead.arrange(fourth_week, c.Teleport("farm", 19, 29))
    world = fourth_week.playthrough.world
    door = world.exits.of("farm")["lighthouse"]
    assert WayArrows(fourth_week.ctx.atlas).path(world, "lighthouse")[-1] == (door.x, door.y)


@pytest.mark.slow
@pytest.mark.parametrize("language", OWN_LANGUAGES)
def test_every_tip_that_steps_aside_can_be_found_again_and_fits_its_card(fourth_week, language):
    house, pack = fourth_week, fourth_week.playthrough.game.pack
    house.ctx.change_settings(language=language, text_size=150)
    tips = [name for name, it in pack.hints.items() if it.steps_aside and not task_of(pack, name)]
    assert [it for it in tips if not house.ctx.words.find(f"goal-{it}")] == []
    house.tap("x")
    for _ in range(3):
        for _ in range(7):
            said(house)
            house.tap("down")
        house.tap("pagedown")


@pytest.mark.slow
def test_a_festival_takes_the_note_from_a_pinned_task_as_its_hour_nears(fourth_week):
    house = fourth_week
    homestead.arrange(house, c.Teleport("farm", 19, 29), c.SetTime(12, day=15, month=3))
    pin(house, "lighthouse")
    assert "Lanterns" not in " ".join(said(house))
    homestead.arrange(house, c.SetTime(17))
    assert "Lanterns" in " ".join(said(house))
    assert house.playthrough.pinned_task == "lighthouse"


@pytest.mark.slow
def test_wood_for_the_coop_does_not_turn_the_note_to_the_boatman(fourth_week):
    house, world = fourth_week, fourth_week.playthrough.world
    sleep(house, 1)
    world.state.story.tasks["boatman_request"] = TaskState.DONE
    assert present_hint(world) == "learn_hens"
    assert present_hint(world, "boatman_request") == "hand_over"
