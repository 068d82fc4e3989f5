"""Expeditions with a set scene: who stands where, and what they carry."""

from farmtale_core import Game
from farmtale_core.forest import screen
from farmtale_core.forest.state import Stance, expedition_in
from tests.core.play import pack_with, play

ME, RIVAL, OTHER_RIVAL, MONSTER, OTHER_MONSTER = range(5)
SURE = """
[forest]
keenness_percent = { easy = 100, normal = 100, hard = 100 }
toughness_percent = { easy = 100, normal = 100, hard = 100 }
stage_ticks = 300
stages = 40
trace_stages = 6
sign_stages = 8
carry = 8
surprise_percent = 150
minutes_per_stage = 5
rescue_minutes = 240
rescue_health = 10
[forest_gear]
sword = { damage = 24, hit_percent = 100 }
revolver = { damage = 36, hit_percent = 100, noise = 14, rounds = 6 }
silencer = { muffles = 11 }
bandage = { heals = 30 }
[forest_actors.explorer]
damage = 10
hit_percent = 100
step_noise = 1
[forest_actors.rival]
health = 60
spot_percent = 0
flee_percent = 0
[forest_actors.prowler]
health = 100
damage = 20
hit_percent = 100
step_noise = 4
spot_percent = 0
flee_percent = 0
"""
"""Round numbers, with no luck in them: every blow lands, and no lurker is noticed."""


def embark(how="polling easy", *, at=None, bring="", toml=SURE, seed=0, **places):
    """Only the player and those given a place are alive. Stage 1 is still to be played."""
    game = Game.new(pack_with(toml), "sandbox", debug=True)
    play(game, f"{bring}{';' * bool(bring)} embark {how} map_seed=1 seed={seed}")
    trip = expedition_in(game.state)
    trip.traces = ()
    rooms = [at or trip.rovers[ME].room]
    rooms += map(places.get, ("rival", "other_rival", "monster", "other_monster"))
    for rover, room in zip(trip.rovers, rooms, strict=True):
        rover.room, rover.trail, rover.came_from = room or (14, 0), (), None
        rover.stance = Stance.STANDING if room else Stance.DEAD
    return game


def rover(game, seat):
    return expedition_in(game.state).rovers[seat]


def view(game):
    return screen.view(game.world)


def blows(events):
    return [(event.seat, event.damage) for event in events if event.kind == "struck"]
