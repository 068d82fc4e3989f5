"""Moves a drafted level into a pack's data, with its exits, starts, posts, docks and areas.

What the pack had in a level of the same id gives way to what the map has.
"""

import re
from collections import Counter
from collections.abc import Collection
from typing import Any

import attrs

from farmtale_core import Pack
from farmtale_core.api.data import plain, unknown
from farmtale_core.api.packs import Area, Dock, Exit, Level, Spot, lay_out
from farmtale_core.people import ExtraPost, Post, people_of
from farmtale_sim.editors.importing.drafting import DraftLevel, Landmark
from farmtale_sim.editors.importing.ids import ASCII_ID, slug, unused
from farmtale_sim.editors.importing.merge_context import MergeContext
from farmtale_sim.editors.importing.restating import restated
from farmtale_sim.editors.importing.starts import entrance, with_starts

Data = dict[str, Any]
_DESTINATION = re.compile(r"([\w-]+)[\s,:]+([0-9]{1,4})[\s,]+([0-9]{1,4})")


@attrs.frozen
class MergedLevel:
    draft: DraftLevel
    data: Data
    """The whole pack's, with the level in it."""
    level: Level
    scenario: str
    """One that starts in the level."""
    tillable: int
    notes: tuple[str, ...]
    unmapped: Counter[tuple[str, str, str]]
    """Like the notes, the draft's and then those of merging."""


def merge_level(draft: DraftLevel, pack: Pack, data: Data, levels: Collection[str]) -> MergedLevel:
    """`levels` are all that an exit may lead to. No argument is changed."""
    layout = lay_out(pack, draft.level, {}, [])
    context = MergeContext(
        draft.name, pack, layout, draft.places, [*draft.notes], draft.unmapped.copy()
    )
    level = attrs.evolve(draft.level, exits=_exits(context, levels))
    tables = {"levels": data["levels"] | {draft.name: plain.write(level)}}
    tables |= _docks_and_areas(context, data)
    tables["people"] = _people(context, data.get("people", {}))
    tables["scenarios"], scenario = with_starts(context, data["scenarios"])
    data = data | {name: it for name, it in tables.items() if it or name in data}
    both = zip(layout.tillable, layout.solid, strict=True)
    tillable = sum(tillable and not solid for tillable, solid in both)
    is_new_field = not (level.indoors or draft.name in pack.levels)
    if is_new_field and not (tillable or any(it.tillable for it in pack.terrains.values())):
        context.notes.append(
            "nothing can be hoed, as this pack's grass is not tillable;"
            " call a layer Farmable, or give tiles the property `tillable`"
        )
    return MergedLevel(
        draft, data, level, scenario, tillable, tuple(context.notes), context.unmapped
    )


def _id(place: Landmark, given: str | None, taken: Collection[str]) -> str:
    return unused(given or slug(place.marker.path.rpartition("/")[2], "unnamed"), taken)


def _extent(place: Landmark) -> dict[str, int]:
    return {"x": place.x, "y": place.y, "width": place.width, "height": place.height}


def _exits(context: MergeContext, levels: Collection[str]) -> dict[str, Exit]:
    exits: dict[str, Exit] = {}
    old = level.exits if (level := context.pack.levels.get(context.name)) else {}
    for it in context.having("exit", "to"):
        wish = it.meaning.to or ""
        if wish != context.name and (spot := entrance(context.pack, wish)):
            wish = f"{spot.level} {spot.x},{spot.y}"
        if not (found := _DESTINATION.fullmatch(wish)):
            context.skip(it, 'an exit needs `to`, as in "village 1,9"')
        elif found[1] not in levels:
            context.skip(it, f"to: {unknown('level', found[1], levels)}")
        else:
            to = Spot(found[1], int(found[2]), int(found[3]))
            name = _id(it, it.meaning.exit, exits)
            exits[name] = restated(Exit, old.get(name), **_extent(it), to=to, door=it.meaning.door)
    return exits


def _docks_and_areas(context: MergeContext, data: Data) -> Data:
    docks: Data = {}
    areas: Data = {}
    for it in context.having("dock"):
        name, said = _id(it, it.meaning.dock, docks), it.meaning
        stated = {"level": context.name, "x": it.x, "y": it.y, "minutes": said.minutes or 0}
        dock = restated(Dock, context.pack.docks.get(name), **stated, door=said.door)
        docks[name] = plain.write(dock)
    for it in context.having("area"):
        name = _id(it, it.meaning.area, areas)
        area = restated(Area, context.pack.areas.get(name), level=context.name, **_extent(it))
        areas[name] = plain.write(area)
    tables = {}
    for table, own in (("docks", docks), ("areas", areas)):
        old = data.get(table, {})
        gone = [name for name, it in old.items() if it["level"] == context.name and name not in own]
        context.notes += [f"{table}.{name} is not in the map, and is removed" for name in gone]
        tables[table] = {name: it for name, it in old.items() if name not in gone} | own
    return tables


def _people(context: MergeContext, old: Data) -> Data:
    people = old.copy()
    posts: dict[str, list[Landmark]] = {name: [] for name in people}
    for it in context.having("person"):
        name = it.meaning.person or _id(it, None, ())
        if name in people or ASCII_ID.fullmatch(name):
            posts.setdefault(name, []).append(it)
        else:
            context.skip(it, "a new person's id is made of a-z and digits")
    for name, places in posts.items():
        people[name] = _posted(context, name, people.get(name, {"schedule": []}), places)
        if not people[name]["schedule"]:
            context.notes.append(f"people.{name} has no post left, and is removed")
            del people[name]
        elif name not in people_of(context.pack) and not people[name].keys() & {"dialogue", "shop"}:
            context.notes.append(f"{name} is new, and says nothing until given a `dialogue`")
    return people


def _posted(context: MergeContext, name: str, person: Data, places: list[Landmark]) -> Data:
    """Without an hour, someone who lives elsewhere is here whenever the player is."""
    person = person.copy()
    old = plain.read(person["schedule"], tuple[Post, ...])
    old_also = plain.read(person.get("also_at", []), tuple[ExtraPost, ...])
    lives_elsewhere = bool(old) and all(post.level != context.name for post in old)
    hours = {post.from_: post for post in old if post.level != context.name}
    also = [spot for spot in old_also if spot.level != context.name]
    for it in places:
        said, (x, y) = it.meaning, context.open_near(it)
        hour = said.from_ or 0
        if said.also or (said.from_ is None and lives_elsewhere):
            ahead = next((n for n, at in enumerate(old_also) if at.level == context.name), None)
            extra = None if ahead is None else old_also[ahead]
            extra = restated(ExtraPost, extra, level=context.name, x=x, y=y, door=said.door)
            also.insert(len(also) if ahead is None else ahead, extra)
        elif hour in hours and hours[hour].level == context.name:
            context.skip(it, f"each post of {name} needs its own `from`")
        else:
            known = next((at for at in old if (at.level, at.from_) == (context.name, hour)), None)
            hours[hour] = restated(Post, known, level=context.name, x=x, y=y, from_=hour)
        person |= {key: value for key in ("dialogue", "shop") if (value := getattr(said, key))}
    order = dict.fromkeys([*(post.from_ for post in old), *hours])
    if (schedule := tuple(hours[hour] for hour in order if hour in hours)) != old:
        person["schedule"] = [plain.write(post) for post in schedule]
    if tuple(also) != old_also:
        person["also_at"] = [plain.write(spot) for spot in also]
    return person
