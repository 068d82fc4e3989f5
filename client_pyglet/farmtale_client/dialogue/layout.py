"""Where a line goes on screen: in a bubble by its speaker, in the box, on a card or a letter."""

from itertools import takewhile
from math import ceil

import attrs

from farmtale_client.dialogue.pages import Page, pages_of
from farmtale_client.framework.context import Context
from farmtale_client.paint.canvas import BODY
from farmtale_client.paint.viewport import Rect
from farmtale_client.world.camera import Camera
from farmtale_client.world.tiles import feet_at
from farmtale_core.api.data import LineStyle
from farmtale_core.api.game import World
from farmtale_core.api.packs import Ask, Say

STRIP, BOX_HEIGHT, BOX_WIDTH, NARRATION_WIDTH = 14, 47, 424, 360
BOX_TOP = STRIP + BOX_HEIGHT
"""From the bottom of the screen: the box, over the strip of buttons."""
PORTRAIT, BUBBLE_TEXT, BUBBLE_ROWS = 52, 190, 3
CARD_SIZE, CARD_ROWS = 15.0, 4
LETTER_WIDTH, LETTER_HEIGHT, LETTER_HEAD = 276, 186, 46
HEAD_PIXELS, FACE_PIXELS = 27, 14


def body_size(ctx: Context) -> float:
    return BODY * ctx.settings.text_size / 100


def row_height(size: float) -> int:
    return round(size * 4 / 3)


def pixels_of(ctx: Context, size: float) -> int:
    return round(size * ctx.viewport.scale)


def width_of(ctx: Context, text: str, size: float) -> int:
    return ceil(ctx.lettering.face.measure(text, pixels_of(ctx, size)) / ctx.viewport.scale)


@attrs.frozen
class Layout:
    style: LineStyle
    frame: Rect
    text: Rect
    size: float
    pages: tuple[Page, ...]
    name: str = ""
    portrait: str | None = None
    tail: tuple[float, float] | None = None
    earlier: tuple[Page, ...] = ()
    """The paragraphs of a letter that stand above this one."""


def style_of(step: Say | Ask, world: World) -> LineStyle:
    scene = world.state.scene
    assert scene
    assert scene.showing
    own = step.style if isinstance(step, Say) else None
    style = own or world.pack.dialogues[scene.showing.dialogue].style
    return LineStyle.BOX if style is LineStyle.LETTER and isinstance(step, Ask) else style


def lay_out(ctx: Context, step: Say | Ask, world: World, camera: Camera | None) -> Layout:
    """With no camera, the level is not in view. A bubble with no place becomes the box."""
    text, style = (
        ctx.words.say(step.say if isinstance(step, Say) else step.ask),
        style_of(step, world),
    )
    if style is LineStyle.CARD:
        return _card(ctx, text, asks=isinstance(step, Ask))
    if style is LineStyle.LETTER:
        return _letter(ctx, text, step.who, world)
    if not step.who:
        return _box(ctx, text, "", None)
    actor = world.state.scene.actors.get(step.who) if world.state.scene else None
    wanted = step.mood, actor and actor.pose, "neutral"
    moods = (f"portrait.{step.who}.{mood}" for mood in wanted if mood)
    portrait = next((it for it in moods if it in ctx.atlas), None)
    name = ctx.words.name("speaker", step.who)
    # A question needs the room above the box for its options.
    if style is LineStyle.BUBBLE and camera and isinstance(step, Say):
        bubble = _by_speaker(_bubble(ctx, text, name, portrait), ctx, step.who, world, camera)
        if bubble:
            return bubble
    return _box(ctx, text, name, portrait)


def _pages(ctx: Context, text: str, size: float, width: float, rows: int) -> tuple[Page, ...]:
    return pages_of(
        ctx.lettering.face, text, pixels_of(ctx, size), width * ctx.viewport.scale, rows
    )


def _card(ctx: Context, text: str, asks: bool) -> Layout:
    whole, size = ctx.viewport.layout, CARD_SIZE * ctx.settings.text_size / 100
    width = min(whole.width - 80, size * 27)
    pages = _pages(ctx, text, size, width, 2 if asks else CARD_ROWS)
    height = max(map(len, pages)) * row_height(size)
    frame = ctx.viewport.centred(width, height + 36)
    if asks:
        frame = frame._replace(y=whole.bottom - STRIP - frame.height)
    return Layout(LineStyle.CARD, frame, frame.part(0, 18, width, height), size, pages)


