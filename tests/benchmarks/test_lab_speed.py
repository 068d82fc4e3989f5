"""The lab's targets. Run them on an idle machine with at least two cores."""

import tracemalloc

from farmtale_sim.lab import Setup, Workers, limit, simulate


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


def test_an_optimizer_s_island_year_against_a_casual_one(race, target):
    def year(bot):
        return lambda: simulate(Setup("island", {"days": 112, "bot": bot}), 1)

    planned, casual = race(year("optimizer"), year("casual"), rounds=1)
    detail = f"{planned:.1f} s against {casual:.1f} s"
    target(
        "an optimizer's island year, in casual ones", planned / casual, at_most=20, detail=detail
    )


def test_the_limit_of_an_island_year_against_a_casual_one(race, target):
    setup = Setup("island", {"days": 112})
    bound, year = race(lambda: limit(setup, days=112), lambda: simulate(setup, 1), rounds=2)
    detail = f"{bound:.1f} s against {year:.1f} s"
    target("an island year's limit, in casual years", bound / year, at_most=5, detail=detail)
