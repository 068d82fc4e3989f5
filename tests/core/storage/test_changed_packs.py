"""A save opens after the pack's numbers, levels, ids and scripts have changed."""

from collections import Counter
from itertools import islice

import pytest

from farmtale_core import BadInput, Game
from farmtale_core.engine.ledger import holdings
from farmtale_core.refit import refit, step_hashes
from farmtale_core.storage.saves import format as fmt
from farmtale_core.storage.saves import slot_files
from farmtale_core.storage.saves.format import rules_hash
from farmtale_sim.bots.random_player import RandomPlayer
from farmtale_sim.fuzz.law_checker import LawChecker
from tests.core.play import line_showing, overlay, pack_with, play, see
from tests.core.storage.slots import told
from tests.core.story.scripts import dialogue, on_demand

GEM = 'items.t_{} = {{ kind = "material", price = 1 }}\n'
FIELD = """
[levels.t_{}]
legend = {{ "." = {{ terrain = "t_soil" }}, "#" = {{ terrain = "t_wall" }} }}
grid = '''
{}
'''
"""


def field(*rows, name="field"):
    return FIELD.format(name, "\n".join(rows))


def reopened(desk, before, script, after):
    desk.toml = before
    desk.begin(script).close()
    desk.toml = after
    loaded = desk.load()
    plays_on_lawfully(loaded.timeline.game)
    return loaded.timeline.game, told(loaded)


def plays_on_lawfully(game, commands=25):
    checker = LawChecker(game.fork())
    for n, command in enumerate(islice(RandomPlayer(1).play(checker.game), commands)):
        checker.play(command, deep=n % 12 == 0)


def owned(game):
    total = Counter()
    for (_, item), count in holdings(game.world).items():
        total[item] += count
    return total


def test_renamed_ids_are_followed_through_the_state_and_the_tail(desk):
    desk.toml = GEM.format("gem") + GEM.format("bead") + field("...", "...")
    desk.begin("teleport t_field 1 1; hoe 0 0; give t_gem 3; give t_bead; drop t_gem").close()
    desk.resume("drop t_gem").crash()
    desk.toml = (
        GEM.format("jewel")
        + 'renames.items = { t_gem = "t_bead", t_bead = "t_jewel" }\n'
        + 'renames.levels.t_field = "t_meadow"\n'
        + field("...", "...", name="meadow")
    )
    loaded = desk.load()
    level, items, ground, plots = see(loaded.timeline.game, "level", "items", "ground", "plots")
    assert (level, items["t_jewel"], ground, len(plots)) == ("t_meadow", 2, {"t_jewel": 2}, 1)
    assert told(loaded) == ["tail_under_new_rules"]


def test_a_rename_is_followed_when_nothing_else_has_changed(desk):
    after = 'flags.t_new = ""\nrenames.flags.t_old = "t_new"'
    game, _ = reopened(
        desk, 'flags.t_old = ""', "set_flag t_a; set_flag t_old; set_flag t_c", after
    )
    assert game.state.story.flags == {"t_a", "t_new", "t_c"}


@pytest.mark.parametrize("ending", ["close", "crash"])
def test_a_lost_id_is_named_and_the_save_is_untouched(desk, ending):
    desk.toml = GEM.format("gem")
    getattr(desk.begin("give t_gem"), ending)()
    desk.toml, before = "", desk.files()
    with pytest.raises(BadInput, match="item 't_gem'"):
        desk.load()
    assert desk.files() == before


@pytest.mark.parametrize(
    "rows", [("..###", "..###", "..###"), ("..", "..")], ids=["wall", "shrunk"]
)
def test_the_player_and_their_things_move_to_free_ground(desk, rows):
    script = (
        "teleport t_field 3 1; give carrot_seed; hoe 3 2; sow 3 2 carrot_seed; give chest;"
        "build 4 1 chest; give apple 2; drop apple 2"
    )
    game, notices = reopened(desk, field(*["....."] * 3), script, field(*rows))
    assert set(notices) == {"player_moved", "things_moved", "tiles_lost"}
    assert see(game, "tile", "ground") == ([1, 1], {"apple": 2, "carrot_seed": 1, "chest": 1})


