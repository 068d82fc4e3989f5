"""The optimizer, mostly in yards small enough to solve by hand."""

import pytest

from farmtale_core import Game, commands
from farmtale_core.api.packs import Amounts, Conversion, systems_of
from farmtale_sim.bots.jobs import job, table
from farmtale_sim.bots.work import menu
from farmtale_sim.lab import Setup
from tests.lab.generated_packs import SCENARIO, write_pack, yard

CARROT = {
    "crops.carrot.stages": [3],
    "crops.carrot.yield": 1,
    "crops.carrot.seeds_back": 0,
    "items.carrot_seed.price": 10,
    "items.carrot.sell_price": 30,
    "items.carrot.restore": 0,
}
JAR = {
    "items.jar": {"kind": "furniture", "price": 50, "sell_price": 0},
    "items.pickles": {"kind": "material", "price": 200, "sell_price": 100},
    "recipes.pickles": {
        "at": "jar",
        "takes": {"carrot": 1},
        "makes": {"pickles": 1},
        "minutes": 1200,
    },
}


def play(values=(), days=10, stock=(), size=(3, 2), seed=0, **bot):
    pack = write_pack("yard", yard(*size, 1000, ["carrot_seed", *stock]) | CARROT | dict(values))
    own = {f"bot.{key}": value for key, value in bot.items()}
    setup = Setup(pack, {"bot": "optimizer", "scenario": SCENARIO, "days": days} | own)
    setup.check()
    run = setup.subject.run(setup.build(), seed)
    assert run.error is None
    assert run.metrics["refused"] == 0
    return run


def bought(run, item):
    return sum(it.count for it in run.commands if it.cmd == "buy" and it.item == item)


@pytest.mark.parametrize(("days", "harvests"), [(3, 0), (4, 1), (9, 2), (10, 3)])
def test_it_keeps_every_plot_sown_and_sows_nothing_that_would_ripen_too_late(days, harvests):
    assert play(days=days).metrics["profit"] == 6 * harvests * (30 - 10)


def test_it_buys_a_machine_only_if_that_repays():
    assert bought(play(JAR, stock=["jar"]), "jar") > 0
    dear = JAR | {"items.jar": JAR["items.jar"] | {"price": 900}}
    assert bought(play(dear, stock=["jar"]), "jar") == 0


def test_it_makes_nothing_at_a_loss_for_the_plain_price_of_what_sells_by_its_source():
    by_source = JAR["items.pickles"] | {"worth": {"percent": 50}}
    assert not bought(play(JAR | {"items.pickles": by_source}, stock=["jar"]), "jar")


@pytest.mark.parametrize(("price", "is_built"), [(10, True), (900, False)])
def test_it_builds_what_raises_the_quality_of_crops_if_that_repays(price, is_built):
    improves = {"tiles": 4, "quality_percent": 100}
    values = {
        "quality": {"grades": [{"sell_percent": 200}]},
        "items.statue": {
            "kind": "furniture",
            "price": price,
            "sell_price": 0,
            "improves": improves,
        },
    }
    run = play(values, days=4, stock=["statue"], size=(5, 3))
    assert any(it.cmd == "build" and it.item == "statue" for it in run.commands) == is_built


def test_it_leaves_alone_a_kind_of_work_that_is_forbidden():
    assert play(without=["grow"]).metrics["harvests"] == 0 < play().metrics["harvests"]


def test_it_does_without_a_tool_that_it_starts_with():
    assert play(days=4, without=["hoe"]).metrics["harvests"] == 0


@pytest.mark.slow
def test_without_its_own_tool_it_may_buy_another_of_that_kind():
    mattock = {"items.mattock": {"kind": "tool", "use": "hoe", "price": 5, "sell_price": 0}}
    run = play(mattock, days=4, stock=["mattock"], without=["hoe"])
    assert (bought(run, "mattock"), run.metrics["harvests"]) == (1, 6)


def test_it_does_without_what_is_forbidden_and_gets_at_once_what_it_must():
    assert bought(play(JAR, stock=["jar"], without=["jar"]), "jar") == 0
    dear = JAR | {"items.jar": JAR["items.jar"] | {"price": 900}}
    first_day = [it.cmd for it in play(dear, stock=["jar"], must=["jar"]).commands]
    assert "build" in first_day[: first_day.index("sleep")]


@pytest.mark.parametrize(("stock", "price"), [([], 50), (["jar"], 5000)])
def test_it_says_so_if_what_it_must_get_is_not_sold_or_is_beyond_its_means(stock, price):
    values = JAR | {"items.jar": JAR["items.jar"] | {"price": price}}
    told = play(values, 4, stock, must="jar").detail.setbacks
    assert told["it sees no way to get jar, which bot.must asks for"] == [1, 2, 3, 4]
    assert not play(JAR, 4, ["jar"], must="jar").detail.setbacks


