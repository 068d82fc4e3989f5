"""Playing a contest on a board over the world, and its score when it is over."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from farmtale_client.control.bindings import Action
from farmtale_client.control.pacer import TICKS_PER_SECOND, Pacer
from farmtale_client.framework.activity import InWorldScreen
from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import draw_board
from farmtale_client.hud.hints import Hint, draw_hint_row
from farmtale_client.paint.canvas import CENTRE, SMALL, Canvas
from farmtale_client.paint.colours import GOLD, INK
from farmtale_client.paint.viewport import Point, Rect
from farmtale_client.session.playthrough import Playthrough
from farmtale_client.systems.festivals import outdoors, table_games
from farmtale_client.systems.festivals.score import draw_bar, draw_score
from farmtale_client.systems.festivals.stage import HEIGHT, TIMES, WIDTH, Moment, Stage
from farmtale_core import Event
from farmtale_core import festivals as f
from farmtale_core.commands import AdvanceTime, LetGo, Press, Withdraw
from farmtale_core.festivals.events import ContestBegan, ContestEnded, ContestPressed, TurnMarked

BUTTON = (Action.USE, Action.INTERACT, Action.ACCEPT)
SIDES = {Action.LEFT: 0, Action.RIGHT: 1}
SCORE_SECONDS = 0.9
"""The score cannot be dismissed sooner, or a last stroke would do it."""
_TICK, _LONG_AGO = AdvanceTime(1), -1000
_PICTURES: dict[type[f.ContestGame], tuple[str, Callable[[Stage, Any, Moment], None]]] = {
    f.KiteGame: ("kite", outdoors.draw_kite),
    f.RaceGame: ("race", outdoors.draw_race),
    f.PleatsGame: ("pleats", table_games.draw_pleats),
    f.RiddlesGame: ("riddles", table_games.draw_riddles),
    f.ShowGame: ("show", table_games.draw_show),
}


class ContestScreen(InWorldScreen):
    title = "activity-contest"
    shows_gauges = False
    controls: ClassVar[Mapping[str, tuple[Action, ...]]] = {"do-withdraw": (Action.CANCEL,)}

    def __init__(self, ctx: Context, playthrough: Playthrough) -> None:
        super().__init__(ctx, playthrough)
        self._pacer, self._cursor, self._choice = Pacer(), 0, 0
        self._marked_tick = self._pressed_tick = _LONG_AGO
        self._ended: ContestEnded | None = None
        self._ended_at = 0.0

    @property
    def is_open(self) -> bool:
        return self._ended is not None or f.game_of(self._playthrough.world) is not None

    @property
    def stage(self) -> Rect:
        return self._board.part(8, 14, WIDTH * TIMES, HEIGHT * TIMES)

    @property
    def _board(self) -> Rect:
        return self.ctx.viewport.centred(WIDTH * TIMES + 16, HEIGHT * TIMES + 48)

    def note(self, events: list[Event]) -> list[Event]:
        for it in events:
            if isinstance(it, ContestBegan):
                self._cursor, self._ended = 0, None
                self._marked_tick = self._pressed_tick = _LONG_AGO
            elif isinstance(it, ContestPressed):
                self._choice, self._pressed_tick = it.choice, it.tick
            elif isinstance(it, TurnMarked):
                self._marked_tick = it.tick
            elif isinstance(it, ContestEnded) and not self.watching:
                self._ended, self._ended_at = it, self.seconds
        return events

    def press(self, action: Action) -> None:
        if not (game := f.game_of(self._playthrough.world)):
            if action in (*BUTTON, Action.CANCEL) and self.seconds - self._ended_at > SCORE_SECONDS:
                self._ended = None
        elif action is Action.CANCEL:
            self._playthrough.attempt(Withdraw())
        elif (choice := self._chosen(game, action)) is not None:
            if not self._playthrough.game.check(Press(choice)):
                self._playthrough.attempt(Press(choice))
                self._sound_side(game, choice)

    def _chosen(self, game: f.ContestGame, action: Action) -> int | None:
        """The mouse's two buttons are left and right, and so are a touch screen's two halves."""
        pointing = self.ctx.inputs.pointing
        if isinstance(game, f.RaceGame | f.PleatsGame):
            if action is Action.USE and self.ctx.inputs.touching:
                return int(self.ctx.pointer[0] >= self.stage.centre[0])
            return (SIDES | ({Action.USE: 0, Action.EAT: 1} if pointing else {})).get(action)
        if isinstance(game, f.KiteGame) or not (left := game.choices(self._tick)):
            return None
        if action in SIDES and self._cursor in left:
            self._cursor = left[(left.index(self._cursor) + SIDES[action] * 2 - 1) % len(left)]
            self.ctx.sound.cue("pleat_left")
        if action is Action.USE and pointing:
            return self._pointed_at(game)
        return self._cursor if action in BUTTON else None

    def _pointed_at(self, game: f.ContestGame) -> int | None:
        buttons = enumerate(table_games.buttons_of(game, self.stage))
        return next((n for n, it in buttons if it.holds(self.ctx.pointer)), None)

    def targets(self) -> list[Rect]:
        game = f.game_of(self._playthrough.world)
        return list(table_games.buttons_of(game, self.stage)) if game else []

    def point(self) -> None:
        game = f.game_of(self._playthrough.world)
        if game and (choice := self._pointed_at(game)) in game.choices(self._tick):
            self._cursor = choice or 0

    @property
    def _tick(self) -> int:
        return self._playthrough.world.tick

    def update(self, seconds: float) -> None:
        super().update(seconds)
        playthrough = self._playthrough
        if self.watching or not (game := f.game_of(playthrough.world)):
            return
        if isinstance(game, f.KiteGame):
            held = any(map(self.ctx.inputs.holds, (*BUTTON, Action.UP)))
            if held != game.flight_at(self._tick).held and game.turn < game.turns:
                playthrough.attempt(Press() if held else LetGo())
        elif table_games.buttons_of(game, self.stage) and self._cursor not in game.choices(
            self._tick
        ):
            self._cursor = next(iter(game.choices(self._tick)), 0)
        for _ in range(self._pacer.ticks_in(seconds)):
            if game := f.game_of(playthrough.world):
                playthrough.attempt(_TICK)
                self._sound_cue(game)

    def _sound_cue(self, game: f.ContestGame) -> None:
        if isinstance(game, f.RaceGame) and self._tick in map(game.cue_tick, range(game.turns)):
            self.ctx.sound.cue("drum_beat")
        elif isinstance(game, f.PleatsGame) and (it := game.showing(self._tick)) and not it[1]:
            self._sound_side(game, game.pattern(game.turn)[it[0]])

    def _sound_side(self, game: f.ContestGame, side: int) -> None:
        if isinstance(game, f.PleatsGame):
            self.ctx.sound.cue("pleat_right" if side else "pleat_left")

    def draw_over(self, canvas: Canvas, to_layout: Callable[[Point], Point]) -> None:
        self.dim_the_world(canvas)
        if game := f.game_of(self._playthrough.world):
            self._draw_game(canvas, game)
        elif self._ended:
            draw_score(canvas, self.ctx, self._playthrough.world, self._ended)

    def _draw_game(self, canvas: Canvas, game: f.ContestGame) -> None:
        words, board, tick, name = self.ctx.words, self._board, self._tick, game.bout.contest
        stage, (backdrop, draw) = Stage(canvas, self.ctx, self.stage), _PICTURES[type(game)]
        draw_board(canvas, board, words.name("contest", name))
        stage.put(f"contest.stage_{backdrop}", 0, 0)
        since = (max(0, tick - it) for it in (self._marked_tick, self._pressed_tick))
        draw(stage, game, Moment(tick, next(since), next(since), self._choice, self._cursor))
        if isinstance(game, f.KiteGame | f.RaceGame):
            if 0 < (left := game.cue_tick(0) - tick) <= 3 * TICKS_PER_SECOND:
                stage.call(str(-(-left // TICKS_PER_SECOND)), WIDTH / 2, 8, GOLD)
        how = words.find(f"contest-{name}.how") or ""
        size = canvas.fitting(how, board.width - 20, SMALL)
        canvas.text(how, board.centre[0], board.bottom - 26, size, INK, CENTRE)
        bar = board.part(24, board.height - 16, board.width - 48, 5)
        draw_bar(canvas, bar, game.contest, game.percent)
        if not self.watching:
            draw_hint_row(canvas, self.ctx, [*self._hints(game), (Action.CANCEL, "withdraw")])

    def _hints(self, game: f.ContestGame) -> list[Hint]:
        pointing = self.ctx.inputs.pointing
        if isinstance(game, f.KiteGame):
            return [(Action.USE if pointing else Action.ACCEPT, "pull")]
        if isinstance(game, f.RaceGame | f.PleatsGame):
            if self.ctx.inputs.touching:
                return [(Action.USE, "sides")]
            left, right = (Action.USE, Action.EAT) if pointing else tuple(SIDES)
            return [(left, "left"), (right, "right")]
        if pointing:
            return [(Action.USE, "choose")]
        return [(tuple(SIDES), "move"), (Action.ACCEPT, "choose")]
