"""The one list of the client's systems. Where two have an answer, the earlier one's counts."""

from farmtale_client.framework.system import ClientSystems
from farmtale_client.systems.almanac.system import Almanac
from farmtale_client.systems.animals.keeping import Keeping
from farmtale_client.systems.animals.system import Animals
from farmtale_client.systems.books.system import Books
from farmtale_client.systems.building import Building
from farmtale_client.systems.bundles.system import Bundles
from farmtale_client.systems.containers.system import Containers
from farmtale_client.systems.crafting.machines import Machines
from farmtale_client.systems.crafting.system import Crafting
from farmtale_client.systems.credits.system import Credits
from farmtale_client.systems.farming.system import Farming
from farmtale_client.systems.festivals.system import Festivals
from farmtale_client.systems.fishing.pots import Pots
from farmtale_client.systems.fishing.system import Fishing
from farmtale_client.systems.foraging import Foraging
from farmtale_client.systems.forest.system import Forest
from farmtale_client.systems.forestry import Forestry
from farmtale_client.systems.friends.system import Friends
from farmtale_client.systems.home import Home
from farmtale_client.systems.letters.system import Letters
from farmtale_client.systems.orchard.system import Orchard
from farmtale_client.systems.orchard.trees import FruitTrees
from farmtale_client.systems.orders.system import Orders
from farmtale_client.systems.people.system import People
from farmtale_client.systems.shipping.crates import Crates
from farmtale_client.systems.shipping.system import Shipping
from farmtale_client.systems.tides.system import Tides
from farmtale_client.systems.trade.system import Trade

SYSTEMS = ClientSystems(
    Containers(),
    Keeping(),
    Machines(),
    FruitTrees(),
    Crates(),
    Home(),
    Pots(),
    Fishing(),
    Festivals(),
    Crafting(),
    Books(),
    Almanac(),
    Animals(),
    Orchard(),
    Shipping(),
    Farming(),
    Building(),
    Forestry(),
    People(),
    Credits(),
    Friends(),
    Letters(),
    Orders(),
    Bundles(),
    Trade(),
    Forest(),
    Foraging(),
    Tides(),  # last, so that its water lies over what the others put on the ground
)