def test_it_cannot_be_told_both_to_get_a_thing_and_to_do_without(sim):
    result = sim("simulate", "--bot=optimizer", "--set=bot.must=axe", '--set=bot.without=["axe"]')
    assert result.exit_code == 2
    assert "is also in bot.without" in result.stderr


@pytest.mark.parametrize(("livelihood", "item"), [("crops", "carrot"), ("made", "pickles")])
def test_held_to_a_livelihood_it_sells_only_what_that_gives(livelihood, item):
    run = play(JAR, stock=["jar"], livelihood=livelihood)
    sold = {it.item for it in run.commands if it.cmd == "sell"}
    assert sold & {"carrot", "pickles"} == {item}


def test_it_grows_nothing_for_the_quality_of_a_crop_that_it_may_not_sell():
    values = {"quality": {"percent": 100, "grades": [{"sell_percent": 300}]}}
    hopeless = {"items.jar": JAR["items.jar"] | {"price": 10**6}}
    assert not bought(play(JAR | hopeless | values, livelihood="made"), "carrot_seed")


def test_taking_over_at_midnight_it_sleeps_before_the_day_s_work():
    start = yard(3, 2, 1000, [])["scenarios.yard"] | {"time": "00:00"}
    run = play({"scenarios.yard": start}, days=4)
    sent = [it.cmd for it in run.commands]
    assert sent.index("sleep") < sent.index("hoe")
    assert run.metrics["harvests"] == 6


def test_its_hours_limit_its_day():
    short, long = (play(days=5, size=(10, 8), values={"energy.max": 300}, hours=n) for n in (1, 9))
    assert short.metrics["hours_per_day"] <= 1
    assert 0 < short.metrics["profit"] < long.metrics["profit"] == 80 * 20


def test_it_leaves_a_way_between_its_trellises():
    run = play({"crops.carrot.trellis": True, "energy.max": 99}, days=4, size=(6, 6))
    assert run.metrics["harvests"] == bought(run, "carrot_seed") >= 18


def test_it_buys_a_better_can_when_energy_is_short():
    wide = [{"stat": "water_side", "plus": 1}]
    can = {"kind": "tool", "use": "water", "price": 100, "sell_price": 0, "modifiers": wide}
    values = {"items.wide_can": can, "energy.max": 20}
    free, held = (play(values, 16, ["wide_can"], (9, 6), without=it) for it in ([], ["wide_can"]))
    assert bought(free, "wide_can") == 1
    assert free.metrics["profit"] > held.metrics["profit"]


def test_short_of_gold_it_sells_an_idle_axe_but_never_the_hoe_that_its_crops_need():
    kit = [{"item": it} for it in ("hoe", "sprinkler", "axe")]
    poor = {"scenarios.yard": yard(3, 2, 10, [])["scenarios.yard"] | {"items": kit}}
    played = play(poor | {"items.hoe.sell_price": 500}).commands
    last_night = max(n for n, it in enumerate(played[:-3]) if it.cmd == "sleep")
    assert {it.item for it in played[:last_night] if it.cmd == "sell"} == {"axe", "carrot"}


def test_it_plays_alike_until_the_weather_differs():
    rain = {"rain": {"percent": {"spring": 30}, "weather": "rain", "otherwise": "clear"}}
    pack = Setup(write_pack("wet", yard(3, 2, 0, []) | rain)).build()

    def weather(seed):
        game = Game.new(pack, SCENARIO, seed)
        return [(game.state.weather, game.apply(commands.AdvanceTime(days=1)))[0] for _ in range(6)]

    dry = [seed for seed in range(40) if "rain" not in weather(seed)[:3]]
    one, other = next((a, b) for a in dry for b in dry if weather(a) != weather(b))

    def three_days(seed):
        played = play(rain | {"energy.max": 10}, size=(6, 4), seed=seed).commands
        return played[: [n for n, it in enumerate(played) if it.cmd == "sleep"][2]]

    assert three_days(one) == three_days(other)


@pytest.mark.slow
def test_every_job_is_for_kinds_of_work_that_the_island_has():
    """A misspelt kind would drop that work without a word."""
    pack = Setup("island").build()
    declared = {it.kind for it in systems_of(pack).conversions(pack)}
    bots_own = {"set_up", "take_down", "release", "rehome", "plant_beside", "savour"}
    assert {kind for it in table.JOBS for kind in it.kinds} - declared == bots_own


