"""Moves a surveyed level into a pack's data, with its exits, starts, posts, docks and areas.

What the pack had in a level of the same id gives way to what the map has.
"""

import re
from collections.abc import Collection, Iterable
from itertools import chain, count
from typing import Any

import attrs
import networkx as nx

from farmtale_core import BadInput, Pack
from farmtale_core.pack.layout import Layout, lay_out
from farmtale_core.pack.places import Area, Dock, Exit, Haunt, Post, Spot
from farmtale_core.schema import plain
from farmtale_core.schema.errors import shown, unknown
from farmtale_core.schema.kinds import Tile
from farmtale_sim.editors.importing.survey import Place, Survey

Data = dict[str, Any]
MODEL_SCENARIO = "sandbox"
SEED_KINDS, SEEDS_EACH, MEALS = 3, 12, 5
_DESTINATION = re.compile(r"([\w-]+)[\s,:]+([0-9]{1,4})[\s,]+([0-9]{1,4})")
_ASCII_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")


def slug(name: str, fallback: str) -> str:
    """An id that Fluent can name too."""
    return re.sub(r"[^a-z0-9_-]+", "_", name.lower()).strip("_")[:50] or fallback


def unused(name: str, taken: Collection[str]) -> str:
    return next(it for it in chain([name], (f"{name}_{n}" for n in count(2))) if it not in taken)


def check_id(name: str) -> str:
    if not _ASCII_ID.fullmatch(name):
        raise BadInput(f"{shown(name)} is no id: use 1 to 64 of a-z, digits, '_' and '-'")
    return name


