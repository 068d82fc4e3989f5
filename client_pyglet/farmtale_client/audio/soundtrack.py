"""What a game should sound like: its place, hour, weather and story, its events and its steps."""

from collections.abc import Callable, Sequence
from math import dist

from farmtale_client.audio.mixer import Envelope, Loop, Mixer
from farmtale_core import Event, Game, Timeline
from farmtale_core.api.data import DAY, Season
from farmtale_core.api.events import (
    Arrived,
    AudioChanged,
    JourneyBegan,
    MusicChanged,
    SceneClosed,
    SoundPlayed,
)
from farmtale_core.api.game import TILE
from farmtale_core.api.packs import AudioChange
from farmtale_core.api.tools import Entry
from farmtale_presentation.looks import RAIN, is_raining
from farmtale_presentation.sound_plan import Setting, SoundPlan

WEATHER_OUT_SECONDS = 10.0
CATCH_UP_SECONDS = 4.0
STRIDE_TILES, SHORTEST_STEP_SECONDS, LEAP_TILES = 1.1, 0.2, 3
DEFAULT = "default"
DETAILS = ("taste", "cause", "machine", "species", "tree", "at", "shop", "move", "why", "points")
"""The fields of an event whose value may follow its name, to give it a sound of its own."""
Muting = Callable[[Event, Sequence[Event]], bool]
"""Whether an event goes without its usual sound when it comes among these."""


class Soundtrack:
    def __init__(self, plan: SoundPlan, mixer: Mixer, timeline: Timeline, mutes: Muting) -> None:
        self._plan, self._mixer, self._timeline, self._mutes = plan, mixer, timeline, mutes
        self._music: str | None = None
        self._catch_up()
        self._level = self._game.state.player.level
        self._feet = self._game.state.player.x, self._game.state.player.y
        self._walked_tiles = self._since_step_seconds = 0.0
        timeline.listeners.append(self._note)

    def detach(self) -> None:
        # A new list, because this may be called by a listener while the old one is gone through.
        self._timeline.listeners = [it for it in self._timeline.listeners if it != self._note]

    def stage(self, event: Event) -> None:
        match event:
            case SoundPlayed():
                fades = event.fade_in_ms / 1000, event.fade_out_ms / 1000
                self._mixer.play(event.sound, envelope=Envelope(event.volume / 100, *fades))
            case MusicChanged():
                self._music, self._silenced = event.music, False
            case AudioChanged():
                self._music, self._silenced = None, event.change is AudioChange.STOP
        self._behind_seconds = 0.0

    def update(self, seconds: float, own_tune: str | None) -> None:
        story = self._timeline.game.state.story
        behind = (story.music, story.silenced) != (self._music, self._silenced)
        self._behind_seconds = self._behind_seconds + seconds if behind else 0.0
        if self._timeline.game is not self._game or self._behind_seconds > CATCH_UP_SECONDS:
            self._catch_up()
        if self._silenced and not own_tune:
            self._mixer.stop_dead()
        else:
            self._choose_loops(own_tune)
        self._walk(seconds)

    def _catch_up(self) -> None:
        """The state is ahead of what is heard while a dialogue is still showing its steps."""
        self._game = self._timeline.game
        story = self._game.state.story
        self._music, self._silenced, self._behind_seconds = story.music, story.silenced, 0.0

    def _choose_loops(self, own_tune: str | None) -> None:
        plan, state, pack = self._plan, self._game.state, self._game.world.pack
        indoors = pack.levels[state.player.level].indoors
        setting = plan.levels.get(state.player.level, Setting() if indoors else plan.outdoors)
        calendar = pack.calendar
        day = calendar.day_starts <= state.second % DAY < calendar.night_starts
        source = plan.outdoors if setting.music is None else setting
        pool = None if day else setting.night_music or source.night_music
        tune = own_tune or self._music
        self._mixer.pool = (tune,) if tune else pool or source.music or ()

        raining = is_raining(self._game.world)
        rain = plan.weathers.get(RAIN) if raining else None
        weather = plan.weathers.get(state.weather or "", rain)
        # Birds and crickets keep quiet in the rain.
        creatures = {} if weather else setting.by_day if day else setting.by_night
        loops = loops_of(setting.ambience | creatures)
        snows = self._game.world.date.season is Season.WINTER
        if weather and not (snows and raining):
            # The other side of the door is named too, so that it goes at once and not as rain ends.
            loops[weather.outdoors if indoors else weather.indoors] = Loop(0.0)
            loops[weather.indoors if indoors else weather.outdoors] = Loop(1.0, WEATHER_OUT_SECONDS)
        screen = plan.screens.get(own_tune or "")
        self._mixer.loops = loops_of(screen.ambience) if screen else loops

    def _walk(self, seconds: float) -> None:
        player, layout = self._game.state.player, self._game.world.here.layout
        tiles, self._feet = dist(self._feet, (player.x, player.y)) / TILE, (player.x, player.y)
        self._since_step_seconds += seconds
        if not 0 < tiles < LEAP_TILES:
            if self._since_step_seconds > 0.6:
                self._walked_tiles = STRIDE_TILES  # so that setting off is heard at once
            return
        self._walked_tiles += tiles
        if self._walked_tiles >= STRIDE_TILES and self._since_step_seconds >= SHORTEST_STEP_SECONDS:
            self._walked_tiles = self._since_step_seconds = 0.0
            (x, y), steps = player.tile, self._plan.steps
            indoors = self._game.world.pack.levels[player.level].indoors
            otherwise = steps.get("indoors" if indoors else DEFAULT, "")
            self._mixer.play(steps.get(layout.terrain[y][x], otherwise))

    def _note(self, entry: Entry, events: list[Event], game: Game) -> None:
        # A command that began in a scene either leaves one open or closes it.
        staged = game.state.scene or any(type(event) is SceneClosed for event in events)
        cues, levels = self._plan.events, game.world.pack.levels
        for event in events:
            name = event.kind
            if isinstance(event, SoundPlayed | MusicChanged | AudioChanged):
                if not staged:
                    self.stage(event)
                continue
            if isinstance(event, Arrived):
                door = levels[event.level].indoors or levels[self._level].indoors
                far = any(type(other) is JourneyBegan for other in events)
                name += " door" if door and event.level != self._level and not far else ""
            elif isinstance(event, JourneyBegan):
                pass  # its level is the one that it leads to
            elif getattr(event, "level", game.state.player.level) != game.state.player.level:
                continue
            details = (f"{name} {getattr(event, it, '')}" for it in DETAILS)
            if cue := next((cues[it] for it in (*details, name) if it in cues), None):
                if not self._mutes(event, events):
                    self._mixer.play(cue)
        self._level = game.state.player.level


def loops_of(levels: dict[str, int]) -> dict[str, Loop]:
    return {name: Loop(percent / 100) for name, percent in levels.items()}
