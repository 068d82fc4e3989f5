"""The herd: a card for each animal, and how full each home is."""

from collections.abc import Iterator
from functools import partial

from farmtale_client.control.bindings import Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.pages import Note, Refusing
from farmtale_client.hud.progress import example_of
from farmtale_client.paint.canvas import BODY, CENTRE, SMALL, Canvas
from farmtale_client.paint.colours import BLUE, BROWN, GREEN, RED
from farmtale_client.paint.text_boxes import paragraph, write
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.list_panel import ListPanel
from farmtale_client.panels.menu import Button
from farmtale_client.panels.message import MessagePanel
from farmtale_client.session.playthrough import Playthrough
from farmtale_client.systems.animals.names import name_of
from farmtale_client.systems.animals.naming import NamingPanel
from farmtale_core import Command
from farmtale_core.animals import Animal, herd_in, husbandry, living_in, species_of
from farmtale_core.building import buildings_in, insides_of
from farmtale_core.commands import Rehome, Rename

HEARTS, ROWS = 5, 4
STATES = (35, 33), (72, 43), (119, 61)
"""The left edge and width, on a card, of the words for fed, petted and ready."""


class HerdPanel(ListPanel):
    columns = 2

    def __init__(self, ctx: Context, playthrough: Playthrough, refuse: Refusing) -> None:
        super().__init__(ctx)
        self._playthrough, self._refuse = playthrough, refuse

    def animals(self) -> list[tuple[str, Animal]]:
        world = self._playthrough.world
        kinds, herd = list(species_of(world.pack)), herd_in(world.state).items()
        return sorted(herd, key=lambda it: (kinds.index(it[1].species), it[1].number))

    @property
    def count(self) -> int:
        return len(herd_in(self._playthrough.world.state))

    def places(self) -> list[Rect]:
        spots = (divmod(n, self.columns) for n in range(ROWS * self.columns))
        return [self.board.part(10 + 186 * x, 35 + 37 * y, 184, 35) for y, x in spots]

    def buttons(self) -> list[Button]:
        both = [
            Button("do-rename", self.board.part(196, 185, 90, 18), self._ask_for_a_name),
            Button("do-rehome", self.board.part(290, 185, 90, 18), self._ask_to_rehome),
        ]
        return both if self.count else []

    def act(self, action: Action) -> None:
        if self.count and action in (Action.ACCEPT, Action.INTERACT):
            self._ask_for_a_name()
        elif self.count and action is Action.DROP:
            self._ask_to_rehome()

    def draw(self, canvas: Canvas) -> None:
        words, board, animals = self.ctx.words, self.board, self.animals()
        self.draw_frame(canvas, words.say("herd-title"))
        write(
            canvas, "     ".join(self._homes()), board.part(12, 18, 366, 15), SMALL, BROWN, CENTRE
        )
        if not animals:
            paragraph(
                canvas, words.say("herd-none"), board.part(60, 115, 270, 70), BODY, BROWN, CENTRE
            )
            kinds = species_of(self._playthrough.game.pack).values()
            for n, it in enumerate(kinds):
                left = board.centre[0] + 40 * n - 20 * len(kinds) + 4
                canvas.sprite(f"item.{it.item}", left, board.y + 70, times=2)
            self.draw_hints(canvas)
            return
        for index, cell in self.cells().items():
            canvas.box("ui.chosen" if index == self.index else "ui.slot", cell)
            self._draw_animal(canvas, cell, animals[index][1])
        self.draw_pager(canvas)
        for button in self.buttons():
            self.draw_button(canvas, button.rect, words.say(button.name))
        if self.pages == 1:  # the pager has its place
            self._draw_advice(canvas, animals[self.index][1])
        keys = (Action.ACCEPT, "rename"), (Action.DROP, "rehome")
        self.draw_hints(canvas, *(() if self.ctx.inputs.touching else keys))

    def _draw_advice(self, canvas: Canvas, animal: Animal) -> None:
        words, pack = self.ctx.words, self._playthrough.game.pack
        if (eats := species_of(pack)[animal.species].eats) and not animal.fed:
            advice = words.say("herd-feeding", feed=words.name("item", example_of(pack, eats)))
            paragraph(canvas, advice, self.board.part(12, 181, 180, 27), SMALL, BROWN)

    def _homes(self) -> Iterator[str]:
        words, world = self.ctx.words, self._playthrough.world
        built = {it.item for *_, it in buildings_in(world.pack, world.state)}
        unbuilt = {it.level for item, it in insides_of(world.pack).items() if item not in built}
        for level, room in husbandry(world.pack).room.items():
            count, home = len(living_in(world, level)), words.name("level", level)
            key = "herd-unbuilt" if level in unbuilt and not count else "herd-room"
            yield words.say(key, home=home, left=max(0, room - count))

    def _draw_animal(self, canvas: Canvas, cell: Rect, animal: Animal) -> None:
        pack, atlas = self._playthrough.game.pack, self.ctx.atlas
        if (picture := f"animal.{animal.species}.idle.right") not in atlas:
            picture = f"item.{species_of(pack)[animal.species].item}"
        canvas.centred(picture, cell.x + 18, cell.y + 17, row=animal.number - 1)
        write(canvas, name_of(self.ctx.words, animal), cell.part(35, 3, 94, 15))
        halves = 2 * HEARTS * animal.fondness // max(1, husbandry(pack).most_fondness)
        for n in range(HEARTS):
            heart = ("empty", "half", "full")[max(0, min(2, halves - 2 * n))]
            canvas.sprite(f"ui.{heart}_heart", cell.right - 53 + 10 * n, cell.y + 6)
        for (left, width), (state, colour) in zip(STATES, self._states(animal), strict=False):
            write(canvas, state, cell.part(left, 18, width, 14), SMALL, colour)

    def _states(self, animal: Animal) -> Iterator[Note]:
        words, species = self.ctx.words, species_of(self._playthrough.game.pack)[animal.species]
        fed, petted = animal.fed or not species.eats, animal.petted_second is not None
        yield words.say("herd-fed" if fed else "herd-unfed"), GREEN if fed else RED
        yield words.say("herd-petted" if petted else "herd-unpetted"), GREEN if petted else BROWN
        if animal.ready and species.gives:
            yield words.say("herd-ready", item=words.name("item", species.gives[0].item)), BLUE

    def _ask_for_a_name(self) -> None:
        key, animal = self.animals()[self.index]
        self.open(NamingPanel(self.ctx, animal, lambda name: self._do(Rename(key, name))))

    def _ask_to_rehome(self) -> None:
        key, animal = self.animals()[self.index]
        text = self.ctx.words.say("herd-rehome-ask", name=name_of(self.ctx.words, animal))
        confirm = "do-rehome", partial(self._do, Rehome(key))
        self.open(MessagePanel(self.ctx, "do-rehome", text, confirm=confirm))

    def _do(self, command: Command) -> None:
        if reason := self._playthrough.attempt(command):
            self._refuse(command, reason)
        self.choose(self.index)
