"""Scripts that would go round for ever without time passing or the player having a say."""

from collections.abc import Iterator
from itertools import takewhile

import networkx

from farmtale_core import BadInput, Game, Pack
from farmtale_core.api.data import Problem
from farmtale_core.api.packs import Repeat, pack_problems, staging
from farmtale_core.api.packs import conditions as c
from farmtale_core.api.packs import steps as s
from farmtale_core.api.story import MAX_STARTS, StoryLoop
from farmtale_core.commands import ForceChain, Skip
from farmtale_sim.content.facts import Fact, is_understood, made_by, needed_by, undone_by

_COUNTING = (c.CounterIs, c.GoldIs, c.EnergyIs, c.Carrying, c.Collected)
_BRANCHING = (staging.Goto, staging.GotoAny, staging.Ask)
Change = tuple[Fact, bool]
"""A fact, and whether it is made or undone."""


def problems(pack: Pack) -> Iterator[Problem]:
    cycles = [("chains", cycle) for cycle in _chain_cycles(pack)]
    cycles += [("dialogues", cycle) for cycle in _dialogue_cycles(pack)]
    for table, cycle in cycles:
        yield Problem(
            f"these {table} loop for ever: {' → '.join([*cycle, cycle[0]])}", (table, cycle[0])
        )
    if not cycles:
        yield from _by_trial(pack)


def _cycles(graph: "networkx.DiGraph[str]") -> Iterator[list[str]]:
    """One for each knot, starting from its first id."""
    for knot in sorted(sorted(it) for it in networkx.strongly_connected_components(graph)):
        if len(knot) > 1 or graph.has_edge(knot[0], knot[0]):
            yield [edge[0] for edge in networkx.find_cycle(graph.subgraph(knot), knot[0])]


def _dialogue_cycles(pack: Pack) -> Iterator[list[str]]:
    """Among the dialogues from which no choice or chance ever leads to an end."""
    onward = {name: _ways_on(dialogue.steps) for name, dialogue in pack.dialogues.items()}
    backward: networkx.DiGraph[str] = networkx.DiGraph()
    backward.add_nodes_from(onward)
    backward.add_edges_from((way, name) for name, ways in onward.items() for way in ways)
    ends = [name for name in backward if not onward.get(name)]
    endless = set(onward).difference(*networkx.bfs_layers(backward, ends))
    graph: networkx.DiGraph[str] = networkx.DiGraph()
    graph.add_edges_from((name, way) for name in sorted(endless) for way in onward[name])
    for name, dialogue in pack.dialogues.items():
        for step in takewhile(lambda it: not isinstance(it, _BRANCHING), dialogue.steps):
            if isinstance(step, s.Play) and not step.when:
                graph.add_edge(name, step.play)
    return _cycles(graph)


def _ways_on(steps: tuple[s.Step, ...]) -> list[str]:
    """The dialogues that this one can jump to; none if it can end, or gives the player a turn."""
    ways: list[str] = []
    for step in steps:
        if isinstance(step, s.Wait) and step.wait_ticks:
            return []
        if isinstance(step, _BRANCHING):
            ways += [str(name) for _, name in made_by(step)]
            options = step.options if isinstance(step, staging.Ask) else None
            always = options is None or (options and all(it.goto and not it.when for it in options))
            if always and not step.when:
                return ways
    return []


def _changes(name: str, steps: tuple[s.Step, ...]) -> list[Change]:
    found: list[Change] = [(("chain", name), True)]
    for step in (step for step in steps if not step.when):
        found += [(fact, True) for fact in made_by(step)]
        found += [(fact, False) for fact in undone_by(step)]
    return found


def _wants(conditions: tuple[c.Condition, ...]) -> list[Change]:
    pairs = (
        (it.not_, False)
        if isinstance(it, c.Not)
        else (it, False not in getattr(it, "where", {}).values())
        for it in conditions
    )
    return [(fact, wanted) for it, wanted in pairs for fact in needed_by(it)]


