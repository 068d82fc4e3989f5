"""All that the Mods screen says of one mod."""

import attrs

from farmtale_client.framework.context import Context
from farmtale_client.paint.canvas import SMALL, Canvas
from farmtale_client.paint.colours import BLUE, BROWN, GREEN, INK, RED, Colour, faded
from farmtale_client.paint.text_boxes import clipped, paragraph, write
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.mod_survey import ModSurvey
from farmtale_client.panels.save_notices import in_mods_folder, layer_name
from farmtale_core.storage.mods import Mod, Mods


@attrs.frozen
class ModCard:
    ctx: Context
    mods: Mods
    survey: ModSurvey

    def draw(self, canvas: Canvas, rect: Rect, mod: Mod) -> None:
        canvas.box("ui.slot", rect)
        room, about, words = rect.grown(-7), mod.about, self.ctx.words
        write(canvas, clipped(about.name, 40), room.part(0, -1, room.width, 14))
        author = about.author and words.say("mods-by", author=clipped(about.author, 20))
        credit = " · ".join(filter(None, [clipped(about.version, 12), author, self._made_for(mod)]))
        write(
            canvas, credit or clipped(mod.file, 50), room.part(0, 14, room.width, 11), SMALL, BROWN
        )
        canvas.fill(room.part(0, 28, room.width, 1), faded(BROWN, 0.35))
        heading, status, colour = self._status(mod)
        height, letters = (66, 90) if colour == RED else (40, 220)
        top = room.height - height
        paragraph(
            canvas, clipped(about.description, letters), room.part(0, 32, room.width, top - 38)
        )
        canvas.fill(room.part(0, top - 3, room.width, 1), faded(BROWN, 0.35))
        write(canvas, heading, room.part(0, top, room.width, 11), SMALL, colour)
        paragraph(canvas, status, room.part(0, top + 12, room.width, height - 10), SMALL, BROWN)

    def _made_for(self, mod: Mod) -> str:
        words = self.ctx.words
        if mod.is_game or mod.error:
            return ""
        if not mod.games:
            return words.say("mods-for-any")
        return words.say("mods-for", game=layer_name(words, mod.games[-1]))

    def _status(self, mod: Mod) -> tuple[str, str, Colour]:
        say = self.ctx.words.say
        if error := self.survey.error_of(mod):
            return say("mods-is-broken"), clipped(in_mods_folder(str(error)), 200), RED
        if mod.is_game:
            return say("mods-is-game"), say("mods-is-game.help"), BLUE
        if not self.mods.is_on(mod.file):
            return say("mods-is-off"), say("mods-is-off.help"), INK
        if not (found := self.survey.conflicts_of(mod)):
            return say("mods-is-on"), say("mods-is-on.help"), GREEN
        wins = (first := found[0]).winner.path == mod.path
        other = layer_name(self.ctx.words, first.loser if wins else first.winner)
        text = say("mods-wins" if wins else "mods-loses", other=other, path=clipped(first.key, 40))
        return say("mods-overlaps", count=len(found)), text, BLUE
