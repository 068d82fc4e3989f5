"""The island's panels: how they are reached, what they say, and which commands they send."""

import pytest

from farmtale_client.control.bindings import Action
from farmtale_client.framework.pages import Tie
from farmtale_client.panels.tooltip import item_notes, tie_notes
from farmtale_client.systems.containers.bag import BagPanel
from farmtale_client.systems.shipping.takings import TakingsPanel
from farmtale_core import commands as c
from farmtale_core.animals import herd_in
from farmtale_core.api.data import DAY, TaskState
from farmtale_core.api.game import CURSOR, Goods, Stack, carried
from farmtale_core.books import perk_from
from tests.client import homestead
from tests.client.homestead import CRATE, STOVE, arrange, keep, open_shop, play, sow
from tests.client.proofreading import Proof


@pytest.fixture
def farm(launch):
    return homestead.settle_in(launch(pack="island"))


def said(house):
    return " ".join(Proof.of(house).said)


def click(house, rect):
    house.point(*(n * house.ctx.viewport.scale for n in rect.centre))
    house.tap("mouse_left")


def tip(house, goods):
    ctx, world = house.ctx, house.playthrough.world
    notes = [*item_notes(ctx, world, goods), *tie_notes(ctx, world, goods.item, *Tie)]
    return [text for text, _ in notes]


def test_new_game_offers_the_island_first(launch):
    house = launch()
    assert [it.pack for it in house.games()] == ["island", "classic", "seasons"]
    house.tap("enter", "enter")
    assert "coop" in house.playthrough.game.pack.levels


def test_a_pack_without_the_content_has_no_tabs_and_no_pages(stage):
    stage.tap("g", "j", "l", "n")
    assert stage.screen.panel is None
    stage.tap("b")
    assert isinstance(stage.screen.panel, BagPanel)


def test_shoulders_keys_and_clicks_change_the_tab_and_the_wheel_does_not(farm):
    keep(farm, "coop", "hen")
    farm.tap("pad_back")
    seen = []
    for _ in range(9):
        seen.append(farm.panel.page.action)
        farm.tap("pad_rb")
    assert " ".join(seen) == "bag crafting books almanac catches herd people tasks map"
    farm.tap("g", "wheel_down")
    assert (farm.panel.page.action, farm.panel.shown.index) == ("crafting", 20)
    click(farm, farm.panel.tabs()[Action.HERD])
    farm.tap("n")
    assert farm.panel is None


def test_a_lifted_stack_goes_back_when_the_tab_changes(farm):
    farm.tap("b", "c")
    assert CURSOR in farm.playthrough.world.player.slots
    farm.tap("r")
    assert CURSOR not in farm.playthrough.world.player.slots


def test_the_story_opens_a_page(farm):
    play(farm, c.ResetChain("lesson_almanac"), c.ForceChain("lesson_almanac"))
    assert farm.panel.page.action is Action.ALMANAC


def test_crafting_counts_a_nearby_chest_and_makes_as_many_as_it_can(farm):
    play(farm, c.Teleport("farm", 14, 32), c.Give("chest"), c.Build(14, 31, "chest"))
    arrange(farm, c.Give("wood", 30), c.Store(14, 31, "wood", 20))
    farm.tap("g")
    farm.tap(*["right"] * farm.panel.shown.names.index("chest"))
    assert "30 / 12" in said(farm)
    farm.tap("q", "space")
    assert carried(farm.playthrough.world, "chest") == 30 // 12
    farm.run(2.1)
    assert "Something is missing" in said(farm)


def test_an_unknown_recipe_names_its_book_and_chapter(farm):
    farm.tap("g")
    farm.panel.shown.choose(farm.panel.shown.names.index("mill"))
    assert "Taught in chapter 2 of" in said(farm)
    assert farm.ctx.words.name("book", "pantry") in said(farm)


def test_a_stove_opens_cooking(farm):
    arrange(farm, c.Give("egg"), c.Teleport("cabin", STOVE[0], STOVE[1] + 1), c.Move(0, -1, 2))
    farm.run(0.4)
    farm.tap("pad_a", "pad_a")
    assert (farm.panel.section, carried(farm.playthrough.world, "egg")) == ("cooking", 1)
    farm.run(0.4)
    farm.tap("pad_a")
    assert carried(farm.playthrough.world, "dish_6") == 1


