"""The kite and the boat race."""

from math import sin

from farmtale_client.paint.colours import CREAM, GOLD, PLAIN, RED, faded
from farmtale_client.systems.festivals.stage import SIDE_TINTS, WIDTH, Moment, Stage
from farmtale_core.festivals import CEILING, KiteGame, RaceGame

_KITE_X, _RING_SPEED = 52, 0.8
_DRUM_X, _BEAT_SPEED, _LANE_Y = 30, 1.1, 79
_COURSE = 130
"""How far ahead of an idle boat a faultless one would finish."""


def _y_of(height: int) -> float:
    return 78 - 70 * height / CEILING


def draw_kite(stage: Stage, game: KiteGame, now: Moment) -> None:
    flight, tick = game.flight_at(now.tick), now.tick - game.bout.start_tick
    for n in range(4):
        stage.put("contest.cloud", (n * 61 - tick * (2 + n % 2) / 20) % WIDTH, 8 + n * 29 % 37, n)
    for n in range(14):
        x, y = (n * 37 - tick * 1.6) % WIDTH, (n * 23 - tick * game.wind / 70) % 72
        stage.fill(x, y, 7 if game.wind else 3, 0.5, faded(CREAM, 0.7))
    y = _y_of(flight.height)
    rings = [
        (turn, _KITE_X + (game.cue_tick(turn) - now.tick) * _RING_SPEED, _y_of(height))
        for turn, height in enumerate(game.rings())
        if turn >= game.turn or not game.bout.marks[turn]
    ]
    stage.put(f"person.{stage.ctx.atlas.looks.player}.idle.right", 12, 86)
    for n in range(90):
        share, sag = n / 90, 2 if flight.held else 12
        drop = (y + 2 - 82) * share + sag * 4 * share * (1 - share)
        stage.fill(14 + (_KITE_X - 14) * share, min(86, 82 + drop), 0.5, 0.5, CREAM)
    for _, x, ring_y in rings:
        stage.put("contest.ring", x, ring_y)
    for n in range(1, 14):
        lag = min(86, y + 5 + n * (0.3 + flight.climb / 160) + sin(tick / 5 - n / 2))
        stage.fill(_KITE_X - 2 - n * 1.4, max(0, lag), 1.5, 1, RED if n % 4 < 2 else GOLD)
    stage.put("contest.swallow_kite", _KITE_X, y)
    for _, x, ring_y in rings:
        stage.put("contest.ring", x, ring_y, 1)
    if game.bout.marks and now.since_mark < 30:
        age, count = now.since_mark, game.bout.marks[-1] ** 2 * 2
        for n in range(count):
            at = _KITE_X + age * 0.6 * sin(n * 2.4 + 1.6), y + age * 0.5 * sin(n * 2.4)
            stage.put(
                "contest.blossom", at[0], max(2, min(85, at[1])), 0, faded(PLAIN, 2 - age / 15)
            )
    if game.wind:
        stage.call(stage.ctx.words.say("contest-gust" if game.wind > 0 else "contest-lull"), 88, 83)


def draw_race(stage: Stage, game: RaceGame, now: Moment) -> None:
    """Each rival keeps the pace of a prize, so to beat it is to win that."""
    marks, tick = game.bout.marks, now.tick - game.bout.start_tick
    ease = min(1, now.since_mark / 16)
    points = sum(marks) - (marks[-1] * (1 - ease) if marks else 0)
    turns = game.turn - (1 - ease) * bool(marks)
    gone = max(0, now.tick - game.cue_tick(0)) * 0.7 + points * 4
    for n in range(26):
        stage.fill((n * 53 - gone) % WIDTH, 32 + n * 17 % 37, 4 + n % 4, 0.5, faded(CREAM, 0.5))
    paces = [it.percent for it in game.contest.prizes if it.percent][:2]
    leads = [_COURSE * (points - turns * game.full_mark * it / 100) / game.most for it in paces]
    own_x = 122 + max(-20, min(20, sum(leads) / 2))
    for row, lead in enumerate(leads, 1):
        x = max(82, min(WIDTH - 2, own_x - lead))
        stage.put("contest.boat", x, 29 + row * 13, (tick // 16 + row) % 2 * bool(gone), row=row)
    stage.put("contest.boat", own_x, 68, int(now.since_press > 9))
    line = own_x + (game.cue_tick(game.turns - 1) - now.tick) * 0.7
    for n in range(20):
        stage.fill(line, 30 + n * 2, 1.5, 1.5, RED if n % 2 else CREAM)
    stage.put("contest.drum", _DRUM_X, _LANE_Y + (now.since_press < 5))
    stage.fill(_DRUM_X, _LANE_Y - 7, 0.5, 14, faded(GOLD, 0.8))
    for turn in range(game.turn, game.turns):
        x, side = _DRUM_X + (game.cue_tick(turn) - now.tick) * _BEAT_SPEED, game.strokes[turn].side
        stage.put("contest.arrow", x, _LANE_Y + (side * 2 - 1) * 2, side, SIDE_TINTS[side])
    if marks and now.since_mark < 22:
        word = stage.ctx.words.say(f"mark-stroke-{marks[-1]}")
        stage.call(word, _DRUM_X - 10, 66 - now.since_mark / 8, GOLD if marks[-1] > 1 else CREAM)
