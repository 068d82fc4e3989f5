import json
from pathlib import Path

import pytest

from farmtale_core import Game, load_pack
from farmtale_core.farming.state import plots_in
from farmtale_core.playback.timeline import refusal
from farmtale_core.storage.packs import read_pack
from farmtale_sim.bots.bot import carry_out
from farmtale_sim.bots.market import as_items
from farmtale_sim.bots.valuation import stock_worth
from farmtale_sim.lab import Casual, Setup, Workers, simulate, watchdog


def run(pack="classic", seed=0, **values):
    setup = Setup(pack, {key.replace("__", "."): value for key, value in values.items()})
    setup.check()
    result = setup.subject.run(setup.build(), seed)
    assert result.error is None
    return result


def test_a_day_s_luck_does_not_depend_on_the_number_of_plots():
    def luck(plots):
        days = []

        class Watched(Casual):
            forgetfulness = 0.5

            def _chores(self, game, ticks, tiles, forgotten, whim):
                days.append((ticks, whim, forgotten & set(tiles[:4])))
                return super()._chores(game, ticks, tiles, forgotten, whim)

        run("seasons", bot=Watched, days=4, bot__plots=plots)
        return days

    few = luck(4)
    assert few == luck(13)
    assert len({whim for _, whim, _ in few}) > 2


def test_keener_bots_earn_more():
    gold = [run(bot=bot, days=2).metrics["gold"] for bot in ("casual", "diligent", "optimizer")]
    assert 100 < gold[0] < gold[1] < gold[2]


@pytest.mark.parametrize("pack", ["classic", "seasons"])
def test_a_bot_farms_chops_travels_and_trades_without_being_refused(pack):
    result = run(pack, bot="diligent", days=2 if pack == "classic" else 12)
    game = Game.new(load_pack(pack), "farm")
    events = [game.apply(command) for command in result.commands]
    assert not any(map(refusal, events))
    assert game.summary() == result.detail.summary
    kinds = {event.kind for happened in events for event in happened}
    assert kinds >= {"crop_harvested", "ate", "woke_up", "journey_began", "bought", "sold"}
    assert pack == "classic" or "tree_removed" in kinds


def test_the_books_balance():
    result = run(days=4)
    account, energy = result.detail, result.detail.summary["energy"]
    assert 100 + sum(account.gold_flows.values()) == account.summary["money"]
    assert account.days[-1].gold == account.summary["money"]
    assert "run" not in account.energy_flows
    assert 40 + sum(account.energy_flows.values()) == energy


def test_a_seed_repeats_and_seeds_differ():
    assert run(days=2) == run(days=2)
    assert run(days=2).commands != run(days=2, seed=1).commands


def test_plots_crop_mix_and_hours_are_obeyed():
    mix = {"pumpkin": 2, "wheat": 1}
    result = run(bot="diligent", days=2, bot__plots=6, bot__crops=mix, bot__hours=5)
    game = Game.new(load_pack(), "farm")
    carry_out(game, result.commands)
    crops = sorted(plot.crop for plot in plots_in(game.state.levels["farm"]).values())
    assert crops == ["pumpkin"] * 4 + ["wheat"] * 2
    assert 3.5 < result.metrics["hours_per_day"] < 6.5


def test_bots_know_nothing_by_name():
    source, text = read_pack("classic"), json.dumps(read_pack("classic").data)
    for name in ("carrot", "cabbage", "pumpkin", "apple", "sprinkler", "axe", "bed_1"):
        text = text.replace(name, f"{name}x")
    pack = type(source)(source.folders, json.loads(text), ()).build()
    subject = Setup(values={"days": 2}).subject
    assert subject.run(pack, 0).metrics["gold"] == run(days=2).metrics["gold"]


def test_a_bot_plays_the_prologue_of_seasons_and_then_farms():
    assert run("seasons", bot="diligent", scenario="new_game", days=9).metrics["harvests"] >= 5


def test_a_saved_run_replays(sim):
    assert sim("simulate", "--days", 2, "--runs", 1, "--logs", "logs").exit_code == 0
    assert sim("replay", "logs/seed0.jsonl").exit_code == 0


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("yield c.AdvanceTime(5)\n1 / 0", "ZeroDivisionError at mine.py:8"),
        ("while True: yield c.PickUp()", "passed no time"),
        ("yield 'sleep'", "not a command"),
        ("yield c.Eat('aple')", "did you mean 'apple'"),
        ("game.apply(c.AdvanceTime(9))\nyield c.Sleep()", "changed the game itself"),
        ("yield c.AdvanceTime(5)\nwhile True: pass", "sent no command"),
        ("yield c.AdvanceTime(5)\nraise SystemExit", "SystemExit"),
    ],
)
def test_a_faulty_bot_fails_its_own_run_with_the_log(own_bot, monkeypatch, body, cause):
    monkeypatch.setattr(watchdog, "PATIENCE_SECONDS", 0.2 if "pass" in body else 60)
    bot = own_bot("if game.state.seed != 1: return\n" + body)
    result = simulate(Setup(values={"bot": bot, "days": 1}), 3, workers=Workers(0, None, Path("f")))
    (failure,) = result.failures.first
    assert (result.finished, failure.seed) == (2, 1)
    assert cause in failure.error
    assert '"seed": 1' in Path(failure.log).read_text()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--bot casul", "did you mean 'casual'"),
        ("--bot nowhere.py:Bot", "nowhere.py"),
        ("--set bot.plot=3", "did you mean 'plots'"),
        ("--set bot.hours=0", "above 0"),
        ("--set bot.crops=pumkin", "did you mean 'pumpkin'"),
        ("--scenario frm", "did you mean 'farm'"),
    ],
)
def test_bad_choices_stop_before_any_run(sim, words, message):
    result = sim("simulate", *words.split())
    assert result.exit_code == 2
    assert message in result.stderr


def test_a_bot_s_author_is_told_of_refused_commands(sim, own_bot):
    bot = own_bot("yield c.Hoe(0, 0)\nyield c.AdvanceTime(5)\nyield c.Eat('axe')\n")
    said = sim("simulate", "--bot", bot, "--days=1", "--runs=1").stdout
    assert "Commands refused: 2." in said


def test_a_bot_values_its_goods_by_its_own_stats():
    def worth(values):
        kit = {"scenarios.farm.items": [{"item": "pumpkin", "count": 2}]}
        return stock_worth(Game.new(Setup("seasons", kit | values).build(), "farm"))

    doubled = {"perks": {"run": [{"stat": "sales_percent", "percent": 100}]}}
    assert worth(doubled | {"scenarios.farm.abilities": ["run"]}) == 2 * worth({}) > 0


def test_a_bot_meets_a_tag_with_what_it_carries_and_then_the_cheapest():
    values = {f"items.{item}.tags": ["stuff"] for item in ("wood", "pumpkin", "hoe")}
    values["scenarios.farm.items"] = [{"item": "pumpkin", "count": 2}]
    game = Game.new(Setup("seasons", values).build(), "farm")
    assert as_items(game, {"#stuff": 5, "pumpkin": 1}) == {"pumpkin": 2, "wood": 4}
