"""Random play for the laws: every type of command, aimed so that most are allowed."""

from random import Random

from hypothesis import HealthCheck, note, settings
from hypothesis import strategies as st

from farmtale_core import Game
from farmtale_core import commands as c
from farmtale_core.animals import herd_in
from farmtale_core.console.shorthand import short_form
from farmtale_core.containers.gestures import chest_slots, visible_slots
from farmtale_core.farming.state import plots_in
from farmtale_core.festivals import contests_of, festival_on, game_of, gathering_today
from farmtale_core.fishing import sight_of, still_ticks
from farmtale_core.foraging import finds_in
from farmtale_core.forest.kinds import Difficulty, Mode
from farmtale_core.forest.state import ForestState, expedition_in
from farmtale_core.rules.inventory import carries
from farmtale_sim.bots.random_player import RandomPlayer
from tests.core.play import FAIR, HOLDING, overlay, pack_with, play

GOODS = ["wood", "apple", "carrot_seed", "t_bean_seed", "fence", "chest", "bed_1", "sword", "axe"]
_KIT = "give carrot_seed count=9; give t_bean_seed count=9; give fence count=9; give chest count=2"
_OPENINGS = {
    "sandbox": f"{_KIT}; build 10 11 chest; hoe 11 10; sow 11 10 carrot_seed; water 11 10",
    "overlay": f"{_KIT}; hoe 5 4; sow 5 4 t_bean_seed; water 5 4; set_time 23 minute=50",
    "full_bag": f"{_KIT}; build 10 11 chest; give wood count=2040; open_chest 10 11",
    "weary": f"{_KIT}; give apple count=3; give sword",
    "workshop": (
        "give t_jar 2; give t_hive 2; give t_spray; give apple 30; give carrot 9; give wood 40; "
        "build 11 10 t_jar; build 10 11 t_hive; build 11 11 t_spray; fill 11 10 apple; hoe 12 10"
    ),
    "holding": (
        "give t_shed; build 7 2 t_shed; give t_hen 3; give t_goat; give t_bean 20; "
        "walk_to 2 2 t_shed; release t_hen; release t_goat; store 1 1 t_bean 9; "
        "walk_to 4 4 t_yard; give t_sapling 2; build 3 5 t_sapling; give t_crate; "
        "build 2 4 t_crate; give t_desk; build 6 5 t_desk; give t_stool 2; build 3 3 t_stool; "
        "give t_stew 4; give t_big_can; "
        "give t_pick; give t_muck 5; give t_tonic 5; give t_vine_seed 5; give t_picture 2; "
        "give t_gate 2; give t_hive; give t_big_hoe; give carrot 9 2; give wood 5; hoe 5 3; "
        "give t_stove; build 5 6 t_stove; "
        "put_on 6 5 t_stew; advance_time days=3; turn_pages t_digging 4; walk_to 4 4"
    ),
    "strand": "give t_pick; give wood 9; give t_path 3; walk_to 7 2 t_strand",
    "angling": (
        "give t_rod; give t_pot 3; walk_to 2 2 t_strand; build 3 3 t_pot; advance_time hours=12; "
        "cast 2 4; advance_time 150"
    ),
    "fair": (
        "give apple 5 1; set_time 9 minute=56 day=2 month=1; teleport t_yard 4 4; "
        "give t_griddle; build 4 5 t_griddle"
    ),
    "forest": "give sword; give revolver; give bullets count=9; embark async hard",
    "packing": "give sword; give apple count=4; give silencer; embark own_clock hard",
}
THICKET = """
[forest]
grid = "P.P.P M.#.. P...P"
spare_starts = 2
stages = 25
[forest_rooms]
bedroom.count = 2
warehouse.count = 2
secret.count = 1
[forest_actors]
prowler = { health = 40, damage = 9 }
"""
"""A forest so small that everyone soon meets."""
PACKING = """
forest = { packing = true, supplies = "apple", once_a_day = true }
forest_gear.apple = { hushes = 1, strengthens = 2, sight = 2 }
"""
CHESTY = (c.Store, c.Fetch)
HOLDING_ONLY = (c.ChoosePerk, c.TurnPages, c.Gift, c.Deliver, c.Decline, c.Contribute)
WORLDS = list(_OPENINGS)
dice = st.integers(0, 2**32).map(lambda seed: Random(seed).sample(range(2**31), 80))
"""One number for each command. A failure lists the commands played, in short form."""


