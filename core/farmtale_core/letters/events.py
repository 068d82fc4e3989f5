"""What the post brings."""

from farmtale_core.letters.tables import LetterId, letters_of
from farmtale_core.rules.event import Event
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define
from farmtale_core.story.examining import Prompt


@define
class LetterCame(Event):
    letter: LetterId


@define
class LetterOpened(Prompt):
    letter: LetterId

    def answer(self, world: World) -> str:
        return letters_of(world.pack)[self.letter].dialogue
