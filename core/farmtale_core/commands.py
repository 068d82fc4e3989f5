"""Every bundled command, for programs that make them: `commands.Hoe(x=11, y=10)`."""

from farmtale_core.animals.care import Pet, Rehome, Release, Rename
from farmtale_core.books.reading import ChoosePerk, TurnPages
from farmtale_core.building.commands import Build, Relocate
from farmtale_core.building.furniture import Sleep
from farmtale_core.bundles.giving import Contribute
from farmtale_core.containers.chests import OpenChest, Store
from farmtale_core.containers.fetching import Fetch
from farmtale_core.containers.gestures import (
    Close,
    Gather,
    Lift,
    Place,
    QuickMove,
    Select,
    Sort,
    Spread,
    StoreMatching,
)
from farmtale_core.crafting.by_hand import Craft
from farmtale_core.crafting.machines import Empty, Fill
from farmtale_core.crafting.workplaces import OpenRecipes
from farmtale_core.farming.commands import Fertilise, Hoe, Sow, Water
from farmtale_core.festivals.contests import Join, LetGo, Press, Withdraw
from farmtale_core.fishing.line import Cast, Reel, Slacken
from farmtale_core.fishing.pots import Haul
from farmtale_core.foraging.gathering import Forage
from farmtale_core.forest.commands import (
    Ambush,
    Attack,
    Bandage,
    Bring,
    Discard,
    Equip,
    Explore,
    FallBack,
    Go,
    Leave,
    Lurk,
    Reload,
    SetOut,
)
from farmtale_core.forest.system import Embark
from farmtale_core.forestry.commands import Chop, Mine, Swing
from farmtale_core.friends.friendship import Gift
from farmtale_core.home.display import PutOn, TakeOff
from farmtale_core.home.seats import Sit
from farmtale_core.letters.mail import ReadLetter
from farmtale_core.orchard.trees import Pick
from farmtale_core.orders.board import Decline, Deliver
from farmtale_core.people.talking import Talk
from farmtale_core.rules.clock import AdvanceTime
from farmtale_core.rules.ground import Drop, Give, PickUp
from farmtale_core.rules.movement import Move
from farmtale_core.rules.rest import Eat
from farmtale_core.rules.travel import Teleport
from farmtale_core.rules.walking import WalkTo
from farmtale_core.story.debug import (
    Defeat,
    ForceChain,
    GiveGold,
    ResetChain,
    ResetChains,
    SetFlag,
    SetStage,
    SetTime,
    Signal,
    Unlock,
)
from farmtale_core.story.dialogue import Choose, Next, Skip
from farmtale_core.story.examining import Examine
from farmtale_core.trade.commands import Buy, Sell

__all__ = [  # noqa: RUF022 (by subject)
    "AdvanceTime", "Move", "WalkTo", "Sleep", "Eat",
    "Hoe", "Sow", "Water", "Fertilise", "Pick", "Chop", "Mine", "Build", "Relocate", "Swing",
    "Forage", "PickUp", "Drop", "Buy", "Sell",
    "Craft", "Fill", "Empty", "OpenRecipes",
    "Release", "Pet", "Rename", "Rehome", "ChoosePerk", "Sit", "PutOn", "TakeOff",
    "Gift", "ReadLetter", "Deliver", "Decline", "Contribute",
    "Cast", "Reel", "Slacken", "Haul",
    "Join", "Press", "LetGo", "Withdraw",
    "Talk", "Examine", "Next", "Skip", "Choose",
    "Select", "OpenChest", "Close", "Lift", "Place", "Spread", "Gather", "QuickMove",
    "Sort", "StoreMatching", "Store", "Fetch",
    "Bring", "SetOut",
    "Go", "Explore", "Lurk", "Ambush", "Equip", "Reload", "Bandage", "Discard",
    "Attack", "FallBack", "Leave",
    "Give", "GiveGold", "Teleport", "SetFlag", "SetStage", "SetTime", "ForceChain", "ResetChain",
    "ResetChains", "Defeat", "Unlock", "Signal", "TurnPages", "Embark",
]  # fmt: skip
