"""Festivals: yearly gatherings with contests to play and a dish to share."""

from farmtale_core.festivals.contests import CONTEST, ContestReason, game_of
from farmtale_core.festivals.days import can_share, festival_here, festival_on
from farmtale_core.festivals.game import ContestGame
from farmtale_core.festivals.kite import CEILING, KiteGame
from farmtale_core.festivals.pleats import PleatsGame
from farmtale_core.festivals.race import RaceGame
from farmtale_core.festivals.riddles import RiddlesGame
from farmtale_core.festivals.scripting import Festivities
from farmtale_core.festivals.show import ShowGame
from farmtale_core.festivals.state import Bout, this_year
from farmtale_core.festivals.tables import Contest, contests_of, festivals_of
from farmtale_core.people.gatherings import days_until, gathering_today
from farmtale_core.people.tables import gatherings_of

__all__ = [
    "CEILING", "CONTEST", "Bout", "Contest", "ContestGame", "ContestReason",
    "Festivities", "KiteGame", "PleatsGame", "RaceGame", "RiddlesGame", "ShowGame", "can_share",
    "contests_of", "days_until", "festival_here", "festival_on", "festivals_of", "game_of",
    "gathering_today", "gatherings_of", "this_year",
]  # fmt: skip
