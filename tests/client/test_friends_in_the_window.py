"""Gifts, doors, the mailbox, the board and bundles: what is offered, said and sent."""

import pytest

from farmtale_client.framework.pages import Tie
from farmtale_client.hud.page_keys import page_buttons
from farmtale_client.panels.tooltip import item_notes, tie_notes
from farmtale_client.systems.bundles.lists import nearest_wants
from farmtale_core import BadInput
from farmtale_core import commands as c
from farmtale_core.api.game import Goods, carried
from farmtale_core.bundles import brought_to, is_done
from farmtale_core.friends import friendship_with
from farmtale_core.letters import letters_of, postbag_of
from farmtale_core.orders import orders_of, pay_for, posted_in
from farmtale_core.people import whereabouts
from farmtale_presentation.looks import read_looks
from tests.client import homestead
from tests.client.homestead import arrange, play
from tests.client.proofreading import Proof
from tests.client.stage import feet_of


@pytest.fixture
def farm(launch):
    return homestead.settle_in(launch(pack="island"))


def said(house):
    house.run(0.2)
    return Proof.of(house).said


def tip(house, item):
    ctx, world = house.ctx, house.playthrough.world
    notes = [*item_notes(ctx, world, Goods(item)), *tie_notes(ctx, world, item, Tie.WANTED)]
    return " ".join(text for text, _ in notes)


def drawn(house, sprite):
    return feet_of(house, sprite, house.draw().standing)


def call_on(house, who, item):
    """With two of the item in hand."""
    world = house.playthrough.world
    x, y = (at := whereabouts(world, who)).tile
    arrange(house, c.Teleport(at.level, x + 1, y), c.Give(item, 2))
    house.do(c.Select(next(n for n, it in world.player.slots.items() if it.item == item)))
    house.run(0.5)
    return world


@pytest.mark.parametrize("button", ["f", "pad_y", "mouse_right"])
def test_the_one_button_talks_and_another_gives(farm, button):
    world = call_on(farm, "wuning", "mint")
    assert {"Wuning", "Talk", "Give"} <= {*said(farm)}
    farm.tap("e")
    assert world.state.scene
    assert carried(world, "mint") == 2
    farm.dismiss()
    farm.run(0.5)
    x, y = whereabouts(world, "wuning").tile
    spot = farm.screen.view.camera.to_layout((x * 16 + 8, y * 16))
    farm.point(*(n * farm.ctx.viewport.scale for n in spot))
    farm.tap(button)
    assert friendship_with(world.state, "wuning").known_tastes == ("mint",)
    assert drawn(farm, "ui.taken_loved")
    farm.dismiss()
    assert not any(it.startswith("Give") for it in said(farm))
    farm.tap(button)
    assert farm.screen.hud.notices.line == farm.ctx.words.say("refused-already_gifted")
    assert carried(world, "mint") == 1


def test_a_taste_and_a_birthday_show_only_once_they_are_known(farm):
    world, words = call_on(farm, "wuning", "mint"), farm.ctx.words

    def birthdays():
        entries = farm.ctx.systems.every(lambda it: it.day_entries(words, world, range(112)))
        return [(it.day, it.text) for it in entries if it.icon == "ui.cake"]

    assert "Wuning" not in tip(farm, "mint")
    assert not birthdays()
    farm.tap("p")
    assert "Wuning" not in said(farm)
    arrange(farm, c.Gift("wuning", "mint"), c.AdvanceTime(hours=11), c.AdvanceTime(hours=2))
    assert "Loved by: Wuning" in tip(farm, "mint")
    assert birthdays() == [(3 * 28 + 8, "Wuning's birthday")]
    arrange(farm, c.SetTime(12))
    call_on(farm, "wuning", "mint")
    assert "Give (loves it)" in said(farm)
    farm.tap("p")
    assert {"Wuning", "Birthday: Winter 9", "No gift yet today"} <= {*said(farm)}
    farm.tap("pad_a")
    assert "Loves: Mint" in said(farm)


def test_someone_indoors_is_seen_to_go_in_and_then_answers_a_knock(launch):
    posts = [
        {"level": "farm", "x": 14, "y": 29, "from": "06:00"},
        {"level": "farm", "x": 15, "y": 29, "from": "12:10", "indoors": True},
    ]
    house = launch(pack="island", overrides={"people.pip.schedule": posts, "people.pip.rounds": []})
    world = homestead.settle_in(house).playthrough.world
    arrange(house, c.Teleport("farm", 15, 30))
    while not whereabouts(world, "pip").indoors:
        house.run(0.1)
    assert drawn(house, "person.pip.walk.up")
    house.run(1)
    assert not drawn(house, "person.pip.walk.up")
    assert "pip" not in [it.name for it in house.ctx.systems.characters(world)]
    assert {"Knock", "Pip"} <= {*said(house)}
    house.tap("e")
    assert friendship_with(world.state, "pip").talked_on_day is not None