def test_a_perk_is_taken_only_once_it_is_confirmed(farm):
    world = farm.playthrough.world
    arrange(farm, c.TurnPages("water", 10_000))
    farm.tap("j", "down", "space", "space")
    assert perk_from(world, "water") is None
    assert farm.panel.page.has_news(world)
    farm.tap("space", "right", "space")
    assert perk_from(world, "water") == "long_spout"
    assert not farm.panel.page.has_news(world)


def test_a_marginal_note_shows_only_once_its_chapter_is_read(farm):
    note = farm.ctx.words.say("book-soil-1.note")
    farm.tap("j", "down")
    assert note not in said(farm)
    farm.tap("j")
    arrange(farm, c.TurnPages("soil", 40))
    farm.tap("j")
    assert note in said(farm)


def test_the_almanac_groups_plots_and_warns_of_a_crop_that_will_wither(farm):
    arrange(farm, c.SetTime(12, day=24))
    sow(farm, "carrot_seed", (29, 29), (30, 29))
    sow(farm, "strawberry_seed", (29, 30))
    homestead.make_jam(farm)
    farm.tap("l")
    today = farm.playthrough.world.state.second // DAY
    entries = [(it.day - today, it.text) for it in farm.panel.shown.entries if "×" in it.text]
    assert [(days, text.split(":")[0]) for days, text in entries] == [
        (2, "Jam ×1"),
        (3, "Carrot ×2"),
        (5, "Strawberry ×1"),
    ]
    assert entries[-1][1].endswith("withers")
    assert "The Grocery: shut" in said(farm)  # the 24th is a Wednesday


def test_an_animal_is_renamed_by_typing_or_from_a_list_and_rehomed_when_confirmed(farm):
    keep(farm, "coop", "hen")
    herd = herd_in(farm.playthrough.world.state)
    farm.tap("n")
    farm.press("space")
    farm.type(" ")
    farm.release("space")
    for letter in "bengx":
        farm.tap(letter)
        farm.type(letter)
    farm.tap("backspace", "enter")
    assert herd["hen_1"].name == "beng"
    farm.tap("pad_a", "pad_right", "pad_a")
    assert herd["hen_1"].name == farm.ctx.words.say("animal-hen-2")
    farm.tap("q", "space")
    assert herd
    farm.tap("q", "right", "space")
    assert not herd
    assert "No animals yet" in said(farm)


def test_the_crate_says_what_it_will_pay_and_the_morning_what_it_paid(farm):
    play(farm, c.Teleport("farm", 21, 33), c.Give("egg", 4, 2), c.Store(*CRATE, "egg", 4))
    arrange(farm, c.TurnPages("soil", 40))
    play(farm, c.OpenChest(*CRATE))
    gold = 4 * 30 * 150 // 100
    assert f"Pays {gold} gold" in said(farm)
    arrange(farm, c.Teleport("cabin", 2, 4))
    play(farm, c.Sleep())
    farm.run(3)
    farm.tap("space")  # the morning's gift
    farm.run(1)
    assert isinstance(farm.panel, TakingsPanel)
    assert all(it in said(farm) for it in ("Egg ×4", f"+{gold}", "Recipe: Compost Bin"))
    farm.dismiss()
    play(farm, c.Sleep())
    farm.run(3)
    assert not isinstance(farm.panel, TakingsPanel)


def test_a_better_tool_has_its_moment_and_is_not_asked_for_again(farm):
    arrange(farm, c.Give("copper_bar", 9), c.GiveGold(2000))
    shop = open_shop(farm, "smith")
    farm.tap("f", "f")
    shop.made_to_order.choose(shop.made_to_order.names.index("copper_hoe"))
    farm.tap("space")
    farm.run(2)
    assert all(it in said(farm) for it in ("A better tool", "Copper Hoe", "Works 3 × 1"))
    farm.tap("space")
    assert "Already made" in said(farm)
    assert "0/1" not in said(farm).replace(" ", "")


