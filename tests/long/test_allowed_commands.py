"""`Game.allowed` against `Game.check`, over enough play to list most kinds of command."""

from tests.benchmarks.late_farm import late_farm
from tests.scripting.wandering import NOT_LISTED, check_the_list, new_game, states

STARTS = [("classic", it) for it in ("sandbox", "forest", "new_game")]
STARTS += [("island", "new_game"), ("island", "farm")]


def test_the_list_has_what_check_allows_and_nothing_else():
    listed = set()
    for seed in range(2):
        for start in (*(new_game(*it, seed) for it in STARTS), late_farm(60, 30, 6)):
            for game in states(start, seed, count=50, every=25):
                listed |= check_the_list(game)
    kinds = game.world.systems.commands
    missed = {name for name, it in kinds.items() if not it.debug_only} - NOT_LISTED - listed
    assert len(missed) <= len(kinds) // 5, missed
