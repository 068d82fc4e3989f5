"""Moves a surveyed level into a pack's data, with its exits, starts, posts, docks and areas.

What the pack had in a level of the same id gives way to what the map has.
"""

import re
from collections import Counter
from collections.abc import Collection
from typing import Any

import attrs

from farmtale_core import Pack
from farmtale_core.pack.layout import lay_out
from farmtale_core.pack.places import Area, Dock, Exit, Level, Spot
from farmtale_core.people.tables import Haunt, Post, people_of
from farmtale_core.schema import plain
from farmtale_core.schema.errors import unknown
from farmtale_sim.editors.importing.ids import ASCII_ID, slug, unused
from farmtale_sim.editors.importing.site import Site
from farmtale_sim.editors.importing.starts import entrance, with_starts
from farmtale_sim.editors.importing.survey import Place, Survey

Data = dict[str, Any]
_DESTINATION = re.compile(r"([\w-]+)[\s,:]+([0-9]{1,4})[\s,]+([0-9]{1,4})")


@attrs.frozen
class Settled:
    survey: Survey
    data: Data
    """The whole pack's, with the level in it."""
    level: Level
    scenario: str
    """One that starts in the level."""
    tillable: int
    notes: tuple[str, ...]
    unmapped: Counter[tuple[str, str, str]]
    """Like the notes, the survey's and then those of settling."""


def settle(survey: Survey, pack: Pack, data: Data, levels: Collection[str]) -> Settled:
    """`levels` are all that an exit may lead to. No argument is changed."""
    layout = lay_out(pack, survey.level, {}, [])
    site = Site(survey.name, pack, layout, survey.places, [*survey.notes], survey.unmapped.copy())
    level = attrs.evolve(survey.level, exits=_exits(site, levels))
    tables = {"levels": data["levels"] | {survey.name: plain.write(level)}}
    tables |= _docks_and_areas(site, data)
    tables["people"] = _people(site, data.get("people", {}))
    tables["scenarios"], scenario = with_starts(site, data["scenarios"])
    data = data | {name: it for name, it in tables.items() if it or name in data}
    both = zip(layout.tillable, layout.solid, strict=True)
    tillable = sum(tillable and not solid for tillable, solid in both)
    return Settled(survey, data, level, scenario, tillable, tuple(site.notes), site.unmapped)


def _id(place: Place, given: str | None, taken: Collection[str]) -> str:
    return unused(given or slug(place.marker.path.rpartition("/")[2], "unnamed"), taken)


def _exits(site: Site, levels: Collection[str]) -> dict[str, Exit]:
    exits: dict[str, Exit] = {}
    for it in site.having("exit", "to"):
        wish = it.meaning.to or ""
        if wish != site.name and (spot := entrance(site.pack, wish)):
            wish = f"{spot.level} {spot.x},{spot.y}"
        if not (found := _DESTINATION.fullmatch(wish)):
            site.skip(it, 'an exit needs `to`, as in "village 1,9"')
        elif found[1] not in levels:
            site.skip(it, f"to: {unknown('level', found[1], levels)}")
        else:
            to = Spot(found[1], int(found[2]), int(found[3]))
            way = Exit(it.x, it.y, to, it.width, it.height, it.meaning.door)
            exits[_id(it, it.meaning.exit, exits)] = way
    return exits


def _docks_and_areas(site: Site, data: Data) -> Data:
    docks: Data = {}
    areas: Data = {}
    for it in site.having("dock"):
        dock = Dock(site.name, it.x, it.y, it.meaning.minutes or 0, it.meaning.door)
        docks[_id(it, it.meaning.dock, docks)] = plain.write(dock)
    for it in site.having("area"):
        area = Area(site.name, it.x, it.y, it.width, it.height)
        areas[_id(it, it.meaning.area, areas)] = plain.write(area)
    tables = {}
    for table, own in (("docks", docks), ("areas", areas)):
        old = data.get(table, {})
        gone = [name for name, it in old.items() if it["level"] == site.name and name not in own]
        site.notes += [f"{table}.{name} is not in the map, and is removed" for name in gone]
        tables[table] = {name: it for name, it in old.items() if name not in gone} | own
    return tables


def _people(site: Site, old: Data) -> Data:
    people = old.copy()
    posts: dict[str, list[Place]] = {name: [] for name in people}
    for it in site.having("person"):
        name = it.meaning.person or _id(it, None, ())
        if name in people or ASCII_ID.fullmatch(name):
            posts.setdefault(name, []).append(it)
        else:
            site.skip(it, "a new person's id is made of a-z and digits")
    for name, places in posts.items():
        people[name] = _posted(site, name, people.get(name, {"schedule": []}), places)
        if not people[name]["schedule"]:
            site.notes.append(f"people.{name} has no post left, and is removed")
            del people[name]
        elif name not in people_of(site.pack) and not people[name].keys() & {"dialogue", "shop"}:
            site.notes.append(f"{name} is new, and says nothing until given a `dialogue`")
    return people


def _posted(site: Site, name: str, person: Data, places: list[Place]) -> Data:
    """Without an hour, someone who lives elsewhere is here whenever the player is."""
    person = person.copy()
    old = plain.read(person["schedule"], tuple[Post, ...])
    old_also = plain.read(person.get("also_at", []), tuple[Haunt, ...])
    lives_elsewhere = bool(old) and all(post.level != site.name for post in old)
    hours = {post.from_: post for post in old if post.level != site.name}
    also = [spot for spot in old_also if spot.level != site.name]
    for it in places:
        said, (x, y) = it.meaning, site.open_near(it)
        hour = said.from_ or 0
        if said.also or (said.from_ is None and lives_elsewhere):
            ahead = (n for n, spot in enumerate(old_also) if spot.level == site.name)
            also.insert(next(ahead, len(also)), Haunt(site.name, x, y, said.door))
        elif hour in hours and hours[hour].level == site.name:
            site.skip(it, f"each post of {name} needs its own `from`")
        else:
            hours[hour] = Post(site.name, x, y, hour)
        person |= {key: value for key in ("dialogue", "shop") if (value := getattr(said, key))}
    order = dict.fromkeys([*(post.from_ for post in old), *hours])
    if (schedule := tuple(hours[hour] for hour in order if hour in hours)) != old:
        person["schedule"] = [plain.write(post) for post in schedule]
    if tuple(also) != old_also:
        person["also_at"] = [plain.write(spot) for spot in also]
    return person