def _letter(ctx: Context, text: str, who: str | None, world: World) -> Layout:
    """Its lines gather on one sheet, and begin another when that is full."""
    size, scene = body_size(ctx), world.state.scene
    assert scene
    assert scene.showing
    frame = ctx.viewport.centred(LETTER_WIDTH, LETTER_HEIGHT).part(
        0, -8, LETTER_WIDTH, LETTER_HEIGHT
    )
    area = frame.part(22, LETTER_HEAD, LETTER_WIDTH - 44, LETTER_HEIGHT - LETTER_HEAD - 16)
    rows, dialogue = (
        int(area.height // row_height(size)),
        world.pack.dialogues[scene.showing.dialogue],
    )
    written = {
        it.say
        for it in dialogue.steps[: scene.showing.step]
        if isinstance(it, Say) and (it.style or dialogue.style) is LineStyle.LETTER
    }
    keys = list(takewhile(written.__contains__, (it.key for it in scene.history[-2::-1])))
    sheet: list[Page] = []
    for words in (*map(ctx.words.say, reversed(keys)), text):
        pages = _pages(ctx, words, size, area.width, rows)
        fits = len(pages) == 1 and sum(len(it) + 1 for it in sheet) + len(pages[0]) <= rows
        sheet = [*(sheet if fits else ()), pages[-1]]
    name = ctx.words.name("speaker", who) if who else ""
    stamp = face if (face := f"portrait.{who}.neutral") in ctx.atlas else None
    return Layout(LineStyle.LETTER, frame, area, size, pages, name, stamp, None, tuple(sheet[:-1]))


def _box(ctx: Context, text: str, name: str, portrait: str | None) -> Layout:
    whole, size = ctx.viewport.layout, body_size(ctx)
    rows = max(2, (BOX_HEIGHT - 11) // row_height(size))
    width = min(BOX_WIDTH if name else NARRATION_WIDTH, whole.width - 8)
    height = max(BOX_HEIGHT, rows * row_height(size) + 11)
    frame = Rect((whole.width - width) // 2, whole.bottom - STRIP - height, width, height)
    left = PORTRAIT + 18 if portrait else 18
    area = frame.part(left, 6, width - left - 18, height - 11)
    pages = _pages(ctx, text, size, area.width, rows)
    return Layout(LineStyle.BOX, frame, area, size, pages, name, portrait)


def _bubble(ctx: Context, text: str, name: str, portrait: str | None) -> Layout:
    """No larger than its words need, and not yet placed."""
    size, left = body_size(ctx), PORTRAIT + 14 if portrait else 11
    pages = _pages(ctx, text, size, min(300, BUBBLE_TEXT * size / BODY), BUBBLE_ROWS)
    width = max(width_of(ctx, line, size) for page in (*pages, (name,)) for line in page)
    top, height = 8 + row_height(size), max(map(len, pages)) * row_height(size)
    frame = Rect(0, 0, left + width + 20, max(top + height + 9, PORTRAIT + 14 if portrait else 0))
    return Layout(
        LineStyle.BUBBLE, frame, Rect(left, top, width, height), size, pages, name, portrait
    )


def _by_speaker(
    bubble: Layout, ctx: Context, who: str, world: World, camera: Camera
) -> Layout | None:
    """Above or below the speaker, where it fits and hides nobody."""
    whole, (_, _, width, height) = ctx.viewport.layout, bubble.frame
    crowd = {it.name: feet_at(it.x, it.y) for it in ctx.systems.characters(world)}
    crowd.setdefault(ctx.atlas.looks.player, feet_at(world.player.x, world.player.y))
    feet = crowd.pop(who, None)
    if not feet or not camera.view.holds(feet):
        return None
    x, sole = camera.to_layout(feet)
    head = camera.to_layout((feet[0], feet[1] - HEAD_PIXELS))[1]
    left = int(max(4, min(x - width / 2, whole.right - width - 26)))
    x = int(max(left + 14, min(x, left + width - 14)))
    above, below = int(head) - height - 7, int(sole) + 7
    faces = [camera.to_layout((it[0], it[1] - FACE_PIXELS)) for it in crowd.values()]
    for top, tail in ((above, above + height - 2), (below, below - 6)):
        frame = Rect(left, top, width, height)
        if 2 <= top <= whole.bottom - STRIP - height and not any(map(frame.holds, faces)):
            return attrs.evolve(bubble, frame=frame, text=frame.part(*bubble.text), tail=(x, tail))
    return None