def test_a_letter_raises_the_flag_and_reading_it_again_gives_nothing(launch):
    letter = {"from": "boatman", "dialogue": "boatman_letter_pearl"}
    house = homestead.settle_in(launch(pack="island", overrides={"letters.a_pearl": letter}))
    world = house.playthrough.world
    arrange(house, c.SetTime(23), c.Teleport("cabin", 2, 4), c.Sleep(), c.Teleport("farm", 18, 29))
    house.run(1)
    assert drawn(house, "prop.mailbox_flag")
    house.tap("e")
    house.dismiss()
    assert (postbag_of(world.state).letters_read, carried(world, "pearl")) == (("a_pearl",), 1)
    assert not drawn(house, "prop.mailbox_flag")
    house.tap("i", "space")
    first = world.pack.dialogues[letters_of(world.pack)["a_pearl"].dialogue].steps[0]
    assert house.ctx.words.say(first.say) in " ".join(said(house))
    assert carried(world, "pearl") == 1


def test_orders_are_read_anywhere_and_delivered_or_taken_down_at_the_board(farm):
    world = farm.playthrough.world
    play(farm, c.Give("carrot"), c.Give("tulip"), c.Give("egg"))
    for _ in range(4):
        play(farm, c.SetTime(23), c.AdvanceTime(hours=2))
    (order, item), (other, _) = sorted(posted_in(world.state).items())
    arrange(farm, c.SetTime(12), c.Give(item, orders_of(world.pack)[order].count))
    assert "order (×" in tip(farm, item)
    farm.tap("slash")
    assert "Deliver" not in said(farm)
    arrange(farm, c.Teleport("village", 18, 8), c.Move(0, -1, 1))
    farm.run(2)
    gold = world.player.money
    farm.tap("pad_a", "pad_a")
    assert order in posted_in(world.state), "a doubled press only opens the board"
    farm.run(0.5)
    farm.tap("pad_a")
    assert world.player.money == gold + pay_for(world.pack, order, item)
    farm.tap("q")
    assert list(posted_in(world.state)) == [other]
    farm.choose("do-decline")
    assert not posted_in(world.state)


def test_a_bundle_is_filled_at_its_table_and_only_read_elsewhere(farm):
    world = farm.playthrough.world
    arrange(farm, c.Give("cabbage", 5), c.Give("tomato", 10), c.Give("beet", 5))
    assert "Bare Shelves" not in tip(farm, "beet")
    arrange(farm, c.SetFlag("lighthouse_open"))
    assert "Bare Shelves" in tip(farm, "beet")
    farm.tap("u", "right")
    farm.run(0.5)
    farm.tap("space")
    assert not brought_to(world, "shelves")
    arrange(farm, c.Teleport("lighthouse_1", 6, 5), c.Move(0, -1, 1))
    farm.run(2)
    farm.tap("e")
    farm.run(0.5)
    farm.tap("space", "right", "space")
    assert {"Bring any 1 more", "Fruit, any kind"} <= {*said(farm)}
    panel = farm.panel.shown
    for rect in (panel.cells()[3], panel.buttons()[0].rect):
        farm.point(*(n * farm.ctx.viewport.scale for n in rect.centre))
        farm.tap("mouse_left")
    assert is_done(world, "shelves")
    farm.dismiss()
    farm.tap("u")
    assert "Finished!" in said(farm)
    assert "Bare Shelves" not in tip(farm, "carrot")


def test_a_button_under_the_purse_waits_until_it_means_something(launch):
    house = launch(pack="island")

    def buttons():
        return [it.action for it in page_buttons(house.ctx, house.playthrough.world)]

    house.begin("new_game")
    assert buttons() == []
    homestead.settle_in(house)
    assert buttons() == ["almanac", "people"]
    arrange(house, c.Give("rod"))
    assert buttons() == ["almanac", "people", "catches"]


def test_looks_that_name_no_button_are_refused(tmp_path):
    (tmp_path / "looks").mkdir()
    (tmp_path / "looks/own.toml").write_text("buttons_while.boks = []", encoding="utf-8")
    with pytest.raises(BadInput, match="unknown button 'boks'"):
        read_looks([tmp_path], ())


def at_the_supper_table(house, **dishes):
    """It wants 12 of any dish, 5 grilled fish (`dish_10`) and 5 fried eggs (`dish_6`)."""
    arrange(house, c.SetFlag("floor_3_mended"), *(c.Give(*it) for it in dishes.items()))
    arrange(house, c.Teleport("lighthouse_4", 6, 5), c.Move(0, -1, 1))
    house.run(2)
    house.tap("e")
    house.run(0.5)
    return house.playthrough.world


@pytest.mark.slow
def test_any_kind_spares_what_is_wanted_by_name(farm):
    world = at_the_supper_table(farm, dish_10=9, dish_6=12, dish_27=3)
    assert "Takes" in said(farm)
    farm.tap("space")
    assert brought_to(world, "supper") == ("#dish",)
    assert carried(world, "#dish") == 12
    assert min(carried(world, "dish_10"), carried(world, "dish_6")) >= 5


@pytest.mark.slow
def test_too_few_for_both_are_counted_once_and_taken_only_after_a_warning(farm):
    world = at_the_supper_table(farm, dish_10=5, dish_6=13)
    counts = {it.name: it.have for it in nearest_wants(world, "supper")}
    assert counts == {"dish_10": 5, "dish_6": 13, "#dish": 8}
    farm.tap("space")
    assert "leave you too few" in " ".join(said(farm))
    farm.run(0.5)
    farm.tap("space")
    assert carried(world, "#dish") == 18
    farm.tap("space")
    farm.run(0.5)
    farm.tap("right", "space")
    assert (carried(world, "#dish"), carried(world, "dish_10")) == (6, 5)
