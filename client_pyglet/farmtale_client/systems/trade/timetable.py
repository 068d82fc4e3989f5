"""When the shops are open, as their titles, the map and the almanac say it."""

from collections.abc import Iterator

from farmtale_client.framework.pages import DayEntry, MapNote
from farmtale_client.paint.colours import GREEN, RED
from farmtale_client.panels.wording import listed
from farmtale_core.api.data import DAY
from farmtale_core.api.game import World, weekday_at
from farmtale_core.api.packs import Hours
from farmtale_core.api.story import all_hold
from farmtale_core.people import people_of
from farmtale_core.trade import ShopIsOpen, keepers_of, shops_of
from farmtale_presentation.words import Words, hour_and_minute


def shop_title(words: Words, world: World, shop: str) -> str:
    hours = _hours_line(words, shops_of(world.pack)[shop].hours)
    return " · ".join(filter(None, (words.name("shop", shop), hours)))


def shops_in(words: Words, world: World, region: str) -> Iterator[MapNote]:
    """Those that keep hours. A shop is where its keeper's day begins."""
    pack = world.pack
    for keeper, shop in keepers_of(pack).items():
        hours = _hours_line(words, shops_of(pack)[shop].hours)
        posts = people_of(pack)[keeper].schedule
        if hours and posts and pack.levels[posts[0].level].region == region:
            is_open = all_hold((ShopIsOpen(shop),), world)
            status = (words.say("map-open"), GREEN) if is_open else (words.say("map-shut"), RED)
            yield MapNote(words.name("shop", shop), hours, status)


def days_off(words: Words, world: World, days: range) -> Iterator[DayEntry]:
    for name, shop in shops_of(world.pack).items():
        text = words.say("almanac-day-off", shop=words.name("shop", name))
        for day in days:
            if weekday_at(world.pack.calendar, day * DAY) in shop.hours.closed_on:
                yield DayEntry(day, "ui.lock", text, routine=True)


def _hours_line(words: Words, hours: Hours) -> str:
    """Empty for a shop that never shuts."""
    parts = []
    if hours.opens != hours.closes:
        parts.append(f"{hour_and_minute(hours.opens)}–{hour_and_minute(hours.closes)}")
    if hours.closed_on:
        short = (words.find(f"weekday-{it}.short") or it.capitalize() for it in hours.closed_on)
        parts.append(words.say("shop-shut-on", days=listed(words, short)))
    return " · ".join(parts)
