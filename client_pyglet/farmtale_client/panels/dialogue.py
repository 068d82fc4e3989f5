"""The speech bubble: it types the open dialogue's line a page at a time, and offers its choices."""

from farmtale_client.control.bindings import DIRECTIONS, SLOTS, Action
from farmtale_client.kit import Kit
from farmtale_client.paint.canvas import BODY, Canvas
from farmtale_client.paint.colours import RED
from farmtale_client.paint.lettering import lines_of
from farmtale_client.paint.screen import Rect
from farmtale_client.panels.panel import Panel
from farmtale_client.playthrough import Playthrough
from farmtale_client.world.camera import Camera
from farmtale_client.world.figures import PLAYER
from farmtale_client.world.tiles import feet_at
from farmtale_core import Event, Game
from farmtale_core import commands as c
from farmtale_core.pack.staging import Ask, Say
from farmtale_core.rules.people import whereabouts
from farmtale_core.story.dialogue import options, showing
from farmtale_core.timeline import Entry

LETTERS_PER_SECOND = 45
WIDTH, HEIGHT, PORTRAIT = 270, 66, 56
PAGE_LINES, LINE, OPTION = 3, 12, 18
HEAD_PIXELS = 27


class DialoguePanel(Panel):
    """Open exactly while the game has a dialogue open."""

    def __init__(self, kit: Kit, playthrough: Playthrough, camera: Camera) -> None:
        super().__init__(kit)
        self._playthrough, self._camera = playthrough, camera
        self._page, self._letters, self._chosen = 0, 0.0, 0
        playthrough.timeline.listeners.append(self._note)

    @property
    def is_open(self) -> bool:
        return self._playthrough.game.state.scene is not None

    @property
    def covers_world(self) -> bool:
        """Nothing of the level shows behind it."""
        return False

    def press(self, action: Action) -> None:
        rects = self.option_rects()
        if action in (Action.INTERACT, Action.ACCEPT, Action.USE) and not rects:
            self._go_on()
        elif action in (Action.INTERACT, Action.ACCEPT):
            self._playthrough.attempt(c.Choose(self._chosen))
        elif action is Action.USE and (pointed := self._pointed_at()) is not None:
            self._playthrough.attempt(c.Choose(pointed))
        elif action in SLOTS[: len(rects)]:
            self._playthrough.attempt(c.Choose(SLOTS.index(action)))
        elif action in DIRECTIONS and rects:
            self._chosen = (self._chosen + DIRECTIONS[action][1]) % len(rects)

    def point(self) -> None:
        if (pointed := self._pointed_at()) is not None:
            self._chosen = pointed

    def update(self, seconds: float) -> None:
        super().update(seconds)
        say = step if isinstance(step := self._step, Say) else None
        pace = (say and say.letters_per_second) or LETTERS_PER_SECOND
        self._letters += seconds * pace
        lingered_ms = (self._letters - self._page_letters) / pace * 1000
        if say and say.advance_after_ms is not None and lingered_ms >= say.advance_after_ms:
            self._go_on()

    def option_rects(self) -> list[Rect]:
        """None until the question has been typed out."""
        if not self._typed or self._page < len(self._pages()) - 1:
            return []
        bubble, count = self._place()[0], len(options(self._playthrough.world))
        return [bubble.part(10, HEIGHT - 4 + n * OPTION, WIDTH - 20, 16) for n in range(count)]

    def draw(self, canvas: Canvas) -> None:
        (bubble, tail), words = self._place(), self.kit.words
        canvas.box("ui.bubble", bubble)
        if tail:
            canvas.sprite("ui.tail", tail[0] - 6, tail[1], frame=tail[1] < bubble.y)
        x, y, letters = bubble.x + 10, bubble.y + 13, int(self._letters)
        if portrait := self._portrait:
            canvas.box("ui.slot", bubble.part(7, 7, 52, 51))
            canvas.sprite(portrait, bubble.x + 9, bubble.y + 9)
            x += PORTRAIT
        if (step := self._step) and step.who:
            canvas.text(words.name("speaker", step.who), x, y, colour=RED)
        for row, line in enumerate(self._lines, 1):
            canvas.text(line, x, y + 1 + row * LINE, letters=letters)
            letters -= len(line)
        rects = self.option_rects()
        for index, option in enumerate(options(self._playthrough.world) if rects else ()):
            self.draw_button(canvas, rects[index], words.say(option.text), index == self._chosen)
        if self._typed and not rects:
            bob = int(self.seconds * 3) % 2
            canvas.sprite("ui.more", bubble.right - 14, bubble.y + HEIGHT - 13 + bob)

    @property
    def _step(self) -> Say | Ask | None:
        return showing(self._playthrough.world)

    @property
    def _portrait(self) -> str | None:
        step = self._step
        names = [f"portrait.{step.who}.{mood}" for mood in (step.mood, "neutral")] if step else []
        return next((name for name in names if name in self.kit.atlas), None)

    def _pages(self) -> list[tuple[str, ...]]:
        if not (step := self._step):
            return [()]
        text, scale = (
            self.kit.words.say(step.say if isinstance(step, Say) else step.ask),
            self.kit.screen.scale,
        )
        width = WIDTH - 26 - (PORTRAIT if self._portrait else 0)
        lines = lines_of(text, round(BODY * scale), width * scale)
        return [lines[n : n + PAGE_LINES] for n in range(0, len(lines), PAGE_LINES)] or [()]

    @property
    def _lines(self) -> tuple[str, ...]:
        return self._pages()[: self._page + 1][-1]  # resizing may leave fewer pages

    @property
    def _page_letters(self) -> int:
        return sum(map(len, self._lines))

    @property
    def _typed(self) -> bool:
        return self._letters >= self._page_letters

    def _go_on(self) -> None:
        if not self._typed:
            self._letters = self._page_letters
        elif self._page < len(self._pages()) - 1:
            self._page, self._letters = self._page + 1, 0
        else:
            self._playthrough.attempt(c.Next())

    def _place(self) -> tuple[Rect, tuple[float, float] | None]:
        """The bubble and its tail: on the far side of the speaker from the player, if it fits."""
        world, whole = self._playthrough.world, self.kit.screen.layout
        height = HEIGHT + OPTION * len(options(world))
        own = feet_at(world.player.x, world.player.y)
        who = self._step.who if self._step else None
        feet = own if who == PLAYER else None
        if who in world.pack.people and (at := whereabouts(world, who)).level == world.here.name:
            feet = feet_at(at.x, at.y)
        if feet and self._camera.view.holds(feet):
            x, sole = self._camera.to_layout(feet)
            head = self._camera.to_layout((feet[0], feet[1] - HEAD_PIXELS))[1]
            left = int(max(4, min(x - WIDTH / 2, whole.right - WIDTH - 26)))
            x = int(max(left + 14, min(x, left + WIDTH - 14)))
            above, below = int(head) - height - 7, int(sole) + 7
            places = [(above, above + height - 2), (below, below - 6)]
            for top, tail in reversed(places) if feet[1] > own[1] + 8 else places:
                if 2 <= top <= whole.bottom - height - 1:
                    return Rect(left, top, WIDTH, height), (x, tail)
        return Rect((whole.width - WIDTH) // 2, whole.bottom - height - 6, WIDTH, height), None

    def _pointed_at(self) -> int | None:
        pointer = self.kit.pointer
        return next((n for n, it in enumerate(self.option_rects()) if it.holds(pointer)), None)

    def _note(self, entry: Entry, events: list[Event], game: Game) -> None:
        self._page, self._letters, self._chosen = 0, 0.0, 0
