"""A shop's hours: on a sign at its stall, and in the answer to one who comes too late."""

from collections.abc import Iterator

from farmtale_core.api.data import Tile
from farmtale_core.api.game import World, is_within
from farmtale_core.people import distance_to, people_of
from farmtale_core.trade import keepers_of, shops_of
from farmtale_presentation.words import Words, hour_and_minute

READABLE_TILES = 4


def signs_near(words: Words, world: World) -> Iterator[tuple[Tile, str]]:
    """A shop's stall is its keeper's first post of the day."""
    for keeper, shop in keepers_of(world.pack).items():
        for post in people_of(world.pack)[keeper].schedule[:1]:
            if post.level == world.here.name and world.reaches(post.x, post.y, READABLE_TILES):
                if sign := _sign(words, world, shop):
                    yield (post.x, post.y - 1), sign


def nearest_sign(words: Words, world: World) -> str | None:
    keepers = keepers_of(world.pack).items()
    near = [(far, shop) for who, shop in keepers if (far := distance_to(world, who)) is not None]
    return _sign(words, world, min(near)[1]) if near else None


def _sign(words: Words, world: World, shop: str) -> str | None:
    hours = shops_of(world.pack)[shop].hours
    if hours.opens == hours.closes and not hours.closed_on:
        return None
    is_open = is_within(world.pack.calendar, hours, world.state.second)
    opens, closes = hour_and_minute(hours.opens), hour_and_minute(hours.closes)
    sign = words.say("hud-shop-open" if is_open else "hud-shop-shut", opens=opens, closes=closes)
    days = " ".join(words.find(f"weekday-{it}.short") or it for it in hours.closed_on)
    return words.say("hud-shop-rests", sign=sign, days=days) if days else sign
