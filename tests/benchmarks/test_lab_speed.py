"""The lab's targets. Run them on an idle machine with at least two cores."""

import time
import tracemalloc

import mesa

from farmtale_sim.lab import Setup, Workers, simulate

PLOTS, DAYS = 400, 365
MESA_DAYS = 2
"""Every minute costs Mesa the same, so these days are timed and scaled up to the year."""


class PlotAgent(mesa.Agent):
    moisture = growth = 0

    def step(self):
        if self.moisture:
            self.moisture -= 1
            self.growth += self.moisture > 50


def mesa_year():
    model = mesa.Model(seed=0)
    PlotAgent.create_agents(model, PLOTS)
    start = time.perf_counter()
    for _ in range(MESA_DAYS):
        model.agents.set("moisture", 100)
        for _ in range(24 * 60):
            model.agents.do("step")
    assert model.agents[0].growth == 49 * MESA_DAYS
    return (time.perf_counter() - start) * DAYS / MESA_DAYS


def test_a_year_of_400_plots_against_mesa(race, target):
    """With no rain and no off season, so that the bot waters every plot on every day."""
    values = {"bot": "diligent", "days": DAYS, "bot.plots": PLOTS, "bot.crops": "cabbage"}
    values |= {"bot.hours": 18, "energy.max": 2000, "scenarios.farm.money": 10_000}
    setup = Setup("seasons", values | {"rain.percent": {}, "crops.cabbage.seasons": []})
    results = []
    ours, theirs = race(lambda: results.append(simulate(setup, runs=1)), mesa_year, rounds=2)
    assert -results[0].flows("energy")["water"] >= 0.99 * PLOTS * DAYS
    detail = f"{ours:.1f} s against {theirs:.0f} s"
    target("a bot's year of 400 plots against Mesa", theirs / ours, at_least=5, detail=detail)


def test_two_workers_against_one(race, target):
    def job(count):
        with Workers(count) as workers:
            assert simulate(Setup(values={"bot": "diligent"}), 32, workers=workers).finished == 32

    two, one = race(lambda: job(2), lambda: job(1), rounds=2)
    detail = f"{two:.1f} s against {one:.1f} s"
    target("two workers against one", one / two, at_least=1.7, detail=detail)


def test_memory_is_flat_in_the_number_of_runs(target):
    setup = Setup(values={"days": 1, "scenario": "sandbox", "bot.hours": 1})

    def peak(runs):
        with Workers(2) as workers:
            simulate(setup, 4, workers=workers)  # so that the workers are not traced as well
            tracemalloc.start()
            simulate(setup, runs, workers=workers)
            most = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
        return most

    few, many = peak(200), peak(2000)
    detail = f"{many / 1e6:.2f} MB against {few / 1e6:.2f} MB"
    target("memory for ten times the runs", many / few, at_most=1.5, detail=detail)
