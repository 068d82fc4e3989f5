"""The contests that are played at a table: dumplings, riddles and the produce show."""

from farmtale_client.hud.slots import draw_goods
from farmtale_client.paint.canvas import CENTRE, SMALL
from farmtale_client.paint.colours import CREAM, GOLD, GREEN, INK, PLAIN, RED, faded
from farmtale_client.paint.viewport import Rect
from farmtale_client.systems.festivals.stage import SIDE_TINTS, WIDTH, Moment, Stage, part
from farmtale_core.api.game import Goods
from farmtale_core.festivals import ContestGame, PleatsGame, RiddlesGame, ShowGame

_LETTERS, _FOLDS = "abc", 7
_DIMMED = 0.72, 0.66, 0.72, 1.0


def buttons_of(game: ContestGame, stage: Rect) -> list[Rect]:
    """One for each choice, in a game that is played by choosing."""
    if isinstance(game, RiddlesGame):
        return [part(stage, 7 + n * 55, 68, 52, 13) for n in range(len(_LETTERS))]
    count = len(game.bout.basket)
    return [part(stage, (WIDTH - count * 20) // 2 + n * 20 + 1, 59, 18, 18) for n in range(count)]


def _is_marking(game: ContestGame, now: Moment) -> bool:
    """The last turn is still on show."""
    return game.turn == game.turns or (game.turn > 0 and now.tick < game.bout.turn_tick)


def _host(stage: Stage, game: ContestGame, pleased: bool, x: float, y: float) -> None:
    if who := game.contest.host:
        at = part(stage.rect, x, y, 0, 0)
        stage.canvas.sprite(f"portrait.{who}.{'happy' if pleased else 'neutral'}", at.x, at.y)


def draw_pleats(stage: Stage, game: PleatsGame, now: Moment) -> None:
    words, marks, made = stage.ctx.words, game.bout.marks, game.bout.choices
    marking = _is_marking(game, now)
    _host(stage, game, marking and marks[-1] > 0, 10, 6)
    for n, mark in enumerate(marks):
        stage.put("contest.dumpling", 140 + n % 2 * 17, 49 + n // 2 % 3 * 9, mark)
    if marking:
        stage.put("contest.wrapper", 80, 55, _FOLDS)
        stage.call(words.say(f"mark-dumpling-{marks[-1]}"), 80, 22, GOLD)
        return
    pattern, shown = game.pattern(game.turn), game.showing(now.tick)
    nudge = (now.choice * 4 - 2) * (now.since_press < 6)
    stage.put("contest.wrapper", 80 + nudge, 55, _FOLDS * len(made) // len(pattern))
    left = 80 - (len(pattern) - 1) * 6
    for n in range(len(pattern)):
        x = left + n * 12
        stage.canvas.box("ui.slot", part(stage.rect, x - 6, 16, 12, 12))
        if shown and n <= shown[0]:
            stage.put("contest.arrow", x, 22, pattern[n], SIDE_TINTS[pattern[n]])
        elif n < len(made):
            tint = SIDE_TINTS[made[n]] if made[n] == pattern[n] else RED
            stage.put("contest.arrow", x, 22, made[n], tint)
    if shown and shown[1] < 0.7:
        side = pattern[shown[0]]
        stage.put(
            "contest.arrow", 80 + (side * 2 - 1) * (27 + shown[1] * 6), 55, side, SIDE_TINTS[side]
        )
    yours = now.tick >= game.your_tick
    stage.call(words.say("contest-your-turn" if yours else "contest-watch"), 80, 82)


def draw_riddles(stage: Stage, game: RiddlesGame, now: Moment) -> None:
    canvas, words, marks = stage.canvas, stage.ctx.words, game.bout.marks
    marking = _is_marking(game, now)
    turn = game.turn - marking
    stage.fill(0, 4, WIDTH, 0.5, faded(CREAM, 0.5))
    for n in range(game.turns):
        x = 88 + (n - (game.turns - 1) / 2) * min(22, 110 / game.turns)
        stage.put("contest.lantern", x, 14, int(n < len(marks) and marks[n] > 0))
        if n == turn:
            stage.fill(x - 0.5, 23, 0.5, 10, GOLD)
    key = f"riddle-{game.riddle(turn)}"
    stage.slip(words.say(key), part(stage.rect, 34, 33, 134, 28))
    canvas.box("ui.slot", part(stage.rect, 5, 33, 28, 28))
    _host(stage, game, marking and marks[-1] > 0, 7, 35)
    for n, rect in enumerate(buttons_of(game, stage.rect)):
        right = n == game.right_choice(turn)
        lit, dim = (right, not right) if marking else (n == now.cursor, False)
        canvas.box("ui.button_lit" if lit else "ui.button", rect, _DIMMED if dim else PLAIN)
        label = words.say(f"{key}.{_LETTERS[n]}")
        colour = GREEN if marking and right else RED if marking and n == now.choice else INK
        canvas.text(label, *rect.centre, canvas.fitting(label, rect.width - 12), colour, CENTRE)


def draw_show(stage: Stage, game: ShowGame, now: Moment) -> None:
    canvas, words, bout = stage.canvas, stage.ctx.words, game.bout
    marking = _is_marking(game, now)
    turn, fits = game.turn - marking, False
    speech = words.say(f"class-{game.class_of(turn)}")
    if marking and now.since_press == now.since_mark:
        fits = game.fits(turn, bout.basket[now.choice].item)
        speech = words.say("mark-exhibit-fits" if fits else "mark-exhibit-other")
    _host(stage, game, fits, 7, 22)
    stage.slip(speech, part(stage.rect, 32, 6, 106, 17))
    for n in range(game.turns):
        stage.put("contest.plate", 50 + n * 24, 50)
    for n, (choice, mark) in enumerate(zip(bout.choices, filter(None, bout.marks), strict=False)):
        at = part(stage.rect, 42 + n * 24, 35.5, 0, 0)
        canvas.sprite(f"item.{bout.basket[choice].item}", at.x, at.y, times=2)
        stage.call(f"+{mark}", 50 + n * 24, 31, GOLD)
    for n, rect in enumerate(buttons_of(game, stage.rect)):
        lit, it = n == now.cursor and not marking, bout.basket[n]
        canvas.box("ui.button_lit" if lit else "ui.slot", rect)
        if n not in bout.choices:
            draw_goods(canvas, Goods(it.item, it.quality), rect.x + 2, rect.y + 2, times=2)
            if lit:
                name = words.name("item", it.item)
                canvas.text(name, rect.centre[0], rect.bottom + 7, SMALL, CREAM, CENTRE)
