"""A contest's score, while it is played and when it is over."""

from farmtale_client.control.bindings import Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import draw_board
from farmtale_client.hud.hints import draw_hint_row
from farmtale_client.paint.canvas import CENTRE, SMALL, TITLE, Canvas
from farmtale_client.paint.colours import BROWN, CREAM, GREEN, INK
from farmtale_client.paint.viewport import Rect
from farmtale_core import festivals as f
from farmtale_core.api.game import World
from farmtale_core.festivals.events import ContestEnded


def draw_score(canvas: Canvas, ctx: Context, world: World, ended: ContestEnded) -> None:
    words = ctx.words
    contest, card = f.contests_of(world.pack)[ended.contest], ctx.viewport.centred(250, 98)
    best = max(ended.percent, f.this_year(world, contest.festival).bests.get(ended.contest, 0))
    to_win = [it.percent for it in contest.prizes if it.percent > best]
    more = words.say(
        "contest-next-prize" if to_win else "contest-all-prizes", percent=min(to_win, default=0)
    )
    draw_board(canvas, card, words.name("contest", ended.contest))
    place = 1 + sum(it.percent > ended.percent for it in contest.prizes)
    placing = words.find(f"contest-{ended.contest}.place-{place}")
    lines = (
        (placing or words.say("contest-score", percent=ended.percent), 27, TITLE),
        (words.say("contest-best", percent=best), 66, SMALL),
        (more, 80, SMALL),
    )
    for text, y, size in lines:
        fitted = canvas.fitting(text, card.width - 20, size)
        canvas.text(text, card.centre[0], card.y + y, fitted, INK, CENTRE)
    draw_bar(canvas, card.part(24, 45, card.width - 48, 5), contest, ended.percent)
    draw_hint_row(canvas, ctx, [(Action.ACCEPT, "close")])


def draw_bar(canvas: Canvas, bar: Rect, contest: f.Contest, percent: int) -> None:
    """The score, with a star at each prize that it has yet to reach."""
    canvas.fill(bar.grown(1), BROWN)
    canvas.fill(bar, CREAM)
    canvas.fill(bar.part(0, 0, bar.width * percent / 100, bar.height), GREEN)
    for prize in (it for it in contest.prizes if it.percent):
        star = "ui.tick" if percent >= prize.percent else "ui.goal"
        canvas.centred(star, bar.x + bar.width * prize.percent // 100, bar.y + 2)
