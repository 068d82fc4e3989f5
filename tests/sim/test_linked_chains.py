"""`pack check` does a fixed amount of work for each chain, however they are linked."""

import pytest

from farmtale_core import Game, load_pack
from farmtale_sim.content import loop_checks
from farmtale_sim.content.reachability import Reachability
from farmtale_sim.content.satisfiability import ConditionSolver
from tests.sim.linked_chains import write_linked

COUNT = 300


def calls_of(monkeypatch, owner, name):
    calls, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given: calls.append(given) or real(*given))
    return calls


@pytest.mark.parametrize("link", ["flags", "chains", "stages", "dialogues"])
def test_a_chain_is_judged_again_only_when_what_it_lacked_has_come(tmp_path, monkeypatch, link):
    judged = calls_of(monkeypatch, ConditionSolver, "why_never")
    reach = Reachability(load_pack(write_linked(tmp_path, link, COUNT)))
    assert ("chain", f"c{COUNT}") in reach.facts
    assert len(judged) < 6 * COUNT


def test_one_trial_covers_a_whole_line_of_repeating_chains(tmp_path, monkeypatch, classic):
    forks = calls_of(monkeypatch, Game, "fork")
    assert not list(loop_checks.problems(classic))
    own = len(forks)
    assert not list(loop_checks.problems(load_pack(write_linked(tmp_path, "repeating", COUNT))))
    assert len(forks) - own == own + len(classic.scenarios)


def test_a_long_line_of_jumps_that_ends_is_no_loop(tmp_path):
    pack = load_pack(write_linked(tmp_path, "jumps", COUNT))
    assert not list(loop_checks.problems(pack))
    assert ("dialogue", f"d{COUNT}") in Reachability(pack).facts
