"""Key hints: over what can be used from here, and in the corner for the held item."""

from farmtale_client.control import intents
from farmtale_client.control.bindings import Action
from farmtale_client.kit import Kit
from farmtale_client.paint.canvas import CENTRE, SMALL, Canvas
from farmtale_client.paint.colours import CREAM, PLAIN, faded
from farmtale_client.paint.screen import Rect
from farmtale_client.world.camera import Camera
from farmtale_client.world.tiles import foot_of
from farmtale_core import Game
from farmtale_core import commands as c
from farmtale_core.schema.kinds import Tile

HEIGHT = 14
PERSON_PIXELS, THING_PIXELS = 28, 17


def key_name(kit: Kit, action: Action) -> str:
    control = kit.inputs.bindings[action][0]
    return kit.words.find(f"key-{control}") or control.capitalize()


class Hints:
    def __init__(self, kit: Kit, camera: Camera) -> None:
        self._kit, self._camera = kit, camera
        self._near: tuple[Tile, str] | None = None
        self._underfoot: str | None = None

    def draw(self, canvas: Canvas, game: Game, aim: Tile) -> None:
        # While the player is busy, `check` may fork the game; the last answers will do.
        if game.world.player.busy_until_tick <= game.world.tick:
            found, command = intents.interaction(game, aim), intents.pick_up_or_sleep(game)
            self._near = (found[0], found[1].cmd) if found else None
            by_itself = isinstance(command, c.PickUp) and not game.check(c.PickUp(auto=True))
            self._underfoot = None if by_itself or game.check(command) else command.cmd
        if self._near:
            x, y = self._camera.to_layout(foot_of(*self._near[0]))
            # On the side away from the player, so as not to cover them.
            if game.world.player.tile[1] > self._near[0][1]:
                tall = PERSON_PIXELS if self._near[1] == c.Talk.cmd else THING_PIXELS
                y -= tall * self._camera.zoom / self._kit.screen.scale + HEIGHT
            self._hint(canvas, Action.INTERACT, self._near[1], x, y + 3, CENTRE)
        corner = [(Action.BAG, "bag"), *self._of_held_item(game)]
        if self._underfoot:
            corner.append((Action.PICK_UP, self._underfoot))
        for row, (action, verb) in enumerate(corner, 1):
            self._hint(canvas, action, verb, 4, self._kit.screen.layout.bottom - 3 - row * 15, 0)

    def _of_held_item(self, game: Game) -> list[tuple[Action, str]]:
        if not (stack := intents.held_stack(game.world)):
            return []
        use = intents.use_of(game.pack, stack.item, (0, 0))
        hints = [(Action.USE, use.cmd)] if use else []
        return [*hints, (Action.EAT, "eat")] if game.pack.items[stack.item].restore else hints

    def _hint(
        self, canvas: Canvas, action: Action, verb: str, x: float, y: float, align: float
    ) -> None:
        kit = self._kit
        key, label = key_name(kit, action), kit.words.say(f"do-{verb}")
        icon = f"ui.{kit.inputs.bindings[action][0]}"
        cap = 10 if icon in kit.atlas else max(10, canvas.measure(key, 7) + 5)
        width = cap + canvas.measure(label, SMALL) + 10
        plate = Rect(x - int(width * align), y, width, HEIGHT)
        canvas.box("ui.tag", plate, faded(PLAIN, 0.92))
        if icon in kit.atlas:
            canvas.sprite(icon, plate.x + 3, y + 2)
        else:
            canvas.box("ui.key", plate.part(2, 2, cap, 10))
            canvas.text(key, plate.x + 2 + cap / 2, y + 6.5, 7, align=CENTRE)
        canvas.text(label, plate.x + cap + 5, y + 7, SMALL, CREAM)