def law(examples):
    """Settings for a property. The number of examples scales with the profile's."""
    return settings(
        max_examples=max(1, examples * settings.default.max_examples // 100),
        derandomize=True,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def begin(world):
    pack = pack_with("energy.max = 3") if world == "weary" else overlay()
    if world == "forest":
        pack = pack_with(THICKET)
    if world == "packing":
        pack = pack_with(THICKET, PACKING)
    if world == "fair":
        pack = pack_with(HOLDING, FAIR)
    if world in ("holding", "strand", "angling"):
        pack = pack_with(HOLDING)
    scenario = (
        "sandbox"
        if world in ("sandbox", "full_bag", "workshop", "forest", "packing")
        else "t_start"
    )
    game = Game.new(pack, scenario, seed=7, debug=True)
    play(game, _OPENINGS[world])
    return game


def commands_for(game, numbers):
    """Each command suits the game as it then stands, so the caller applies it before the next."""
    for number in numbers:
        command = pick(game, Random(number))
        note(short_form(command))
        yield command


def pick(game, rng):
    kinds = list(game.world.systems.commands.values())
    if game.state.scene and rng.random() < 0.8:
        kinds = [c.Choose] if game.state.scene.options else [c.Next, c.Next, c.Skip]
    elif (trip := expedition_in(game.state)) and trip.packing and rng.random() < 0.8:
        bring = c.Bring(rng.choice(["sword", "apple", "silencer"]), rng.randint(0, 2))
        return rng.choice([bring, bring, bring, c.SetOut()])
    elif expedition_in(game.state) and rng.random() < 0.9:
        kinds = [kind for kind in kinds if kind.activity == "expedition"]
        kinds += [c.Go, c.Go, c.AdvanceTime, c.Equip, c.Reload, c.FallBack]
    elif (sight := sight_of(game.world)) and rng.random() < 0.9:
        return angle(game, sight, rng)
    elif game_of(game.world) and rng.random() < 0.9:
        return compete(game, rng)
    elif gathering_today(game.world) and not festival_on(game.world) and rng.random() < 0.3:
        return c.AdvanceTime(rng.randint(1, 400))
    elif festival_on(game.world) and rng.random() < 0.7:
        join = c.Join(rng.choice(sorted(contests_of(game.pack))))
        talk = rng.choice([join] * 5 + [c.Talk("t_elder"), c.OpenRecipes(4, 5)])
        return c.Teleport("t_yard", 4, 4) if game.check(talk) else talk
    elif game.state.parts[ForestState].homecoming and rng.random() < 0.5:
        kinds = [c.Embark]
    else:
        kinds = [
            kind for kind in kinds if kind.activity not in ("expedition", "fishing", "contest")
        ]
        kinds = [kind for kind in kinds if kind not in (c.Embark, c.Join)]
        kinds = [kind for kind in kinds if kind not in HOLDING_ONLY or game.pack.tables["books"]]
        kinds += [c.Move] * 10 + [c.AdvanceTime] * 4 + [c.WalkTo] * 4
        kinds += [c.Hoe, c.Sow, c.Water, c.Chop, c.Build, c.Lift, c.Talk, c.Fill, c.Empty] * 2
        kinds += [c.OpenChest, c.Examine, c.Teleport] * 2
        kinds += [c.Forage] * 4 * (game.state.player.level == "t_strand")
        kinds += [c.QuickMove, c.StoreMatching] * 8 * bool(chest_slots(game.world))
        if carries(game.world, "t_rod"):
            kinds += [c.Cast] * 40 + [c.Haul] * 15
        if herd_in(game.state):
            kinds += [c.Pet, c.Release, c.Pick, c.Sit, c.PutOn, c.TakeOff, c.Store, c.Fetch] * 2
            kinds += [c.Relocate, c.Fertilise, c.ChoosePerk, c.TurnPages, c.Mine, c.Craft] * 2
            kinds += [c.Gift, c.ReadLetter, c.Deliver, c.Contribute] * 2
    careless = rng.random() < 0.15
    for _ in range(3):
        kind = rng.choice(kinds)
        for _ in range(4):
            command = aim(kind, game, rng)
            if careless or not game.check(command):
                return command
    return command


def angle(game, sight, rng):
    """Mostly the right thing, so that fish are landed as well as lost."""
    fight, still = sight.fight, still_ticks(game.world)
    if rng.random() < 0.1:
        return rng.choice([c.Reel(), c.Slacken(), c.AdvanceTime(rng.randint(0, 300))])
    if sight.biting or (fight and fight.reeling == fight.pulling):
        return c.Slacken() if fight and fight.pulling else c.Reel()
    return c.AdvanceTime(still + rng.randint(-1, 12))


def compete(game, rng):
    if rng.random() < 0.25:
        return rng.choice([c.LetGo(), c.Withdraw(), c.Press(rng.randint(0, 7))])
    press, due = c.Press(rng.randint(0, 1)), game_of(game.world).due_tick - game.state.tick
    if not game.check(press) and rng.random() < 0.5:
        return press
    return c.AdvanceTime(rng.choice([due, max(1, due - 14), min(due, 160)]))


def aim(kind, game, rng):
    """A command of this type with likely fields. For a field not known here, the fuzzer's own."""
    player, pack, choose = game.state.player, game.pack, rng.choice
    ours = [name for name in sorted(pack.levels) if name.startswith("t_")]
    filled = [slot for slot in sorted(visible_slots(game.world)) if slot >= 0]
    land, (x, y) = game.world.here.land, player.tile
    known = sorted({*plots_in(land), *land.placed, *game.world.here.layout.looks})
    x, y = choose([(x + rng.randint(-2, 2), y + rng.randint(-2, 2)), choose(known or [(x, y)])])
    level = player.level
    if kind in (c.WalkTo, c.Teleport) and level in ours and rng.random() < 0.7:
        doorsteps = [("t_yard", 3, 1), ("t_yard", 10, 4), ("t_yard", 2, 2), ("t_lane", 1, 2)]
        anywhere = choose(ours), rng.randint(1, 8), rng.randint(1, 3)
        level, x, y = choose([choose(doorsteps), anywhere])
    if kind in (
        c.OpenChest,
        c.Examine,
        c.Fill,
        c.Empty,
        c.Pick,
        c.Sit,
        c.PutOn,
        c.TakeOff,
        *CHESTY,
    ):
        x, y = choose(known or [(x, y)])
    if kind is c.Mine and rng.random() < 0.5:
        x, y = 8, 1
    if kind is c.OpenRecipes:
        x, y = 5, 6
    if kind in (c.PutOn, c.TakeOff) and rng.random() < 0.7:
        x, y = 6, 5
    kept = "t_stew" in pack.items
    wanted = {
        c.Release: ["t_hen"],
        c.Fetch: ["t_bean", "carrot"],
        c.Store: ["carrot", "t_stew"],
        c.PutOn: ["t_stew"],
        c.Fertilise: ["t_muck", "t_tonic"],
    }
    held = sorted({stack.item for stack in player.slots.values()})
    stocked = [(tile, it.contents()) for tile, it in sorted(land.placed.items()) if it.contents()]
    if kind is c.Fetch and stocked and rng.random() < 0.7:
        tile, stacks = choose(stocked)
        return c.Fetch(*tile, stacks[0].item)
    if kept and kind in (c.WalkTo, c.Teleport) and rng.random() < 0.5:
        level, x, y = choose(
            [("t_shed", 2, 2), ("t_yard", 4, 4), ("t_yard", 4, 4), ("t_yard", 7, 1)]
        )
    if player.level in ("t_strand", "t_cave"):
        if kind in (c.WalkTo, c.Teleport):
            level, x, y = choose([("t_cave", 1, 2), ("t_strand", rng.randint(1, 10), 2)])
        if kind is c.Haul:
            x, y = 3, 3
        if kind is c.Forage:
            x, y = choose(sorted(finds_in(game.world, "t_strand")) or [(x, y)])
    values = {
        "x": x,
        "y": y,
        "level": level,
        "dx": rng.randint(-1, 1),
        "dy": rng.randint(-1, 1),
        "ticks": rng.randint(0, choose([10, 60, 400])),
        "minutes": choose([0, 0, 1, 12, *([95] if kept else [])]),
        "hours": choose([0] * 7 + [17]),
        "days": choose([0] * 20 + [2]),
        "item": choose((kept and wanted.get(kind)) or [*GOODS, *held]),
        "to_x": player.tile[0] + rng.randint(-2, 2),
        "to_y": player.tile[1] + rng.randint(-2, 2),
        "made_of": None,
        "animal": choose(["t_hen_1", "t_hen_2", "t_goat_1"]),
        "name": choose(["", "Biscuit", "阿花", 'a "b" = c']),
        "book": "t_digging",
        "contest": "t_kite",
        "order": choose(["t_sweets", "t_logs"]),
        "bundle": "t_hamper",
        "want": choose(["#t_sweet", "wood"]),
        "signal": "t_ping",
        "foe": "t_bramble",
        "ability": "t_swim",
        "perk": choose(["t_thrift", "t_charm"]),
        "pages": rng.randint(1, 3),
        "count": choose([1, 1, 2, 5, 70]),
        "quality": choose([0, 0, 0, 2]),
        "slot": choose([rng.randint(0, 56), choose(filled or [0])]),
        "slots": [rng.randint(0, 45) for _ in range(rng.randint(0, 4))],
        "recipe": choose(
            ["t_fencing", "t_fencing", "t_jam", *(["t_stew", "t_pouch"] if kept else [])]
        ),
        "npc": "t_elder" if kind is c.Gift else choose(["trader", "t_elder", "t_owl"]),
        "option": rng.randint(0, 3),
        "gold": rng.randint(0, 60),
        "flag": choose(["t_a", "t_b", "t_c"]),
        "stage": game.state.story.stage,
        "hour": choose([5, 23, 23]),
        "minute": choose([29, 58, 59]),
        "day": choose([None, 1, 31]),
        "month": choose([None, None, 12]),
        "year": None,
        "chain": choose([n for n in sorted(pack.chains) if n.startswith("t_") or "exhaust" in n]),
    }
    if kind is c.Fill and rng.random() < 0.6:
        values |= {"x": 11, "y": 10, "item": "apple"}
    if kind is c.Embark:
        modes, levels = list(Mode), list(Difficulty)
        return c.Embark(choose(modes), choose(levels), choose([None, 5]), choose([None, 5]))
    if trip := expedition_in(game.state):
        values |= {"item": choose([*sorted(trip.rovers[0].bag), "revolver"]), "count": 1}
        values |= {"minutes": choose([0] * 9 + [30]), "hours": 0, "days": 0}
    for switch in ("run", "auto", "half", "one", "value", "single", "easy"):
        values[switch] = rng.random() < 0.5
    if "t_kite" not in game.pack.tables.get("contests", ()):
        del values["contest"]
    if any(field.name not in values for field in kind.__attrs_attrs__):
        return RandomPlayer(rng.getrandbits(32)).invent(game, kind) or c.AdvanceTime(1)
    return kind(**{field.name: values[field.name] for field in kind.__attrs_attrs__})
