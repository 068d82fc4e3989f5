"""Every target is a ratio between two things measured turn about in one run."""

import time

import pytest

from tests.benchmarks.farm import Farm

RESULTS = []


def pytest_terminal_summary(terminalreporter):
    terminalreporter.section("targets")
    for line in RESULTS:
        terminalreporter.line(line)


@pytest.fixture(scope="session")
def farm(tmp_path_factory):
    return Farm(tmp_path_factory.mktemp("farm"), side=20)


@pytest.fixture
def race(benchmark):
    """The best time of ours, and of the yardstick, which runs before each of our rounds."""

    def run(ours, yardstick, rounds=15, prepare=lambda: (), yardstick_rounds=None):
        theirs = []

        def setup():
            if len(theirs) < (yardstick_rounds or rounds):
                start = time.perf_counter()
                own_time = yardstick()
                theirs.append(own_time if type(own_time) is float else time.perf_counter() - start)
            return prepare(), {}

        benchmark.pedantic(ours, setup=setup, rounds=rounds)
        return benchmark.stats["min"], min(theirs)

    return run


@pytest.fixture
def target():
    def judge(name, ratio, at_least=None, at_most=None, detail=""):
        met = ratio >= at_least if at_least else ratio <= at_most
        goal = f"≥ {at_least:,}" if at_least else f"≤ {at_most}"
        RESULTS.append(f"{'met   ' if met else 'MISSED'} {name}: {ratio:,.2f}× ({goal}) {detail}")
        assert met, RESULTS[-1]

    return judge