class Settling:
    def __init__(self, survey: Survey, pack: Pack, data: Data, levels: Collection[str]) -> None:
        """`data` is changed. `levels` are all that an exit may lead to."""
        self._survey, self._pack, self._data, self._name = survey, pack, data, survey.name
        self._skip, self._notes = survey.glossary.skip, survey.notes
        self.level = attrs.evolve(survey.level, exits=self._exits(levels))
        data["levels"][self._name] = plain.write(self.level)
        self._layout = lay_out(self.level, pack.terrains, pack.props, {}, [])
        both = zip(self._layout.tillable, self._layout.solid, strict=True)
        self.tillable = sum(tillable and not solid for tillable, solid in both)
        self._docks_and_areas()
        self._people()
        self.scenario = self._scenarios()

    def _having(self, *keys: str) -> list[Place]:
        places = self._survey.places
        return [it for it in places if any(getattr(it.meaning, key) is not None for key in keys)]

    def _id(self, place: Place, given: str | None, taken: Collection[str]) -> str:
        return unused(given or slug(place.marker.path.rpartition("/")[2], "unnamed"), taken)

    def _exits(self, levels: Collection[str]) -> dict[str, Exit]:
        exits: dict[str, Exit] = {}
        for it in self._having("exit", "to"):
            wish = it.meaning.to or ""
            if wish != self._name and (spot := _entrance(self._pack, wish)):
                wish = f"{spot.level} {spot.x},{spot.y}"
            if not (found := _DESTINATION.fullmatch(wish)):
                self._skip("object", it.marker.path, 'an exit needs `to`, as in "village 1,9"')
            elif found[1] not in levels:
                self._skip("object", it.marker.path, f"to: {unknown('level', found[1], levels)}")
            else:
                to = Spot(found[1], int(found[2]), int(found[3]))
                way = Exit(it.x, it.y, to, it.width, it.height, it.meaning.door)
                exits[self._id(it, it.meaning.exit, exits)] = way
        return exits

    def _docks_and_areas(self) -> None:
        docks: Data = {}
        areas: Data = {}
        for it in self._having("dock"):
            dock = Dock(self._name, it.x, it.y, it.meaning.minutes or 0, it.meaning.door)
            docks[self._id(it, it.meaning.dock, docks)] = plain.write(dock)
        for it in self._having("area"):
            area = Area(self._name, it.x, it.y, it.width, it.height)
            areas[self._id(it, it.meaning.area, areas)] = plain.write(area)
        for table, own in (("docks", docks), ("areas", areas)):
            old = self._data.get(table, {})
            for name in [n for n, it in old.items() if it["level"] == self._name and n not in own]:
                self._notes.append(f"{table}.{name} is not in the map, and is removed")
                del old[name]
            if own:
                self._data[table] = old | own

    def _people(self) -> None:
        people = self._data.setdefault("people", {})
        posts: dict[str, list[Place]] = {name: [] for name in people}
        for it in self._having("person"):
            name = it.meaning.person or self._id(it, None, ())
            if name in people or _ASCII_ID.fullmatch(name):
                posts.setdefault(name, []).append(it)
            else:
                self._skip("object", it.marker.path, "a new person's id is made of a-z and digits")
        for name, places in posts.items():
            self._post(name, people.setdefault(name, {"schedule": []}), places)
            if not people[name]["schedule"]:
                self._notes.append(f"people.{name} has no post left, and is removed")
                del people[name]
            elif name not in self._pack.people and not people[name].keys() & {"dialogue", "shop"}:
                self._notes.append(f"{name} is new, and says nothing until given a `dialogue`")

    def _post(self, name: str, person: Data, places: list[Place]) -> None:
        """Without an hour, someone who lives elsewhere is here whenever the player is."""
        old = plain.read(person["schedule"], tuple[Post, ...])
        old_also = plain.read(person.get("also_at", []), tuple[Haunt, ...])
        lives_elsewhere = bool(old) and all(post.level != self._name for post in old)
        hours = {post.from_: post for post in old if post.level != self._name}
        also = [spot for spot in old_also if spot.level != self._name]
        for it in places:
            said, (x, y) = it.meaning, self._open_near(it)
            hour = said.from_ or 0
            if said.also or (said.from_ is None and lives_elsewhere):
                ahead = (n for n, spot in enumerate(old_also) if spot.level == self._name)
                also.insert(next(ahead, len(also)), Haunt(self._name, x, y, said.door))
            elif hour in hours and hours[hour].level == self._name:
                self._skip("object", it.marker.path, f"each post of {name} needs its own `from`")
            else:
                hours[hour] = Post(self._name, x, y, hour)
            person |= {key: value for key in ("dialogue", "shop") if (value := getattr(said, key))}
        order = dict.fromkeys([*(post.from_ for post in old), *hours])
        if (schedule := tuple(hours[hour] for hour in order if hour in hours)) != old:
            person["schedule"] = [plain.write(post) for post in schedule]
        if tuple(also) != old_also:
            person["also_at"] = [plain.write(spot) for spot in also]

    def _scenarios(self) -> str:
        """Gives one that starts in the level."""
        scenarios: Data = self._data["scenarios"]
        elsewhere = [name for name, it in scenarios.items() if it["start"]["level"] != self._name]
        own = unused(self._name, elsewhere)
        starts: dict[str, Tile] = {}
        for it in self._having("start"):
            if (name := it.meaning.start or own) in starts:
                self._skip("object", it.marker.path, f"the scenario {name!r} has a start already")
            else:
                starts[name] = self._open_near(it)
        for name in scenarios.keys() - elsewhere - starts.keys():
            start = scenarios[name]["start"]
            starts[name] = self._nearest((start["x"], start["y"]))
        if not starts:
            starts[own] = x, y = self._best_start()
            self._notes.append(f"the map has no start, so play begins at {x},{y}")
        for name, (x, y) in starts.items():
            scenario = scenarios.get(name) or self._new_scenario()
            scenarios[name] = scenario | {"start": plain.write(Spot(self._name, x, y))}
        return own if own in starts else min(starts)

    def _new_scenario(self) -> Data:
        """Like the sandbox, with seeds, and a bed and food if the level has no bed."""
        pack = self._pack
        model = pack.scenarios.get(MODEL_SCENARIO) or next(iter(pack.scenarios.values()))
        season = pack.calendar.month_seasons[model.month - 1]
        seeds = [crop.seed for crop in pack.crops.values() if crop.grows_in(season)][:SEED_KINDS]
        data: Data = plain.write(model)
        bundles: list[Data] = [{"item": seed, "count": SEEDS_EACH} for seed in seeds]
        beds = [name for name, item in pack.items.items() if item.bed]
        if beds and not set(beds) & set(self._layout.furniture.values()):
            meal = max(pack.items, key=lambda name: pack.items[name].restore or 0)
            bundles += [{"item": beds[0]}, {"item": meal, "count": MEALS}]
        return data | {"items": [*data.get("items", ()), *bundles]}

    def _best_start(self) -> Tile:
        """Where an exit arrives, or else amid the largest open stretch."""
        if spot := _entrance(self._pack, self._name):
            return self._nearest((spot.x, spot.y))
        joined: Any = nx.utils.UnionFind(tiles := _open_tiles(self._layout))
        for x, y in tiles:
            joined.union((x, y), *(it for it in ((x + 1, y), (x, y + 1)) if it in joined.parents))
        middle = self._layout.width // 2, self._layout.height // 2
        return _closest(max(joined.to_sets(), key=len), middle)

    def _nearest(self, tile: Tile) -> Tile:
        layout = self._layout
        for ring in range(max(layout.width, layout.height) + max(tile)):
            edge = [(n, side) for n in range(-ring, ring + 1) for side in (-ring, ring)]
            around = [(tile[0] + a, tile[1] + b) for it in edge for a, b in (it, it[::-1])]
            inside = (it for it in around if layout.holds(*it))
            if found := [(x, y) for x, y in inside if not layout.solid[y * layout.stride + x]]:
                return _closest(found, tile)
        raise BadInput(_NO_ROOM)

    def _open_near(self, place: Place) -> Tile:
        if (tile := self._nearest((place.x, place.y))) != (place.x, place.y):
            self._notes.append(
                f"{place.marker.path} is in something solid: moved to {tile[0]},{tile[1]}"
            )
        return tile


_NO_ROOM = "every tile is solid, so nobody can stand in it; a mapping file can say what is ground"


def _entrance(pack: Pack, level: str) -> Spot | None:
    """Where the pack's own exits arrive in a level, or else where a scenario starts."""
    arrivals = (way.to for it in pack.levels.values() for way in it.exits.values())
    starts = (it.start for it in pack.scenarios.values())
    return next((spot for spot in chain(arrivals, starts) if spot.level == level), None)


def _open_tiles(layout: Layout) -> list[Tile]:
    found = [(n % layout.stride, n // layout.stride) for n, it in enumerate(layout.solid) if not it]
    if not found:
        raise BadInput(_NO_ROOM)
    return found


def _closest(tiles: Iterable[Tile], to: Tile) -> Tile:
    return min(tiles, key=lambda it: ((it[0] - to[0]) ** 2 + (it[1] - to[1]) ** 2, it))