@pytest.mark.parametrize("change", ["bag = 1\nhotbar = 2", "stack = 5", "stack = 1"])
def test_a_smaller_bag_or_stack_loses_nothing(desk, change):
    game, _ = reopened(desk, "", "give wood 200; give apple 9", f"[inventory]\n{change}")
    assert owned(game) == owned(desk.timeline.game)
    assert (
        max(stack.count for stack in game.state.player.slots.values()) <= game.pack.inventory.stack
    )


def test_a_tail_under_changed_rules_is_reported_and_a_new_segment_begins(desk):
    desk.begin("hoe 5 4; hoe 4 4").crash()
    desk.toml, old = "energy.max = 10", desk.files()["journal-0001.jsonl"]
    assert told(desk.load()) == ["tail_under_new_rules"]
    desk.resume("hoe 6 4").crash()
    assert (told(desk.load()), see(desk.load().timeline.game, "energy")) == ([], 7)
    assert (slot_files.segment_numbers(desk.slot), desk.files()["journal-0001.jsonl"]) == (
        [1, 2],
        old,
    )


def test_a_release_that_changes_play_in_code_counts_as_changed_rules(monkeypatch):
    before = rules_hash(pack_with())
    monkeypatch.setattr(fmt, "RULES_REVISION", fmt.RULES_REVISION + 1)
    assert rules_hash(pack_with()) != before


def talk(*steps):
    written = ", ".join(
        f"{{ give_gold = {s} }}" if type(s) is int else f'{{ say = "{s}" }}' for s in steps
    )
    return dialogue("t_talk", written)


CALLER = on_demand("t_tale", '{ play = "t_talk" }, { give_gold = 1000 }')


@pytest.mark.parametrize(
    ("after", "showing", "gold"),
    [
        (CALLER + talk("new", "a", 1, "b", 10, "c"), "b", 1111),
        (CALLER + talk(1, "b", 10), "b", 1111),
        (CALLER + talk("a", 1, "reworded", 10, "c"), "reworded", 1111),
        (CALLER + talk("a", 1, 10, "c"), "c", 1111),
        (CALLER + talk("a"), "a", 1101),
        (talk("a", 1, "b", 10, "c"), "b", 111),
        (on_demand("t_tale", "{ give_gold = 1000 }"), None, 1101),
        ("", None, 101),
    ],
    ids=["added", "removed", "reworded", "line gone", "cut", "no chain", "no dialogue", "neither"],
)
def test_an_edited_script_gives_no_reward_twice_and_skips_none(desk, after, showing, gold):
    before = CALLER + talk("a", 1, "b", 10, "c")
    game, notices = reopened(desk, before, "force_chain t_tale; next", after)
    assert (line_showing(game), set(notices)) == (showing, {"script_changed"})
    play(game, "skip") if showing else None
    assert see(game, "money", "in_dialogue") == (gold, False)


def test_a_chain_that_vanishes_while_it_waits_just_ends(desk):
    before = on_demand("t_tale", "{ wait_ticks = 50 }, { give_gold = 1 }")
    game, _ = reopened(desk, before, "force_chain t_tale", "")
    play(game, "advance_time 100")
    assert (see(game, "money"), game.state.story.paused) == (100, [])


def test_any_state_fits_its_own_pack_unchanged_and_plays_on_under_other_numbers():
    pack = pack_with()
    meaner = pack_with(
        "energy.max = 3\ninventory = { hotbar = 2, bag = 2, stack = 3 }\n"
        "soil = { soaked = 2, wet_above = 1 }\n"
        "items.chest.slots = 1\ncrops.carrot.stages = [1]\ncrops.t_bean.stages = [1, 2, 3, 400]"
    )
    for rules, seed in [(pack, 1), (pack, 2), (overlay(), 3)]:
        game = Game.new(rules, "t_start", debug=True)
        for n, command in enumerate(islice(RandomPlayer(seed).play(game), 600)):
            game.apply(command)
            if n % 60 == 0:
                snapshot, steps = game.snapshot(), step_hashes(rules, game.state)
                same, notices = refit(rules, snapshot, steps)
                assert (Game.restore(rules, same).snapshot(), notices) == (snapshot, [])
                if rules is pack:
                    changed = Game.restore(meaner, refit(meaner, snapshot, steps)[0])
                    assert owned(changed) == owned(game)
                    plays_on_lawfully(changed, 12)
