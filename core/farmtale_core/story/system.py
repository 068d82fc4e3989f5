"""The story's own commands, events, conditions and steps, declared as a system's are."""

from operator import attrgetter

from farmtale_core.pack.conditions import FlagIsSet, Lately
from farmtale_core.rules.event import events_in
from farmtale_core.rules.system import Sieve, System, Terms
from farmtale_core.story import debug, dialogue, events, interpreter, lately
from farmtale_core.story.conditions import QUICK_TESTS, READERS
from farmtale_core.story.effects import EFFECTS
from farmtale_core.story.examining import Examine, Examined
from farmtale_core.story.offers import OFFERS

STORY = System(
    "the story",
    commands=(
        *(Examine, dialogue.Next, dialogue.Skip, dialogue.Choose),
        *(debug.GiveGold, debug.SetFlag, debug.SetStage, debug.SetTime),
        *(debug.ForceChain, debug.ResetChain, debug.ResetChains),
        *(debug.Defeat, debug.Unlock, debug.Signal),
    ),
    offers=OFFERS,
    events=(*events_in(events), Examined),
    timing_events=(events.LineRead,),
    timing_state=(
        *("scene", "story.paused", "story.queued", "story.lately", "story.bought", "story.spent"),
        *("story.levels_entered", "story.areas_entered", "story.chains.*.holding"),
    ),
    conditions={**READERS, Lately: lately.read_lately},
    quick_tests={**QUICK_TESTS, Lately: lately.is_recent},
    sieves={FlagIsSet: Sieve("flag", attrgetter("state.story.flags"))},
    steps=EFFECTS,
    terms=Terms(reaches={"talk": None}, panels=("tasks", "map", "bag", "credits", "almanac")),
    listeners=lately.listeners,
    set_timers=interpreter.set_timers,
)
