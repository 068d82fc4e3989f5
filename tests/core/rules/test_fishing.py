"""The test pack's dab needs 1,500 of line. It rests for 100 ticks, in which a tick of reeling gains
10 and strains 2, and then runs for 50, in which a tick strains 20 or else loses 2 of line."""

import attrs
import pytest

from farmtale_core import BadInput, Game
from farmtale_core.fishing import Record, catches_in, sight_of, still_ticks
from farmtale_core.state.goods import Goods
from tests.core.play import HOLDING, carried, holding, only, pack_with, play, refused, reloaded, see


def on_the_strand(toml="", rod="t_rod", seed=0):
    game = holding(toml, seed=seed)
    play(game, f"give {rod}; teleport t_strand 2 2")
    return game


def until_it_bites(game, cast="cast 2 4"):
    play(game, cast)
    while not sight_of(game.world).biting:
        play(game, f"advance_time {still_ticks(game.world)}")
    return game


def hooked(cast="cast 2 4", **setting):
    game = until_it_bites(on_the_strand(**setting), cast)
    play(game, "reel")
    return game


def misses(events):
    return [it.why for it in only("fish_missed", events)]


def quality_of(game, item):
    (goods,) = (it.goods for it in game.state.player.slots.values() if it.item == item)
    return goods.quality


FAULTLESS = "advance_time 100; slacken; advance_time 50; reel; advance_time 60"


def test_a_cast_needs_a_rod_and_water_in_reach():
    game = holding()
    play(game, "teleport t_strand 2 2")
    assert refused(game, "cast 2 4") == "no_tool"
    play(game, "give t_rod")
    assert refused(game, "cast 1 1") == "not_water"
    assert refused(game, "cast 6 1") == "out_of_reach"
    play(game, "give t_good_rod")
    assert refused(game, "cast 6 1") is None
    assert refused(game, "walk_to 1 1") == "wrong_activity"


def test_a_flat_is_water_only_while_the_tide_covers_it():
    game = on_the_strand()
    assert refused(game, "cast 3 2") == "not_water"
    play(game, "advance_time hours=6")
    assert refused(game, "cast 3 2") is None


def test_a_fish_bites_within_the_wait_and_leaves_after_50_ticks():
    game = on_the_strand()
    start = game.state.tick
    until_it_bites(game)
    assert 36 + 120 <= game.state.tick - start <= 36 + 180
    assert not misses(play(game, "advance_time 49"))
    assert misses(play(game, "advance_time 1")) == ["too_late"]
    assert not game.world.activity


def test_striking_too_soon_costs_only_the_casts_quarter_point():
    game = on_the_strand()
    items, energy = see(game, "items", "energy")
    assert misses(play(game, "cast 2 4; advance_time 40; reel")) == ["too_soon"]
    assert see(game, "items", "energy") == (items, energy - 0.25)


def test_faultless_play_lands_the_best_quality_on_the_tick():
    game = hooked()
    assert not only("fish_landed", play(game, FAULTLESS.replace("60", "59")))
    assert only("fish_landed", play(game, "advance_time 1"))
    assert quality_of(game, "t_dab") == 2


def test_a_clean_but_slow_catch_is_one_grade_worse():
    game = hooked()
    play(game, f"slacken; advance_time 150; reel; {FAULTLESS}")
    assert quality_of(game, "t_dab") == 1


def test_a_line_that_touches_the_red_lands_a_plain_fish():
    game = hooked()
    assert not only("line_strained", play(game, "advance_time 124"))
    assert only("line_strained", play(game, "advance_time 1"))  # 100 * 2 + 25 * 20 = 700
    play(game, "slacken; advance_time 25; reel; advance_time 60")
    assert quality_of(game, "t_dab") == 0


def test_reeling_through_a_run_snaps_the_line():
    game = hooked()
    assert not misses(play(game, "advance_time 139"))
    assert misses(play(game, "advance_time 1")) == ["snapped"]  # 100 * 2 + 40 * 20 = 1000
    assert not carried(game, "t_dab")


def test_an_easy_line_waits_three_times_as_long_and_never_snaps():
    game = until_it_bites(on_the_strand(), "cast 2 4 easy")
    play(game, "advance_time 149; reel; advance_time 200")
    assert carried(game, "t_dab") == 1


def test_a_better_rod_reels_faster():
    assert only("fish_landed", play(hooked(rod="t_good_rod"), "advance_time 75"))


def test_a_fish_that_is_never_reeled_slips_the_hook():
    game = hooked()
    assert misses(play(game, "slacken; advance_time 2400")) == ["slipped"]


def test_the_record_keeps_the_count_and_the_best():
    game = hooked()
    first = only("catch_recorded", play(game, FAULTLESS))
    until_it_bites(game, "cast 2 4 easy")
    second = only("catch_recorded", play(game, "reel; advance_time 200"))
    assert [(it.quality, it.first) for it in first + second] == [(2, True), (0, False)]
    assert catches_in(game.state) == {"t_dab": Record(2, best=2)}