def test_yesterday_has_no_word_of_equipment_or_of_nothing_spent(farm):
    play(farm, c.Teleport("farm", 21, 33), c.Give("egg"), c.Store(*CRATE, "egg", 1), c.Give("jar"))
    arrange(farm, c.Teleport("cabin", 2, 4))
    play(farm, c.Sleep())
    farm.run(3)
    farm.tap("space")  # the morning's gift
    assert "Egg ×1" in said(farm)
    assert not any(it in said(farm) for it in ("Jar", "Spent"))


def test_a_tooltip_says_what_a_thing_is_worth_does_and_is_for(farm):
    farm.playthrough.world.state.story.tasks["boatman_request"] = TaskState.OPEN
    for goods, wanted in {
        Goods("egg", 2): ["Gold quality", "Restores 11 energy", "Sells for 45 gold", "From: Hen"],
        Goods("hay"): ["Wanted for: feeding animals"],
        Goods("wood"): [f"Wanted for: “{farm.ctx.words.name('task', 'boatman_request')}”"],
        Goods("dish_3"): ["Until you next wake: You walk faster"],
        Goods("strawberry"): ["Makes: Jam, Juice"],
        Goods("iron_hoe"): ["Works 3 × 3 tiles"],
        Goods("pea_seed"): ["Climbs a trellis"],
    }.items():
        lines = tip(farm, goods)
        assert all(any(line.startswith(it) for line in lines) for it in wanted), lines


@pytest.mark.parametrize(("day", "too_late"), [(18, False), (19, True)])
def test_a_seed_says_when_it_can_no_longer_ripen(farm, day, too_late):
    play(farm, c.SetTime(12, day=day))  # strawberries take 10 days, and spring has 28
    assert any("Too late" in it for it in tip(farm, Goods("strawberry_seed"))) == too_late


def test_each_quality_and_source_is_sold_as_a_tile_of_its_own(farm):
    player, jam = farm.playthrough.world.player, Goods("jam", made_of="strawberry")
    player.slots.update({9: Stack(Goods("jam", made_of="apple"), 1), 10: Stack(jam, 1)})
    play(farm, c.Give("egg", 2), c.Give("egg", 1, 2))
    shop = open_shop(farm, "grocer")
    assert "09:00–18:00" in said(farm)
    farm.tap("f")
    for goods, name in ((Goods("egg", 2), "Egg"), (jam, "Strawberry Jam")):
        click(farm, shop.cells()[goods])
        assert name in said(farm)
        farm.tap("q", "space")
    left = {it.goods for it in player.slots.values() if it.item in ("egg", "jam")}
    assert left == {Goods("egg"), Goods("jam", made_of="apple")}


def test_a_shop_puts_seeds_in_season_first_and_asks_the_players_own_price(farm):
    play(farm, c.TurnPages("market", 10_000), c.ChoosePerk("market", "haggler"), c.GiveGold(500))
    arrange(farm, c.SetTime(12, month=2))
    world, shop = farm.playthrough.world, open_shop(farm, "grocer")
    seed, gold = next(iter(shop.cells())).item, world.player.money
    assert tip(farm, Goods(seed))[0].count("Summer") == 1
    farm.tap("right", "space")
    asked = -(-world.pack.items[seed].price * 80 // 100)
    assert (gold - world.player.money, f"−{asked}" in said(farm)) == (asked, True)


def test_a_larger_bag_is_ordered_in_a_shop_and_shows_all_its_slots(farm):
    play(farm, c.Give("fibre", 10), c.Give("cloth", 2), c.GiveGold(2400))
    for slots in (30, 40):
        shop = open_shop(farm, "shopkeeper")
        click(farm, shop.layout.orders)
        click(farm, shop.layout.card.deal)
        farm.dismiss()
        farm.tap("b")
        assert len(farm.panel.shown.slot_rects()) == 9 + slots


def test_the_map_says_which_shops_are_open(farm):
    arrange(farm, c.SetTime(12, day=3))
    farm.tap("m")
    assert "The Grocery Shut 09:00–18:00" in said(farm)
    assert "The Smithy Open 09:00–17:00" in said(farm)


def test_a_shop_does_not_offer_to_buy_a_keepsake(farm):
    play(farm, c.Give("cat"), c.Give("egg"))
    shop = open_shop(farm, "grocer")
    farm.tap("f")
    assert Goods("egg") in shop.cells()
    assert Goods("cat") not in shop.cells()
