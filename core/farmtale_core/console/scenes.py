"""The open dialogue and its people, as both consoles tell them."""

from collections.abc import Callable

from farmtale_core.engine.game import Game
from farmtale_core.story import dialogue

Say = Callable[[str], str]
"""Gives the words of a key."""


def spoken_lines(game: Game, say: Say) -> list[str]:
    if not (step := dialogue.showing(game.world)) or not game.state.scene:
        return []
    name = f"{say(f'speaker-{step.who}')}: " if step.who else ""
    options = dialogue.options(game.world)
    answers = [f"  choose {n}: {say(option.text)}" for n, option in enumerate(options)]
    return [name + say(game.state.scene.history[-1].key), *(answers or ["  (next, or skip)"])]


def scene_lines(game: Game, say: Say) -> list[str]:
    if not (scene := game.state.scene) or not scene.showing:
        return []
    at = f"dialogue {scene.showing.dialogue}, step {scene.showing.step + 1}"
    at += f", background {scene.background}" if scene.background else ""
    return [at, *spoken_lines(game, say)]


def actors_text(game: Game) -> str:
    player, scene = game.state.player, game.state.scene
    lines = [f"{'(you)':18}{player.level} {player.tile[0]},{player.tile[1]}"]
    for hooks in game.world.systems.hooks:
        for name, at, walking in hooks.whereabouts(game.world):
            lines.append(f"{name:18}{at.level} {at.x},{at.y}{' walking' if walking else ''}")
    for name, figure in sorted(scene.figures.items()) if scene else ():
        x, y = figure.tile
        lines.append(f"{name:18}placed at {figure.level} {x},{y}, facing {figure.facing}")
    for name, actor in sorted(scene.actors.items()) if scene else ():
        looks = f"{actor.pose}, scale {actor.scale}%, opacity {actor.opacity}%"
        looks += f", up {actor.up}%" if actor.up else ""
        looks += f", layer {actor.layer}" if actor.layer else ""
        lines.append(f"{name:18}on stage at {actor.at}%: {looks}")
    return "\n".join(lines)