def test_a_catch_that_does_not_fit_falls_at_the_players_feet():
    game = on_the_strand()
    play(game, "give wood 9000")
    play(until_it_bites(game), f"reel; {FAULTLESS}")
    assert Goods("t_dab", 2) in [it.goods for it in game.world.here.land.ground[2, 2]]


def landed(game):
    until_it_bites(game, "cast 2 4 easy")
    return only("fish_landed", play(game, "reel; advance_time 600"))[0].item


def test_the_hour_decides_what_bites():
    game = on_the_strand()
    assert landed(game) == "t_dab"
    play(game, "set_time 19")
    assert landed(game) == "t_owlfish"


def test_nothing_bites_out_of_season():
    game = on_the_strand('[fishes.t_dab]\nseasons = ["winter"]')
    assert refused(game, "cast 2 4") == "nothing_bites"


def test_a_legend_waits_for_the_story_and_is_caught_once():
    game = on_the_strand()
    assert landed(game) == "t_dab"
    play(game, "set_flag t_a")
    assert [landed(game) for _ in range(3)] == ["t_king", "t_dab", "t_dab"]


def test_dozing_off_takes_the_line_out():
    game = on_the_strand()
    events = play(game, "set_time 1 minute=59; cast 2 4; advance_time 60")
    assert misses(events) == ["moved"]
    assert only("dozed_off", events)
    assert not game.world.activity


def test_the_tide_takes_the_line_out():
    game = on_the_strand()
    play(game, "teleport t_strand 3 2")
    twin = game.fork()
    (washed,) = only("washed_back", play(twin, "advance_time hours=6"))
    play(game, f"advance_time {washed.tick - game.state.tick - 60}")
    assert misses(play(game, "cast 3 4; advance_time 60")) == ["moved"]


def test_a_save_in_mid_fight_lands_the_same_fish():
    game = hooked()
    play(game, "advance_time 37")
    twin, rest = reloaded(game), FAULTLESS.replace("100", "63")
    assert play(twin, rest) == play(game, rest)
    assert quality_of(twin, "t_dab") == 2


def test_a_line_that_is_overdue_is_a_bad_save():
    game = hooked()
    snapshot = game.snapshot()
    with pytest.raises(BadInput, match="does not fit the tick"):
        Game.restore(game.pack, snapshot | {"tick": snapshot["tick"] + 500})


def test_a_pot_fills_at_high_water_and_is_hauled_at_low():
    game = on_the_strand()
    play(game, "give t_pot")
    assert refused(game, "build 1 1 t_pot") == "bad_target"
    play(game, "build 3 3 t_pot")
    assert refused(game, "haul 3 3") == "pot_empty"
    play(game, "advance_time hours=7")
    assert refused(game, "haul 3 3") == "pot_under_water"
    (hauled,) = only("pot_hauled", play(game, "advance_time hours=5; haul 3 3"))
    assert carried(game, hauled.item) == 1
    assert refused(game, "haul 3 3") == "pot_empty"


def test_a_pot_that_is_moved_keeps_its_catch():
    game = on_the_strand()
    play(game, "give t_pot; build 3 3 t_pot; advance_time hours=12; relocate 3 3 3 2")
    assert refused(game, "haul 3 2") is None


def test_the_conversions_give_each_fish_its_share():
    pack = pack_with(HOLDING, "[fishes.t_owlfish]\nweight = 30\noccasions = []")
    found = Game.new(pack, "t_start").world.systems.conversions(pack)
    day, night = (it for it in found if it.kind == "cast" and it.seasons == ("spring",))
    assert day.gives.goods == {"t_dab": 0.25, "t_owlfish": 0.75}
    assert night.gives.goods == {"t_owlfish": 1}
    assert attrs.astuple(night.when[0]) == (18 * 3600, 6 * 3600)
    hauls = {it.seasons[0]: it.gives.goods for it in found if it.kind == "haul"}
    assert hauls["spring"] == {"t_bloom": 0.25, "t_egg": 0.75}
    assert hauls["winter"] == {"t_egg": 1}


@pytest.mark.parametrize(
    ("toml", "problem"),
    [
        ('[manners]\nt_plain = [{ move = "t_run", ticks = 5 }]', "needs a move that gains line"),
        ("[manners]\nt_plain = []", "needs a move that gains line"),
        ('[fishes.t_dab]\nwaters = ["t_see"]', "unknown water"),
        ("[pots.t_stool]\nt_egg = {}", "tidal = true"),
    ],
)
def test_a_faulty_table_is_refused(toml, problem):
    with pytest.raises(BadInput, match=problem):
        pack_with(HOLDING, toml)
