"""Talking to people. The story answers with the dialogue that they have now."""

import attrs

from farmtale_core.people.events import DialogueAssigned
from farmtale_core.people.locating import distance_to, guest_here
from farmtale_core.people.state import state_of, store
from farmtale_core.people.tables import PersonId, SetDialogue, people_of
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define, frozen
from farmtale_core.story.examining import Prompt


@define
class Talked(Prompt):
    person: PersonId

    def answer(self, world: World) -> str | None:
        guest = guest_here(world, self.person)
        return (guest and guest.dialogue) or dialogue_of(world, self.person)


@frozen
class Talk(Command):
    """Speak to someone who is near and standing still."""

    waits = True
    npc: PersonId

    def check(self, world: World) -> Reason | None:
        near = distance_to(world, self.npc)
        return (
            None if near is not None and near <= world.pack.reach["talk"] else Reason.OUT_OF_REACH
        )

    def perform(self, world: World) -> None:
        world.emit(Talked(world.tick, self.npc))


def dialogue_of(world: World, name: str) -> str | None:
    return state_of(world.state, name).dialogue or people_of(world.pack)[name].dialogue


def set_dialogue(step: SetDialogue, world: World) -> None:
    name, state = step.set_dialogue, world.state
    if dialogue_of(world, name) != step.to:
        dialogue = None if step.to == people_of(world.pack)[name].dialogue else step.to
        store(state, name, attrs.evolve(state_of(state, name), dialogue=dialogue))
        world.emit(DialogueAssigned(world.tick, name, step.to))
