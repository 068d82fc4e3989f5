"""The hints that teach walking and running. Each goes for good once it is learnt or dismissed."""

from farmtale_client.control.bindings import Action
from farmtale_client.framework.context import Context
from farmtale_client.hud.hints import WALK, Hint
from farmtale_client.session.playthrough import Playthrough
from farmtale_core.api.tools import Entry
from farmtale_core.commands import Move

LESSON_TICKS = 90
"""How long the player walks, or runs, before the hint that teaches it goes away."""
OFFER_TICKS = 40 * LESSON_TICKS
"""One who has walked this long without running is told of it no more."""


class Lessons:
    def __init__(self, ctx: Context, playthrough: Playthrough) -> None:
        self._ctx, self._playthrough = ctx, playthrough
        self._learnt = set(ctx.settings.learnt)
        self.walked_ticks = self._ran_ticks = 0
        self._offered_ticks = 0

    @property
    def present(self) -> Hint | None:
        game = self._playthrough.game
        if "walk" not in self._learnt:
            return WALK, "walk"
        may_run = game.pack.movement.run_ability in game.state.story.abilities
        return (Action.RUN, "run") if may_run and "run" not in self._learnt else None

    def note(self, entry: Entry) -> None:
        if not isinstance(entry, Move):
            return
        self.walked_ticks += entry.ticks
        self._ran_ticks += entry.ticks * entry.run
        if self.present == (Action.RUN, "run"):
            self._offered_ticks += entry.ticks
        if self.walked_ticks >= LESSON_TICKS:
            self._learn("walk")
        if self._ran_ticks >= LESSON_TICKS or self._offered_ticks >= OFFER_TICKS:
            self._learn("run")

    def dismiss(self) -> None:
        if lesson := self.present:
            self._learn(lesson[1])

    def _learn(self, verb: str) -> None:
        """A game that has no save, such as one that is watched, leaves the settings alone."""
        if verb not in self._learnt:
            self._learnt.add(verb)
            if self._playthrough.saver:
                self._ctx.change_settings(learnt=tuple(sorted(self._learnt)))
