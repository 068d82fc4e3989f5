"""What a pack defines, the systems that it uses, and checking it."""

from farmtale_core.engine.packs import needs_of, pack_problems, typed_pack
from farmtale_core.pack import conditions, staging, steps
from farmtale_core.pack.conditions import Carrying, Collected, Condition, Happened, leaves
from farmtale_core.pack.layout import Layout, flood, footprint, lay_out
from farmtale_core.pack.numbers import Hours, Modifier, Work
from farmtale_core.pack.pack import PackPart, per_pack
from farmtale_core.pack.places import (
    MAX_LEVEL_SIDE,
    Area,
    ArtAnimation,
    ArtLayer,
    Cell,
    Dock,
    Exit,
    Level,
    LevelObject,
    Spot,
    Standing,
)
from farmtale_core.pack.script_paths import steps_ahead
from farmtale_core.pack.scripts import Chain, Dialogue, Hint, Repeat, Scenario, Task
from farmtale_core.pack.staging import Ask, Gesture, Goto, GotoAny, Option, Say, Transition
from farmtale_core.pack.steps import (
    AudioChange,
    Play,
    PlayMusic,
    PlaySound,
    SetFlag,
    SetStage,
    SpawnItem,
    Step,
)
from farmtale_core.pack.things import ItemKind, Prop
from farmtale_core.pack.validation import ID, all_spots, all_steps
from farmtale_core.rules.conversions import Amounts, Conversion, tools_for
from farmtale_core.rules.rest import EATING
from farmtale_core.rules.system import System
from farmtale_core.systems.loading import BY_NAME, systems_for, systems_of

__all__ = [
    "BY_NAME", "EATING", "ID", "MAX_LEVEL_SIDE", "Amounts", "Area", "ArtAnimation", "ArtLayer",
    "Ask", "AudioChange", "Carrying", "Cell", "Chain", "Collected", "Condition", "Conversion",
    "Dialogue", "Dock", "Exit", "Gesture", "Goto", "GotoAny", "Happened", "Hint", "Hours",
    "ItemKind", "Layout", "Level", "LevelObject", "Modifier", "Option", "PackPart", "Play",
    "PlayMusic", "PlaySound", "Prop", "Repeat", "Say", "Scenario", "SetFlag", "SetStage",
    "SpawnItem", "Spot", "Standing", "Step", "System", "Task", "Transition", "Work", "all_spots",
    "all_steps", "conditions", "flood", "footprint", "lay_out", "leaves", "needs_of",
    "pack_problems", "per_pack", "staging", "steps", "steps_ahead", "systems_for", "systems_of",
    "tools_for", "typed_pack",
]  # fmt: skip