def _chain_cycles(pack: Pack) -> Iterator[list[str]]:
    """Repeating chains that take no time, set each other off, and are each made ready again."""
    chains = {
        name: chain
        for name, chain in pack.chains.items()
        if chain.repeat is Repeat.ALWAYS
        and not (chain.delay_ticks and len(chain.steps) > 1)
        and not any(isinstance(step, s.Wait) and step.wait_ticks for step in chain.steps)
        and not any(isinstance(it, _COUNTING) for it in c.leaves(chain.when))
        and all(map(is_understood, c.leaves(chain.when)))
        and all(map(is_understood, chain.steps))
    }
    changes = {name: _changes(name, chain.steps) for name, chain in chains.items()}
    wanted_by: dict[Change, list[str]] = {}
    for name, chain in chains.items():
        events = tuple(it for it in chain.when if isinstance(it, c.Happened))
        for want in _wants(events or chain.when):
            wanted_by.setdefault(want, []).append(name)
    graph: networkx.DiGraph[str] = networkx.DiGraph()
    graph.add_edges_from((a, b) for a in chains for it in changes[a] for b in wanted_by.get(it, ()))

    def is_rearmed(name: str, made: list[Change]) -> bool:
        if any(isinstance(it, c.Happened) for it in chains[name].when):
            return True
        stages = {fact for fact, _ in made if fact[0] == "stage"}
        return any(
            (fact, not wanted) in made or (fact[0] == "stage" and stages - {fact})
            for fact, wanted in _wants(chains[name].when)
        )

    for cycle in _cycles(graph):
        made = [change for name in cycle for change in changes[name]]
        wants = [want for name in cycle for want in _wants(chains[name].when)]
        shut_off = any((fact, not on) in made and (fact, on) not in made for fact, on in wants)
        if not shut_off and all(is_rearmed(name, made) for name in cycle):
            yield cycle


def _by_trial(pack: Pack) -> Iterator[Problem]:
    """Loops through items, gold and counters depend on amounts, so run the chains and see."""
    if pack_problems(pack):
        return
    always = {name for name, chain in pack.chains.items() if chain.repeat is Repeat.ALWAYS}
    repeating = [it for it in _causes_first(pack) if it in always]
    for scenario in pack.scenarios:
        try:
            _try_chains(pack, scenario, repeating)
        except StoryLoop as loop:
            yield from loop.problems
            return
        except BadInput:
            continue  # a start inside a wall, which is reported with the other spots


def _try_chains(pack: Pack, scenario: str, names: list[str]) -> None:
    """Each from the scenario's start, unless it has already run in the trial of another."""
    game, tried = Game.new(pack, scenario, debug=True), set[str | None]()
    for name in names:
        if name in tried:
            continue
        twin = game.fork()
        twin.story.tracer = lambda _tick, thread, _step, _what: tried.add(thread.chain)
        twin.apply(ForceChain(name))
        for _ in range(2 * MAX_STARTS):
            if not twin.state.scene or twin.state.scene.options:
                break
            twin.apply(Skip())


def _causes_first(pack: Pack) -> list[str]:
    """The chains, each before those that it sets off, so that one trial covers a whole line."""
    graph: networkx.DiGraph[Fact] = networkx.DiGraph()
    for kind, scripts in (("chain", pack.chains), ("dialogue", pack.dialogues)):
        for name, script in scripts.items():
            graph.add_node((kind, name))
            graph.add_edges_from(((kind, name), it) for st in script.steps for it in made_by(st))
    for name, chain in pack.chains.items():
        wanted = (fact for leaf in c.leaves(chain.when) for fact in needed_by(leaf))
        graph.add_edges_from((fact, ("chain", name)) for fact in wanted)
    effects_first = list(networkx.dfs_postorder_nodes(graph))
    return [str(name) for kind, name in reversed(effects_first) if kind == "chain"]
