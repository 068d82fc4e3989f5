"""The events of the kernel and the story. A system's are in its own `events`."""

from farmtale_core.rules.clock import (
    CalendarChanged,
    DayBroke,
    NewDay,
    NewSeason,
    NewYear,
    NightFell,
)
from farmtale_core.rules.dozing import DozedOff
from farmtale_core.rules.energy import EnergyPassed, Exhausted
from farmtale_core.rules.ground import ItemsFell, ItemsLifted
from farmtale_core.rules.inventory import ItemsGained, ItemsLost, MoneyChanged
from farmtale_core.rules.placing import ContentsChanged
from farmtale_core.rules.rest import Ate, FellAsleep, WokeUp
from farmtale_core.rules.travel import (
    AreaEntered,
    AreaLeft,
    Arrived,
    DoorTried,
    JourneyBegan,
    LevelEntered,
)
from farmtale_core.rules.weather import WeatherChanged
from farmtale_core.rules.work import Worked
from farmtale_core.story.events import (
    AbilityUnlocked,
    ActorChanged,
    AudioChanged,
    BackgroundChanged,
    ChainFinished,
    ChainForced,
    ChainReset,
    ChainStarted,
    CounterChanged,
    DialogueFinished,
    DoorChanged,
    FigureChanged,
    FlagChanged,
    FocusChanged,
    FoeDefeated,
    GestureMade,
    LineRead,
    LineShown,
    MusicChanged,
    OptionChosen,
    PanelShown,
    Paused,
    Reacted,
    RegionRevealed,
    SceneClosed,
    SceneOpened,
    SignalRaised,
    SoundPlayed,
    StageChanged,
    TaskChanged,
    WaitBegan,
)
from farmtale_core.story.examining import Examined

__all__ = [
    "AbilityUnlocked", "ActorChanged", "AreaEntered", "AreaLeft", "Arrived", "Ate", "AudioChanged",
    "BackgroundChanged", "CalendarChanged", "ChainFinished", "ChainForced", "ChainReset",
    "ChainStarted", "ContentsChanged", "CounterChanged", "DayBroke", "DialogueFinished",
    "DoorChanged", "DoorTried", "DozedOff", "EnergyPassed", "Examined", "Exhausted", "FellAsleep",
    "FigureChanged", "FlagChanged", "FocusChanged", "FoeDefeated", "GestureMade", "ItemsFell",
    "ItemsGained", "ItemsLifted", "ItemsLost", "JourneyBegan", "LevelEntered", "LineRead",
    "LineShown", "MoneyChanged", "MusicChanged", "NewDay", "NewSeason", "NewYear", "NightFell",
    "OptionChosen", "PanelShown", "Paused", "Reacted", "RegionRevealed", "SceneClosed",
    "SceneOpened", "SignalRaised", "SoundPlayed", "StageChanged", "TaskChanged", "WaitBegan",
    "WeatherChanged", "WokeUp", "Worked",
]  # fmt: skip
