"""Turns actions and real time into commands while the player is out in the world."""

from collections.abc import Callable

from farmtale_client.control.bindings import SLOTS, Action
from farmtale_client.control.pacer import Pacer
from farmtale_client.framework.context import Context
from farmtale_client.framework.drawing import Character
from farmtale_client.framework.grip import Grip
from farmtale_client.framework.system import Refusing
from farmtale_client.interaction import intents, moving
from farmtale_client.interaction.tapping import Tapping
from farmtale_client.interaction.warnings import Warnings
from farmtale_client.session.playthrough import Playthrough
from farmtale_core import Command, Event, Game
from farmtale_core import commands as c
from farmtale_core.api.data import Tile
from farmtale_core.api.events import Arrived, ItemsFell
from farmtale_core.api.tools import Entry

SETTLE_TICKS = 45
"""Automatic picking up waits this long after something falls, so that it is seen to land."""
LOOK_ROUND_TICKS = 90
"""And this long after coming indoors, so that an egg by the door is seen where it was laid."""
_WAIT, _AUTO_PICK_UP = c.AdvanceTime(1), c.PickUp(auto=True)


class Controller:
    """Goes one tick at a time, so that the frame rate decides nothing; the recorder merges them."""

    def __init__(
        self,
        ctx: Context,
        playthrough: Playthrough,
        refuse: Refusing,
        caution: Callable[[str], None],
        confirm: Callable[[str, Command], None],
    ) -> None:
        """`confirm` puts a question, and does the command if the player agrees."""
        self._playthrough, self._inputs, self._refuse = playthrough, ctx.inputs, refuse
        self._systems, self._pacer, self._caution = ctx.systems, Pacer(), caution
        self._ctx, self._confirm = ctx, confirm
        self._grip = ctx.grip = Grip()
        self._take_hold()
        self._warnings = Warnings(ctx.systems, self._grip)
        self.tapping = Tapping(ctx.systems, playthrough, self._grip)
        self.aim: Tile = playthrough.world.player.tile
        self.auto_pick_up = True
        self._held_back: Command | None = None
        self._repeating = self._interrupted = False
        self._settled_tick = 0
        self._before = playthrough.world.player.x, playthrough.world.player.y
        playthrough.timeline.listeners.append(self._note)

    @property
    def position(self) -> tuple[float, float]:
        """Where to draw the player: between the last two ticks, for screens faster than those."""
        player, (x, y), part = self._playthrough.world.player, self._before, self._pacer.remainder
        return x + (player.x - x) * part, y + (player.y - y) * part

    def press(self, action: Action) -> None:
        game = self._playthrough.game
        stack = intents.held_stack(game.world)
        self._take_hold()
        self.tapping.stop()
        match action:
            case Action.RELOCATE | Action.CANCEL if self._grip.moving:
                self._grip.moving = None
            case Action.INTERACT | Action.ACCEPT if self._grip.moving:
                self._use()
            case _ if action is Action.RELOCATE or self._inputs.stands_in(action, Action.RELOCATE):
                self._lift()
            case Action.USE:
                self._use()
            case Action.EAT if stack:
                self._ask(intents.eating(stack))
            case Action.DROP if stack:
                self._ask(c.Drop(stack.item, stack.count if self._inputs.holds(Action.RUN) else 1))
            case Action.INTERACT | Action.ACCEPT:
                self._interact()
            case Action.PICK_UP:
                found = intents.interaction(self._systems, game, self.aim, self._grip)
                self._ask(intents.pick_up(self._systems, game, found)[1])
            case Action.PREVIOUS | Action.NEXT:
                slot = game.world.player.chosen_slot + (1 if action is Action.NEXT else -1)
                self.select(slot % game.pack.inventory.hotbar)
            case _ if action in SLOTS:
                self.select(SLOTS.index(action))

    def click_on(self, character: Character) -> None:
        """Use them, unless the held item has work to do on the tile that their figure covers."""
        work = self._work_to_do()
        if self._grip.moving or (work and not self._playthrough.game.check(work)):
            self._use()
        else:
            self._ask(character.use)

    def right_click_on(self, character: Character) -> None:
        """Hand them what is held, if they are one to take things, and otherwise eat it."""
        if offer := intents.offer_with(self._systems, self._playthrough.world, character.use):
            self._ask(offer)
        else:
            self.press(Action.EAT)

    def select(self, slot: int) -> None:
        self._grip.moving = None
        if slot != self._playthrough.world.player.chosen_slot:
            self._playthrough.attempt(c.Select(slot))

    def interrupt(self) -> None:
        """Something else has the player's attention: forget what they were about to do."""
        self.pause()
        self.tapping.stop()

    def pause(self) -> None:
        """For a card that comes up unasked: only the work of a drag goes on after it."""
        self._held_back, self._repeating, self._interrupted = None, False, True
        if not self.tapping.is_working_a_drag:
            self.tapping.stop()

    def update(self, seconds: float) -> None:
        self._take_hold()
        self._repeating &= self._inputs.holds(Action.USE)
        self._interrupted = False
        for _ in range(self._pacer.ticks_in(seconds)):
            if not self._busy:
                self._act()
            if self._interrupted:
                return
            self._pass_tick()
            if self._interrupted:
                return

    @property
    def _busy(self) -> bool:
        world = self._playthrough.world
        return world.player.busy_until_tick > world.tick

    def _held_use(self) -> Command | None:
        return intents.held_use(self._systems, self._playthrough.world, self.aim, self._grip)

    def _work_to_do(self) -> Command | None:
        """The held item's use on the tile that is aimed at, if it is worth doing."""
        if (use := self._held_use()) and intents.tile_of(use):
            return use if self._systems.advise(self._playthrough.world, use).worth_doing else None
        return None

    def _take_hold(self) -> None:
        grip, looks = self._grip, self._ctx.atlas.looks
        grip.one_button, grip.rearranging = looks.one_button, looks.rearranging
        grip.careful, grip.by_touch = self._inputs.holds(Action.RUN), self._inputs.touching

    def _lift(self) -> None:
        if self._grip.rearranging:
            self._grip.moving = moving.movable_at(self._systems, self._playthrough.world, self.aim)
            if self._grip.moving:
                self._ctx.sound.cue("pick_up")
            elif self._playthrough.world.here.thing_at(*self.aim):
                self._caution("notice-immovable")

    def _interact(self) -> None:
        asking = self._systems, self._playthrough.game, self.aim, self._grip
        found = intents.interaction(*asking)
        if command := found[1] if found else intents.last_resort(*asking):
            self._ask(command)

    def _use(self) -> None:
        game, grip, command = self._playthrough.game, self._grip, self._held_use()
        if grip.moving and command and intents.site_of(command) == grip.moving:
            grip.moving = None
            return
        if not command or (grip.one_button and not grip.moving and game.check(command)):
            found = intents.interaction(self._systems, game, self.aim, grip)
            if found and found[0] == self.aim:
                self._ask(found[1])
                return
        if command:
            self._repeating = intents.tile_of(command) is not None and not grip.moving
            self._ask(command)

    def _ask(self, command: Command) -> None:
        command = self._as_set(command)
        if self._busy:
            self._held_back = command
        elif door := intents.door_meant(self._playthrough.world, command):
            self._held_back = None
            self.tapping.walk_to(door)
        else:
            self._held_back = None
            for step in self._steps_back_for(command):
                self._playthrough.attempt(step)
            if question := self._warnings.question(self._playthrough.game, command):
                self._confirm(question, command)
            elif warning := self._warnings.press(self._playthrough.game, command):
                self._caution(warning)
            elif reason := self._playthrough.attempt(command):
                self._refuse(command, reason)

    def _steps_back_for(self, use: Command) -> list[c.Move]:
        return moving.steps_back_for(self._playthrough.game, use) if self._grip.rearranging else []

    def _act(self) -> None:
        if self._held_back:
            self._ask(self._held_back)
        elif self._repeating and (work := self._work_to_do()):
            self._playthrough.attempt(self._as_set(work))
        elif tapped := self.tapping.due():
            self._ask(tapped)

    def _as_set(self, command: Command) -> Command:
        settings = self._ctx.settings
        return self._systems.first(lambda it: it.with_settings(command, settings)) or command

    def _pass_tick(self) -> None:
        playthrough, world = self._playthrough, self._playthrough.world
        self._before = world.player.x, world.player.y
        playthrough.attempt(_WAIT if self._busy else self._step())
        settled = world.tick >= self._settled_tick and world.here.land.ground
        if self.auto_pick_up and settled and not self._interrupted:
            playthrough.attempt(_AUTO_PICK_UP)

    def _step(self) -> Command:
        """A held direction comes before whatever was tapped."""
        if (way := self._inputs.direction) != (0, 0):
            self.tapping.stop()
            return c.Move(*way, 1, self._inputs.holds(Action.RUN))
        tapped = self.tapping.heading()
        return c.Move(*tapped, 1, self.tapping.running) if tapped else _WAIT

    def _note(self, entry: Entry, events: list[Event], game: Game) -> None:
        if (tile := self._grip.moving) and moving.is_over(self._systems, game.world, events, tile):
            self._grip.moving = None
        for event in events:
            if isinstance(event, ItemsFell):
                self._settled_tick = event.tick + SETTLE_TICKS
            elif isinstance(event, Arrived):
                self._before = game.world.player.x, game.world.player.y
                self._held_back = None
                self.tapping.leave_level()
                if game.pack.levels[game.world.player.level].indoors:
                    self._settled_tick = event.tick + LOOK_ROUND_TICKS
        if game.state.scene:
            self.interrupt()
