"""The one list of the game's own systems. Wherever several act, they do so in this order."""

from farmtale_core.animals.system import SYSTEM as ANIMALS
from farmtale_core.books.system import SYSTEM as BOOKS
from farmtale_core.building.system import SYSTEM as BUILDING
from farmtale_core.bundles.system import SYSTEM as BUNDLES
from farmtale_core.caves.system import SYSTEM as CAVES
from farmtale_core.containers.system import SYSTEM as CONTAINERS
from farmtale_core.crafting.system import SYSTEM as CRAFTING
from farmtale_core.farming.system import SYSTEM as FARMING
from farmtale_core.festivals.system import SYSTEM as FESTIVALS
from farmtale_core.fishing.system import SYSTEM as FISHING
from farmtale_core.foraging.system import SYSTEM as FORAGING
from farmtale_core.forest.system import SYSTEM as FOREST
from farmtale_core.forestry.system import SYSTEM as FORESTRY
from farmtale_core.friends.system import SYSTEM as FRIENDS
from farmtale_core.home.system import SYSTEM as HOME
from farmtale_core.letters.system import SYSTEM as LETTERS
from farmtale_core.orchard.system import SYSTEM as ORCHARD
from farmtale_core.orders.system import SYSTEM as ORDERS
from farmtale_core.people.system import SYSTEM as PEOPLE
from farmtale_core.shipping.system import SYSTEM as SHIPPING
from farmtale_core.tides.system import SYSTEM as TIDES
from farmtale_core.trade.system import SYSTEM as TRADE

BUNDLED_SYSTEMS = (
    FARMING,
    BUILDING,
    CONTAINERS,
    FORESTRY,
    PEOPLE,
    TRADE,
    CRAFTING,
    ORCHARD,
    ANIMALS,
    SHIPPING,
    HOME,
    TIDES,
    FORAGING,
    CAVES,
    FRIENDS,
    LETTERS,
    ORDERS,
    BUNDLES,
    BOOKS,
    FOREST,
    FISHING,
    FESTIVALS,
)
