"""A picture of the story: what sets off each chain, and what each script brings about."""

from html import escape

import networkx

from farmtale_core import Pack
from farmtale_core.api.packs import Step
from farmtale_core.api.packs import conditions as c
from farmtale_core.people import people_of
from farmtale_sim.content.facts import Fact, made_by, needed_by

WIDTH, HEIGHT, GAP_X, GAP_Y, MARGIN = 176, 38, 18, 44, 24
FILLS = {"chain": "#f9df98", "dialogue": "#c9f0e4", "stage": "#f79bb0", "task": "#d6e98a"}
STROKES = {"finished": "#33734f", "running": "#c85244"}
_SMALL_TALK = ("item", "dock")


def story_graph(pack: Pack) -> "networkx.DiGraph[Fact]":
    """Dialogues that change nothing and lead nowhere are left out."""
    graph: networkx.DiGraph[Fact] = networkx.DiGraph()

    def effects(source: Fact, steps: tuple[Step, ...]) -> None:
        for step in steps:
            guards = [fact for it in step.when for fact in needed_by(it) if fact[0] == "stage"]
            for kind, name in made_by(step):
                effect = ("task", name) if kind == "finish" else (kind, name)
                if kind not in _SMALL_TALK:
                    graph.add_edges_from((cause, effect) for cause in (source, *guards))

    for name, chain in pack.chains.items():
        graph.add_node(("chain", name))
        effects(("chain", name), chain.steps)
        for leaf in c.leaves(chain.when):
            causes = needed_by(leaf)
            if not causes and isinstance(leaf, c.Happened):
                causes = [("event", leaf.event)]
            elif not causes and isinstance(leaf, c.StageIs):
                causes = [("stage", leaf.stage)]
            graph.add_edges_from((cause, ("chain", name)) for cause in causes)
    for name, dialogue in pack.dialogues.items():
        effects(("dialogue", name), dialogue.steps)
    for name, person in people_of(pack).items():
        if ("dialogue", person.dialogue) in graph:
            graph.add_edge(("person", name), ("dialogue", person.dialogue))
    graph.remove_nodes_from(
        [
            n
            for n in graph
            if n[0] == "dialogue" and not graph.out_degree(n) and _only_talk(graph, n)
        ]
    )
    graph.remove_nodes_from([n for n in networkx.isolates(graph) if n[0] != "chain"])
    return graph


def _only_talk(graph: "networkx.DiGraph[Fact]", node: Fact) -> bool:
    return all(source[0] != "chain" for source in graph.predecessors(node))


def _rows(graph: "networkx.DiGraph[Fact]") -> list[list[Fact]]:
    """Causes above effects, with each cause just above its first effect."""
    flat = graph.copy()
    while not networkx.is_directed_acyclic_graph(flat):
        flat.remove_edge(*networkx.find_cycle(flat)[-1][:2])
    depth = {
        n: row for row, nodes in enumerate(networkx.topological_generations(flat)) for n in nodes
    }
    for node in flat:
        if not flat.in_degree(node) and flat.out_degree(node):
            depth[node] = min(depth[effect] for effect in flat.successors(node)) - 1
    rows = [[n for n in flat if depth[n] == row] for row in range(max(depth.values()) + 1)]
    for sweep in range(6):
        across = {n: (i + 0.5) / len(row) for row in rows for i, n in enumerate(row)}
        beside = flat.successors if sweep % 2 == 0 else flat.predecessors
        for row in rows:
            pulls = {n: [across[m] for m in beside(n)] or [across[n]] for n in row}
            row.sort(key=lambda n: sum(pulls[n]) / len(pulls[n]))
            across |= {n: (i + 0.5) / len(row) for i, n in enumerate(row)}
    return [row for row in rows if row]


def story_svg(pack: Pack, states: dict[str, str]) -> str:
    """`states` colours the border of each chain that is running or finished."""
    graph = story_graph(pack)
    parts = [[n for n in graph if n in it] for it in networkx.weakly_connected_components(graph)]
    at: dict[Fact, tuple[int, int]] = {}
    left, top, bottom, right = MARGIN, MARGIN, MARGIN, 0
    for part in sorted(parts, key=len, reverse=True):
        piece: networkx.DiGraph[Fact] = networkx.DiGraph()
        piece.add_nodes_from(part)
        piece.add_edges_from(graph.edges(part))
        rows = _rows(piece)
        widest = max(map(len, rows)) * (WIDTH + GAP_X)
        if left > MARGIN and left + widest > max(right, 1500):
            left, top = MARGIN, bottom
        for y, row in enumerate(rows):
            indent = left + (widest - len(row) * (WIDTH + GAP_X)) // 2
            at |= {
                n: (indent + i * (WIDTH + GAP_X), top + y * (HEIGHT + GAP_Y))
                for i, n in enumerate(row)
            }
        left += widest + GAP_X
        bottom, right = max(bottom, top + len(rows) * (HEIGHT + GAP_Y)), max(right, left)
    shapes = [_arrow(at[a], at[b]) for a, b in graph.edges]
    shapes += [
        _box(node, *at[node], states.get(str(node[1]), "") * (node[0] == "chain")) for node in at
    ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{right + MARGIN}" height="{bottom}" '
        'font-family="sans-serif" text-anchor="middle">\n<title>Story graph</title>\n'
        '<marker id="tip" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="7" markerHeight="7" '
        'orient="auto"><path d="M0 0L8 4L0 8z" fill="#6b6686"/></marker>\n'
        '<rect width="100%" height="100%" fill="#fff8e6"/>\n' + "\n".join(shapes) + "\n</svg>\n"
    )


def _arrow(source: tuple[int, int], target: tuple[int, int]) -> str:
    x, y, to_x, to_y = source[0] + WIDTH // 2, source[1] + HEIGHT, target[0] + WIDTH // 2, target[1]
    dashes = ' stroke-dasharray="4 3"' * (to_y < y)
    bow = WIDTH * (abs(to_y - y) > GAP_Y and abs(to_x - x) < WIDTH)  # round the boxes in between
    return (
        f'<path d="M{x} {y}C{x + bow} {y + 26} {to_x + bow} {to_y - 26} {to_x} {to_y}" fill="none" '
        f'stroke="#6b6686"{dashes} marker-end="url(#tip)"/>'
    )


def _box(node: Fact, x: int, y: int, state: str) -> str:
    kind, name, middle = node[0], str(node[1]), x + WIDTH // 2
    corner = 3 if kind == "chain" else 16
    squeeze = f' textLength="{WIDTH - 8}" lengthAdjust="spacingAndGlyphs"' * (len(name) > 24)
    return (
        f'<rect x="{x}" y="{y}" width="{WIDTH}" height="{HEIGHT}" rx="{corner}" '
        f'fill="{FILLS.get(kind, "#ffffff")}" stroke="{STROKES.get(state, "#9491a6")}" '
        f'stroke-width="{3 if state in STROKES else 1}"/>'
        f'<text x="{middle}" y="{y + 13}" font-size="10" fill="#484062">{kind} {state}</text>'
        f'<text x="{middle}" y="{y + 29}" font-size="13"{squeeze}>{escape(name)}</text>'
    )