def test_a_new_kind_of_work_needs_only_a_job(monkeypatch):
    def odd_job(name, gold, minutes):
        takes, gives = Amounts(ticks=minutes * 60), Amounts(gold=gold)
        return Conversion(kind="odd_job", subject=name, takes=takes, gives=gives)

    class OddJobs(job.Job):
        kinds = ("odd_job",)

        def do(self, hand, orders):
            for order in orders:
                done.append(order.conversion.subject)
                order.left = 0
                yield commands.AdvanceTime(1)

    class Systems:
        def conversions(self, pack, stats):
            return (*systems_of(pack).conversions(pack, stats), *extra)

    done, extra = [], [odd_job("slow", 9, 60), odd_job("quick", 5, 20)]
    monkeypatch.setattr(menu, "systems_of", lambda pack: Systems())
    table.JOBS.append(OddJobs())
    try:
        play({"items.carrot.price": 61}, days=2)
    finally:
        table.JOBS.pop()
    assert done == ["quick", "quick"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("bot.livelihood=crop", "did you mean 'crops'"),
        ("bot.without=axx", "did you mean 'axe'"),
        ('bot.must=["hoe","axx"]', "did you mean 'axe'"),
    ],
)
def test_an_unknown_livelihood_or_investment_is_refused(sim, words, message):
    result = sim("simulate", "--bot", "optimizer", "--set", words)
    assert result.exit_code == 2
    assert message in result.stderr


def test_it_leaves_a_flower_standing_for_hives_that_need_one():
    values = yard(6, 4, 300, ["carrot_seed", "hive"]) | {
        "crops.carrot.stages": [1, 3],
        "items.carrot.sell_price": 20,
        "items.hive": {"kind": "furniture", "price": 30, "sell_price": 0},
        "items.honey": {"kind": "material", "price": 10, "worth": {"percent": 200}},
        "recipes.honey": {
            "at": "hive",
            "near": {"item": "carrot", "tiles": 4},
            "makes": {"honey": 1},
            "minutes": 1200,
        },
    }
    setup = Setup(
        write_pack("bees", values), {"bot": "optimizer", "scenario": SCENARIO, "days": 10}
    )
    run = setup.subject.run(setup.build(), 0)
    assert sum(it.count for it in run.commands if it.cmd == "sell" and it.item == "honey") > 20


@pytest.mark.parametrize(("pickles", "is_built"), [(50, False), (80, True)])
def test_it_counts_the_quality_that_making_something_of_a_crop_forgoes(pickles, is_built):
    """Every carrot is fine, and so sells for 60."""
    values = {
        "quality": {"percent": 100, "grades": [{"sell_percent": 200}]},
        "items.jar": JAR["items.jar"] | {"price": 5},
        "items.pickles": JAR["items.pickles"] | {"sell_price": pickles},
    }
    assert bool(bought(play(JAR | values, stock=["jar"]), "jar")) == is_built


@pytest.mark.parametrize(("price", "is_dug"), [(100, True), (900, False)])
def test_it_opens_a_room_to_which_a_recipe_is_confined_if_that_repays(price, is_dug):
    down = {"x": 6, "y": 0, "door": "vault", "to": {"level": "vault", "x": 1, "y": 2}}
    values = {
        "recipes.pickles": JAR["recipes.pickles"] | {"when": [{"in_level": "vault"}]},
        "recipes.dig": {"shop": "everything", "gold": price, "unlock": "vault"},
        "abilities.vault": "Has a vault.",
        "doors.vault": {},
        "chains.dug": {"when": [{"ability": "vault"}], "steps": [{"door": "vault", "open": True}]},
        "levels.yard.exits.down": down,
        "levels.vault.grid": "#####\n" * 4,
        "levels.vault.legend": {"#": {"terrain": "grass", "tillable": False}},
        "levels.vault.exits.up": {"x": 1, "y": 3, "to": {"level": "yard", "x": 6, "y": 1}},
    }
    run = play(JAR | values, days=7, stock=["jar"])
    assert any(it.cmd == "sell" and it.item == "pickles" for it in run.commands) == is_dug
    assert any(it.cmd == "craft" for it in run.commands) == is_dug


def test_it_keeps_a_fed_crop_that_regrows_and_does_not_sow_it_again():
    values = {
        "crops.carrot.stages": [2],
        "crops.carrot.regrow": 4,
        "crops.carrot.unripe_seeds_back": 1,
        "items.carrot_seed.price": 40,
        "items.dung": {"kind": "material", "price": 1, "fertiliser": {"speed_percent": 50}},
    }
    run = play(values, days=16, stock=["dung"])
    assert sum(it.cmd == "sow" for it in run.commands) == 6
